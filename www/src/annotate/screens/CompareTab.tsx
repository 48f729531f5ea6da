import { CheckCheck, FolderOpen, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, DropZone, Empty, FileButton, Notice, plural, Spinner, toastError } from "../../ui/index.ts";
import { points } from "../parts/Curve.tsx";
import { Excerpt } from "../parts/Excerpt.tsx";
import { OFFSET_UNITS } from "../parts/formats.ts";
import { Problems } from "../parts/Problems.tsx";
import type { Session } from "../session.ts";
import { database, updateProject, write } from "../store/database.ts";
import { type Difference, openDifferences } from "../store/differences.ts";
import { addLabels } from "../store/labels.ts";
import type { Comparison } from "../store/schema.ts";
import { clearRange, putSpan } from "../store/spans.ts";
import type { Remarks } from "../work/compare.ts";
import { useJob } from "../work/use-job.ts";

export function CompareTab({ session }: { session: Session }): VNode {
  const job = useJob();
  const [remarks, setRemarks] = useState<Remarks>();
  const comparison = session.comparison.value;
  const open = (files: File[]): Promise<void> =>
    job.run((jobs) => jobs.compareWith(session.log.project, files)).then(setRemarks);
  return (
    <>
      <section class="card stack" aria-labelledby="compare">
        <div class="row spread">
          <h2 id="compare">Agreement with {comparison?.file ?? "a second annotator"}</h2>
          {comparison && (
            <FileButton multiple icon={FolderOpen} onFiles={open}>
              Open another file
            </FileButton>
          )}
        </div>
        {comparison ? (
          <Agreement comparison={comparison} />
        ) : (
          <DropZone multiple onFiles={open}>
            <p>Drop their export of the same messages, in any format that can be imported.</p>
            <p class="muted small">Nothing of yours changes until you settle a difference.</p>
          </DropZone>
        )}
        {job.busy && <Spinner label="Comparing" />}
        {job.error && <Notice error>{job.error}</Notice>}
        {remarks?.assumedOffsets && (
          <Notice>
            The file does not say how it counts emoji, so {OFFSET_UNITS[remarks.assumedOffsets]}, were assumed. If their
            spans sit wrong after an emoji, convert the file with <code>whowhen convert --offsets</code>.
          </Notice>
        )}
        <Problems problems={remarks?.problems ?? []} />
      </section>
      {comparison && (
        <Settle key={`${session.removals.value} ${comparison.file}`} session={session} comparison={comparison} />
      )}
    </>
  );
}

function Agreement({ comparison: { f1, kappa, pairs, unmatched } }: { comparison: Comparison }): VNode {
  const figures = {
    "Span F1": points(f1),
    "Cohen’s κ": kappa.toFixed(2),
    "Confirmed by both": pairs.length.toLocaleString("en"),
  };
  return (
    <>
      <dl class="row agreement">
        {Object.entries(figures).map(([name, figure]) => (
          <div key={name}>
            <dt class="muted small">{name}</dt>
            <dd class="figure">{figure}</dd>
          </div>
        ))}
      </dl>
      <p class="muted small">
        Measured before any difference was settled.
        {unmatched > 0 && ` Left out: ${plural(unmatched, "message")} of the file, not confirmed on both sides.`}
      </p>
    </>
  );
}

function Settle({ session, comparison }: { session: Session; comparison: Comparison }): VNode {
  const { log } = session;
  const [undos, setUndos] = useState<(() => Promise<unknown>)[]>([]);
  const differences = openDifferences(log.messages.value, comparison);
  const [difference] = differences;

  const changeKept = ({ index }: Difference, change: (kept: string[]) => string[]): Promise<unknown> =>
    write(() =>
      database.comparisons.update(log.project, ({ pairs }) => {
        for (const pair of pairs) if (pair.index === index) pair.kept = change(pair.kept);
      }),
    );
  const keepMine = async (settled: Difference): Promise<void> => {
    await changeKept(settled, (kept) => [...kept, settled.key]);
    const undo = (): Promise<unknown> => changeKept(settled, (kept) => kept.filter((key) => key !== settled.key));
    setUndos((earlier) => [...earlier, undo]);
  };
  const takeTheirs = async ({ index, theirs, start, end }: Difference): Promise<void> => {
    const names = theirs.map(({ label }) => label);
    await updateProject(log.project, (project) => ({ labels: addLabels(project, names) }));
    const saved = await log.edit([index], (message) => theirs.reduce(putSpan, clearRange(message, { start, end })));
    if (saved) setUndos((earlier) => [...earlier, () => log.undo()]);
  };
  const undo = (): void => {
    void undos.at(-1)?.();
    setUndos(undos.slice(0, -1));
  };

  return (
    <section class="card stack" aria-labelledby="differences">
      <div class="row spread">
        <h2 id="differences" aria-live="polite">
          {plural(differences.length, "difference")} to settle
        </h2>
        <Button variant="quiet" icon={Undo2} data-repeats disabled={undos.length === 0} onClick={undo}>
          Undo
        </Button>
      </div>
      {difference ? (
        <div class="columns sides">
          {[
            { name: "Yours", spans: difference.mine, action: "Keep mine", settle: keepMine },
            { name: "Theirs", spans: difference.theirs, action: "Take theirs", settle: takeTheirs },
          ].map(({ name, spans, action, settle }) => (
            <div key={name} class="stack">
              <h3 class="eyebrow">
                {name}, message {(difference.index + 1).toLocaleString("en")}
              </h3>
              <Excerpt text={difference.text} spans={spans} around={difference} hueOf={session.hueOf} />
              <Button onClick={() => settle(difference).catch(toastError)}>{action}</Button>
            </div>
          ))}
        </div>
      ) : (
        <Empty icon={CheckCheck} title="Nothing is left in dispute" />
      )}
    </section>
  );
}
