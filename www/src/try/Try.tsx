import type { VNode } from "preact";

export default function Try(): VNode {
  return <h1>Try</h1>;
}
