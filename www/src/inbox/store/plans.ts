/** A plan is an appointment together with what the user has done to it, which must outlive each new triage. */
import type { Appointment } from "whowhen";
import { groupBy } from "./collections.ts";
import type { CalendarEvent, Plan, StoredMessage } from "./model.ts";

export interface Found {
  appointment: Appointment;
  messages: StoredMessage[];
}

const MOST_NAMED = 3;
const NOTES_LENGTH = 2000;
const names = new Intl.ListFormat("en-GB");

export function eventOf({ found, edits }: Plan): CalendarEvent {
  return { ...found, ...edits };
}

/** Keeps only what differs from the messages, so that the rest still follows them. */
export function edited(plan: Plan, event: CalendarEvent): Plan {
  const changes = Object.entries(event).filter(([field, value]) => value !== plan.found[field as keyof CalendarEvent]);
  const edits = Object.fromEntries(changes);
  return JSON.stringify(edits) === JSON.stringify(plan.edits) ? plan : { ...plan, edits, sequence: plan.sequence + 1 };
}

/** An appointment is the same as an earlier one if they share a message. Earlier ones that are gone are withdrawn. */
export function reconcile(before: readonly Plan[], found: readonly Found[]): Plan[] {
  const links = before.flatMap((plan) => plan.messages.map((id) => ({ id, plan })));
  const byMessage = groupBy(links, ({ id }) => id);
  const unmatched = new Set(before);
  const uids = new Set(before.map(({ uid }) => uid));
  const candidatesOf = ({ messages }: Found): Plan[] =>
    messages.flatMap(({ id }) => byMessage.get(id) ?? []).flatMap(({ plan }) => (unmatched.has(plan) ? plan : []));
  const take = (plan: Plan | undefined): Plan | undefined => (plan && unmatched.delete(plan) ? plan : undefined);

  // One message can make two plans, so those that have kept their day are paired first.
  const sameDay = found.map((item) =>
    take(candidatesOf(item).find((plan) => plan.found.date === item.appointment.date)),
  );
  const plans = found.map((item, index): Plan => {
    const fresh = describe(item);
    const old = sameDay[index] ?? take(candidatesOf(item)[0]);
    if (!old) return { uid: newUid(item, uids), sequence: 0, edits: {}, ...fresh };
    const changed = JSON.stringify(old.found) !== JSON.stringify(fresh.found);
    return { ...old, ...fresh, sequence: old.sequence + Number(changed), withdrawn: undefined };
  });
  return plans.concat([...unmatched].map((plan) => (plan.withdrawn ? plan : { ...plan, withdrawn: true })));
}

function describe({ appointment, messages }: Found): Pick<Plan, "thread" | "messages" | "who" | "found"> {
  const { date, time = "", until = "", where = "", who } = appointment;
  const title = who.length > 0 ? `Meet ${nameList(who)}` : `Appointment${where && ` at ${where}`}`;
  const notes = messages.map(({ from, text }) => (from ? `${from}: ${text}` : text)).join("\n");
  return {
    thread: messages[0]?.thread ?? "",
    messages: messages.map(({ id }) => id),
    who,
    found: { title, date, time, until, where, notes: shortened(notes), timeZone: "" },
  };
}

function nameList(who: readonly string[]): string {
  const rest = who.length - MOST_NAMED;
  return names.format(rest > 1 ? [...who.slice(0, MOST_NAMED), `${rest} others`] : who);
}

function shortened(text: string): string {
  return text.length > NOTES_LENGTH ? `${text.slice(0, NOTES_LENGTH).replace(/\p{Surrogate}$/u, "")}…` : text;
}

/** Comes from the first message, so that the same export gives the same UID on any device. */
function newUid({ messages: [first] }: Found, taken: Set<string>): string {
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
