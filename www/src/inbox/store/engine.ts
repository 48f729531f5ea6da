import { type Extractor, languages, load } from "whowhen";
import { EMPTY, type State } from "./model.ts";

let engine: { extractor: Extractor; taught: Pick<State, "contacts" | "corrections"> } | undefined;

/** The extractor for all languages, taught the phonebook and corrections of `state`. */
export async function extractorFor({ contacts, corrections }: State): Promise<Extractor> {
  // A correction cannot be unlearned, so taking one back means starting again.
  if (!engine?.taught.corrections.every((correction, index) => correction === corrections[index])) {
    engine = { extractor: await load(languages), taught: EMPTY };
  }
  const { extractor, taught } = engine;
  if (contacts !== taught.contacts) {
    extractor.personalize({ people: contacts.flatMap(({ name, nicknames }) => [name, ...nicknames]) });
  }
  for (const { text, spans } of corrections.slice(taught.corrections.length)) extractor.correct(text, spans);
  engine.taught = { contacts, corrections };
  return extractor;
}
