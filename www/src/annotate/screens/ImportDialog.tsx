import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { navigate } from "../../route.ts";
import { Button, Dialog, Notice, plural, Spinner } from "../../ui/index.ts";
import { Excerpt } from "../parts/Excerpt.tsx";
import { Problems } from "../parts/Problems.tsx";
import { Tick } from "../parts/Tick.tsx";
import type { Session } from "../session.ts";
import { withLabels } from "../store/labels.ts";
import type { ImportChoices, ImportPreview } from "../work/import.ts";
import { useJob } from "../work/use-job.ts";
import { LabelNames, Reading } from "./ImportChoices.tsx";

interface ImportDialogProps {
  session: Session;
  files: [File, ...File[]];
  onClose: () => void;
}

const FIRST_CHOICES: ImportChoices = { reading: {}, names: new Map(), addKnown: false, overrule: false };

/** How many messages the import adds or labels. */
function countOf({ fresh, known, labelled, disputed }: ImportPreview, { addKnown, overrule }: ImportChoices): number {
  return fresh + (addKnown ? known : labelled + (overrule ? disputed : 0));
}

/** Shows how some files were understood, before anything is added. */
export function ImportDialog({ session, files, onClose }: ImportDialogProps): VNode {
  const { id, labels } = session.project.value;
  const job = useJob();
  const [choices, setChoices] = useState(FIRST_CHOICES);
  // The last preview that worked stays, so that the choice which broke it can be changed again.
  const [preview, setPreview] = useState<ImportPreview>();
  const choose = (change: Partial<ImportChoices>): void => setChoices({ ...choices, ...change });
  useEffect(() => {
    void job.run((jobs) => jobs.previewImport(id, files, choices)).then((next) => next && setPreview(next));
  }, [choices.reading, choices.names]);
  const count = preview && !job.error ? countOf(preview, choices) : undefined;
  const fault = job.error ?? preview?.fault;

  const add = async (): Promise<void> => {
    if (!(await job.run((jobs) => jobs.importFiles(id, files, choices).then(() => true)))) return;
    await session.log.catchUp();
    onClose();
    navigate("annotate", id);
  };

  return (
    <Dialog
      title={`Import ${files.length > 1 ? plural(files.length, "file") : files[0].name}`}
      onClose={onClose}
      onSubmit={add}
      actions={
        <>
          {job.busy && <Spinner label="Reading" />}
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={job.busy || !count || Boolean(fault)}>
            Import {count !== undefined && plural(count, "message")}
          </Button>
        </>
      }
    >
      <Reading reading={choices.reading} preview={preview} onChange={(reading) => choose({ reading })} />
      {fault && <Notice error>{fault}</Notice>}
      {preview && !job.error && (
        <>
          <Sample preview={preview} session={session} />
          <Problems problems={preview.problems} />
          <LabelNames
            names={preview.names.map(([inFile, name]) => [inFile, choices.names.get(inFile) ?? name])}
            labels={labels}
            onChange={(inFile, name) => choose({ names: new Map(choices.names).set(inFile, name) })}
          />
          {preview.known > 0 && <Known preview={preview} choices={choices} onChange={choose} />}
        </>
      )}
    </Dialog>
  );
}

function Sample({ preview, session }: { preview: ImportPreview; session: Session }): VNode {
  const { fresh, known, confirmed, newLabels, sample, fault } = preview;
  const shown = sample.flatMap(({ spans }) => spans.map(({ label }) => label));
  const coloured = withLabels(session.project.value.labels, fault ? shown : newLabels);
  const hueOf = (name: string): number => coloured.find((label) => label.name === name)?.hue ?? 0;
  return (
    <>
      <p>
        {plural(fresh + known, "message")}, {confirmed.toLocaleString("en")} of them confirmed.
        {newLabels.length > 0 && !fault && ` New labels: ${newLabels.join(", ")}.`}
      </p>
      <ul class="plain-list small">
        {sample.map(({ text, spans }, at) => (
          <li key={at}>
            <Excerpt text={text} spans={spans} hueOf={hueOf} />
          </li>
        ))}
      </ul>
    </>
  );
}

interface KnownProps {
  preview: ImportPreview;
  choices: ImportChoices;
  onChange: (change: Partial<ImportChoices>) => void;
}

/** What becomes of the texts that the project has already. */
function Known({ preview: { known, labelled, disputed }, choices, onChange }: KnownProps): VNode {
  return (
    <>
      <p>
        The project already has {plural(known, "message")} of the file.
        {labelled > 0 && !choices.addKnown && ` The file’s labels go to ${labelled.toLocaleString("en")} of them.`}
      </p>
      {disputed > 0 && !choices.addKnown && (
        <Tick checked={choices.overrule} onChange={(overrule) => onChange({ overrule })}>
          Replace my labels on {plural(disputed, "message")} where the file differs
        </Tick>
      )}
      <Tick checked={choices.addKnown} onChange={(addKnown) => onChange({ addKnown })}>
        Add them again, as copies
      </Tick>
    </>
  );
}
