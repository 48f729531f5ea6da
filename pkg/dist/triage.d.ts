import type { Engine } from "../wasm/core.js";
import type { Entity, ExtractOptions, Message, Triaged, TriageOptions } from "./types.ts";
/** Extracts from one text, and says which model did it. `context` is more text to detect its language by. */
type Extract = (text: string, options: ExtractOptions, context: string) => {
    model: number;
    entities: Entity[];
};
/** One result for each message. The engine reads one thread after another, each in order of time. */
export declare function triage(engine: Engine, extract: Extract, messages: readonly Message[], options: TriageOptions | undefined): Triaged[];
export {};
