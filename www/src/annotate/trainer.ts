import { batch, signal } from "@preact/signals";
import { proxy } from "comlink";
import { messageOf } from "../ui/index.ts";
import type { TrainingInput } from "./store/database.ts";
import { runJob } from "./work/run.ts";

const GROWTH = 0.05;

/** Training takes longer as a project grows, so it waits for more new or changed messages. */
function isOutOfDate(last: TrainingInput | undefined, now: TrainingInput): boolean {
  if (last?.recipe !== now.recipe || last.messages !== now.messages || last.scorable !== now.scorable) return true;
  const changed = Math.abs(now.confirmed - last.confirmed) + Math.abs(now.revisions - last.revisions);
  return changed > last.confirmed * GROWTH;
}

/** Retrains a project's model in a worker, when asked and whenever enough has changed. */
export class Trainer {
  /** From 0 to 1 while it trains. */
  readonly progress = signal<number | undefined>(undefined);
  readonly error = signal<string | undefined>(undefined);
  #running: AbortController | undefined;
  #lastTried: TrainingInput | undefined;

  constructor(readonly project: number) {}

  /** A training that was cancelled or failed is not tried again until there is a new reason to. */
  trainIfDue(stored: TrainingInput | undefined, now: TrainingInput): void {
    if (this.progress.value === undefined && isOutOfDate(stored, now) && isOutOfDate(this.#lastTried, now)) {
      void this.train(now);
    }
  }

  async train(input: TrainingInput): Promise<void> {
    if (this.#running) return;
    const running = new AbortController();
    this.#running = running;
    this.#lastTried = input;
    batch(() => {
      this.progress.value = 0;
      this.error.value = undefined;
    });
    const report = (done: number): void => {
      if (this.#running === running) this.progress.value = done;
    };
    try {
      await runJob((jobs) => jobs.trainProject(this.project, input.revisions, proxy(report)), running.signal);
    } catch (error) {
      this.error.value = messageOf(error);
    }
    this.#running = undefined;
    this.progress.value = undefined;
  }

  /** For when messages have been removed, which a training that is under way must not keep. */
  startOver(): void {
    this.#lastTried = undefined;
    this.cancel();
  }

  cancel(): void {
    this.#running?.abort();
  }
}
