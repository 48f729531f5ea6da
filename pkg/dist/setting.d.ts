import type { Engine } from "../wasm/core.js";
import type { ExtractOptions } from "./types.ts";
/** Tells an engine the options of each call, and crosses into wasm only for those that have changed. */
export declare class Setting {
    #private;
    constructor(engine: Engine);
    apply(options: ExtractOptions | undefined): void;
}
/** A time as the engine takes it: in writing, or in milliseconds since 1970. `name` stands for it in an error. */
export declare function readTime(name: string, time: unknown): string | number;
/** The region that the user's locale names, or "". */
export declare function userRegion(): string;
