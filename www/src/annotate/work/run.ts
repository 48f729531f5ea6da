import { type Remote, wrap } from "comlink";
import type { Jobs } from "./worker.ts";

export type Job<T> = (jobs: Remote<Jobs>) => Promise<T>;

/**
 * Runs a job in a worker of its own, so that the page never waits and its memory is given back. Aborting ends the
 * worker, which rolls back what it was writing, and gives `undefined`.
 */
export function runJob<T>(job: Job<T>, signal?: AbortSignal): Promise<T | undefined> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  return new Promise<T | undefined>((resolve, reject) => {
    signal?.addEventListener("abort", () => resolve(undefined));
    worker.addEventListener("error", ({ message }) => reject(new Error(message ?? "A part of the app did not load.")));
    job(wrap<Jobs>(worker)).then(resolve, reject);
  }).finally(() => worker.terminate());
}
