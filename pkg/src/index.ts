export { languages } from "./assets.ts";
export { type ErrorCode, WhowhenError } from "./errors.ts";
export { detect, load } from "./load.ts";
export type * from "./types.ts";
