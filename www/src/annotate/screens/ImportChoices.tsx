/** The parts of the import dialog in which the user corrects how a file was understood. */
import type { VNode } from "preact";
import type { ImportOptions } from "whowhen/studio";
import { Field } from "../../ui/index.ts";
import { Choice } from "../parts/Choice.tsx";
import { IMPORT_FORMATS, OFFSET_UNITS } from "../parts/formats.ts";
import { usePages } from "../parts/use-pages.tsx";
import type { ProjectLabel } from "../store/schema.ts";
import type { ImportPreview } from "../work/import.ts";

interface ReadingProps {
  reading: ImportOptions;
  preview: ImportPreview | undefined;
  onChange: (reading: ImportOptions) => void;
}

function columnTitle({ format }: ImportPreview): string {
  if (format === "csv") return "Column with the text";
  return format === "hugging-face" ? "Field with the tags" : "Field with the text";
}

export function Reading({ reading, preview, onChange }: ReadingProps): VNode {
  const offsets = reading.offsets ?? preview?.assumedOffsets;
  const setTags = (typed: string): void => {
    const tags = typed.match(/[^\s,'"[\]]+/g) ?? undefined;
    onChange({ ...reading, tags });
  };
  return (
    <>
      <Choice
        label="Format"
        options={{
          auto: preview && !reading.format ? `${IMPORT_FORMATS[preview.format]} (detected)` : "Detect",
          ...IMPORT_FORMATS,
        }}
        value={reading.format ?? "auto"}
        onChange={(format) => onChange(format === "auto" ? {} : { format })}
      />
      {preview?.table && (
        <Choice
          label={columnTitle(preview)}
          options={Object.fromEntries(preview.table.columns.entries())}
          value={String(reading.column ?? preview.table.column)}
          onChange={(column) => onChange({ ...reading, column: Number(column) })}
        />
      )}
      {preview?.numberedTags && (
        <Field
          label="Names of the tags"
          hint="The file has only their numbers. Paste the list from the data set’s card, in its order."
        >
          <input placeholder="O, B-PER, I-PER, …" onInput={(event) => setTags(event.currentTarget.value)} />
        </Field>
      )}
      {offsets && (
        <Choice
          label="Offsets count"
          hint="The file has emoji and does not say how it counts them. Check that the spans below sit right."
          options={OFFSET_UNITS}
          value={offsets}
          onChange={(unit) => onChange({ ...reading, offsets: unit })}
        />
      )}
    </>
  );
}

interface LabelNamesProps {
  names: [string, string][];
  labels: readonly ProjectLabel[];
  onChange: (inFile: string, name: string) => void;
}

/** For each label of the file that the project lacks: keep it, take one of the project's, or leave it out. */
export function LabelNames({ names, labels, onChange }: LabelNamesProps): VNode | null {
  const { page, pager } = usePages(names, 6);
  if (names.length === 0) return null;
  const own = labels.map(({ name }) => [name, name]);
  return (
    <fieldset>
      <legend>Import the file’s labels as</legend>
      <div class="label-names">
        {page.map(([inFile, name]) => (
          <Choice
            key={inFile}
            label={inFile}
            options={Object.fromEntries([[inFile, "A new label"], ...own, ["", "Nothing: leave it out"]])}
            value={name}
            onChange={(chosen) => onChange(inFile, chosen)}
          />
        ))}
      </div>
      {pager}
    </fieldset>
  );
}
