import { Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { IconButton, plural } from "../../ui/index.ts";
import { RemoveDialog } from "../parts/RemoveDialog.tsx";
import type { Session } from "../session.ts";
import type { Message, Settings } from "../store/schema.ts";

type Source = Settings["imports"][number];

function RemoveImport(props: {
  project: number;
  source: Source;
  messages: readonly Message[];
  onClose: () => void;
}): VNode {
  const { project, source, messages, onClose } = props;
  const added = messages.filter((message) => message.source === source.time);
  const confirmed = added.filter((message) => message.confirmed).length;
  const labelled = messages.filter(({ earlier }) => earlier?.source === source.time).length;
  return (
    <RemoveDialog
      title={`Remove ${source.name}?`}
      action="Remove import"
      job={(jobs) => jobs.removeImport(project, source.time)}
      onClose={onClose}
    >
      {added.length > 0 &&
        `This removes ${plural(added.length, "message")}, ${confirmed.toLocaleString("en")} of them confirmed. `}
      {labelled > 0 && `The labels that it gave to ${plural(labelled, "message")} are taken back.`}
    </RemoveDialog>
  );
}

/** The files that have been imported, each of which can be taken out again. */
export function Imports({ session }: { session: Session }): VNode | null {
  const { id, imports } = session.project.value;
  const [doomed, setDoomed] = useState<Source>();
  if (imports.length === 0) return null;
  return (
    <section class="card stack" aria-labelledby="imports">
      <h2 id="imports">Imported files</h2>
      <ul class="plain-list">
        {imports.map((source) => (
          <li key={source.time} class="row">
            <div class="grow">
              <p class="file-name">{source.name}</p>
              <p class="muted small">
                {new Date(source.time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}
              </p>
            </div>
            <IconButton icon={Trash2} label={`Remove ${source.name}`} onClick={() => setDoomed(source)} />
          </li>
        ))}
      </ul>
      {doomed && (
        <RemoveImport
          project={id}
          source={doomed}
          messages={session.log.messages.value}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </section>
  );
}
