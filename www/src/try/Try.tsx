import "./try.css";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Explanation, ExtractOptions, Extractor, Language } from "whowhen";
import { Button, LANGUAGE_NAMES, messageOf, Notice, plural, Segmented, Spinner } from "../ui/index.ts";
import { EXAMPLES } from "./examples.ts";
import { Found } from "./Found.tsx";
import { MessageBox } from "./MessageBox.tsx";
import { type LanguageChoice, useExtractor } from "./use-extractor.ts";
import { Why } from "./Why.tsx";

/** More than this cannot be drawn again at every keystroke. */
const MOST_CHARACTERS = 20_000;
const CHOICES: Record<LanguageChoice, string> = { auto: "Detect", ...LANGUAGE_NAMES };

function examplesFor(choice: LanguageChoice): { lang: Language; text: string }[] {
  if (choice !== "auto") return EXAMPLES[choice].map((text) => ({ lang: choice, text }));
  return (Object.keys(EXAMPLES) as Language[]).map((lang) => ({ lang, text: EXAMPLES[lang][0] }));
}

function explain(extractor: Extractor, text: string, options: ExtractOptions): Explanation | string {
  try {
    return extractor.explain(text, options);
  } catch (error) {
    return messageOf(error);
  }
}

export default function Try(): VNode {
  const [choice, setChoice] = useState<LanguageChoice>("auto");
  const [text, setText] = useState(EXAMPLES.en[0]);
  const [caret, setCaret] = useState<number>();
  const [now, setNow] = useState("");
  const [region, setRegion] = useState("");
  const read = text.slice(0, MOST_CHARACTERS);
  const { lang, extractor, error, retry } = useExtractor(choice, read);
  const result = useMemo(
    () => extractor && explain(extractor, read, { now: now || undefined, region: region[1] ? region : undefined }),
    [extractor, read, now, region],
  );
  const explanation = typeof result === "object" ? result : undefined;

  const showExample = (example: string): void => {
    setText(example);
    setCaret(undefined);
  };
  const choose = (next: LanguageChoice): void => {
    setChoice(next);
    // The user's own message is never replaced.
    if (next !== "auto" && Object.values(EXAMPLES).flat().includes(text)) showExample(EXAMPLES[next][0]);
  };

  return (
    <div class="stack try">
      <header>
        <h1>Who, where and when, in any message</h1>
        <p class="muted">Type the way you text. It is read right here, and goes nowhere else.</p>
      </header>
      <section class="card stack" aria-label="Your message">
        <div class="row spread">
          <Segmented label="Language" options={CHOICES} value={choice} onChange={choose} />
          {extractor && (
            <p class="muted small" role="status">
              Read as {LANGUAGE_NAMES[lang]}
            </p>
          )}
          {!extractor && !error && <Spinner label={`Fetching ${LANGUAGE_NAMES[lang]}`} />}
        </div>
        <MessageBox text={text} spans={explanation?.entities ?? []} onText={setText} onCaret={setCaret} />
        {error && (
          <Notice error>
            <div class="row spread">
              {error}
              <Button onClick={retry}>Try again</Button>
            </div>
          </Notice>
        )}
        {read !== text && <Notice>This page reads the first {plural(MOST_CHARACTERS, "character")}.</Notice>}
        <ul class="examples" aria-label="Examples">
          {examplesFor(choice).map((example) => (
            <li key={example.text}>
              <button type="button" onClick={() => showExample(example.text)}>
                <span class="eyebrow">{LANGUAGE_NAMES[example.lang]}</span> <span>{example.text}</span>
              </button>
            </li>
          ))}
        </ul>
      </section>
      <div class="try-results">
        <section class="card stack" aria-labelledby="found">
          <h2 id="found">Found</h2>
          {typeof result === "string" && <Notice error>{result}</Notice>}
          {explanation && <Found entities={explanation.entities} />}
          <details>
            <summary class="muted small">
              Values count from {now ? now.replace("T", " ") : "now"}
              {region[1] && `, in ${region}`}
            </summary>
            <div class="row">
              <label class="field">
                Sent at
                <input type="datetime-local" value={now} onInput={(event) => setNow(event.currentTarget.value)} />
              </label>
              <label class="field">
                Country code
                <input
                  size={8}
                  maxLength={2}
                  placeholder="GB, KR…"
                  value={region}
                  onInput={(event) => setRegion(event.currentTarget.value.toUpperCase())}
                />
              </label>
            </div>
          </details>
        </section>
        <section class="card stack" aria-labelledby="why">
          <h2 id="why">Why</h2>
          {explanation && <Why explanation={explanation} caret={caret} onCaret={setCaret} />}
        </section>
      </div>
    </div>
  );
}
