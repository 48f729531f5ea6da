import { Highlighter } from "lucide-preact";
import type { VNode } from "preact";
import { IconButton, KIND_NAMES } from "../../ui/index.ts";
import { openEntityDialog } from "../dialogs/EntityDialog.tsx";
import { valueIn } from "../store/messages.ts";
import type { Row } from "../store/rows.ts";
import { Badge, Byline, ConversationButton, CopyButton, KindButton, MessageText } from "./card-parts.tsx";

/** `dated` is for a card that stands under no heading with its day. */
export function MessageCard({ row, dated }: { row: Row; dated?: boolean }): VNode {
  const { kind, message, sender } = row;
  const label = `Message from ${sender || "a pasted text"}`;
  const code = kind === "code" && valueIn(message, "CODE");
  if (kind === "junk") {
    return (
      <article class="inbox-card message junk" aria-label={label}>
        <details key={message.id}>
          <summary>Junk from {sender || "a pasted text"}</summary>
          <MessageText row={row} />
        </details>
        <footer>
          <KindButton row={row} />
        </footer>
      </article>
    );
  }
  return (
    <article class="inbox-card message" aria-label={label}>
      <div class="inbox-body">
        <Byline row={row} dated={dated}>
          <Badge>{kind !== "other" && KIND_NAMES[kind]}</Badge>
        </Byline>
        <p>
          <MessageText row={row} />
        </p>
        {code && (
          <p>
            <CopyButton text={code} />
          </p>
        )}
      </div>
      <footer>
        <KindButton row={row} />
        <IconButton icon={Highlighter} label="Mark something missed" onClick={() => openEntityDialog(row)} />
        <ConversationButton row={row} />
      </footer>
    </article>
  );
}
