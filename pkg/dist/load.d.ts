import type { Extractor, LoadOptions, ModelSource } from "./types.ts";
export declare const startCore: () => Promise<unknown>;
/**
 * Loads a model, and gives the extractor that runs it.
 *
 * @example
 * const ner = await load("en");
 * ner.extract("meet sara at nandos tmrw 6pm");
 */
export declare function load(source: ModelSource, options?: LoadOptions): Promise<Extractor>;
