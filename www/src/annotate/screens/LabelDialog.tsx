import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, Dialog, Field, Notice, plural } from "../../ui/index.ts";
import { Choice } from "../parts/Choice.tsx";
import { RemoveDialog } from "../parts/RemoveDialog.tsx";
import type { Session } from "../session.ts";
import { updateProject } from "../store/database.ts";
import { HUES, LABEL_KEYS, labelCountFault, labelNameFault, newLabel } from "../store/labels.ts";
import type { ProjectLabel } from "../store/schema.ts";
import { useJob } from "../work/use-job.ts";

interface LabelDialogProps {
  session: Session;
  /** The label to change. By default, a new one. */
  label?: ProjectLabel | undefined;
  onClose: () => void;
}

export function LabelDialog({ session, label, onClose }: LabelDialogProps): VNode {
  const project = session.project.value;
  const { id, labels } = project;
  const others = labels.filter(({ name }) => name !== label?.name);
  const job = useJob();
  const [draft, setDraft] = useState(label ?? newLabel("", others));
  const [fault, setFault] = useState<string>();
  /** Without `into`, the label is about to be removed. */
  const [leaving, setLeaving] = useState<{ into?: ProjectLabel }>();
  const freeKeys = LABEL_KEYS.filter((key) => others.every((other) => other.key !== key));

  const save = async (): Promise<void> => {
    const saved = { ...draft, name: draft.name.trim() };
    const into = others.find(({ name }) => name === saved.name);
    if (label && into) return setLeaving({ into });
    const nameFault = saved.name === label?.name ? undefined : labelNameFault(saved.name, others);
    const refusal = label ? nameFault : (nameFault ?? labelCountFault(project, [saved.name]));
    setFault(refusal);
    if (refusal) return;
    if (!label) {
      await updateProject(id, ({ labels }) => ({
        labels: [...labels.filter(({ name }) => name !== saved.name), saved],
      }));
    } else if (!(await job.run((jobs) => jobs.relabel(id, label.name, saved).then(() => true)))) return;
    onClose();
  };

  if (label && leaving) return <Leaving session={session} label={label} into={leaving.into} onClose={onClose} />;
  return (
    <Dialog
      title={label ? `Change ${label.name}` : "New label"}
      onClose={onClose}
      onSubmit={save}
      actions={
        <>
          {label && (
            <Button variant="danger" onClick={() => setLeaving({})}>
              Remove
            </Button>
          )}
          <Button type="submit" variant="primary" disabled={job.busy}>
            Save
          </Button>
        </>
      }
    >
      <Field label="Name" hint={label && "Give it another label’s name to merge the two."} error={fault}>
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

interface LeavingProps extends LabelDialogProps {
  label: ProjectLabel;
  into: ProjectLabel | undefined;
}

/** Asks before a label is merged into another, or removed. */
function Leaving({ session, label: { name }, into, onClose }: LeavingProps): VNode {
  const spans = session.log.messages.value.flatMap(({ spans }) => spans.filter(({ label }) => label === name));
  const count = plural(spans.length, "span");
  return (
    <RemoveDialog
      title={into ? `Merge ${name} into ${into.name}?` : `Remove ${name}?`}
      action={into ? "Merge labels" : "Remove label"}
      job={(jobs) => jobs.relabel(session.log.project, name, into)}
      onClose={onClose}
    >
      {into
        ? `${into.name} takes over ${count}, any patterns, and what the model knows of ${name}.`
        : `This removes ${count} and any patterns for the label.`}
    </RemoveDialog>
  );
}
