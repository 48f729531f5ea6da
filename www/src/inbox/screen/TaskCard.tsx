import { UserPlus } from "lucide-preact";
import type { VNode } from "preact";
import { formatDay, formatValue, IconButton, plural } from "../../ui/index.ts";
import { openContactDialog } from "../dialogs/ContactDialog.tsx";
import { nearDay } from "../format.ts";
import { entityIn, valueIn, wordsOf } from "../store/messages.ts";
import type { Row } from "../store/rows.ts";
import { today } from "../time.ts";
import {
  Badge,
  Byline,
  ConversationButton,
  CopyButton,
  KindButton,
  MARK_NAMES,
  MarkButtons,
  Quotes,
} from "./card-parts.tsx";
import { PhoneLinks } from "./links.tsx";

const NOUNS: Partial<Record<Row["kind"], string>> = { callback: "Call", bill: "Bill", delivery: "Parcel" };

/** A call to return, a bill or a parcel. */
export function TaskCard({ row }: { row: Row }): VNode | null {
  const { kind, message, task, cause } = row;
  if (!task) return null;
  const headline = headlineOf(row, task.due);
  const reference = kind !== "callback" && valueIn(message, "REF");
  return (
    <article class="inbox-card" aria-label={`${NOUNS[kind]} from ${row.sender || "a pasted message"}`}>
      <div class="inbox-body">
        <header class="inbox-head">
          <div>
            {headline && <h3>{headline}</h3>}
            <Byline row={row} dated>
              <Badge>{task.ids.length > 1 && plural(task.ids.length, "message")}</Badge>
              <Badge>{cause ? "Answered" : message.mark && MARK_NAMES[message.mark]}</Badge>
            </Byline>
          </div>
          <MarkButtons ids={task.ids} closed={task.shelf === "closed"} />
        </header>
        <Quotes rows={withoutRepeats(row.quotes)} />
        {cause && <Quotes named rows={[cause]} />}
      </div>
      <footer>
        {kind === "callback" && <CallButtons row={row} />}
        {reference && <CopyButton text={reference} />}
        <KindButton row={row} />
        <ConversationButton row={row} />
      </footer>
    </article>
  );
}

/** "£45.20, due Friday 12 March", or "Expected tomorrow". */
function headlineOf({ kind, message }: Row, due: string | undefined): string | undefined {
  const day = due && (nearDay(due)?.toLowerCase() ?? formatDay(due));
  const isPast = due !== undefined && due < today();
  if (kind === "delivery") return day && (isPast ? `Was expected ${day}` : `Expected ${day}`);
  if (kind !== "bill") return undefined;
  const money = entityIn(message, "MONEY");
  const amount = money ? (formatValue(money) ?? wordsOf(message, money)) : "A bill";
  return day ? `${amount}, ${isPast ? "was due" : "due"} ${day}` : amount;
}

function withoutRepeats(rows: readonly Row[]): Row[] {
  return rows.filter(({ message }, index) => message.text !== rows[index + 1]?.message.text);
}

function CallButtons({ row }: { row: Row }): VNode {
  const { name, phones } = row.caller;
  if (phones.length === 0) return <span class="muted small">No number known</span>;
  return (
    <>
      {phones.length > 1 && (
        <p class="inbox-whole-row muted small">
          You have {phones.length} contacts named {name}.
        </p>
      )}
      {phones.map((phone) => (
        <PhoneLinks key={phone} number={phone} />
      ))}
      {phones.length === 1 && (
        <IconButton icon={UserPlus} label="Save contact" onClick={() => openContactDialog(row)} />
      )}
    </>
  );
}
