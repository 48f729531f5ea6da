/** A row of each of the three lists. */
import { CalendarPlus, Check, Highlighter, MessagesSquare, Pencil, Undo2, UserPlus, Users, X } from "lucide-preact";
import type { VNode } from "preact";
import { Button, Highlighted, IconButton, toast } from "../../ui/index.ts";
import { change, inbox } from "../client.ts";
import { openContactDialog } from "../dialogs/ContactDialog.tsx";
import { ConversationDialog } from "../dialogs/ConversationDialog.tsx";
import { openEntityDialog } from "../dialogs/EntityDialog.tsx";
import { downloadEvents, EventDialog } from "../dialogs/EventDialog.tsx";
import { openDialog } from "../dialogs/stack.tsx";
import { formatClock } from "../format.ts";
import type { Mark } from "../store/model.ts";
import type { Row } from "../store/views.ts";
import { MapLink, PhoneLinks } from "./links.tsx";

const MARKS: Record<Mark, string> = { done: "Done", dismissed: "Dismissed" };
const KINDS: Partial<Record<string, string | undefined>> = {
  appointment: "Appointment",
  callback: "Call back",
  other: undefined,
};
/** The conversation shows the rest of a longer message. */
const SHOWN_LENGTH = 600;

export async function setMark(ids: (string | number)[], mark: Mark): Promise<void> {
  await change(inbox().mark(ids, mark));
  const undo = { label: "Undo", run: () => change(inbox().mark(ids, undefined)) };
  toast(mark === "done" ? "Marked as done." : "Dismissed.", { action: undo });
}

export function AppointmentCard({ row }: { row: Row }): VNode | null {
  const { plan, event } = row;
  if (!plan || !event) return null;
  return (
    <article class="inbox-card appointment" aria-label={event.title}>
      <p class="inbox-time">
        <b>{event.time ? formatClock(event.time) : "All day"}</b>
        {event.time && event.until && <span class="muted small">to {formatClock(event.until)}</span>}
      </p>
      <div class="inbox-body">
        <h3>
          {event.title}
          {(plan.withdrawn || plan.mark) && (
            <span class="inbox-tag">{plan.mark ? MARKS[plan.mark] : "Called off"}</span>
          )}
        </h3>
        <p class="inbox-facts">
          {event.where && <MapLink place={event.where}>{event.where}</MapLink>}
          {!plan.who.includes(row.chat) && (
            <span>
              <Users aria-hidden />
              {row.chat}
            </span>
          )}
        </p>
        <div class="inbox-quote">
          {row.quotes.map((quote) => (
            <p key={quote.message.id}>
              {quote.sender && <span class="muted">{quote.sender}: </span>}
              <MessageText row={quote} />
            </p>
          ))}
        </div>
      </div>
      <footer>
        {!plan.withdrawn && (
          <>
            <Button icon={CalendarPlus} aria-label="Add to calendar" onClick={() => downloadEvents([plan])}>
              <span class="inbox-wide-only">Add to calendar</span>
              <span class="inbox-narrow-only">Calendar</span>
            </Button>
            <IconButton
              icon={Pencil}
              label="Edit"
              onClick={() => openDialog((close) => <EventDialog plan={plan} close={close} />)}
            />
          </>
        )}
        <ConversationButton row={row} />
        {!plan.withdrawn && <MarkButtons id={plan.uid} mark={plan.mark} />}
      </footer>
    </article>
  );
}

export function CallCard({ row }: { row: Row }): VNode {
  const { message, phone } = row;
  return (
    <article class="inbox-card" aria-label={`Call from ${row.sender || "a pasted message"}`}>
      <div class="inbox-body">
        <Byline row={row} tag={message.mark && MARKS[message.mark]} />
        <p>
          <MessageText row={row} />
        </p>
      </div>
      <footer>
        {phone ? <PhoneLinks number={phone} /> : <span class="muted small">No number known</span>}
        {phone && <IconButton icon={UserPlus} label="Save contact" onClick={() => openContactDialog(row)} />}
        <ConversationButton row={row} />
        <MarkButtons id={message.id} mark={message.mark} />
      </footer>
    </article>
  );
}

export function MessageCard({ row }: { row: Row }): VNode {
  return (
    <article class="inbox-card message" aria-label={`Message from ${row.sender || "a pasted text"}`}>
      <div class="inbox-body">
        <Byline row={row} tag={KINDS[row.message.kind]} />
        <p>
          <MessageText row={row} />
        </p>
      </div>
      <footer>
        <IconButton icon={Highlighter} label="Mark something missed" onClick={() => openEntityDialog(row)} />
        <ConversationButton row={row} />
      </footer>
    </article>
  );
}

function Byline({ row: { sender, chat, message }, tag }: { row: Row; tag: string | undefined }): VNode {
  return (
    <p class="inbox-byline">
      <b>{sender || chat}</b>
      {sender && sender !== chat && (
        <span>
          {message.mine ? "to" : "in"} {chat}
        </span>
      )}
      <time dateTime={message.time}>{formatClock(message.time)}</time>
      {tag && <span class="inbox-tag">{tag}</span>}
    </p>
  );
}

function MessageText({ row }: { row: Row }): VNode {
  const { text, entities } = row.message;
  const shown = text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH)}…` : text;
  const spans = entities.filter(({ end }) => end <= SHOWN_LENGTH);
  return <Highlighted text={shown} spans={spans} onPick={(entity) => openEntityDialog(row, entity)} />;
}

function ConversationButton({ row }: { row: Row }): VNode {
  const open = (): void => openDialog((close) => <ConversationDialog row={row} close={close} />);
  return <IconButton icon={MessagesSquare} label="Show conversation" onClick={open} />;
}

function MarkButtons({ id, mark }: { id: string | number; mark: Mark | undefined }): VNode {
  return (
    <span class="inbox-marks">
      {mark ? (
        <Button variant="quiet" icon={Undo2} onClick={() => change(inbox().mark([id], undefined))}>
          Reopen
        </Button>
      ) : (
        <>
          <IconButton icon={Check} label="Mark as done" onClick={() => setMark([id], "done")} />
          <IconButton icon={X} label="Dismiss" onClick={() => setMark([id], "dismissed")} />
        </>
      )}
    </span>
  );
}
