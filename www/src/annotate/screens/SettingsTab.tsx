import { Pencil, Plus, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { navigate } from "../../route.ts";
import { Button, Dialog, Field, IconButton, LabelChip, plural, toast } from "../../ui/index.ts";
import type { Session } from "../session.ts";
import { deleteProject, updateProject } from "../store/database.ts";
import type { ProjectLabel } from "../store/schema.ts";
import { LabelDialog } from "./LabelDialog.tsx";
import { Patterns } from "./Patterns.tsx";

export function SettingsTab({ session }: { session: Session }): VNode {
  return (
    <div class="columns">
      <Labels session={session} />
      <div class="stack">
        <Patterns session={session} />
        <ProjectSettings session={session} />
      </div>
    </div>
  );
}

function Labels({ session }: { session: Session }): VNode {
  const [editing, setEditing] = useState<{ label?: ProjectLabel }>();
  return (
    <section class="card stack" aria-labelledby="labels">
      <h2 id="labels">Labels</h2>
      <ul class="plain-list">
        {session.project.value.labels.map((label) => (
          <li key={label.name} class="row">
            <LabelChip label={label.name} name={label.name} hue={label.hue} />
            <span class="grow" />
            {label.key && <kbd>{label.key}</kbd>}
            <IconButton icon={Pencil} label={`Change ${label.name}`} onClick={() => setEditing({ label })} />
          </li>
        ))}
      </ul>
      <Button icon={Plus} onClick={() => setEditing({})}>
        New label
      </Button>
      {editing && <LabelDialog session={session} {...editing} onClose={() => setEditing(undefined)} />}
    </section>
  );
}

function ProjectSettings({ session }: { session: Session }): VNode {
  const project = session.project.value;
  const [name, setName] = useState(project.name);
  const [deleting, setDeleting] = useState(false);
  const rename = async (event: Event): Promise<void> => {
    event.preventDefault();
    await updateProject(project.id, () => ({ name: name.trim() }));
  };
  const remove = async (): Promise<void> => {
    await deleteProject(project.id);
    navigate("annotate");
    toast(`Deleted ${project.name}.`);
  };
  return (
    <>
      <form class="card stack" aria-labelledby="project" onSubmit={rename}>
        <h2 id="project">Project</h2>
        <Field label="Project name">
          <input value={name} onInput={(event) => setName(event.currentTarget.value)} />
        </Field>
        <div class="row spread">
          <Button type="submit" disabled={!name.trim() || name.trim() === project.name}>
            Rename
          </Button>
          <Button variant="danger" icon={Trash2} onClick={() => setDeleting(true)}>
            Delete project
          </Button>
        </div>
      </form>
      {deleting && (
        <Dialog
          title={`Delete ${project.name}?`}
          onClose={() => setDeleting(false)}
          actions={
            <>
              <Button onClick={() => setDeleting(false)}>Cancel</Button>
              <Button variant="danger" onClick={remove}>
                Delete for good
              </Button>
            </>
          }
        >
          <p>
            This deletes {plural(session.log.messages.value.length, "message")}, their labels and the model. Only a
            backup can bring them back.
          </p>
        </Dialog>
      )}
    </>
  );
}
