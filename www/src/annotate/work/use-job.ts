import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../ui/index.ts";
import { type Job, runJob } from "./run.ts";

interface JobRunner {
  busy: boolean;
  error: string | undefined;
  /** Gives `undefined` if the job fails, another takes its place or the component goes away. */
  run: <T>(job: Job<T>) => Promise<T | undefined>;
}

/** Runs one job at a time for a component. */
export function useJob(): JobRunner {
  const [state, setState] = useState<{ busy: boolean; error?: string }>({ busy: false });
  const running = useRef<AbortController | undefined>(undefined);
  useEffect(() => () => running.current?.abort(), []);
  const run = async <T>(job: Job<T>): Promise<T | undefined> => {
    running.current?.abort();
    running.current = new AbortController();
    const { signal } = running.current;
    setState({ busy: true });
    try {
      const result = await runJob(job, signal);
      if (!signal.aborted) setState({ busy: false });
      return result;
    } catch (error) {
      setState({ busy: false, error: messageOf(error) });
      return undefined;
    }
  };
  return { busy: state.busy, error: state.error, run };
}
