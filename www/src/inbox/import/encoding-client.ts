/** The detector's tables take 50 MB, which only ending its worker gives back. So it has one, for as long as it is busy. */
import { type Remote, wrap } from "comlink";
import type { EncodingOf } from "./encoding.ts";

/** Long enough for the next small file of an archive. */
const IDLE_MS = 250;

/** The proxy is kept with its worker, which stops listening once a proxy of it is collected. */
let running: { worker: Worker; encodingOf: Remote<EncodingOf> } | undefined;
let idle: ReturnType<typeof setTimeout> | undefined;

function start(): NonNullable<typeof running> {
  const worker = new Worker(new URL("./encoding-worker.ts", import.meta.url), { type: "module" });
  return { worker, encodingOf: wrap(worker) };
}

function stop(): void {
  running?.worker.terminate();
  running = undefined;
}

/** One call at a time. */
export const encodingInWorker: EncodingOf = (blob) => {
  clearTimeout(idle);
  running ??= start();
  const { worker, encodingOf } = running;
  return new Promise<string | undefined>((resolve, reject) => {
    worker.onerror = () =>
      reject(new Error("A part of the app could not be loaded. Check the connection, and try again."));
    encodingOf(blob).then(resolve, reject);
  }).finally(() => {
    idle = setTimeout(stop, IDLE_MS);
  });
};
