import { Check, ChevronLeft, ChevronRight, CopyCheck, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { Button, formatValue, IconButton } from "../../ui/index.ts";
import type { Editor } from "./editor.ts";

function describe(editor: Editor): string {
  const selection = editor.selection.value;
  const span = editor.selected.value;
  if (!selection && editor.marks.value.some(({ suggested }) => suggested)) {
    return "Dashed spans are suggestions. Confirm accepts them.";
  }
  if (!selection) return "Select words, then pick a label.";
  const words = `“${editor.message.value.text.slice(selection.start, selection.end)}”`;
  if (!span) return `${words} has no label.`;
  const value = editor.selectedEntity.value && formatValue(editor.selectedEntity.value);
  const reading = value ? ` Its value, if sent now: ${value}.` : "";
  return `${words} is ${span.suggested ? "suggested as " : ""}${span.label}.${reading}`;
}

/** What is selected, and the labels that it can get. */
export function SelectionTools({ editor }: { editor: Editor }): VNode {
  const none = !editor.selection.value;
  const span = editor.selected.value;
  return (
    <div class="stack selection-tools">
      <p id="selection-status" class="muted small" aria-live="polite">
        {describe(editor)}
      </p>
      <fieldset class="row palette" aria-label="Labels" disabled={none}>
        {editor.session.project.value.labels.map(({ name, hue, key }) => (
          <button
            key={name}
            type="button"
            class="chip"
            style={{ "--hue": String(hue) }}
            aria-pressed={span?.label === name && !span.suggested}
            aria-keyshortcuts={key || undefined}
            onClick={() => editor.label(name)}
          >
            {name}
            {key && <kbd aria-hidden>{key}</kbd>}
          </button>
        ))}
      </fieldset>
    </div>
  );
}

/** What else can be done with the selection. */
export function SpanActions({ editor, onEverywhere }: { editor: Editor; onEverywhere: () => void }): VNode {
  const none = !editor.selection.value;
  const span = editor.selected.value;
  return (
    <div class={none ? "row span-actions idle" : "row span-actions"}>
      {(["start", "end"] as const).map((edge) => (
        <fieldset key={edge} class="nudge" aria-label={`The ${edge}`} disabled={none}>
          <IconButton
            icon={ChevronLeft}
            label={`Move the ${edge} left`}
            data-repeats
            onClick={() => editor.nudge(edge, -1)}
          />
          {edge}
          <IconButton
            icon={ChevronRight}
            label={`Move the ${edge} right`}
            data-repeats
            onClick={() => editor.nudge(edge, 1)}
          />
        </fieldset>
      ))}
      <Button variant="quiet" icon={Check} disabled={!span?.suggested} onClick={() => editor.accept()}>
        <span>Accept</span>
      </Button>
      <Button variant="quiet" icon={Trash2} disabled={!editor.canRemove.value} onClick={() => editor.remove()}>
        <span>Remove</span>
      </Button>
      <Button variant="quiet" icon={CopyCheck} disabled={!span} onClick={onEverywhere}>
        <span>Every occurrence</span>
      </Button>
    </div>
  );
}
