/** Turns the stamps of a file into times, once it is known which number is the day and which the month. */
import { localTime, now, wallTime } from "../time.ts";
import { type DayOrder, dayOf, type Stamp } from "./stamp.ts";
import type { ChatMessage, DayOrderFinding, Skipped, StampedMessage } from "./types.ts";

type Sent = Pick<ChatMessage, "time" | "moment">;

const MINUTE = 60_000;
/** As milliseconds this is in 1973, and as seconds in the year 5138. */
const MOST_SECONDS = 1e11;
const LAST_INSTANT = Date.UTC(9999, 0);

/** Of a Unix time, which exports count in seconds or in milliseconds. Undefined if no message can have it. */
export function sentAt(unixTime: unknown): Sent | undefined {
  const count = Number(unixTime);
  return sentAtInstant(count < MOST_SECONDS ? count * 1000 : count);
}

function sentAtInstant(epoch: number): Sent | undefined {
  if (!(epoch > 0 && epoch < LAST_INSTANT)) return undefined;
  return { time: localTime(new Date(epoch)), moment: epoch };
}

/** Undefined if the stamp names no real day. */
export function sentOn(stamp: Stamp, order: DayOrder = "dmy"): Sent | undefined {
  const day = dayOf(stamp, order);
  if (day === undefined) return undefined;
  const time = day + stamp.seconds * 1000;
  if (stamp.offset !== undefined) return sentAtInstant(time - stamp.offset * MINUTE);
  // Without the seconds, which Android leaves out of an export and spreadsheets drop when they save.
  return { time: wallTime(time), moment: time - (time % MINUTE) };
}

/** A message without a date counts as sent now, and is the same message whenever it is imported. */
export function undated(): Sent {
  return { time: now(), moment: 0 };
}

/** Dates the messages, and adds those that have no real day to `skipped`. */
export function dated(
  messages: readonly StampedMessage[],
  order: DayOrder | undefined,
  skipped: Skipped[],
): ChatMessage[] {
  return messages.flatMap(({ stamp, line, from, text, mine, missedCall }) => {
    const sent = sentOn(stamp, order);
    if (!sent) skipped.push({ reason: "date", where: `line ${line}`, text: stamp.written });
    return sent ? [{ time: sent.time, moment: sent.moment, from, text, mine, missedCall }] : [];
  });
}

/**
 * Undefined if no date of the file is open to doubt.
 * In a file that is `chronological`, an order that makes time run backwards loses to one that does not.
 */
export function findDayOrder(
  stamps: readonly Stamp[],
  { chosen, chronological }: { chosen: DayOrder | undefined; chronological: boolean },
): DayOrderFinding | undefined {
  const doubtful = stamps.filter(
    (stamp, index) => stamp.orders.length > 1 && stamp.written !== stamps[index - 1]?.written,
  );
  const readings = [...new Set(doubtful.flatMap((stamp) => stamp.orders))].map((order) => {
    const days = doubtful.flatMap((stamp) => dayOf(stamp, order) ?? []);
    return { order, valid: days.length, forwards: days.every((day, index) => day >= (days[index - 1] ?? day)) };
  });
  const mostValid = Math.max(...readings.map(({ valid }) => valid));
  const fitting = readings.filter(({ valid }) => valid === mostValid);
  const daysOf = (stamp: Stamp): (number | undefined)[] => fitting.map(({ order }) => dayOf(stamp, order));
  const telling = doubtful.find((stamp) => new Set(daysOf(stamp)).size > 1);
  const example = telling ?? doubtful.find((stamp) => daysOf(stamp)[0] !== undefined);
  if (!example) return undefined;

  const open = telling ? fitting : fitting.slice(0, 1);
  const likely = open.length > 1 ? open.filter(({ forwards }) => chronological && forwards) : open;
  const found = likely.length === 1 ? likely[0]?.order : undefined;
  return {
    order: open.some(({ order }) => order === chosen) ? chosen : found,
    options: open.map(({ order }) => ({ order, date: sentOn(example, order)?.time.slice(0, 10) ?? "" })),
    example: example.written,
  };
}

/** The order to read a file in. While the question is open, the preview shows the first that fits. */
export function orderToRead(finding: DayOrderFinding | undefined): DayOrder | undefined {
  return finding?.order ?? finding?.options[0]?.order;
}
