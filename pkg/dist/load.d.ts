import type { Extractor, Language, LoadOptions, ModelSource } from "./types.ts";
/**
 * Loads a model, and gives the extractor that runs it.
 *
 * @example
 * const ner = await load("en");
 * ner.extract("meet sara at nandos tmrw 6pm");
 */
export declare function load(source: ModelSource, options?: LoadOptions): Promise<Extractor>;
/** The language that a text is most likely in, of the shipped ones. It loads no model. */
export declare function detect(text: string): Promise<Language>;
