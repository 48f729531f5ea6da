import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, Dialog, Field, formatClock, formatDate, formatSpan, Notice, plural } from "../../ui/index.ts";
import { inbox } from "../client.ts";
import { SOURCE_NAMES } from "../format.ts";
import type { DayOrder } from "../import/stamp.ts";
import type { Choices, ColumnRole, DayOrderFinding, SkipReason } from "../import/types.ts";
import type { PartPreview, Preview } from "../store/preview.ts";

/** No sender is called this, for a name is one line. */
const UNCHOSEN = "\n";
const ORDERS: Record<DayOrder, string> = { dmy: "Day first", mdy: "Month first", ymd: "Year first" };
const ROLES: Record<ColumnRole, string> = {
  text: "Message",
  date: "Date",
  clock: "Time, if apart",
  sender: "Sender",
  thread: "Conversation",
  phone: "Phone number",
  direction: "Sent or received",
};
const REASONS: Record<SkipReason, string> = {
  notice: "Notices from the app",
  media: "Pictures and other files",
  deleted: "Deleted messages",
  draft: "Drafts",
  empty: "No text",
  date: "No readable date",
  unreadable: "Not understood",
  nameless: "No name",
};
const FAULTS: SkipReason[] = ["date", "unreadable"];

interface PreviewDialogProps {
  first: Preview;
  onCancel: () => void;
  onImport: (choices: Choices[], preview: Preview) => void;
}

export function PreviewDialog({ first, onCancel, onImport }: PreviewDialogProps): VNode {
  const [preview, setPreview] = useState(first);
  const [choices, setChoices] = useState(first.parts.map((): Choices => ({})));
  const choose = async (index: number, choice: Choices): Promise<void> => {
    const next = choices.with(index, { ...choices[index], ...choice });
    setChoices(next);
    setPreview(await inbox().preview(next));
  };

  const { parts, newMessages, newContacts } = preview;
  const total = parts.reduce((sum, { messages, contacts }) => sum + messages + contacts, 0);
  const known = total - newMessages - newContacts;
  const undecided = parts.some(
    ({ dayOrder, senders, me }) => (dayOrder && !dayOrder.order) || (senders.length > 0 && me === undefined),
  );
  const count = newMessages > 0 ? plural(newMessages, "message") : newContacts > 0 && plural(newContacts, "contact");
  const actions = (
    <>
      <Button onClick={onCancel}>Cancel</Button>
      <Button variant="primary" type="submit" disabled={undecided || total === 0}>
        Import {count}
      </Button>
    </>
  );
  return (
    <Dialog
      title="Check before importing"
      onClose={onCancel}
      onSubmit={() => onImport(choices, preview)}
      actions={actions}
    >
      {parts.map((part, index) => (
        <PartCard key={index} part={part} chosen={choices[index] ?? {}} onChoose={(choice) => choose(index, choice)} />
      ))}
      {total === 0 && <Notice error>There is nothing here to import.</Notice>}
      {known > 0 && (
        <Notice>
          Already in your inbox, and not added twice: {known.toLocaleString("en")} of {total.toLocaleString("en")}.
        </Notice>
      )}
    </Dialog>
  );
}

interface ChoiceProps {
  chosen: Choices;
  onChoose: (choice: Choices) => void;
}

function PartCard({ part, ...choice }: ChoiceProps & { part: PartPreview }): VNode {
  const { source, chats, messages, contacts, span, senders, namesakes, dayOrder, table } = part;
  const facts = [
    contacts > 0 ? plural(contacts, "contact") : plural(messages, "message"),
    chats.length > 1 ? plural(chats.length, "conversation") : chats[0],
    span && (!dayOrder || dayOrder.order) && formatSpan(...span),
  ];
  return (
    <section class="inbox-part stack" aria-label={part.fileName}>
      <header>
        <h3>
          {SOURCE_NAMES[source]} <span class="muted small">{part.fileName}</span>
        </h3>
        <p class="muted">{facts.filter(Boolean).join(" · ")}</p>
      </header>
      {table && <ColumnPicker table={table} {...choice} />}
      {dayOrder && <DayOrderChoice finding={dayOrder} {...choice} />}
      {senders.length > 0 && <WhoChoice part={part} {...choice} />}
      {namesakes.length > 0 && <NamesakeChoice names={namesakes} {...choice} />}
      <ol class="inbox-bubbles" aria-label="Sample">
        {part.sample.map(({ heading, time, text, mine }, index) => (
          <li key={index} class={mine ? "mine" : undefined}>
            <p class="inbox-byline">
              <b>{heading}</b> {time && `${formatDate(time.slice(0, 10))}, ${formatClock(time)}`}
            </p>
            {text}
          </li>
        ))}
      </ol>
      <SkippedLines groups={part.skipped} />
    </section>
  );
}

function WhoChoice({ part, chosen, onChoose }: ChoiceProps & { part: PartPreview }): VNode {
  const me = chosen.me ?? part.me;
  return (
    <Field
      label="Which one is you?"
      hint="Your own messages never become calls to return."
      error={me === undefined ? "The file does not tell, so choose one." : undefined}
    >
      <select value={me ?? UNCHOSEN} onChange={(event) => onChoose({ me: event.currentTarget.value })}>
        {me === undefined && <option value={UNCHOSEN}>Choose…</option>}
        {part.senders.map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
        <option value="">None of these</option>
      </select>
    </Field>
  );
}

function NamesakeChoice({ names, chosen, onChoose }: ChoiceProps & { names: string[] }): VNode {
  const which =
    names.length > 1 ? `${names.length} chats have the names of others` : `Another chat is called “${names[0]}”`;
  return (
    <fieldset class="inbox-choice">
      <legend>{which}, with no message in common.</legend>
      {[false, true].map((continues) => (
        <label key={continues}>
          <input
            type="radio"
            checked={continues === Boolean(chosen.continues)}
            onChange={() => onChoose({ continues })}
          />
          {continues ? "The same chat: join them" : "Someone else: keep them apart"}
        </label>
      ))}
    </fieldset>
  );
}

function ColumnPicker({ table, chosen, onChoose }: ChoiceProps & { table: NonNullable<PartPreview["table"]> }): VNode {
  const columns = chosen.columns ?? table.columns;
  return (
    <>
      <div class="inbox-fields">
        {(Object.keys(ROLES) as ColumnRole[]).map((role) => (
          <Field key={role} label={ROLES[role]}>
            <select
              value={String(columns[role] ?? "")}
              onChange={({ currentTarget: { value } }) =>
                onChoose({ columns: { ...columns, [role]: value ? Number(value) : undefined } })
              }
            >
              <option value="">None</option>
              {table.headers.map((header, index) => (
                <option key={index} value={index}>
                  {header}
                </option>
              ))}
            </select>
          </Field>
        ))}
      </div>
      {columns.date === undefined && <Notice>Without a date column, “tomorrow” counts from today.</Notice>}
    </>
  );
}

function DayOrderChoice({ finding, chosen, onChoose }: ChoiceProps & { finding: DayOrderFinding }): VNode {
  const { options, example } = finding;
  const [only] = options;
  if (only && options.length === 1) {
    return (
      <p class="small">
        <b>{ORDERS[only.order]}:</b> {example} is {formatDate(only.date)}.
      </p>
    );
  }
  return (
    <fieldset class="inbox-choice">
      <legend>Which day is {example}?</legend>
      {options.map(({ order, date }) => (
        <label key={order}>
          <input
            type="radio"
            checked={order === (chosen.dayOrder ?? finding.order)}
            onChange={() => onChoose({ dayOrder: order })}
          />
          <span>
            {date ? formatDate(date) : "No such day"} <span class="muted small">{ORDERS[order]}</span>
          </span>
        </label>
      ))}
      {!finding.order && <p class="error-text">The file does not tell, so choose one.</p>}
    </fieldset>
  );
}

function SkippedLines({ groups }: { groups: PartPreview["skipped"] }): VNode {
  const total = groups.reduce((sum, { count }) => sum + count, 0);
  if (total === 0) return <p class="muted small">Nothing was skipped.</p>;
  return (
    <details class="inbox-skipped small" open={groups.some(({ reason }) => FAULTS.includes(reason))}>
      <summary>{plural(total, "line")} skipped</summary>
      {groups.map(({ reason, count, examples }) => (
        <section key={reason}>
          <h4 class={FAULTS.includes(reason) ? "error-text" : undefined}>
            {REASONS[reason]}: {count.toLocaleString("en")}
          </h4>
          <ul>
            {examples.map(({ where, text }, index) => (
              <li key={index}>
                <span class="muted">{where}</span> {text}
              </li>
            ))}
            {count > examples.length && (
              <li class="muted">and {(count - examples.length).toLocaleString("en")} more</li>
            )}
          </ul>
        </section>
      ))}
    </details>
  );
}
