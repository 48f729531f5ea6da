/** Times each importer, from a file to its preview, at a usual size and at ten times that. */
import Papa from "papaparse";
import { CHAT_EXPORTS, type Sent } from "../../tests/inbox/exports.ts";
import { encodingOf } from "../../www/src/inbox/import/encoding.ts";
import { readFile } from "../../www/src/inbox/import/read-file.ts";
import { EMPTY } from "../../www/src/inbox/store/model.ts";
import { applyChoices, stage } from "../../www/src/inbox/store/preview.ts";
import { now } from "../../www/src/inbox/time.ts";
import { sampleMessages } from "./messages.ts";

const USUAL = 10_000;
const RUNS = 3;

const phone = (index: number): string => `+4670${String(index).padStart(7, "0")}`;
const PHONEBOOKS: Record<string, (rows: Sent[]) => File> = {
  vCard: (rows) =>
    new File(
      rows.map((_, index) => `BEGIN:VCARD\nVERSION:3.0\nFN:Åsa ${index}\nTEL:${phone(index)}\nEND:VCARD\n`),
      "contacts.vcf",
    ),
  "Google's CSV": (rows) =>
    new File(
      [Papa.unparse(rows.map((_, index) => ({ "First Name": `Åsa ${index}`, "Phone 1 - Value": phone(index) })))],
      "contacts.csv",
    ),
};

/** The least processor time of a few runs, in milliseconds, and how many messages or contacts were read. */
async function measure(file: File): Promise<{ ms: number; read: number }> {
  const times: number[] = [];
  let read = 0;
  for (let run = 0; run < RUNS; run++) {
    globalThis.gc?.();
    const before = process.cpuUsage();
    const parts = (await readFile(file, encodingOf, () => {})).map((reader) => ({ fileName: file.name, read: reader }));
    const { preview } = stage(EMPTY, applyChoices(EMPTY, parts, []), now());
    const { user, system } = process.cpuUsage(before);
    times.push((user + system) / 1000);
    read = preview.newMessages + preview.newContacts;
  }
  return { ms: Math.round(Math.min(...times)), read };
}

const results: Record<string, object> = {};
for (const [name, write] of Object.entries({ ...CHAT_EXPORTS, ...PHONEBOOKS })) {
  const usual = await measure(write(sampleMessages(USUAL, 200)));
  const large = await measure(write(sampleMessages(10 * USUAL, 200)));
  results[name] = { read: usual.read, "CPU ms": usual.ms, "10× read": large.read, "10× CPU ms": large.ms };
}
console.table(results);
