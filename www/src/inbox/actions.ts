/** The changes that the user asks for. Each says what it did, and offers to undo it. */
import type { MessageKind, Span } from "whowhen";
import { KIND_NAMES, toast } from "../ui/index.ts";
import { change, inbox, withProgress } from "./client.ts";
import { describeNews } from "./format.ts";
import type { Undo } from "./store/amendments.ts";
import type { Correction, Mark } from "./store/model.ts";
import type { Answer } from "./store/plans.ts";
import type { OnProgress } from "./store/service.ts";
import type { News } from "./store/shelves.ts";
import { now } from "./time.ts";

const MARKED: Record<Mark, string> = { done: "Marked as done.", dismissed: "Dismissed.", open: "Reopened." };
const ANSWERED: Record<Answer, string> = {
  keep: "Kept.",
  seen: "Noted.",
  "put back": "Put back.",
  "follow messages": "Changed as the message says.",
};

async function amend(amending: Promise<Undo>, outcome: string): Promise<void> {
  const undo = await change(amending);
  toast(outcome, { action: { label: "Undo", run: () => change(inbox().undo(undo)) } });
}

export function setMark(ids: (string | number)[], mark: Mark): Promise<void> {
  return amend(inbox().mark(ids, mark), MARKED[mark]);
}

export function answer(uid: string, reply: Answer): Promise<void> {
  return amend(inbox().answer(uid, reply), ANSWERED[reply]);
}

export function setKind(ids: number[], kind: MessageKind): Promise<void> {
  return amend(inbox().setKind(ids, kind), `Changed to “${KIND_NAMES[kind]}”.`);
}

/** Runs a task that reads messages again, and tells what came of it. Undefined if it was cancelled. */
export async function reread(
  task: (onProgress: OnProgress, now: string) => Promise<News>,
  outcome: string,
  undo?: () => void,
): Promise<News | undefined> {
  let news: News | undefined;
  await withProgress("sorting", async (onProgress) => {
    news = await change(task(onProgress, now()));
  });
  if (news) toast(`${outcome} ${describeNews(news)}`.trim(), { action: undo && { label: "Undo", run: undo } });
  return news;
}

export function reconfigure(settings: { region?: string; forget?: "contacts" | "corrections" }): Promise<unknown> {
  return reread((...rest) => inbox().reconfigure(settings, ...rest), "Your messages have been read again.");
}

export function correct(text: string, spans: Span[], words: string[]): Promise<unknown> {
  const undo = (): void => void undoCorrection({ text, spans });
  return reread((...rest) => inbox().correct(text, spans, words, ...rest), "Corrected.", undo);
}

export function undoCorrection(correction: Correction): Promise<unknown> {
  return reread((...rest) => inbox().undoCorrection(correction, ...rest), "The correction is undone.");
}
