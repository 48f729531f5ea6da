/** The page's side of the worker that holds the inbox. */
import { signal } from "@preact/signals";
import { proxy, type Remote, wrap } from "comlink";
import type { InboxService, OnProgress, Progress } from "./store/service.ts";
import type { Summary } from "./store/views.ts";
import { today } from "./time.ts";

/** Undefined until the inbox has been read. It is replaced after every change, and the lists follow it. */
export const summary = signal<Summary | undefined>(undefined);
/** Why the inbox could not be read. */
export const failure = signal<unknown>(undefined);
/** The long task under way, if any. */
export const job = signal<(Progress & { cancel: () => void }) | undefined>(undefined);

const otherTabs = new BroadcastChannel("whowhen-inbox");
let running: { worker: Worker; service: Remote<InboxService> } | undefined;

export function inbox(): Remote<InboxService> {
  if (!running) {
    const worker = new Worker(new URL("./store/worker.ts", import.meta.url), { type: "module" });
    worker.onerror = ({ message }) => {
      job.value = undefined;
      failure.value = new Error(message ?? "The inbox's worker could not be loaded.");
    };
    running = { worker, service: wrap(worker) };
  }
  return running.service;
}

export async function refresh(): Promise<void> {
  try {
    summary.value = await inbox().summary(today());
  } catch (error) {
    failure.value = error;
  }
}

/** Waits for a change to be stored, and then shows it here and in other tabs. */
export async function change<T>(saving: Promise<T>): Promise<T> {
  const result = await saving.catch((error: Error) => {
    const isFull = /quota/i.test(`${error.name} ${error.message}`);
    throw isFull ? new Error("There is no room left on this device, so nothing was saved.") : error;
  });
  otherTabs.postMessage("changed");
  await refresh();
  return result;
}

/**
 * Runs a long task with progress shown, and tells whether it came to its end.
 * Cancelling stops the worker. That is safe, because a task writes once, at its end, and can then not be cancelled.
 */
export function withProgress(
  step: Progress["step"],
  task: (onProgress: OnProgress) => Promise<void>,
): Promise<boolean> {
  return new Promise((resolve, reject) => {
    let over = false;
    const end = (): void => {
      over = true;
      job.value = undefined;
    };
    const cancel = (): void => {
      if (job.value?.step === "saving") return;
      running?.worker.terminate();
      running = undefined;
      end();
      resolve(false);
      refresh();
    };
    const show = (progress: Progress): void => {
      if (!over) job.value = { ...progress, cancel };
    };
    show({ step, share: 0 });
    task(proxy(show))
      .finally(end)
      .then(() => resolve(true), reject);
  });
}

otherTabs.onmessage = refresh;
// The day may have changed while the app was in the background.
document.addEventListener("visibilitychange", () => document.hidden || refresh());
