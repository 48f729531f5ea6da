import "./try.css";
import "./message-box.css";
import "./why.css";
import { Link } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Extractor } from "whowhen";
import { href } from "../route.ts";
import { Button, copy, Downloading, LANGUAGE_NAMES, messageOf, Notice, plural, Segmented } from "../ui/index.ts";
import { Corrector, Taught } from "./Correcting.tsx";
import { ExampleList, RuleExamples, showExample } from "./ExampleList.tsx";
import { EXAMPLES } from "./examples.ts";
import { Found } from "./Found.tsx";
import { Library } from "./Library.tsx";
import { linkTo, useLinkedMessage } from "./link.ts";
import { MessageBox } from "./MessageBox.tsx";
import { program, type Reading, read, type Setting } from "./reading.ts";
import { defaultRegion } from "./regions.ts";
import { Settings } from "./Settings.tsx";
import type { Range } from "./selection.ts";
import { corrections, draft, edit, isExample, type LanguageChoice } from "./session.ts";
import { useExtractor } from "./use-extractor.ts";
import { usePresent } from "./use-present.ts";
import { Glossary, Why } from "./Why.tsx";

/** More than this cannot be drawn again at every keystroke. */
const MOST_CHARACTERS = 20_000;
const CHOICES: Record<LanguageChoice, string> = { auto: "Detect", ...LANGUAGE_NAMES };
const { timeZone } = Intl.DateTimeFormat().resolvedOptions();

function readOrFault(extractor: Extractor, text: string, setting: Setting): Reading | string {
  try {
    return read(extractor, text, setting);
  } catch (error) {
    return messageOf(error);
  }
}

function chooseLanguage(lang: LanguageChoice): void {
  edit({ lang });
  // The user's own message is never replaced.
  if (lang !== "auto" && isExample(draft.value.text)) showExample({ lang, text: EXAMPLES[lang][0] });
}

/** The selection, for as long as the text is the one that it was made in. */
function useSelection(): [Range | undefined, (range: Range) => void] {
  const [made, setMade] = useState<{ range: Range; text: string }>();
  return [
    made?.text === draft.value.text ? made.range : undefined,
    (range) => setMade({ range, text: draft.value.text }),
  ];
}

export default function Try(): VNode {
  useLinkedMessage();
  const [selection, select] = useSelection();
  const present = usePresent();
  const typed = draft.value;
  const text = typed.text.slice(0, MOST_CHARACTERS);
  const { lang, extractor, error, retry } = useExtractor(typed.lang, text);
  const setting = { now: typed.now || present, region: typed.region || defaultRegion(lang), timeZone };
  const result = useMemo(
    () => extractor && readOrFault(extractor, text, setting),
    [extractor, text, setting.now, setting.region, corrections.value],
  );
  const reading = typeof result === "object" ? result : undefined;
  const share = (): Promise<void> =>
    copy(
      linkTo({ ...typed, text, region: setting.region }),
      "Link copied. It holds the message, and no host sees that.",
    );

  return (
    <div class="stack try">
      <header>
        <h1>Who, where and when, in any message</h1>
        <p class="muted">
          whowhen is a <a href={href("docs")}>JavaScript library</a>, and it is running in this page. Type the way you
          text: it goes nowhere else.
        </p>
      </header>
      <section class="card stack" aria-label="Your message">
        <div class="row spread">
          <Segmented label="Language" options={CHOICES} value={typed.lang} onChange={chooseLanguage} />
          {extractor && (
            <p class="muted small" role="status">
              Read as {LANGUAGE_NAMES[lang]}
            </p>
          )}
          {!extractor && !error && <Downloading key={lang} label={`Fetching ${LANGUAGE_NAMES[lang]}`} />}
        </div>
        <MessageBox
          text={typed.text}
          spans={reading?.explanation.entities}
          onText={(next) => edit({ text: next })}
          onSelect={select}
        />
        <div class="row spread message-tools">
          <Corrector text={text} explanation={reading?.explanation} selection={selection} />
          <Button variant="quiet" icon={Link} onClick={share}>
            Copy link
          </Button>
        </div>
        <Taught text={text} lang={lang} extractor={extractor} />
        {error && (
          <Notice error>
            <div class="row spread">
              {error}
              <Button onClick={retry}>Try again</Button>
            </div>
          </Notice>
        )}
        {text !== typed.text && <Notice>This page reads the first {plural(MOST_CHARACTERS, "character")}.</Notice>}
        <ExampleList />
      </section>
      <div class="try-columns">
        <section class="card stack" aria-labelledby="found">
          <h2 id="found">Found</h2>
          {typeof result === "string" && <Notice error>{result}</Notice>}
          {reading && <Found reading={reading} isCorrected={corrections.value.some((it) => it.text === text)} />}
          <Settings lang={lang} />
        </section>
        <section class="card stack" aria-labelledby="why">
          <h2 id="why">Why</h2>
          {reading && (
            <Why
              explanation={reading.explanation}
              caret={selection?.start}
              onCaret={(at) => select({ start: at, end: at })}
            />
          )}
          <Glossary />
          <RuleExamples />
        </section>
      </div>
      <Library code={program(lang, text, setting, corrections.value)} reading={reading} />
    </div>
  );
}
