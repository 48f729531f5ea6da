import { SearchX } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { href } from "../../route.ts";
import { Empty, Field, plural } from "../../ui/index.ts";
import { Choice } from "../parts/Choice.tsx";
import { Excerpt } from "../parts/Excerpt.tsx";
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
  if (found.length === 0) return <Empty icon={SearchX} title="No message matches" />;
  return (
    <>
      <p class="muted small" role="status">
        {plural(found.length, "message")}
      </p>
      <ul class="plain-list message-list">
        {page.map(([index, message]) => (
          <li key={index}>
            <a href={href("annotate", session.log.project)} onClick={() => session.queue.show(index)}>
              <span class="muted small">{(index + 1).toLocaleString("en")}</span>
              <Excerpt text={message.text} spans={message.spans} hueOf={session.hueOf} />
              <Status message={message} />
            </a>
          </li>
        ))}
      </ul>
      {pager}
    </>
  );
}
