import { Check } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import type { Explanation, UnitExplanation, Winner } from "whowhen";
import { LabelChip, labelHue, percent } from "../ui/index.ts";

const WORDS_EACH_SIDE = 40;

interface WhyProps {
  explanation: Explanation;
  caret: number | undefined;
  onCaret: (offset: number) => void;
}

/** What each stage said about the word at the caret. Before the caret is placed, about the first entity. */
export function Why({ explanation: { units, alpha, entities }, caret, onCaret }: WhyProps): VNode {
  const offset = caret ?? entities[0]?.start ?? 0;
  const at = Math.max(
    0,
    units.findLastIndex(({ start }) => start <= offset),
  );
  const unit = units[at];
  if (!unit) return <p class="muted">Type a message, then pick any word of it.</p>;
  return (
    <>
      <fieldset class="words" aria-label="Word to explain">
        {units.slice(Math.max(0, at - WORDS_EACH_SIDE), at + WORDS_EACH_SIDE).map(({ start, text, label }) => (
          <label key={start} class={label && "labelled"} style={{ "--hue": String(labelHue(label ?? "")) }}>
            <input type="radio" name="word" checked={start === unit.start} onChange={() => onCaret(start)} />
            {text}
          </label>
        ))}
      </fieldset>
      <Stages unit={unit} alpha={alpha} />
    </>
  );
}

function Stages({ unit, alpha }: { unit: UnitExplanation; alpha: number }): VNode {
  const { rule, pattern, label } = unit;
  const stage = (winner: Winner, name: string, said: ComponentChildren): VNode => (
    <div class={unit.winner === winner ? "won" : undefined}>
      <dt>{name}</dt>
      <dd>
        <div class="grow">{said}</div>
        {unit.winner === winner && (
          <span class="winner">
            <Check aria-hidden />
            Won
          </span>
        )}
      </dd>
    </div>
  );
  return (
    <dl class="stages" aria-live="polite">
      {stage(
        "tagger",
        "Tagger",
        <>
          <code>{unit.tag}</code>
          {unit.tag === "O" && " (outside any entity)"}, {percent(unit.probability)} sure
        </>,
      )}
      {stage("rule", "Rule", rule ? <FiredRule rule={rule} alpha={alpha} /> : <span class="muted">None fired</span>)}
      {stage("pattern", "Pattern", pattern ? <LabelChip label={pattern} /> : <span class="muted">None matched</span>)}
      <div>
        <dt>Result</dt>
        <dd>
          <b>{unit.text}</b> {label ? <LabelChip label={label} /> : "is not part of an entity"}
        </dd>
      </div>
    </dl>
  );
}

function FiredRule({ rule, alpha }: { rule: NonNullable<UnitExplanation["rule"]>; alpha: number }): VNode {
  const verdict = rule.d < alpha ? "below" : "not below";
  return (
    <>
      <p>
        No. {rule.index + 1} proposes <code>{rule.tag}</code>: {rule.text}
      </p>
      <p class="muted small">
        {alpha > 1
          ? "In this model, a rule always overrules the tagger."
          : `The tagger leads by d = ${rule.d.toFixed(2)}, ${verdict} α = ${alpha.toFixed(2)}. A rule wins below α.`}
      </p>
    </>
  );
}
