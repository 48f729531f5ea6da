import { Highlighter, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button, Dialog, Highlighted, IconButton, toast } from "../../ui/index.ts";
import { change, inbox, summary } from "../client.ts";
import { formatClock, formatDate } from "../format.ts";
import type { Row } from "../store/views.ts";
import { openEntityDialog } from "./EntityDialog.tsx";
import { askFirst } from "./simple.tsx";
import type { Closable } from "./stack.tsx";

/** A message among its neighbours, with those that made its appointment standing out. */
export function ConversationDialog({ row: { message, plan, chat }, close }: Closable & { row: Row }): VNode {
  const [rows, setRows] = useState<Row[]>([]);
  const current = useRef<HTMLLIElement>(null);
  useEffect(() => {
    inbox().conversation(message.id).then(setRows);
  }, [message.id, summary.value]);
  useEffect(() => {
    current.current?.scrollIntoView({ block: "center" });
  }, [rows.length]);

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
  const marked = plan?.messages ?? [message.id];
  return (
    <Dialog title={chat} onClose={close} actions={actions}>
      <ol class="inbox-bubbles scrolling" tabIndex={-1}>
        {rows.map((row) => {
          const { id, mine, time, text, entities } = row.message;
          return (
            <li
              key={id}
              ref={id === message.id ? current : null}
              class={mine ? "mine" : undefined}
              aria-current={marked.includes(id)}
            >
              <p class="inbox-byline">
                <b>{row.sender}</b> {formatDate(time.slice(0, 10))}, {formatClock(time)}
                <IconButton icon={Highlighter} label="Mark something missed" onClick={() => openEntityDialog(row)} />
              </p>
              <Highlighted text={text} spans={entities} onPick={(entity) => openEntityDialog(row, entity)} />
            </li>
          );
        })}
      </ol>
    </Dialog>
  );
}
