import { CircleCheckBig } from "lucide-preact";
import type { VNode } from "preact";
import { href } from "../../route.ts";
import { Empty, plural } from "../../ui/index.ts";
import { inbox } from "../client.ts";
import type { Row } from "../store/rows.ts";
import type { Section, Overview as Sections, Summary } from "../store/views.ts";
import { today } from "../time.ts";
import { AppointmentCard } from "./AppointmentCard.tsx";
import { filters, isFiltered, NoMatch } from "./Filters.tsx";
import { AddAllButton } from "./Listing.tsx";
import { MessageCard } from "./MessageCard.tsx";
import { TaskCard } from "./TaskCard.tsx";
import { useAnswer } from "./use-answer.ts";

interface Look {
  title: string;
  Card: (props: { row: Row; dated: boolean }) => VNode | null;
  /** The address of the whole list. */
  list?: string[];
}

const LOOKS: Record<Section, Look> = {
  changes: { title: "Changed", Card: AppointmentCard },
  appointments: { title: "Appointments", Card: AppointmentCard, list: ["appointments"] },
  calls: { title: "Calls to return", Card: TaskCard, list: ["calls"] },
  bills: { title: "Bills due", Card: TaskCard, list: ["bills"] },
  parcels: { title: "Parcels coming", Card: TaskCard, list: ["parcels"] },
  codes: { title: "Codes", Card: MessageCard, list: ["messages", "code"] },
};
const COLUMNS: Section[][] = [
  ["changes", "appointments"],
  ["calls", "bills", "parcels", "codes"],
];

/** The first view: what needs the user. */
export function Overview({ messages, past, upcoming }: Summary): VNode | null {
  const sections = useAnswer(() => inbox().overview(filters.value, today()), filters.value);
  if (!sections) return null;
  const columns = COLUMNS.map((names) => names.filter((name) => sections[name].count > 0)).filter(
    ({ length }) => length > 0,
  );
  if (columns.length === 0 && isFiltered(filters.value)) return <NoMatch title="Nothing to do matches" elsewhere />;
  if (columns.length === 0) {
    return (
      <Empty icon={CircleCheckBig} title="Nothing needs you">
        <p>No appointment is coming up, and no recent call, bill or parcel is waiting.</p>
        {past > 0 && <a href={href("inbox", "appointments", "past")}>Show {plural(past, "past appointment")}</a>}
        <a href={href("inbox", "messages")}>Show {plural(messages, "message")}</a>
      </Empty>
    );
  }
  return (
    <div class="inbox-overview">
      {columns.map((names) => (
        <div key={names[0]} class="stack">
          {names.map((name) => (
            <SectionCards key={name} look={LOOKS[name]} {...sections[name]}>
              {name === "appointments" && upcoming > 1 && (
                <AddAllButton view={{ list: "appointments", show: "upcoming", today: today(), ...filters.value }} />
              )}
            </SectionCards>
          ))}
        </div>
      ))}
    </div>
  );
}

function SectionCards(props: Sections[Section] & { look: Look; children: VNode | false }): VNode {
  const {
    look: { title, Card, list },
    count,
    rows,
    children,
  } = props;
  const more = `${(count - rows.length).toLocaleString("en")} more`;
  return (
    <section class="stack" aria-label={title}>
      <header class="row spread">
        <h2>{title}</h2>
        {children}
      </header>
      {rows.map((row) => (
        <Card key={row.plan?.uid ?? row.message.id} row={row} dated />
      ))}
      {count > rows.length &&
        (list ? <a href={href("inbox", ...list)}>Show {more}</a> : <p class="muted small">{more} after these.</p>)}
    </section>
  );
}
