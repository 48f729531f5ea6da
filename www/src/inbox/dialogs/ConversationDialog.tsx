import { Highlighter, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Dialog, formatClock, formatDate, IconButton, toast } from "../../ui/index.ts";
import { change, inbox } from "../client.ts";
import { Badge, KindButton, MessageText } from "../screen/card-parts.tsx";
import { useAnswer } from "../screen/use-answer.ts";
import type { Row } from "../store/rows.ts";
import { openEntityDialog } from "./EntityDialog.tsx";
import { askFirst } from "./simple.tsx";
import type { Closable } from "./stack.tsx";

/** So near an end of the loaded messages, the next are fetched. */
const EDGE_PIXELS = 400;

/** A whole thread, opened at one message. Only the part around what is in sight is loaded. */
export function ConversationDialog({ row, close }: Closable & { row: Row }): VNode {
  const { message, plan, task, cause, chat } = row;
  const [middle, setMiddle] = useState(message.id);
  const loaded = useAnswer(async () => ({ middle, ...(await inbox().conversation(middle)) }), middle);
  const list = useRef<HTMLOListElement>(null);
  /** How far below the top of the list's window the message in the middle stands. */
  const anchor = useRef<number | undefined>(undefined);
  const elementOf = (id: number): HTMLElement | null | undefined => list.current?.querySelector(`[data-id="${id}"]`);

  // Safari does not keep the place by itself when rows come and go above it.
  useLayoutEffect(() => {
    const element = loaded && elementOf(loaded.middle);
    if (!element || !list.current) return;
    list.current.scrollTop = element.offsetTop - (anchor.current ?? list.current.clientHeight / 3);
  }, [loaded?.middle]);
  useEffect(() => list.current?.focus({ preventScroll: true }), []);

  const onScroll = (): void => {
    if (!loaded || !list.current) return;
    const { scrollTop, scrollHeight, clientHeight } = list.current;
    const atStart = loaded.hasEarlier && scrollTop < EDGE_PIXELS;
    const atEnd = loaded.hasLater && scrollHeight - scrollTop - clientHeight < EDGE_PIXELS;
    const edge = (atStart || atEnd) && loaded.middle === middle && loaded.rows.at(atStart ? 0 : -1);
    const next = edge ? edge.message.id : middle;
    anchor.current = (elementOf(next)?.offsetTop ?? 0) - scrollTop;
    setMiddle(next);
  };
  const remove = async (): Promise<void> => {
    const warning = "All its messages, appointments and calls are deleted from this inbox.";
    if (!(await askFirst(`Delete “${chat}”?`, "Delete", warning))) return;
    await change(inbox().deleteThread(message.thread));
    close();
    toast("The conversation is deleted.");
  };
  const actions = (
    <Button variant="danger" icon={Trash2} onClick={remove}>
      Delete conversation
    </Button>
  );
  const marked = [...(plan?.messages ?? task?.ids ?? [message.id]), cause?.message.id];
  return (
    <Dialog title={chat} onClose={close} actions={actions}>
      <ol ref={list} class="inbox-bubbles scrolling" tabIndex={-1} onScroll={onScroll}>
        {loaded?.rows.map((row) => (
          <Bubble key={row.message.id} row={row} marked={marked.includes(row.message.id)} />
        ))}
      </ol>
    </Dialog>
  );
}

function Bubble({ row, marked }: { row: Row; marked: boolean }): VNode {
  const { id, mine, time } = row.message;
  const isJunk = row.kind === "junk";
  return (
    <li data-id={id} class={mine ? "mine" : undefined} aria-current={marked}>
      <p class="inbox-byline">
        <b>{row.sender}</b> {formatDate(time.slice(0, 10))}, {formatClock(time)}
        <Badge>{isJunk && "Junk"}</Badge>
        <span class="inbox-marks">
          <KindButton row={row} />
          {!isJunk && (
            <IconButton icon={Highlighter} label="Mark something missed" onClick={() => openEntityDialog(row)} />
          )}
        </span>
      </p>
      <MessageText row={row} length={Infinity} />
    </li>
  );
}
