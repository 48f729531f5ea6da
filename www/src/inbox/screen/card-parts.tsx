/** What the cards of all lists are made of. */
import { Check, Copy, MessagesSquare, Tag, Undo2, X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { Button, copy, formatClock, Highlighted, IconButton } from "../../ui/index.ts";
import { setMark } from "../actions.ts";
import { ConversationDialog } from "../dialogs/ConversationDialog.tsx";
import { openEntityDialog } from "../dialogs/EntityDialog.tsx";
import { openKindDialog } from "../dialogs/KindDialog.tsx";
import { openDialog } from "../dialogs/stack.tsx";
import { namedDay } from "../format.ts";
import type { Mark } from "../store/model.ts";
import type { Row } from "../store/rows.ts";

export const MARK_NAMES: Record<Mark, string | undefined> = { done: "Done", dismissed: "Dismissed", open: undefined };
/** The conversation shows the rest of a longer message. */
const SHOWN_LENGTH = 600;

/** `dated` is for a card that stands under no heading with its day. */
export function Byline(props: { row: Row; dated?: boolean | undefined; children?: ComponentChildren }): VNode {
  const { sender, chat, message, day } = props.row;
  return (
    <p class="inbox-byline">
      <b>{sender || chat}</b>
      {sender && sender !== chat && (
        <span>
          {message.mine ? "to" : "in"} {chat}
        </span>
      )}
      <time dateTime={message.time}>
        {props.dated && `${namedDay(day)}, `}
        {formatClock(message.time)}
      </time>
      {props.children}
    </p>
  );
}

export function Badge({ children }: { children: ComponentChildren }): VNode | null {
  return children ? <span class="inbox-tag">{children}</span> : null;
}

/** Junk is plain text, so that none of its numbers or links is a tap away. */
export function MessageText({ row, length = SHOWN_LENGTH }: { row: Row; length?: number }): VNode {
  const { text, entities } = row.message;
  const shown = text.length > length ? `${text.slice(0, length)}…` : text;
  const spans = row.kind === "junk" ? [] : entities.filter(({ end }) => end <= length);
  return <Highlighted text={shown} spans={spans} onPick={(entity) => openEntityDialog(row, entity)} />;
}

export function Quotes({ rows, named }: { rows: readonly Row[]; named?: boolean }): VNode | null {
  if (rows.length === 0) return null;
  return (
    <div class="inbox-quote">
      {rows.map((row) => (
        <p key={row.message.id}>
          {named && row.sender && <span class="muted">{row.sender}: </span>}
          <MessageText row={row} />
        </p>
      ))}
    </div>
  );
}

export function ConversationButton({ row }: { row: Row }): VNode {
  const open = (): void => openDialog((close) => <ConversationDialog row={row} close={close} />);
  return <IconButton icon={MessagesSquare} label="Show conversation" onClick={open} />;
}

export function KindButton({ row }: { row: Row }): VNode {
  return <IconButton icon={Tag} label="Change kind" onClick={() => openKindDialog(row)} />;
}

export function CopyButton({ text }: { text: string }): VNode {
  return (
    <Button icon={Copy} onClick={() => copy(text, `Copied ${text}.`)}>
      Copy <code>{text}</code>
    </Button>
  );
}

export function MarkButtons({ ids, closed }: { ids: (string | number)[]; closed: boolean }): VNode {
  return (
    <span class="inbox-marks">
      {closed ? (
        <Button variant="quiet" icon={Undo2} onClick={() => setMark(ids, "open")}>
          Reopen
        </Button>
      ) : (
        <>
          <IconButton icon={Check} label="Mark as done" onClick={() => setMark(ids, "done")} />
          <IconButton icon={X} label="Dismiss" onClick={() => setMark(ids, "dismissed")} />
        </>
      )}
    </span>
  );
}
