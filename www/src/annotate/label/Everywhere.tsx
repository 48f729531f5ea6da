import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, Dialog, Notice, plural, Spinner, toast } from "../../ui/index.ts";
import { Excerpt } from "../parts/Excerpt.tsx";
import { Tick } from "../parts/Tick.tsx";
import { usePages } from "../parts/use-pages.tsx";
import type { Session } from "../session.ts";
import { putSpan } from "../store/spans.ts";
import type { Occurrence } from "../work/occurrences.ts";
import { useJob } from "../work/use-job.ts";

interface EverywhereProps {
  session: Session;
  phrase: string;
  label: string;
  onClose: () => void;
}

/** Shows each place where a phrase stands, and labels those that stay ticked. */
export function Everywhere({ session, phrase, label, onClose }: EverywhereProps): VNode {
  const job = useJob();
  const [found, setFound] = useState<Occurrence[]>();
  const [unticked, setUnticked] = useState<Occurrence[]>([]);
  const { page, pager } = usePages(found ?? [], 8);
  useEffect(() => {
    void job.run((jobs) => jobs.findOccurrences(session.log.project, phrase)).then(setFound);
  }, []);
  const ticked = found?.filter((occurrence) => !unticked.includes(occurrence)) ?? [];

  const apply = async (): Promise<void> => {
    if (ticked.length === 0) return;
    const byMessage = new Map<number, Occurrence[]>();
    for (const occurrence of ticked)
      byMessage.set(occurrence.index, [...(byMessage.get(occurrence.index) ?? []), occurrence]);
    onClose();
    const saved = await session.log.edit(byMessage.keys(), (message, index) =>
      (byMessage.get(index) ?? []).reduce((edited, { start, end }) => putSpan(edited, { start, end, label }), message),
    );
    if (saved) toast(`Labelled ${plural(ticked.length, "occurrence")} as ${label}.`);
  };

  return (
    <Dialog
      title={`Label every “${phrase}” as ${label}`}
      onClose={onClose}
      onSubmit={apply}
      actions={
        <Button type="submit" variant="primary" autofocus aria-disabled={ticked.length === 0}>
          Label {plural(ticked.length, "occurrence")}
        </Button>
      }
    >
      {job.error && <Notice error>{job.error}</Notice>}
      {!found && !job.error && <Spinner label="Searching" />}
      {found?.length === 0 && <p class="muted">It stands nowhere else without a label.</p>}
      <ul class="plain-list">
        {page.map((occurrence) => (
          <li key={`${occurrence.index}:${occurrence.start}`}>
            <Tick
              checked={!unticked.includes(occurrence)}
              onChange={(on) =>
                setUnticked(on ? unticked.filter((other) => other !== occurrence) : [...unticked, occurrence])
              }
            >
              <Excerpt
                text={session.log.messages.value[occurrence.index]?.text ?? ""}
                around={occurrence}
                spans={[{ ...occurrence, label, suggested: true }]}
                hueOf={session.hueOf}
              />
            </Tick>
          </li>
        ))}
      </ul>
      {pager}
    </Dialog>
  );
}
