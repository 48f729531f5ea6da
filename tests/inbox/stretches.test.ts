import { expect, test } from "vitest";
import { languages, load } from "whowhen";
import { sampleMessages } from "../../benches/inbox/messages.ts";
import { readThread } from "../../www/src/inbox/store/stretches.ts";

const LENGTH = 12_000;
const thread = (textAt: (index: number, written: string) => string, minutesApart: number) =>
  sampleMessages(LENGTH, 1).map(({ text }, index) => ({
    id: index,
    from: index % 3 ? "Ana" : "Ben",
    text: textAt(index, text),
    time: new Date(Date.UTC(2027, 0, 1, 9, index * minutesApart)).toISOString().slice(0, 19),
  }));
const FAR_APART: Record<number, string> = {
  100: "Let's meet for dinner on 20 March at 7pm",
  102: "yes, see you there",
  11000: "can we move dinner on 20 March to 8pm?",
  11001: "sure",
};

test.each([
  ["full of plans", thread((_, written) => written, 15), 3],
  ["with one plan that is moved much later", thread((index) => FAR_APART[index] ?? "haha", 1), 2],
])("a long thread %s gives the same in stretches as whole", async (_, messages, reads) => {
  const { triage } = await load(languages);
  const whole = triage(messages);
  const lengths: number[] = [];
  const kinds: string[] = [];
  const read = (stretch) => {
    lengths.push(stretch.length);
    return triage(stretch);
  };
  const found = readThread(messages, read, (_, { kind }) => kinds.push(kind));

  const described = ({ date, time, title, where }, ids) => JSON.stringify([ids, date, time, title, where]);
  const expected = whole.flatMap(({ appointments, cancelled }) => [...appointments, ...cancelled]);
  expect(expected.length).toBeGreaterThan(0);
  expect(
    found
      .map(({ appointment, messages }) =>
        described(
          appointment,
          messages.map(({ id }) => id),
        ),
      )
      .sort(),
  ).toEqual(expected.map((plan) => described(plan, plan.messages)).sort());
  expect(kinds).toEqual(whole.map(({ kind }) => kind));
  expect(lengths).toHaveLength(reads);
});
