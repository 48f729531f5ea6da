/** The detector's tables take 50 MB, which only ending its worker gives back. So it has one, for as long as it is busy. */
import { wrap } from "comlink";
import type { EncodingOf } from "./encoding.ts";

/** Long enough for the next small file of an archive. */
const IDLE_MS = 250;

let worker: Worker | undefined;
let idle: ReturnType<typeof setTimeout> | undefined;

function stop(): void {
  worker?.terminate();
  worker = undefined;
}

/** One call at a time. */
export const encodingInWorker: EncodingOf = (blob) => {
  clearTimeout(idle);
  worker ??= new Worker(new URL("./encoding-worker.ts", import.meta.url), { type: "module" });
  const running = worker;
  return new Promise<string | undefined>((resolve, reject) => {
    running.onerror = () =>
      reject(new Error("A part of the app could not be loaded. Check the connection, and try again."));
    wrap<EncodingOf>(running)(blob).then(resolve, reject);
  }).finally(() => {
    idle = setTimeout(stop, IDLE_MS);
  });
};
