import { type Engine } from "../wasm/core.js";
import { Setting } from "./setting.ts";
/** An engine, and what has been told to it. */
interface Running {
    engine: Engine;
    setting: Setting;
    detect: (text: string) => string;
}
type Change = (engine: Engine) => void;
/**
 * The wasm instance of one extractor. Its memory is collected with the extractor, and no other extractor shares its fate.
 *
 * An instance that stops in the middle of a call, as it does when memory runs out, cannot go on. The next call starts
 * another from the models, the last stored profile and the changes since.
 */
export declare class Instance {
    #private;
    constructor(module: WebAssembly.Module, models: readonly Uint8Array[], profile?: Uint8Array);
    /** Calls into wasm, and throws only coded errors for it. */
    call<T>(use: (running: Running) => T): T;
    /** Calls into an engine, unless it has stopped since. */
    ifRunning(engine: Engine, use: () => void): void;
    /** Makes a small change to the profile. It is kept to be made again, so it must hold nothing that can change. */
    amendProfile(change: Change): void;
    /** Makes a large change to the profile, or none, and gives the profile. */
    storeProfile(change?: Change): Uint8Array;
}
export {};
