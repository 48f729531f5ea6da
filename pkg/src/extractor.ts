import { detect as detectLanguage, Engine } from "../wasm/core.js";
import { Entities } from "./entities.ts";
import { callWasm, WhowhenError, wrongType } from "./errors.ts";
import { sendCorrection, sendNames } from "./profile.ts";
import { Setting, userRegion } from "./setting.ts";
import { triage } from "./triage.ts";
import type { Entity, Explanation, ExtractOptions, Extractor, Language, Personalization, Span } from "./types.ts";

/** A longer string has more characters than the engine takes, so it is refused before it is copied. */
const LONGEST_STRING = 4_000_000;

/** An extractor over one or more models. Its methods are closures, so they can be passed around on their own. */
export function createExtractor(models: readonly Uint8Array[], stored?: Uint8Array): Extractor {
  const engine = new Engine(userRegion());
  const setting = new Setting(engine);
  const labels = models.map((model) => callWasm(() => engine.addModel(model)));
  if (stored) changeProfile(() => engine.setProfile(stored));

  /** The index of the model for a text. */
  const choose = (text: string, context = ""): number => (models.length > 1 ? engine.choose(`${text} ${context}`) : 0);

  function run(text: string, options?: ExtractOptions, context?: string): { model: number; entities: Entity[] } {
    checkText(text);
    const model = choose(text, context);
    const entities = new Entities(text, labels[model] as string[]);
    callWasm(() => {
      setting.apply(options);
      engine.extract(model, text, entities);
    });
    return { model, entities: entities.all };
  }

  function extract(text: string, options?: ExtractOptions): Entity[] {
    return run(text, options).entities;
  }

  function explain(text: string, options?: ExtractOptions): Explanation {
    const { model, entities } = run(text, options);
    const explanation: Explanation = callWasm(() => engine.explain(model, text));
    for (const unit of explanation.units) unit.text = text.slice(unit.start, unit.end);
    return { ...explanation, entities };
  }

  function personalize(names: Personalization): void {
    changeProfile(() => sendNames(engine, names));
  }

  function correct(text: string, spans: readonly Span[]): void {
    checkText(text);
    changeProfile(() => sendCorrection(engine, choose(text), text, spans));
  }

  /** A profile can bring labels that the models lack. */
  function changeProfile(change: () => void): void {
    callWasm(change);
    for (const model of labels.keys()) labels[model] = engine.labels(model);
  }

  return {
    extract,
    explain,
    detect,
    personalize,
    correct,
    profile: () => engine.profile(),
    triage: (messages, options) => triage(engine, run, messages, options),
  };
}

export function detect(text: string): Language {
  checkText(text);
  return detectLanguage(text) as Language;
}

export function checkText(text: unknown): asserts text is string {
  if (typeof text !== "string") throw wrongType("text", "a string", text);
  if (text.length > LONGEST_STRING)
    throw new WhowhenError("TOO_LARGE", "a text can have at most 2000000 characters; pass it in parts");
}
