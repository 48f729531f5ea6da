/** Which plans are still to come, and what a change has done to those. */
import { addDays } from "../time.ts";
import { messagesWith, sentDay } from "./messages.ts";
import type { Plan, State } from "./model.ts";
import { eventOf, isClosed, isMove } from "./plans.ts";
import { nextOccurrence } from "./repeats.ts";

/** Nobody says when a habit ends, so one that has not been spoken of for so long is past, unless the user kept it. */
const HABIT_DAYS = 90;

/** The day to list it under: its first, or a habit's next. */
export function dayOf(state: State, plan: Plan, today: string): string {
  const { date, repeat } = eventOf(plan);
  if (!repeat) return date;
  const spokenOf = messagesWith(state, plan.messages).some((message) => addDays(sentDay(message), HABIT_DAYS) >= today);
  return ((spokenOf || plan.kept) && nextOccurrence(repeat, date, today)) || date;
}

function isAhead(state: State, plan: Plan, today: string): boolean {
  return dayOf(state, plan, today) >= today || (plan.edits.lastDate ?? plan.found.lastDate) >= today;
}

export function shelfOf(state: State, plan: Plan, today: string): "upcoming" | "past" | "closed" {
  if (isClosed(plan) || plan.withdrawn) return "closed";
  return isAhead(state, plan, today) ? "upcoming" : "past";
}

/** Whether a change to a plan that is to come, or was until it moved, waits for the user. */
export function awaitsUser(state: State, plan: Plan, today: string): boolean {
  if (isClosed(plan) || !(plan.unseen || (plan.disputed && !plan.withdrawn))) return false;
  return isAhead(state, plan, today) || plan.found.date >= today || (plan.moved?.from.date ?? "") >= today;
}

export type Change = "new" | "moved" | "called off" | "no longer found" | "to decide";

/** How many of the plans that are to come have had each change. */
export type News = Partial<Record<Change, number>>;

export function newsOf(before: State, after: State, today: string): News {
  const earlier = new Map(before.plans.map((plan) => [plan.uid, plan]));
  const news: News = {};
  for (const plan of after.plans) {
    const old = earlier.get(plan.uid);
    const change = old !== plan && !isClosed(plan) && changeOf(old, plan);
    const matters = change && (isAhead(after, plan, today) || awaitsUser(after, plan, today));
    if (matters) news[change] = (news[change] ?? 0) + 1;
  }
  return news;
}

function changeOf(old: Plan | undefined, plan: Plan): Change | undefined {
  if (plan.withdrawn) {
    if (old?.withdrawn) return undefined;
    return plan.cancelledBy === undefined ? "no longer found" : "called off";
  }
  if (!old || old.withdrawn) return "new";
  if (plan.disputed && plan.moved !== old.moved) return "to decide";
  return isMove(eventOf(old), eventOf(plan)) ? "moved" : undefined;
}
