import { useEffect, useState } from "preact/hooks";
import { summary } from "../client.ts";

/** Asks the worker again when `key` or the inbox changes. The last answer stands until the next has come. */
export function useAnswer<T>(ask: () => Promise<T>, key?: unknown): T | undefined {
  const [answer, setAnswer] = useState<T>();
  useEffect(() => {
    // The worker answers in order, so a late answer never replaces a newer one.
    ask().then(setAnswer);
  }, [JSON.stringify(key), summary.value]);
  return answer;
}
