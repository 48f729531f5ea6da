import type { VNode } from "preact";

export default function Annotate(): VNode {
  return <h1>Annotate</h1>;
}
