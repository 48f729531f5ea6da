import type { EntitySink } from "../wasm/core.js";
import type { Entity } from "./types.ts";
/** Gathers the entities that the engine reports for one text. */
export declare class Entities implements EntitySink {
    #private;
    readonly all: Entity[];
    constructor(text: string);
    add(start: number, end: number, label: string, confidence: number): void;
    addValue(value: string, until?: string, zone?: string, currency?: string, guessed?: boolean): void;
}
