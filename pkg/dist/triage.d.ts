import type { Instance } from "./instance.ts";
import type { Message, Triaged, TriageOptions } from "./types.ts";
/** One result for each message. The engine reads one thread after another, each in order of time. */
export declare function triage(instance: Instance, messages: readonly Message[], options: TriageOptions | undefined): Triaged[];
