import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, Dialog, Field, Notice, plural } from "../../ui/index.ts";
import { Choice } from "../parts/Choice.tsx";
import type { Session } from "../session.ts";
import { updateProject } from "../store/database.ts";
import { HUES, LABEL_KEYS, labelNameFault, newLabel } from "../store/labels.ts";
import type { ProjectLabel } from "../store/schema.ts";
import { useJob } from "../work/use-job.ts";

interface LabelDialogProps {
  session: Session;
  /** The label to change. By default, a new one. */
  label?: ProjectLabel | undefined;
  onClose: () => void;
}

export function LabelDialog({ session, label, onClose }: LabelDialogProps): VNode {
  const { id, labels } = session.project.value;
  const others = labels.filter(({ name }) => name !== label?.name);
  const job = useJob();
  const [draft, setDraft] = useState(label ?? newLabel("", others));
  const [fault, setFault] = useState<string>();
  const [removing, setRemoving] = useState(false);
  const freeKeys = LABEL_KEYS.filter((key) => others.every((other) => other.key !== key));

  const replace = async (from: string, to: ProjectLabel | undefined): Promise<void> => {
    if (!(await job.run((jobs) => jobs.relabel(id, from, to).then(() => true)))) return;
    if (from !== to?.name) session.log.forgetHistory();
    onClose();
  };
  const save = async (): Promise<void> => {
    const saved = { ...draft, name: draft.name.trim() };
    const nameFault = saved.name === label?.name ? undefined : labelNameFault(saved.name, others);
    setFault(nameFault);
    if (nameFault) return;
    if (label) return replace(label.name, saved);
    await updateProject(id, ({ labels }) => ({ labels: [...labels.filter(({ name }) => name !== saved.name), saved] }));
    onClose();
  };

  if (label && removing) {
    const spans = session.log.messages.value.flatMap(({ spans }) => spans.filter((span) => span.label === label.name));
    return (
      <Dialog
        key="remove"
        title={`Remove ${label.name}?`}
        onClose={onClose}
        actions={
          <>
            <Button onClick={onClose}>Cancel</Button>
            <Button variant="danger" disabled={job.busy} onClick={() => replace(label.name, undefined)}>
              Remove label
            </Button>
          </>
        }
      >
        <p>This removes {plural(spans.length, "span")} and any patterns for the label. It cannot be undone.</p>
        {job.error && <Notice error>{job.error}</Notice>}
      </Dialog>
    );
  }
  return (
    <Dialog
      title={label ? `Change ${label.name}` : "New label"}
      onClose={onClose}
      onSubmit={save}
      actions={
        <>
          {label && (
            <Button variant="danger" onClick={() => setRemoving(true)}>
              Remove
            </Button>
          )}
          <Button type="submit" variant="primary" disabled={job.busy}>
            Save
          </Button>
        </>
      }
    >
      <Field label="Name" error={fault}>
        <input value={draft.name} onInput={(event) => setDraft({ ...draft, name: event.currentTarget.value })} />
      </Field>
      <fieldset class="row swatches">
        <legend>Colour</legend>
        {Object.entries(HUES).map(([name, hue]) => (
          <input
            key={name}
            type="radio"
            name="colour"
            aria-label={name}
            title={name}
            style={{ "--hue": String(hue) }}
            checked={hue === draft.hue}
            onChange={() => setDraft({ ...draft, hue })}
          />
        ))}
      </fieldset>
      <Choice<string>
        label="Key"
        options={{ ...Object.fromEntries(freeKeys.map((key) => [key, key])), "": "None" }}
        value={draft.key}
        onChange={(key) => setDraft({ ...draft, key })}
      />
      {job.error && <Notice error>{job.error}</Notice>}
    </Dialog>
  );
}
