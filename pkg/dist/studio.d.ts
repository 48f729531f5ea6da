import type { Studio } from "./studio-types.ts";
export { type ErrorCode, WhowhenError } from "./errors.ts";
export type * from "./studio-types.ts";
/**
 * Loads the larger wasm module, which trains and scores models and converts corpora.
 *
 * @example
 * const studio = await loadStudio();
 * const ner = await load(studio.train(examples, { lang: "en" }));
 */
export declare function loadStudio(): Promise<Studio>;
