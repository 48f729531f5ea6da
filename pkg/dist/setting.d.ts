import type { Engine } from "../wasm/core.js";
import type { ExtractOptions } from "./types.ts";
/** Tells an engine the time and the place of each message, and crosses into wasm only when they change. */
export declare class Setting {
    #private;
    constructor(engine: Engine);
    apply(options: ExtractOptions | undefined): void;
}
/** The region that the user's locale names, or "". */
export declare function userRegion(): string;
