import type { VNode } from "preact";
import type { MessageKind } from "whowhen";
import { Button, Dialog, KIND_NAMES } from "../../ui/index.ts";
import { setKind } from "../actions.ts";
import type { Row } from "../store/rows.ts";
import { openNewEventDialog } from "./EventDialog.tsx";
import { type Closable, openDialog } from "./stack.tsx";

export function openKindDialog(row: Row): void {
  openDialog((close) => <KindDialog row={row} close={close} />);
}

function KindDialog({ row: { message, task, kind: current }, close }: Closable & { row: Row }): VNode {
  const choose = (kind: MessageKind): void => {
    close();
    if (kind === "appointment") openNewEventDialog(message.id);
    else setKind(task?.ids ?? [message.id], kind);
  };
  return (
    <Dialog title="What is this message?" onClose={close}>
      <p class="inbox-quote inbox-excerpt">{message.text}</p>
      <div class="inbox-fields">
        {(Object.keys(KIND_NAMES) as MessageKind[]).map((kind) => (
          <Button
            key={kind}
            variant={kind === current ? "primary" : undefined}
            aria-current={kind === current}
            onClick={() => choose(kind)}
          >
            {KIND_NAMES[kind]}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
