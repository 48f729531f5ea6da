import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Explanation, Extractor, Language } from "whowhen";
import { Button, labelName, plural, SHIPPED_LABELS, toastError } from "../ui/index.ts";
import { showExample } from "./ExampleList.tsx";
import { FOLLOW_UPS } from "./examples.ts";
import { overlaps, type Range, target } from "./selection.ts";
import { type Correction, corrections } from "./session.ts";
import { correct, forgetCorrections } from "./use-extractor.ts";

/** The choice for words that are partly highlighted. */
const MIXED = "?";

interface CorrectorProps {
  text: string;
  explanation: Explanation | undefined;
  selection: Range | undefined;
}

/** Tells what the selected words are taken for, and lets the user say otherwise. */
export function Corrector({ text, explanation, selection }: CorrectorProps): VNode {
  const range = explanation && selection && target(text, explanation, selection);
  if (!range) return <p class="corrector muted">Something wrong or missed? Click or select it, and correct it here.</p>;

  const { start, end } = range;
  const words = text.slice(start, end);
  const touched = explanation.entities.filter((entity) => overlaps(entity, range));
  const same = touched.find((entity) => entity.start === start && entity.end === end);
  const shown = same?.label ?? (touched.length > 0 ? MIXED : "");
  const teach = (label: string): void => {
    const spans = [
      ...explanation.entities.filter((entity) => !touched.includes(entity)),
      ...(label ? [{ start, end, label }] : []),
    ]
      .map(({ start, end, label }) => ({ start, end, label }))
      .sort((a, b) => a.start - b.start);
    try {
      correct({ text, spans, words });
    } catch (error) {
      toastError(error);
    }
  };
  return (
    <p class="corrector">
      <span class="muted">Correct</span> <b>{words}</b> <span class="muted">to</span>
      <select aria-label="Correct it to" value={shown} onChange={(event) => teach(event.currentTarget.value)}>
        {shown === MIXED && (
          <option value={MIXED} disabled>
            Choose…
          </option>
        )}
        <option value="">No entity</option>
        {SHIPPED_LABELS.map((label) => (
          <option key={label} value={label}>
            {labelName(label)}
          </option>
        ))}
      </select>
    </p>
  );
}

/** Another message that a correction changes. Some words are learned only beside the same neighbours. */
function followUp(extractor: Extractor, lang: Language, { text, words }: Correction): string | undefined {
  return [FOLLOW_UPS[lang](words), `${text} 👍`].find((next) =>
    extractor.explain(next).units.some((unit) => unit.winner === "profile" && words.includes(unit.text)),
  );
}

interface TaughtProps {
  text: string;
  lang: Language;
  extractor: Extractor | undefined;
}

/** What has been taught, with a way to see it in another message and a way to take it back. */
export function Taught({ text, lang, extractor }: TaughtProps): VNode | null {
  const latest = corrections.value.at(-1);
  const next = useMemo(
    () => (extractor && latest?.text === text ? followUp(extractor, lang, latest) : undefined),
    [extractor, lang, latest, text],
  );
  if (!latest) return null;
  return (
    <div class="notice row spread">
      <p role="status">Learned from {plural(corrections.value.length, "message")} that you corrected.</p>
      <div class="row">
        {next && <Button onClick={() => showExample({ lang, text: next })}>See it in the next message</Button>}
        <Button variant="quiet" onClick={forgetCorrections}>
          Forget
        </Button>
      </div>
    </div>
  );
}
