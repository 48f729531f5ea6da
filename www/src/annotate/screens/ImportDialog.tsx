import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ImportOptions } from "whowhen/studio";
import { navigate } from "../../route.ts";
import { Button, Dialog, Notice, plural, Spinner } from "../../ui/index.ts";
import { Choice } from "../parts/Choice.tsx";
import { Excerpt } from "../parts/Excerpt.tsx";
import { IMPORT_FORMATS, OFFSET_UNITS } from "../parts/formats.ts";
import { Problems } from "../parts/Problems.tsx";
import { Tick } from "../parts/Tick.tsx";
import type { Session } from "../session.ts";
import { withLabels } from "../store/labels.ts";
import type { ImportPreview } from "../work/corpus.ts";
import { useJob } from "../work/use-job.ts";

interface ImportDialogProps {
  session: Session;
  files: [File, ...File[]];
  onClose: () => void;
}

/** Shows how some files were understood, before anything is added. */
export function ImportDialog({ session, files, onClose }: ImportDialogProps): VNode {
  const { id, labels } = session.project.value;
  const job = useJob();
  const [options, setOptions] = useState<ImportOptions>({});
  const [preview, setPreview] = useState<ImportPreview>();
  const [skipKnown, setSkipKnown] = useState(true);
  useEffect(() => {
    void job.run((jobs) => jobs.previewImport(id, files, options)).then(setPreview);
  }, [options]);
  const count = preview ? preview.messages - (skipKnown ? preview.known : 0) : 0;
  const offsets = options.offsets ?? preview?.assumedOffsets;
  const coloured = withLabels(labels, preview?.newLabels ?? []);
  const hueOf = (name: string): number => coloured.find((label) => label.name === name)?.hue ?? 0;

  const add = async (): Promise<void> => {
    const added = await job.run((jobs) => jobs.importFiles(id, files, options, skipKnown));
    if (added === undefined) return;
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
          <Button type="submit" variant="primary" disabled={job.busy || count === 0}>
            Import {preview && plural(count, "message")}
          </Button>
        </>
      }
    >
      <Choice
        label="Format"
        options={{
          auto: preview && !options.format ? `${IMPORT_FORMATS[preview.format]} (detected)` : "Detect",
          ...IMPORT_FORMATS,
        }}
        value={options.format ?? "auto"}
        onChange={(format) => setOptions(format === "auto" ? {} : { format })}
      />
      {preview?.table && (
        <Choice
          label="Column with the text"
          options={Object.fromEntries(preview.table.columns.entries())}
          value={String(options.column ?? preview.table.column)}
          onChange={(column) => setOptions({ ...options, column: Number(column) })}
        />
      )}
      {offsets && (
        <Choice
          label="Offsets count"
          hint="The file has emoji and does not say how it counts them. Check that the spans below sit right."
          options={OFFSET_UNITS}
          value={offsets}
          onChange={(unit) => setOptions({ ...options, offsets: unit })}
        />
      )}
      {job.error && <Notice error>{job.error}</Notice>}
      {preview && (
        <>
          <p>
            {plural(preview.messages, "message")}, {preview.confirmed.toLocaleString("en")} of them confirmed.
            {preview.newLabels.length > 0 && ` New labels: ${preview.newLabels.join(", ")}.`}
          </p>
          <ul class="plain-list small">
            {preview.sample.map(({ text, spans }, at) => (
              <li key={at}>
                <Excerpt text={text} spans={spans} hueOf={hueOf} />
              </li>
            ))}
          </ul>
          <Problems problems={preview.problems} />
          {preview.known > 0 && (
            <Tick checked={skipKnown} onChange={setSkipKnown}>
              Leave out {plural(preview.known, "message")} that the project already has
            </Tick>
          )}
        </>
      )}
    </Dialog>
  );
}
