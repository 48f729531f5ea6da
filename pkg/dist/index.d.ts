export { languages } from "./assets.ts";
export { type ErrorCode, WhowhenError } from "./errors.ts";
export { load } from "./load.ts";
export type * from "./types.ts";
