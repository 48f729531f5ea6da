import type { Instance } from "./instance.ts";
import type { Message, Triaged, TriageOptions } from "./types.ts";
/** One result for each message. The engine groups them into threads, and says in which order it reads them. */
export declare function triage(instance: Instance, messages: readonly Message[], options: TriageOptions | undefined): Triaged[];
