import type { Instance } from "./instance.ts";
import type { Extractor } from "./types.ts";
/** An extractor over one or more models. Its methods are closures, so they can be passed around on their own. */
export declare function createExtractor(instance: Instance): Extractor;
export declare function checkText(text: unknown): asserts text is string;
