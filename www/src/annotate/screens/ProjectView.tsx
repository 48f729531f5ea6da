import { ChevronLeft, FolderX } from "lucide-preact";
import type { FunctionComponent, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { href } from "../../route.ts";
import { Empty, messageOf, Spinner } from "../../ui/index.ts";
import { describeProject } from "../parts/describe-project.ts";
import { Session } from "../session.ts";
import { CompareTab } from "./CompareTab.tsx";
import { FilesTab } from "./FilesTab.tsx";
import { LabelTab } from "./LabelTab.tsx";
import { MessagesTab } from "./MessagesTab.tsx";
import { ModelTab } from "./ModelTab.tsx";
import { SettingsTab } from "./SettingsTab.tsx";

interface Tab {
  path: string;
  title: string;
  View: FunctionComponent<{ session: Session }>;
}

const TABS: [Tab, ...Tab[]] = [
  { path: "label", title: "Label", View: LabelTab },
  { path: "messages", title: "Messages", View: MessagesTab },
  { path: "model", title: "Model", View: ModelTab },
  { path: "compare", title: "Compare", View: CompareTab },
  { path: "files", title: "Files", View: FilesTab },
  { path: "settings", title: "Settings", View: SettingsTab },
];

export function ProjectView({ id, path }: { id: number; path: string | undefined }): VNode {
  const [session, setSession] = useState<Session>();
  const [error, setError] = useState<string>();
  useEffect(() => {
    // Only a secure origin has this. Without it, the browser may clear the project when space is short.
    void navigator.storage?.persist();
    const opening = Session.open(id);
    opening.then(setSession, (cause) => setError(messageOf(cause)));
    return () => void Promise.allSettled([opening.then((opened) => opened.close())]);
  }, [id]);

  if (error || session?.deleted.value) {
    return (
      <Empty icon={FolderX} title="This project cannot be opened">
        <p>{error ?? "It has been deleted."}</p>
        <a class="button" href={href("annotate")}>
          All projects
        </a>
      </Empty>
    );
  }
  if (!session) return <Spinner label="Opening the project" />;
  const tab = TABS.find((tab) => tab.path === path) ?? TABS[0];
  return (
    <div class="stack">
      <Heading session={session} />
      <nav class="tabs" aria-label="Project">
        {TABS.map(({ path, title }) => (
          <a key={path} href={href("annotate", id, path)} aria-current={path === tab.path ? "page" : undefined}>
            {title}
          </a>
        ))}
      </nav>
      <tab.View session={session} />
    </div>
  );
}

function Heading({ session: { project, log } }: { session: Session }): VNode {
  const [confirmed, total] = [log.confirmed.value, log.messages.value.length];
  return (
    <header class="row project-heading">
      <a class="button quiet icon-only" href={href("annotate")} aria-label="All projects" title="All projects">
        <ChevronLeft aria-hidden />
      </a>
      <div class="grow">
        <h1>{project.value.name}</h1>
        <p class="muted small">{describeProject(project.value)}</p>
      </div>
      <div class="project-progress small">
        <p class="row spread">
          <span>
            <b>{confirmed.toLocaleString("en")}</b> of {total.toLocaleString("en")} confirmed
          </span>
          <span class="muted">{log.saving.value ? "Saving…" : "Saved"}</span>
        </p>
        <progress aria-label="Confirmed messages" value={confirmed} max={total || 1} />
      </div>
    </header>
  );
}
