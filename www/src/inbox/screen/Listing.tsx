import {
  CalendarArrowDown,
  CalendarCheck,
  CheckCheck,
  type LucideIcon,
  MessagesSquare,
  Package,
  PhoneOff,
  Receipt,
} from "lucide-preact";
import type { FunctionComponent, VNode } from "preact";
import { memo } from "preact/compat";
import { useState } from "preact/hooks";
import { href, navigate, route } from "../../route.ts";
import { Button, Empty, formatDay, plural, Segmented, toast } from "../../ui/index.ts";
import { setMark } from "../actions.ts";
import { inbox, summary } from "../client.ts";
import { downloadEvents } from "../dialogs/EventDialog.tsx";
import { nearDay } from "../format.ts";
import { isSettled } from "../store/plans.ts";
import type { Row } from "../store/rows.ts";
import type { View } from "../store/views.ts";
import { today } from "../time.ts";
import { AppointmentCard } from "./AppointmentCard.tsx";
import { filters, isFiltered, NoMatch } from "./Filters.tsx";
import { MessageCard } from "./MessageCard.tsx";
import { TaskCard } from "./TaskCard.tsx";
import { useAnswer } from "./use-answer.ts";
import { VirtualList } from "./VirtualList.tsx";

interface Look {
  /** The first is the default. */
  shows: Partial<Record<View["show"], string>>;
  noun: string;
  /** Memoised, so that scrolling draws only the cards that come into sight. */
  Card: FunctionComponent<{ row: Row }>;
  rowHeight: number;
  emptyIcon: LucideIcon;
  /** The title where the default has nothing. */
  nothing?: string;
}

const PAGE_LENGTH = 50;
const TASKS = { Card: memo(TaskCard), rowHeight: 150 };
const PUT_AWAY = { old: "Old", closed: "Closed" };
const LISTS: Record<View["list"], Look> = {
  appointments: {
    shows: { upcoming: "Upcoming", past: "Past", closed: "Closed" },
    noun: "appointment",
    Card: memo(AppointmentCard),
    rowHeight: 190,
    emptyIcon: CalendarCheck,
    nothing: "Nothing is coming up",
  },
  calls: {
    ...TASKS,
    shows: { open: "To return", ...PUT_AWAY },
    noun: "call",
    emptyIcon: PhoneOff,
    nothing: "No calls to return",
  },
  bills: {
    ...TASKS,
    shows: { open: "Due", ...PUT_AWAY },
    noun: "bill",
    emptyIcon: Receipt,
    nothing: "No bills are due",
  },
  parcels: {
    ...TASKS,
    shows: { open: "Coming", ...PUT_AWAY },
    noun: "parcel",
    emptyIcon: Package,
    nothing: "No parcels are coming",
  },
  messages: {
    shows: {
      all: "All",
      appointment: "Appointments",
      callback: "Calls",
      bill: "Bills",
      delivery: "Parcels",
      payment: "Payments",
      code: "Codes",
      junk: "Junk",
      other: "Other",
    },
    noun: "message",
    Card: memo(MessageCard),
    rowHeight: 80,
    emptyIcon: MessagesSquare,
  },
};

export function Listing({ list }: { list: View["list"] }): VNode {
  const { shows, noun, Card, rowHeight } = LISTS[list];
  const choices = Object.keys(shows);
  const show = choices.find((choice) => choice === route.value[2]) ?? (choices[0] as string);
  const view = { list, show, today: today(), ...filters.value } as View;
  const [near, setNear] = useState(0);
  const start = Math.max(0, Math.floor(near / PAGE_LENGTH) - 1) * PAGE_LENGTH;
  const loaded = useAnswer(
    async () => ({ view, start, ...(await inbox().rows(view, start, start + 4 * PAGE_LENGTH)) }),
    [view, start],
  );

  const renderRow = (index: number): VNode | undefined => {
    const row = loaded?.rows[index - loaded.start];
    return (
      row && (
        <>
          {row.startsDay && !row.task && <DayHeading day={row.day} />}
          <Card row={row} />
        </>
      )
    );
  };
  return (
    <section class="inbox-listing">
      <div class="row spread">
        <Segmented<string>
          label="Show"
          options={shows}
          value={show}
          onChange={(value) => navigate("inbox", list, value)}
        />
        <div class="row">
          {loaded && (
            <span class="muted small" role="status">
              {plural(loaded.count, noun)}
            </span>
          )}
          {loaded && loaded.count > 1 && <BulkAction view={loaded.view} />}
        </div>
      </div>
      {loaded?.count === 0 && <Nothing view={loaded.view} />}
      {loaded && loaded.count > 0 && (
        <VirtualList
          key={JSON.stringify(loaded.view)}
          count={loaded.count}
          label={list}
          rowHeight={rowHeight}
          renderRow={renderRow}
          onScrolledTo={setNear}
        />
      )}
    </section>
  );
}

function DayHeading({ day }: { day: string }): VNode {
  const near = nearDay(day);
  return (
    <h2 class="inbox-day">
      {near ?? formatDay(day)} {near && <span class="muted">{formatDay(day)}</span>}
    </h2>
  );
}

async function allRows(view: View): Promise<Row[]> {
  return (await inbox().rows(view, 0, Infinity)).rows;
}

function BulkAction({ view }: { view: View }): VNode | null {
  if (view.list === "messages" || view.show === "closed") return null;
  if (view.list === "appointments") return <AddAllButton view={view} />;
  const dismiss = async (): Promise<void> =>
    setMark(
      (await allRows(view)).flatMap(({ task }) => task?.ids ?? []),
      "dismissed",
    );
  return (
    <Button variant="quiet" icon={CheckCheck} onClick={dismiss}>
      Dismiss all
    </Button>
  );
}

export function AddAllButton({ view }: { view: View }): VNode {
  const exportAll = async (): Promise<void> => {
    const plans = (await allRows(view)).flatMap(({ plan }) => plan ?? []);
    const settled = plans.filter(isSettled);
    if (settled.length > 0) downloadEvents(settled);
    const left = plans.length - settled.length;
    if (left > 0)
      toast(`Left out until you keep ${left > 1 ? "them" : "it"}: ${plural(left, "appointment")} in doubt.`);
  };
  return (
    <Button variant="quiet" icon={CalendarArrowDown} onClick={exportAll}>
      Add all to calendar
    </Button>
  );
}

function Nothing({ view }: { view: View }): VNode {
  const { noun, emptyIcon, nothing, shows } = LISTS[view.list];
  if (isFiltered(view)) return <NoMatch title={`No ${noun}s match`} elsewhere={view.list !== "messages"} />;
  const past = view.show === "upcoming" ? (summary.value?.past ?? 0) : 0;
  return (
    <Empty icon={emptyIcon} title={(view.show === Object.keys(shows)[0] && nothing) || `No ${noun}s here`}>
      {past > 0 && <a href={href("inbox", "appointments", "past")}>Show {plural(past, "past appointment")}</a>}
    </Empty>
  );
}
