import type { Message } from "../../pkg/src/types.ts";

/** Finds things in some messages, and says how many. */
export type Finder = (texts: readonly string[]) => number;

const NOW = "2027-03-10T09:00";
const THREAD_LENGTH = 20;

const oneByOne =
  (find: (text: string) => number): Finder =>
  (texts) =>
    texts.reduce((count, text) => count + find(text), 0);

const asMessage = (text: string, index: number): Message => ({
  text,
  time: NOW,
  from: index % 2 ? "Ana" : "Ben",
  thread: String(Math.floor(index / THREAD_LENGTH)),
});

/** Each library, imported and set up to find all that it can. */
export const CONTESTANTS: Record<string, () => Promise<Finder>> = {
  async whowhen() {
    const ner = await (await import("../../pkg/dist/index.js")).load("en");
    return oneByOne((text) => ner.extract(text, { now: NOW, region: "GB" }).length);
  },
  async "whowhen's triage"() {
    const ner = await (await import("../../pkg/dist/index.js")).load("en");
    return (texts) => ner.triage(texts.map(asMessage), { region: "GB" }).length;
  },
  async "chrono-node"() {
    const { casual } = await import("chrono-node/en");
    const now = new Date(NOW);
    return oneByOne((text) => casual.parse(text, now).length);
  },
  async "wink-nlp"() {
    const [wink, model] = await Promise.all([import("wink-nlp"), import("wink-eng-lite-web-model")]);
    const nlp = wink.default(model.default, ["ner"]);
    return oneByOne((text) => nlp.readDoc(text).entities().out(nlp.its.detail).length);
  },
  async compromise() {
    const [{ default: nlp }, { default: dates }] = await Promise.all([
      import("compromise"),
      import("compromise-dates"),
    ]);
    nlp.plugin(dates);
    return oneByOne((text) => {
      const doc = nlp<{ dates: () => { json: () => unknown[] } }>(text);
      return [doc.people(), doc.places(), doc.organizations(), doc.phoneNumbers(), doc.dates()].flatMap((found) =>
        found.json(),
      ).length;
    });
  },
};

/** These first messages are not timed. */
export const WARM_UP = 5000;
/** How many messages a library is given before the next takes its turn. */
const TURN = 500;
/** compromise takes a hundred times as long, so it gets only this many of each turn's messages. */
const SLOW = { name: "compromise", messages: 20 };

/** Microseconds a message, for each library. Each sees a message once, and they take turns, so that noise hits all. */
export async function race(texts: readonly string[]): Promise<Record<string, number>> {
  const runners = await Promise.all(
    Object.entries(CONTESTANTS).map(async ([name, start]) => ({ name, find: await start(), time: 0, count: 0 })),
  );
  for (let first = 0; first < texts.length; first += TURN) {
    for (const runner of runners) {
      const turn = texts.slice(first, first + (runner.name === SLOW.name ? SLOW.messages : TURN));
      const start = performance.now();
      runner.find(turn);
      if (first < WARM_UP) continue;
      runner.time += performance.now() - start;
      runner.count += turn.length;
    }
  }
  return Object.fromEntries(runners.map(({ name, time, count }) => [name, (1000 * time) / count]));
}
