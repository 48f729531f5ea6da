/**
 * Scores appointments on threads: `npm run bench:threads -- [--show] [NAME]` reads models/<lang>/threads/NAME.jsonl,
 * by default held-out. `--show` prints the threads that go wrong, so never use it on the held-out ones.
 */
import { parseArgs } from "node:util";
import { type Appointment, languages, load, type Message } from "../pkg/src/index.ts";
import { readJsonl } from "./labelled.ts";

type Plan = Pick<Appointment, "date" | "time" | "where">;

interface Thread {
  region: string;
  messages: Message[];
  appointments: Plan[];
}

const { values, positionals } = parseArgs({ options: { show: { type: "boolean" } }, allowPositionals: true });
const describe = ({ date, time, where }: Plan): string => [date, time, where?.toLowerCase()].join(" ");
const blank = () => ({ threads: 0, appointments: 0, "all right": 0, "date and time right": 0, "not there": 0 });
const rows: Record<string, ReturnType<typeof blank>> = {};
const all = blank();

for (const lang of languages) {
  const ner = await load(lang);
  const file = new URL(`../models/${lang}/threads/${positionals[0] ?? "held-out"}.jsonl`, import.meta.url);
  const own = blank();
  for (const { region, messages, appointments } of readJsonl<Thread>(file)) {
    const results = ner.triage(messages, { region });
    const found = results.flatMap(({ appointments }) => appointments);
    const right = appointments.filter((wanted) => found.map(describe).includes(describe(wanted)));
    const timely = appointments.filter(({ date, time }) => found.some((one) => one.date === date && one.time === time));
    for (const row of [own, all]) {
      row.threads += 1;
      row.appointments += appointments.length;
      row["all right"] += right.length;
      row["date and time right"] += timely.length;
      row["not there"] += Math.max(0, found.length - appointments.length);
    }
    if (values.show && (right.length < appointments.length || found.length > right.length)) {
      console.log(`wanted ${appointments.map(describe).join("; ")}\nfound  ${found.map(describe).join("; ")}`);
      for (const [index, { kind, entities }] of results.entries()) {
        const spans = entities.map(({ text, label, value }) => `${text}=${value ?? label}`);
        console.log(`  ${messages[index]?.text} (${[kind, ...spans].join(", ")})`);
      }
    }
  }
  rows[lang] = own;
}
console.table({ ...rows, all });
console.log(`${((100 * all["all right"]) / all.appointments).toFixed(1)}% have date, time and place all right`);
