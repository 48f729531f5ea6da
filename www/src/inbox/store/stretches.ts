/**
 * Reads a long thread a stretch at a time, since the engine holds all the messages that it is given, and their results.
 * Stretches overlap so that every plan is read whole, and after those that its messages could be taken to be about.
 */
import type { Appointment, Triaged } from "whowhen";
import { addDays } from "../time.ts";
import { sentDay } from "./messages.ts";
import type { StoredMessage } from "./model.ts";
import type { Found } from "./reconcile.ts";

const STRETCH_LENGTH = 5000;
/** The engine lets messages change the latest 16 plans. The rest is a margin. */
const OPEN_PLANS = 20;
/** Open plans were shaped by those that were open before them, and so on. The effect fades within so many steps. */
const GENERATIONS = 3;
/** A plan that was missed can still be moved. */
const DAYS_OPEN_AFTER = 30;
/** For the language and the talk at hand. */
const CONTEXT_MESSAGES = 100;

/** A plan, with the place of its first message in the thread. */
type Placed = Found & { first: number };

/** `read` is told where in the thread its messages start. `take` gets each message once, in order. */
export function readThread(
  thread: readonly StoredMessage[],
  read: (messages: readonly StoredMessage[], start: number) => Triaged[],
  take: (message: StoredMessage, result: Triaged) => void,
): Found[] {
  let length = STRETCH_LENGTH;
  const found: Found[] = [];
  // Messages before `settled` are done with, and so are the plans that they start.
  let [start, settled] = [0, 0];
  while (settled < thread.length) {
    const end = Math.min(thread.length, settled + length);
    const stretch = thread.slice(start, end);
    const results = read(stretch, start);
    const plans = plansIn(stretch, results, start);
    const cut = end === thread.length ? end : openSince(thread, plans, end);
    if (end < thread.length && cut - settled < length / 2) {
      // A plan stays open for most of the stretch.
      length *= 4;
      continue;
    }
    for (let at = settled; at < cut; at++) take(thread[at] as StoredMessage, results[at - start] as Triaged);
    for (const plan of plans) if (plan.first >= settled && plan.first < cut) found.push(plan);
    if (cut < thread.length) start = Math.max(start, shapedSince(thread, plans, cut));
    settled = cut;
  }
  return found;
}

function plansIn(stretch: readonly StoredMessage[], results: readonly Triaged[], start: number): Placed[] {
  const placed = (appointment: Appointment, cancelledBy?: number): Placed => ({
    appointment,
    messages: appointment.messages.flatMap((index) => stretch[index] ?? []),
    movedBy: stretch[appointment.earlier.at(-1)?.movedBy ?? -1]?.id,
    cancelledBy,
    first: start + (appointment.messages[0] ?? 0),
  });
  const plans: Placed[] = [];
  for (const [index, { appointments, cancelled }] of results.entries()) {
    for (const appointment of appointments) plans.push(placed(appointment));
    for (const appointment of cancelled) plans.push(placed(appointment, stretch[index]?.id));
  }
  return plans.sort((a, b) => a.first - b.first);
}

/** Where reading must start for the plans that are open at `at` to come out as they did. */
function shapedSince(thread: readonly StoredMessage[], plans: readonly Placed[], at: number): number {
  let start = at;
  for (let generation = 0; generation < GENERATIONS; generation++) start = Math.max(0, openSince(thread, plans, start));
  return start;
}

/** Where the oldest plan starts that the message at `at` could still change. */
function openSince(thread: readonly StoredMessage[], plans: readonly Placed[], at: number): number {
  const earliest = addDays(sentDay(thread[at] as StoredMessage), -DAYS_OPEN_AFTER);
  const oldest = plans
    .filter(({ first }) => first < at)
    .slice(-OPEN_PLANS)
    .find(({ appointment: { date, lastDate = date, repeat } }) => repeat || lastDate >= earliest);
  return (oldest?.first ?? at) - CONTEXT_MESSAGES;
}
