import { Check } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import type { Explanation, UnitExplanation, Winner } from "whowhen";
import { LabelChip, labelHue, labelName, percent, plural } from "../ui/index.ts";
import { unitAt } from "./selection.ts";

const WORDS_EACH_SIDE = 40;

interface WhyProps {
  explanation: Explanation;
  caret: number | undefined;
  onCaret: (offset: number) => void;
}

/** What each stage said about the word at the caret. Before the caret is placed, about the most telling word. */
export function Why({ explanation, caret, onCaret }: WhyProps): VNode {
  const { units, entities } = explanation;
  const telling = units.find(({ winner }) => winner === "profile") ?? units.find(({ rule }) => rule) ?? entities[0];
  const at = unitAt(explanation, caret ?? telling?.start ?? 0);
  const unit = units[at];
  if (!unit) return <p class="muted">Type a message, then pick any word of it.</p>;
  return (
    <>
      <fieldset class="words" aria-label="Word to explain">
        {units.slice(Math.max(0, at - WORDS_EACH_SIDE), at + WORDS_EACH_SIDE).map(({ start, text, label }) => (
          <label key={start} class={label && "labelled"} style={{ "--hue": String(labelHue(label ?? "")) }}>
            <input
              class="covering"
              type="radio"
              name="word"
              checked={start === unit.start}
              onChange={() => onCaret(start)}
            />
            {text}
          </label>
        ))}
      </fieldset>
      <Stages unit={unit} explanation={explanation} />
    </>
  );
}

function Stages({ unit, explanation }: { unit: UnitExplanation; explanation: Explanation }): VNode {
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
          <Tag tag={unit.tag} />, {percent(unit.probability)} sure
        </>,
      )}
      {stage("rule", "Rule", <RuleSaid rule={unit.rule} explanation={explanation} />)}
      {stage("pattern", "Pattern", patternSaid(unit))}
      {unit.winner === "profile" && stage("profile", "You", "Learned from your corrections")}
      <div>
        <dt>Result</dt>
        <dd>
          <b>{unit.text}</b> {unit.label ? <LabelChip label={unit.label} /> : "is not part of an entity"}
        </dd>
      </div>
    </dl>
  );
}

/** A tag, and what it means: `B-PER` "begins a person". */
function Tag({ tag }: { tag: string }): VNode {
  const name = labelName(tag.slice(2)).toLowerCase();
  const entity = `${/^[aeiou]/.test(name) ? "an" : "a"} ${name}`;
  const meaning = tag === "O" ? "outside any entity" : `${tag.startsWith("B") ? "begins" : "continues"} ${entity}`;
  return (
    <>
      <code>{tag}</code> ({meaning})
    </>
  );
}

/** A pattern can win a word that it does not label: it forbids the tagger's entity, or takes another part of it. */
function patternSaid({ pattern, winner, label }: UnitExplanation): ComponentChildren {
  if (winner !== "pattern") return pattern ? <LabelChip label={pattern} /> : <span class="muted">None matched</span>;
  return label ? <LabelChip label={label} /> : "A match here or beside it rules out the entity that was proposed";
}

function RuleSaid({ rule, explanation }: { rule: UnitExplanation["rule"]; explanation: Explanation }): VNode {
  const { rules, alpha } = explanation;
  if (rules === 0) return <span class="muted">This model has no correction rules</span>;
  if (!rule) return <span class="muted">None of this model’s {plural(rules, "rule")} fired</span>;
  const lead = `The tagger leads by d = ${rule.d.toFixed(2)}.`;
  const limit = `α = ${alpha.toFixed(2)}`;
  const verdict =
    rule.d < alpha
      ? `${lead} That is below ${limit}, so the rule overrules the tagger.`
      : `${lead} That is not below ${limit}, so α stops the rule.`;
  return (
    <>
      <p>
        No. {rule.index + 1} proposes <Tag tag={rule.tag} />: {rule.text}
      </p>
      <p class="muted small">{alpha > 1 ? "In this model, a rule always overrules the tagger." : verdict}</p>
    </>
  );
}

export function Glossary(): VNode {
  return (
    <details class="glossary">
      <summary>What are tags, d and α?</summary>
      <p>
        The <b>tagger</b> gives each word a <b>tag</b>, from the word and those around it. <code>B-</code> begins an
        entity, <code>I-</code> continues one, and <code>O</code> is outside any. So “New York” is <code>B-LOC</code>{" "}
        <code>I-LOC</code>.
      </p>
      <p>
        A <b>correction rule</b> was learned from the tagger’s mistakes, and proposes another tag. <b>d</b> is how much
        surer the tagger is of its own tag than of the rule’s: 70% against 20% is 0.50. <b>α</b> is the limit, set in
        training. Below it the tagger is in doubt, and the rule wins. From α up, the tagger is trusted.
      </p>
      <p>
        <b>Patterns</b> are not learned. They match things with a fixed shape such as dates, amounts and phone numbers.
      </p>
    </details>
  );
}
