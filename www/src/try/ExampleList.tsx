import type { VNode } from "preact";
import { type Language, languages } from "whowhen";
import { LANGUAGE_NAMES } from "../ui/index.ts";
import { EXAMPLES, RULE_EXAMPLES } from "./examples.ts";
import { draft, earlier, replaceDraft } from "./session.ts";

/** Shows a message that the page offers, in its language's own country. */
export function showExample({ lang, text }: { lang: Language; text: string }): void {
  replaceDraft({ ...draft.value, text, region: "", lang: draft.value.lang === "auto" ? "auto" : lang });
}

function Offer({ title, text, onPick }: { title: string; text: string; onPick: () => void }): VNode {
  return (
    <li>
      <button type="button" onClick={onPick}>
        <span class="eyebrow">{title}</span> <span>{text}</span>
      </button>
    </li>
  );
}

const MOST_CHARACTERS_SHOWN = 120;

/** The user's earlier messages, then an example for each language, or all those of the chosen one. */
export function ExampleList(): VNode {
  const choice = draft.value.lang;
  const examples =
    choice === "auto"
      ? languages.map((lang) => ({ lang, text: EXAMPLES[lang][0] }))
      : EXAMPLES[choice].map((text) => ({ lang: choice, text }));
  return (
    <ul class="examples" aria-label="Examples">
      {earlier.value.map((own) => (
        <Offer
          key={own.text}
          title="Yours"
          text={own.text.slice(0, MOST_CHARACTERS_SHOWN)}
          onPick={() => replaceDraft(own)}
        />
      ))}
      {examples.map((example) => (
        <Offer
          key={example.text}
          title={LANGUAGE_NAMES[example.lang]}
          text={example.text}
          onPick={() => showExample(example)}
        />
      ))}
    </ul>
  );
}

export function RuleExamples(): VNode {
  return (
    <ul class="examples rule-examples" aria-label="Examples of rules">
      {Object.values(RULE_EXAMPLES).map((example) => (
        <Offer key={example.text} title={example.title} text={example.text} onPick={() => showExample(example)} />
      ))}
    </ul>
  );
}
