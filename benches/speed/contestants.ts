/** Finds things in one message, and says how many. */
export type Finder = (text: string) => number;

const NOW = "2027-03-10T09:00";

/** Each library, imported and set up to find all that it can. */
export const CONTESTANTS: Record<string, () => Promise<Finder>> = {
  async whowhen() {
    const ner = await (await import("../../pkg/dist/index.js")).load("en");
    return (text) => ner.extract(text, { now: NOW, region: "GB" }).length;
  },
  async "chrono-node"() {
    const { casual } = await import("chrono-node/en");
    const now = new Date(NOW);
    return (text) => casual.parse(text, now).length;
  },
  async "wink-nlp"() {
    const [wink, model] = await Promise.all([import("wink-nlp"), import("wink-eng-lite-web-model")]);
    const nlp = wink.default(model.default, ["ner"]);
    return (text) => nlp.readDoc(text).entities().out(nlp.its.detail).length;
  },
  async compromise() {
    const [{ default: nlp }, { default: dates }] = await Promise.all([
      import("compromise"),
      import("compromise-dates"),
    ]);
    nlp.plugin(dates);
    return (text) => {
      const doc = nlp<{ dates: () => { json: () => unknown[] } }>(text);
      return [doc.people(), doc.places(), doc.organizations(), doc.phoneNumbers(), doc.dates()].flatMap((found) =>
        found.json(),
      ).length;
    };
  },
};

/** Microseconds a message. */
export interface Lap {
  /** In the first pass, with cold code and an empty word cache. */
  first: number;
  best: number;
}

const PASSES = 8;
/** compromise is given this many of the messages, in fewer passes. */
const SLOW = { name: "compromise", messages: 1000, passes: 3 };

export function timePass(find: Finder, texts: readonly string[]): number {
  const start = performance.now();
  for (const text of texts) find(text);
  return ((performance.now() - start) * 1000) / texts.length;
}

/** Times every library over the same messages. They take turns, so that a noisy moment hits them all. */
export async function race(texts: readonly string[]): Promise<Record<string, Lap>> {
  const laps: Record<string, Lap> = {};
  const finders = await Promise.all(
    Object.entries(CONTESTANTS).map(async ([name, start]) => ({ name, find: await start() })),
  );
  for (let pass = 0; pass < PASSES; pass++) {
    for (const { name, find } of finders) {
      if (name === SLOW.name && pass >= SLOW.passes) continue;
      const time = timePass(find, name === SLOW.name ? texts.slice(0, SLOW.messages) : texts);
      laps[name] = { first: laps[name]?.first ?? time, best: Math.min(laps[name]?.best ?? time, time) };
    }
  }
  return laps;
}
