import type { VNode } from "preact";

export default function Inbox(): VNode {
  return <h1>Inbox</h1>;
}
