import type { EntitySink } from "../wasm/core.js";
import type { Entity } from "./types.ts";
/** Gathers the entities that the engine reports for one text. */
export declare class Entities implements EntitySink {
    #private;
    readonly all: Entity[];
    constructor(text: string, labels: readonly string[]);
    add(start: number, end: number, label: number, confidence: number, value?: string, until?: string): void;
}
