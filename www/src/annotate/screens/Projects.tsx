import { liveQuery } from "dexie";
import { Download, Highlighter, Plus, Upload } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { href } from "../../route.ts";
import { Button, download, Empty, FileButton, LabelChip, Notice, plural, toast, toastError } from "../../ui/index.ts";
import { describeProject } from "../parts/describe-project.ts";
import { database } from "../store/database.ts";
import type { Project } from "../store/schema.ts";
import { useJob } from "../work/use-job.ts";
import { NewProject } from "./NewProject.tsx";

export function Projects(): VNode {
  const [projects, setProjects] = useState<Project[]>();
  const [creating, setCreating] = useState(false);
  useEffect(() => {
    const subscription = liveQuery(() => database.projects.reverse().toArray()).subscribe(setProjects, toastError);
    return () => subscription.unsubscribe();
  }, []);
  return (
    <div class="stack">
      <header class="row spread">
        <h1>Annotate</h1>
        <Button variant="primary" icon={Plus} onClick={() => setCreating(true)}>
          New project
        </Button>
      </header>
      {projects?.length === 0 && (
        <div class="card">
          <Empty icon={Highlighter} title="Teach it your own messages">
            <p>
              Bring some text and correct what the model suggests. It learns as you go, and you leave with labelled data
              and a model of your own. There is no server and no account.
            </p>
          </Empty>
        </div>
      )}
      <ul class="projects">
        {projects?.map((project) => (
          <li key={project.id}>
            <a class="card stack" href={href("annotate", project.id)}>
              <h2>{project.name}</h2>
              <p class="muted small">{describeProject(project)}</p>
              <span class="row">
                {project.labels.map(({ name, hue }) => (
                  <LabelChip key={name} label={name} name={name} hue={hue} />
                ))}
              </span>
            </a>
          </li>
        ))}
      </ul>
      <Backups anyProject={Boolean(projects?.length)} />
      {creating && <NewProject onClose={() => setCreating(false)} />}
    </div>
  );
}

function Backups({ anyProject }: { anyProject: boolean }): VNode {
  const job = useJob();
  const [kept, setKept] = useState<boolean>();
  useEffect(() => void navigator.storage?.persisted().then(setKept), []);
  const save = async (): Promise<void> => {
    const backup = await job.run((jobs) => jobs.writeBackup());
    if (backup) download(`whowhen-projects-${new Date().toLocaleDateString("sv")}.json`, backup, "application/json");
  };
  const restore = async ([file]: [File, ...File[]]): Promise<void> => {
    const restored = await job.run((jobs) => jobs.restoreBackup(file));
    if (restored !== undefined) toast(`Restored ${plural(restored, "project")}.`);
  };
  return (
    <section class="stack" aria-label="Backup">
      <div class="row">
        <p class="muted small backup-note">
          Projects are kept in this browser only.{" "}
          {kept ? "It has promised not to clear them by itself." : "It may clear them, so keep a backup."}
        </p>
        <Button icon={Download} disabled={!anyProject || job.busy} onClick={save}>
          Back up all
        </Button>
        <FileButton icon={Upload} disabled={job.busy} onFiles={restore}>
          Restore
        </FileButton>
      </div>
      {job.error && <Notice error>{job.error}</Notice>}
    </section>
  );
}
