import { UserPlus } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Span } from "whowhen";
import {
  Button,
  Dialog,
  Field,
  formatValue,
  Highlighted,
  labelName,
  Segmented,
  SHIPPED_LABELS,
} from "../../ui/index.ts";
import { correct } from "../actions.ts";
import { MapLink, PhoneLinks } from "../screen/links.tsx";
import type { StoredEntity } from "../store/model.ts";
import type { Row } from "../store/rows.ts";
import { anyCase } from "../store/search.ts";
import { openContactDialog } from "./ContactDialog.tsx";
import { type Closable, openDialog } from "./stack.tsx";

const LABELS = Object.fromEntries(SHIPPED_LABELS.map((label) => [label, labelName(label)]));

/** Corrects `entity`, or without one marks something that was missed. */
export function openEntityDialog(row: Row, entity?: StoredEntity): void {
  openDialog((close) => <EntityDialog row={row} entity={entity} close={close} />);
}

function EntityDialog({ row, entity, close }: Closable & { row: Row; entity: StoredEntity | undefined }): VNode {
  const { text, entities } = row.message;
  const original = entity ? text.slice(entity.start, entity.end) : "";
  const [words, setWords] = useState(original);
  const [label, setLabel] = useState(entity?.label ?? "PER");

  const others = entities.filter((other) => other !== entity).map(({ start, end, label }) => ({ start, end, label }));
  const found = locate(text, words.trim(), entity?.start ?? 0);
  const spans = found
    ? [...others.filter(({ start, end }) => end <= found.start || start >= found.end), { ...found, label }].sort(
        (a, b) => a.start - b.start,
      )
    : others;
  const teach = (right: Span[]): void => {
    close();
    correct(text, right, [original, words.trim()].filter(Boolean));
  };

  const actions = (
    <>
      {entity && (
        <Button variant="danger" onClick={() => teach(others)}>
          Remove highlight
        </Button>
      )}
      <Button variant="primary" type="submit" disabled={!found || (words === original && label === entity?.label)}>
        Save correction
      </Button>
    </>
  );
  return (
    <Dialog
      title={entity ? original : "Mark something missed"}
      onClose={close}
      onSubmit={() => teach(spans)}
      actions={actions}
    >
      {entity && <Uses row={row} entity={entity} words={original} />}
      <p class="inbox-quote">
        <Highlighted text={text} spans={spans} />
      </p>
      <Field
        label="Words"
        hint="As they stand in the message."
        error={words.trim() && !found ? "These words are not in the message." : undefined}
      >
        <input
          value={words}
          autocapitalize="off"
          autocomplete="off"
          onInput={(event) => setWords(event.currentTarget.value)}
        />
      </Field>
      <Segmented label="What they are" options={LABELS} value={label} onChange={setLabel} />
    </Dialog>
  );
}

/** What the entity was read as, and what can be done with it. */
function Uses({ row, entity, words }: { row: Row; entity: StoredEntity; words: string }): VNode | null {
  const { label, value } = entity;
  if (label === "LOC")
    return (
      <div class="row">
        <MapLink class="button" place={words}>
          Show on a map
        </MapLink>
      </div>
    );
  if (!["PER", "PHONE", "EMAIL"].includes(label)) return value ? <p class="muted">{formatValue(entity)}</p> : null;
  return (
    <div class="row">
      {label === "PHONE" && <PhoneLinks number={value ?? words} />}
      <Button icon={UserPlus} onClick={() => openContactDialog(row, entity)}>
        Save contact
      </Button>
    </div>
  );
}

/** Where `words` stand in `text`: as a whole word if they can, and then nearest to `near`. */
function locate(text: string, words: string, near: number): { start: number; end: number } | undefined {
  if (!words) return undefined;
  const matches = [...text.matchAll(new RegExp(anyCase(words), "giu"))].map(({ index, 0: match }) => ({
    start: index,
    end: index + match.length,
  }));
  const cost = ({ start, end }: { start: number; end: number }): number => {
    const insideWord = start !== near && /\p{Script=Latin}/u.test(text.charAt(start - 1) + text.charAt(end));
    return Math.abs(start - near) + (insideWord ? text.length : 0);
  };
  return matches.sort((a, b) => cost(a) - cost(b))[0];
}
