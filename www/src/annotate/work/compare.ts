import { type Imported, loadStudio } from "whowhen/studio";
import { database, readMessages, readProject, write } from "../store/database.ts";
import { recallPairs } from "../store/pairs.ts";
import type { Mark, Message, Pair } from "../store/schema.ts";
import { readCorpus } from "./files.ts";
import { likelyLabel } from "./import-plan.ts";
import { carrySpans, dealer, unspaced } from "./matching.ts";

/** What there is to say about how a file was read. */
export type Remarks = Omit<Imported, "records">;

const bare = ({ start, end, label }: Mark): Mark => ({ start, end, label });

/** Pairs a second annotator's confirmed messages with the project's, and stores the result. */
export async function compareWith(project: number, files: File[]): Promise<Remarks> {
  const [{ records, ...remarks }, studio] = await Promise.all([readCorpus(files), loadStudio()]);
  const file = files.map(({ name }) => name).join(", ");
  const take = dealer(
    records.filter(({ confirmed }) => confirmed),
    unspaced,
  );
  const isPaired = await write(async () => {
    const [settings, messages] = [await readProject(project), await readMessages(project)];
    const inMyTerms = (span: Mark): Mark => ({ ...bare(span), label: likelyLabel(span.label, settings) });
    const fresh = messages.flatMap(({ text, spans, confirmed }, index): Pair[] => {
      const record = confirmed && take(text);
      return record
        ? [{ index, mine: spans.map(bare), theirs: carrySpans(record, text).map(inMyTerms), kept: [] }]
        : [];
    });
    if (fresh.length === 0) return false;
    const last = await database.comparisons.get(project);
    const { pairs, earlierPairs } = recallPairs(fresh, last);
    const sides = pairs.map(({ index, mine, theirs }) => {
      const { text, spans } = messages[index] as Message;
      return { text, first: mine ?? spans, second: theirs };
    });
    const isSame = last?.pairs.length === pairs.length && pairs.every((pair, at) => pair === last.pairs[at]);
    const { f1, kappa } = isSame ? last : studio.agreement(sides, settings.lang);
    const unmatched = records.length - pairs.length;
    await database.comparisons.put({ file, f1, kappa, unmatched, pairs, earlierPairs }, project);
    return true;
  });
  if (!isPaired) throw new Error(`No message is confirmed both here and in ${file}.`);
  return remarks;
}
