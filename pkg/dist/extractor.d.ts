import type { Extractor, Language } from "./types.ts";
/** An extractor over one or more models. Its methods are closures, so they can be passed around on their own. */
export declare function createExtractor(models: readonly Uint8Array[], stored?: Uint8Array): Extractor;
export declare function detect(text: string): Language;
export declare function checkText(text: unknown): asserts text is string;
