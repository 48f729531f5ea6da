import type { Engine } from "../wasm/core.js";
import type { Entity, ExtractOptions, Message, Triaged } from "./types.ts";
/** Extracts from one text, and says which model did it. */
type Extract = (text: string, options: ExtractOptions) => {
    model: number;
    entities: Entity[];
};
/** One result for each message. The engine reads one thread after another, each in order of time. */
export declare function triage(engine: Engine, extract: Extract, messages: readonly Message[], options: Pick<ExtractOptions, "region"> | undefined): Triaged[];
export {};
