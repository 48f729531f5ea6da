import type { VNode } from "preact";
import type { Entity } from "whowhen";
import { LabelChip, percent } from "../ui/index.ts";

/** The entities of a message, with their values. */
export function Found({ entities }: { entities: readonly Entity[] }): VNode {
  if (entities.length === 0) return <p class="muted">No names, places, dates or numbers in this message.</p>;
  return (
    <table class="figures found">
      <thead>
        <tr>
          <th>Label</th>
          <th>Text</th>
          <th>Value</th>
          <th class="number">Sure</th>
        </tr>
      </thead>
      <tbody>
        {entities.map(({ start, label, text, value, until, confidence }) => (
          <tr key={start}>
            <td>
              <LabelChip label={label} />
            </td>
            <td class="found-text">{text}</td>
            <td>{value && <code>{until ? `${value} to ${until}` : value}</code>}</td>
            <td class="number muted">{percent(confidence)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
