import { SearchX, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { href } from "../../route.ts";
import { Button, Empty, Field, IconButton, plural } from "../../ui/index.ts";
import { Choice } from "../parts/Choice.tsx";
import { Excerpt } from "../parts/Excerpt.tsx";
import { RemoveDialog } from "../parts/RemoveDialog.tsx";
import { STATUS_NAMES, Status, statusOf } from "../parts/Status.tsx";
import { usePages } from "../parts/use-pages.tsx";
import type { Filter, Session } from "../session.ts";
import type { Message } from "../store/schema.ts";

const fold = (text: string): string => text.normalize().toLowerCase();

function matching(messages: readonly Message[], { query, status, label }: Filter): [number, Message][] {
  const phrase = fold(query.trim());
  return [...messages.entries()].filter(
    ([, message]) =>
      (status === "all" || status === statusOf(message) || (status === "confirmed" && message.confirmed)) &&
      (!label || message.spans.some((span) => span.label === label)) &&
      (!phrase || fold(message.text).includes(phrase)),
  );
}

export function MessagesTab({ session }: { session: Session }): VNode {
  const filter = session.filter.value;
  const labels = session.project.value.labels.map(({ name }) => [name, name]);
  const set = (change: Partial<Filter>): void => {
    session.filter.value = { ...filter, ...change };
  };
  return (
    <section class="card stack" aria-label="Messages">
      <div class="filters">
        <Field label="Search">
          <input type="search" value={filter.query} onInput={(event) => set({ query: event.currentTarget.value })} />
        </Field>
        <Choice
          label="State"
          options={{ all: "Any", ...STATUS_NAMES }}
          value={filter.status}
          onChange={(status) => set({ status })}
        />
        <Choice
          label="With label"
          options={{ "": "Any", ...Object.fromEntries(labels) }}
          value={filter.label}
          onChange={(label) => set({ label })}
        />
      </div>
      <Results key={JSON.stringify(filter)} session={session} />
    </section>
  );
}

function Results({ session }: { session: Session }): VNode {
  const messages = session.log.messages.value;
  const found = useMemo(() => matching(messages, session.filter.value), [messages]);
  const { page, pager } = usePages(found, 25);
  const [doomed, setDoomed] = useState<[number, Message][]>();
  if (found.length === 0) return <Empty icon={SearchX} title="No message matches" />;
  return (
    <>
      <div class="row spread">
        <p class="muted small" role="status">
          {plural(found.length, "message")}
        </p>
        {found.length > 1 && (
          <Button variant="quiet" icon={Trash2} onClick={() => setDoomed(found)}>
            Remove these
          </Button>
        )}
      </div>
      <ul class="plain-list message-list">
        {page.map(([index, message]) => (
          <li key={index}>
            <a href={href("annotate", session.log.project)} onClick={() => session.queue.show(index)}>
              <span class="muted small">{(index + 1).toLocaleString("en")}</span>
              <Excerpt text={message.text} spans={message.spans} hueOf={session.hueOf} />
              <Status message={message} />
            </a>
            <IconButton
              icon={Trash2}
              label={`Remove message ${index + 1}`}
              onClick={() => setDoomed([[index, message]])}
            />
          </li>
        ))}
      </ul>
      {pager}
      {doomed && <RemoveMessages project={session.log.project} doomed={doomed} onClose={() => setDoomed(undefined)} />}
    </>
  );
}

function RemoveMessages(props: { project: number; doomed: [number, Message][]; onClose: () => void }): VNode {
  const { project, doomed, onClose } = props;
  const count = plural(doomed.length, "message");
  const confirmed = doomed.filter(([, message]) => message.confirmed).length;
  const texts = doomed.map(([index, { text }]) => ({ index, text }));
  return (
    <RemoveDialog
      title={`Remove ${count}?`}
      action={`Remove ${count}`}
      job={(jobs) => jobs.removeMessages(project, texts)}
      onClose={onClose}
    >
      {confirmed > 0 && `Your labels on ${plural(confirmed, "confirmed message")} are removed too. `}
      The model is trained again on what is left.
    </RemoveDialog>
  );
}
