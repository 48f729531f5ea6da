/** Joins what a triage found to the plans from before it, so that no change is lost or goes unseen. */
import type { Appointment } from "whowhen";
import { groupBy } from "./collections.ts";
import type { Plan, StoredMessage } from "./model.ts";
import {
  editsFor,
  eventOf,
  fieldsOf,
  isClosed,
  isMove,
  newUid,
  notesOf,
  revised,
  SCHEDULE,
  type ScheduleField,
  scheduleOf,
  WHEN,
} from "./plans.ts";

export interface Found {
  appointment: Appointment;
  messages: StoredMessage[];
  /** The ids of the message that last moved it, and of the one that called it off. */
  movedBy: number | undefined;
  cancelledBy: number | undefined;
}

export interface Occasion {
  /** Whether a message came with the import that is being read. */
  isNew: (id: number) => boolean;
  exists: (id: number) => boolean;
  uids: Set<string>;
}

/** The part of a plan that comes from the engine. */
type Reading = Pick<Plan, "thread" | "messages" | "who" | "found" | "proposed" | "doubt" | "moved" | "cancelledBy">;

const LEAST_CONFIDENCE = 0.7;
/** One message can make two plans, so those that agree in most are paired first. */
const PAIRED_BY: ScheduleField[][] = [["date", "time"], ["date"], []];

/** An appointment is the same as an earlier one if they share a message. */
export function reconcile(before: readonly Plan[], found: readonly Found[], occasion: Occasion): Plan[] {
  const readings = found.map(readingOf);
  const links = before.flatMap((plan) => plan.messages.map((id) => ({ id, plan })));
  const byMessage = groupBy(links, ({ id }) => id);
  const unmatched = new Set(before);
  const pairs = new Map<Reading, Plan>();
  for (const fields of before.length > 0 ? PAIRED_BY : []) {
    for (const reading of readings.filter((reading) => !pairs.has(reading))) {
      const { plan } =
        reading.messages
          .flatMap((id) => byMessage.get(id) ?? [])
          .find(({ plan }) => unmatched.has(plan) && fields.every((key) => plan.found[key] === reading.found[key])) ??
        {};
      if (plan && unmatched.delete(plan)) pairs.set(reading, plan);
    }
  }

  const plans = readings.map((reading, index): Plan => {
    const old = pairs.get(reading);
    if (old) return revised(old, withCancellation(old, followed(old, reading, occasion)));
    const uid = newUid(found[index]?.messages[0], occasion.uids);
    const isOff = reading.cancelledBy !== undefined;
    return { uid, sequence: 0, edits: {}, ...reading, ...(isOff && { withdrawn: true, unseen: true }) };
  });
  const lost = [...unmatched].filter(({ messages: [first = 0] }) => occasion.exists(first));
  return plans.concat(lost.map(noLongerFound));
}

function readingOf({ appointment, messages, movedBy, cancelledBy }: Found): Reading {
  const { title, who, status, confidence, guessed, earlier } = appointment;
  const before = earlier.at(-1);
  return {
    thread: messages[0]?.thread ?? "",
    messages: messages.map(({ id }) => id),
    who,
    found: { title, ...scheduleOf(appointment), notes: notesOf(messages), timeZone: "" },
    proposed: status === "proposed" || undefined,
    doubt: confidence < LEAST_CONFIDENCE ? "plan" : guessed ? "hour" : undefined,
    moved: before && { from: scheduleOf(before), by: movedBy },
    cancelledBy,
  };
}

/** Takes what the messages now say, except where the user has said otherwise: that stays whole until they choose. */
function followed(old: Plan, reading: Reading, { isNew }: Occasion): Plan {
  const shown = eventOf(old);
  const newlyDisputed = [WHEN, ["where"] as ScheduleField[]]
    .filter((fields) => isDisputed(old, reading, fields))
    .flat();
  const edits =
    newlyDisputed.length > 0
      ? editsFor(reading.found, { ...reading.found, ...old.edits, ...fieldsOf(shown, newlyDisputed) })
      : old.edits;
  const event = eventOf({ found: reading.found, edits });
  const disputed = [...new Set([...(old.disputed ?? []), ...newlyDisputed])];
  const isOpen = disputed.some((field) => event[field] !== reading.found[field]);
  const plan = {
    ...old,
    ...reading,
    edits,
    disputed: isOpen ? disputed : undefined,
    moved: old.moved ?? reading.moved,
  };
  if (newlyDisputed.length === 0 && !isMove(shown, event)) return plan;

  const by = [reading.moved?.by, reading.messages.findLast(isNew)].find((id) => id !== undefined && isNew(id));
  const from = old.moved?.from;
  // As after undoing a correction or an import.
  const isBack = by === undefined && !isOpen && from && SCHEDULE.every((field) => from[field] === event[field]);
  if (isBack) return { ...plan, moved: reading.moved, unseen: undefined };
  const reopens = old.mark === "done" && by !== undefined;
  const isGuessedAnew = reading.doubt === "hour" && event.time !== shown.time;
  return {
    ...plan,
    moved: { from: scheduleOf(shown), by },
    unseen: true,
    mark: reopens ? undefined : old.mark,
    kept: isGuessedAnew ? undefined : old.kept,
  };
}

/** Whether the messages have changed some of `fields`, of which the user has set one to something else. */
function isDisputed({ found, edits }: Plan, reading: Reading, fields: readonly ScheduleField[]): boolean {
  const isChanged = (field: ScheduleField): boolean =>
    reading.found[field] !== found[field] && (found[field] !== "" || field in edits);
  return fields.some(isChanged) && fields.some((field) => field in edits && edits[field] !== reading.found[field]);
}

/** A cancellation that the user has overruled stays overruled. */
function withCancellation(old: Plan, plan: Plan): Plan {
  if (plan.cancelledBy === undefined)
    return { ...plan, withdrawn: undefined, unseen: old.withdrawn ? undefined : plan.unseen };
  return old.withdrawn || plan.cancelledBy === old.cancelledBy ? plan : { ...plan, withdrawn: true, unseen: true };
}

function noLongerFound(plan: Plan): Plan {
  const stays = plan.withdrawn || plan.kept || Object.keys(plan.edits).length > 0 || isClosed(plan);
  return stays ? plan : revised(plan, { ...plan, withdrawn: true, unseen: true });
}
