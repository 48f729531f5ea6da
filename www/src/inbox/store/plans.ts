/** A plan is an appointment together with what the user has done to it, which must outlive each new triage. */
import type { CalendarEvent, Plan, Schedule, StoredMessage } from "./model.ts";

export type ScheduleField = keyof Schedule;

/** These make sense only together: half of one "when" and half of another is a time that nobody named. */
export const WHEN: ScheduleField[] = ["date", "time", "until", "lastDate", "repeat"];
export const SCHEDULE: ScheduleField[] = [...WHEN, "where"];

/** What the user can say to the question on a plan's card. */
export type Answer = "keep" | "seen" | "put back" | "follow messages";

const NOTES_LENGTH = 2000;

export function eventOf({ found, edits }: Pick<Plan, "found" | "edits">): CalendarEvent {
  return { ...found, ...edits };
}

export function scheduleOf(details: Partial<Schedule> & Pick<Schedule, "date">): Schedule {
  const { date, time = "", until = "", lastDate = "", repeat = "", where = "" } = details;
  return { date, time, until, lastDate, repeat, where };
}

/** Adding a missing detail is no move. */
export function isMove(from: Schedule, to: Schedule, fields = SCHEDULE): boolean {
  return fields.some((field) => from[field] !== "" && from[field] !== to[field]);
}

export function isClosed({ mark }: Pick<Plan, "mark">): boolean {
  return mark === "done" || mark === "dismissed";
}

export function doubtOf({ doubt, kept }: Plan): Plan["doubt"] {
  return kept ? undefined : doubt;
}

/** Whether it can go to a calendar without a look. */
export function isSettled(plan: Plan): boolean {
  return !doubtOf(plan) && !plan.disputed && !plan.withdrawn;
}

/** `after`, with a higher sequence than `before` if a calendar must hear of the difference. */
export function revised(before: Plan, after: Plan): Plan {
  const [old, next] = [eventOf(before), eventOf(after)];
  const differs = (Object.keys(next) as (keyof CalendarEvent)[]).some((field) => old[field] !== next[field]);
  const isNews = differs || Boolean(before.withdrawn) !== Boolean(after.withdrawn);
  return { ...after, sequence: before.sequence + Number(isNews) };
}

/** Only what differs from the messages, so that the rest still follows them. */
export function editsFor(found: CalendarEvent, event: CalendarEvent): Plan["edits"] {
  return Object.fromEntries(
    Object.entries(event).filter(([field, value]) => value !== found[field as keyof CalendarEvent]),
  );
}

export function edited(plan: Plan, event: CalendarEvent): Plan {
  const edits = editsFor(plan.found, event);
  return revised(plan, { ...plan, edits, kept: true, disputed: undefined, unseen: undefined });
}

export function answered(plan: Plan, answer: Answer): Plan {
  const event = eventOf(plan);
  switch (answer) {
    case "seen":
      return { ...plan, unseen: undefined };
    case "keep":
      return edited(plan, event);
    case "follow messages":
      return edited(plan, { ...event, ...fieldsOf(plan.found, plan.disputed ?? []) });
    case "put back":
      if (!plan.withdrawn) return edited(plan, { ...event, ...plan.moved?.from });
      return revised(plan, { ...plan, withdrawn: undefined, kept: true, unseen: undefined, mark: undefined });
  }
}

export function fieldsOf(schedule: Schedule, fields: readonly ScheduleField[]): Partial<Schedule> {
  return Object.fromEntries(fields.map((field) => [field, schedule[field]]));
}

export function notesOf(messages: readonly StoredMessage[]): string {
  const text = messages.map(({ from, text }) => (from ? `${from}: ${text}` : text)).join("\n");
  return text.length > NOTES_LENGTH ? `${text.slice(0, NOTES_LENGTH).replace(/\p{Surrogate}$/u, "")}…` : text;
}

/** Comes from the first message, so that the same export gives the same UID on any device. It is added to `taken`. */
export function newUid(first: StoredMessage | undefined, taken: Set<string>): string {
  for (let attempt = 0; ; attempt++) {
    const seed = `${attempt} ${first?.thread} ${first?.moment} ${first?.text}`;
    const uid = `${hash(seed, 0x01000193)}${hash(seed, 0x5bd1e995)}@whowhen`;
    if (taken.has(uid)) continue;
    taken.add(uid);
    return uid;
  }
}

/** FNV-1a. `crypto.subtle` is missing on a host without HTTPS. */
function hash(text: string, multiplier: number): string {
  let sum = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) sum = Math.imul(sum ^ text.charCodeAt(index), multiplier);
  return (sum >>> 0).toString(16).padStart(8, "0");
}
