/** `npm run bench:scaling`: whether time grows in step with a text's length, and memory not at all with the calls. */
import { load } from "../pkg/dist/index.js";
import { readWritten } from "./labelled.ts";

const ner = await load("en");
const messages = readWritten("en").map(({ text }) => text);
const SEEDS = {
  prose: messages.join("\n"),
  "one word": "abcdefghij",
  digits: "0123456789",
  emoji: "😀👍🏽 ",
  dates: "fri 6pm 12/3 ",
};

function milliseconds(work: () => unknown): number {
  const times = [0, 1, 2].map(() => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return Number(Math.min(...times).toPrecision(3));
}

const megabytes = (): number => {
  globalThis.gc?.();
  return Math.round(process.memoryUsage.rss() / 1e6);
};
const memory = [100_000, 900_000].map((calls) => {
  for (let call = 0; call < calls; call++) ner.extract(messages[call % messages.length] ?? "");
  return megabytes();
});
console.log(`Resident memory: ${memory[0]} MB after 100,000 calls, ${memory[1]} MB after a million`);

const some = messages.slice(0, 2000);
for (const call of ["extract", "moments", "explain", "detect"] as const) {
  const time = milliseconds(() => some.map((text) => ner[call](text)));
  console.log(`${call}: ${((time * 1000) / some.length).toFixed(1)} µs a message`);
}

const rows = Object.entries(SEEDS).map(([name, seed]) => {
  const times = (["extract", "moments", "explain"] as const).flatMap((call) =>
    Object.entries({ "100k": 1e5, "1M": 1e6 }).map(([size, length]) => {
      const text = "".padEnd(length, seed);
      return [`${call} ${size}`, milliseconds(() => ner[call](text))];
    }),
  );
  return [name, Object.fromEntries(times)];
});
console.log("Milliseconds for one text of so many characters");
console.table(Object.fromEntries(rows));
