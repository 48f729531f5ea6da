import { Entities } from "./entities.ts";
import { WhowhenError, wrongType } from "./errors.ts";
import type { Instance } from "./instance.ts";
import { checkNames, checkSpans } from "./profile.ts";
import { triage } from "./triage.ts";
import type {
  Entity,
  Explanation,
  ExtractOptions,
  Extractor,
  Language,
  Moment,
  Personalization,
  Span,
} from "./types.ts";

/** A longer string has more characters than the engine takes, so it is refused before it is copied. */
const LONGEST_STRING = 4_000_000;

/** An extractor over one or more models. Its methods are closures, so they can be passed around on their own. */
export function createExtractor(instance: Instance): Extractor {
  function extract(text: string, options?: ExtractOptions): Entity[] {
    checkText(text);
    const entities = new Entities(text);
    instance.call(({ engine, setting }) => {
      setting.apply(options);
      engine.extract(text, entities);
    });
    return entities.all;
  }

  function moments(text: string, options?: ExtractOptions): Moment[] {
    checkText(text);
    const found: Moment[] = instance.call(({ engine, setting }) => {
      setting.apply(options);
      return engine.moments(text);
    });
    return withOwnTexts(found, text);
  }

  function explain(text: string, options?: ExtractOptions): Explanation {
    const entities = extract(text, options);
    const explanation: Explanation = instance.call(({ engine }) => engine.explain(text));
    return { ...explanation, units: withOwnTexts(explanation.units, text), entities };
  }

  function detect(text: string): Language {
    checkText(text);
    return instance.call((running) => running.detect(text)) as Language;
  }

  function personalize(names: Personalization): void {
    const { people, places } = checkNames(names);
    instance.storeProfile((engine) => engine.personalize(people, places));
  }

  function correct(text: string, spans: readonly Span[]): void {
    checkText(text);
    const checked = checkSpans(spans, text);
    instance.amendProfile((engine) => engine.correct(text, checked));
  }

  return {
    extract,
    moments,
    explain,
    detect,
    personalize,
    correct,
    profile: () => instance.storeProfile().slice(),
    triage: (messages, options) => triage(instance, messages, options),
  };
}

/** Slices each span's text from the caller's own string, which may hold halves of characters that wasm cannot. */
function withOwnTexts<T extends { start: number; end: number; text: string }>(spans: T[], text: string): T[] {
  for (const span of spans) span.text = text.slice(span.start, span.end);
  return spans;
}

export function checkText(text: unknown): asserts text is string {
  if (typeof text !== "string") throw wrongType("text", "a string", text);
  if (text.length > LONGEST_STRING)
    throw new WhowhenError("TOO_LARGE", "a text can have at most 2000000 characters; pass it in parts");
}
