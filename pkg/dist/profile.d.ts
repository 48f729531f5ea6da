import type { Engine } from "../wasm/core.js";
import type { Personalization, Span } from "./types.ts";
/** Checks a phonebook and a list of places, and hands them to the engine. */
export declare function sendNames(engine: Engine, names: Personalization): void;
/** Checks the spans of a text, and hands them to the engine as a correction of one of its models. */
export declare function sendCorrection(engine: Engine, model: number, text: string, spans: readonly Span[]): void;
