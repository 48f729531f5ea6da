import { CalendarArrowDown, CalendarCheck, CheckCheck, MessagesSquare, PhoneOff, SearchX } from "lucide-preact";
import type { VNode } from "preact";
import { memo } from "preact/compat";
import { useState } from "preact/hooks";
import { Button, Empty, plural, Segmented } from "../../ui/index.ts";
import { inbox, summary } from "../client.ts";
import { downloadEvents } from "../dialogs/EventDialog.tsx";
import { formatDay, nearDay } from "../format.ts";
import { NO_FILTERS, type Row, type View } from "../store/views.ts";
import { today } from "../time.ts";
import { AppointmentCard, CallCard, MessageCard, setMark } from "./cards.tsx";
import { filters, isFiltered } from "./Filters.tsx";
import { useRows } from "./use-rows.ts";
import { VirtualList } from "./VirtualList.tsx";

/** The cards are memoised, so that scrolling draws only those that come into sight. */
const LISTS = {
  appointments: {
    shows: { upcoming: "Upcoming", past: "Past", closed: "Closed" },
    noun: "appointment",
    Card: memo(AppointmentCard),
    rowHeight: 190,
    emptyIcon: CalendarCheck,
  },
  calls: {
    shows: { open: "To return", closed: "Closed" },
    noun: "call",
    Card: memo(CallCard),
    rowHeight: 150,
    emptyIcon: PhoneOff,
  },
  messages: {
    shows: { all: "All", appointment: "Appointments", callback: "Calls", other: "Other" },
    noun: "message",
    Card: memo(MessageCard),
    rowHeight: 80,
    emptyIcon: MessagesSquare,
  },
};
const EMPTY_TITLES: Partial<Record<View["show"], string>> = {
  upcoming: "Nothing is coming up",
  open: "No calls to return",
  closed: "Nothing is done, dismissed or called off",
};

export function Listing({ list }: { list: View["list"] }): VNode {
  const { shows, noun, Card, rowHeight } = LISTS[list];
  const [show, setShow] = useState(Object.keys(shows)[0] as View["show"]);
  const [near, setNear] = useState(0);
  const loaded = useRows({ list, show, today: today(), ...filters.value } as View, near);

  const renderRow = (index: number): VNode | undefined => {
    const row = loaded?.rows[index - loaded.start];
    return (
      row && (
        <>
          {row.day && <DayHeading day={row.day} />}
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
          onChange={(value) => setShow(value as View["show"])}
        />
        <div class="row">
          {loaded && (
            <span class="muted small" role="status">
              {plural(loaded.count, noun)}
            </span>
          )}
          {loaded && loaded.count > 1 && <BulkAction view={loaded.view} count={loaded.count} />}
        </div>
      </div>
      {loaded?.count === 0 && <Nothing view={loaded.view} onShowPast={() => setShow("past")} />}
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

function BulkAction({ view, count }: { view: View; count: number }): VNode | null {
  const all = async (): Promise<Row[]> => (await inbox().rows(view, 0, count)).rows;
  if (view.list === "messages" || view.show === "closed") return null;
  if (view.list === "calls") {
    const dismiss = async (): Promise<void> =>
      setMark(
        (await all()).map(({ message }) => message.id),
        "dismissed",
      );
    return (
      <Button variant="quiet" icon={CheckCheck} onClick={dismiss}>
        Dismiss all
      </Button>
    );
  }
  const exportAll = async (): Promise<void> => downloadEvents((await all()).flatMap(({ plan }) => plan ?? []));
  return (
    <Button variant="quiet" icon={CalendarArrowDown} onClick={exportAll}>
      Add all to calendar
    </Button>
  );
}

function Nothing({ view, onShowPast }: { view: View; onShowPast: () => void }): VNode {
  const { noun, emptyIcon } = LISTS[view.list];
  if (isFiltered(view)) {
    const clear = (): void => {
      filters.value = NO_FILTERS;
    };
    return (
      <Empty icon={SearchX} title={`No ${noun}s match`}>
        <Button onClick={clear}>Clear search and filters</Button>
      </Empty>
    );
  }
  const past = view.show === "upcoming" ? (summary.value?.past ?? 0) : 0;
  return (
    <Empty icon={emptyIcon} title={EMPTY_TITLES[view.show] ?? `No ${noun}s here`}>
      {past > 0 && <Button onClick={onShowPast}>Show {plural(past, "past appointment")}</Button>}
    </Empty>
  );
}
