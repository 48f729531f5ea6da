import type { ComponentChild, VNode } from "preact";
import type { Span } from "whowhen";
import { labelHue, labelName } from "./labels.ts";

interface HighlightedProps<S extends Span> {
  text: string;
  /** In order, and not overlapping. A suggested one is drawn as a proposal that nobody has confirmed. */
  spans: readonly (S & { suggested?: boolean })[];
  hueOf?: (label: string) => number;
  /** Makes each span a button. */
  onPick?: (span: S) => void;
}

/** A message with its spans coloured and named. */
export function Highlighted<S extends Span>(props: HighlightedProps<S>): VNode {
  const { text, spans, hueOf = labelHue, onPick } = props;
  const parts: ComponentChild[] = [];
  let position = 0;
  for (const span of spans) {
    const shared = {
      class: span.suggested ? "entity suggested" : "entity",
      style: { "--hue": String(hueOf(span.label)) },
      "data-label": span.label,
      children: text.slice(span.start, span.end),
    };
    parts.push(
      text.slice(position, span.start),
      onPick ? <button type="button" onClick={() => onPick(span)} {...shared} /> : <mark {...shared} />,
    );
    position = span.end;
  }
  return (
    <span class="highlighted">
      {parts}
      {text.slice(position)}
    </span>
  );
}

/** A label's name on its colour. */
export function LabelChip({ label, hue, name }: { label: string; hue?: number; name?: string }): VNode {
  return (
    <span class="chip" style={{ "--hue": String(hue ?? labelHue(label)) }}>
      {name ?? labelName(label)}
    </span>
  );
}
