declare namespace wasm_bindgen {
    /* tslint:disable */
    /* eslint-disable */
    export interface EntitySink {
        add(start: number, end: number, label: string, confidence: number): void;
        /** Gives the last entity its value. */
        addValue(value: string, until: string | undefined, zone: string | undefined, currency: string | undefined, guessed: boolean): void;
    }


    /**
     * One or more models, and the options of the calls to come, which seldom change from one to the next.
     */
    export class Engine {
        free(): void;
        [Symbol.dispose](): void;
        /**
         * Gives all the right spans of a text, in order.
         */
        correct(text: string, given: ({ start: number; end: number; label: string })[]): void;
        /**
         * What each stage says about each unit of a text.
         */
        explain(text: string): any;
        /**
         * Gives `sink` the entities of a text.
         */
        extract(text: string, sink: EntitySink): void;
        /**
         * The moments of a text.
         */
        moments(text: string): any;
        /**
         * An inbox with no messages yet.
         */
        newInbox(): Inbox;
        /**
         * An engine for a user whose locale names this region, if any.
         */
        constructor(models: Uint8Array[], user_region: string);
        /**
         * Replaces the people and the places, each if it is given.
         */
        personalize(people?: ({ name: string; count: number })[] | null, places?: ({ name: string; count: number })[] | null): void;
        /**
         * The profile, to store.
         */
        profile(): Uint8Array;
        /**
         * Reads the next message of an inbox, and gives `sink` its entities. Gives its kind; for a callback, with its call.
         */
        readNext(arg0: Inbox, sink: EntitySink): any;
        /**
         * Adds a message to an inbox.
         */
        receive(inbox: Inbox, text: string, time: string | number, from: string, thread: string | null | undefined, is_own: boolean): void;
        /**
         * Sets the only labels that `extract` gives, or lets it give all.
         */
        setLabels(labels?: string[] | null): void;
        /**
         * Sets the time at which the messages were sent.
         */
        setNow(now: string | number): void;
        /**
         * Opens a stored profile.
         */
        setProfile(bytes: Uint8Array | number[]): void;
        /**
         * Sets the region, or leaves it to each model.
         */
        setRegion(region?: string | null): void;
        /**
         * Sets the reader's zone, or leaves it to the device. The time must be set again afterwards.
         */
        setTimeZone(name?: string | null): void;
    }

    /**
     * The messages of one call.
     */
    export class Inbox {
        private constructor();
        free(): void;
        [Symbol.dispose](): void;
        /**
         * Each appointment, after the index of its message and whether that called it off.
         */
        appointments(): any;
        /**
         * Groups the messages into threads, and gives their indexes in the order in which they are to be read.
         */
        sort(): Uint32Array;
    }

    /**
     * The likeliest of the shipped languages.
     */
    export function detect(text: string): string;

}
declare type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

declare interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_engine_free: (a: number, b: number) => void;
    readonly __wbg_inbox_free: (a: number, b: number) => void;
    readonly detect: (a: number, b: number) => [number, number];
    readonly engine_correct: (a: number, b: number, c: number, d: number, e: number) => [number, number];
    readonly engine_explain: (a: number, b: number, c: number) => [number, number, number];
    readonly engine_extract: (a: number, b: number, c: number, d: any) => [number, number];
    readonly engine_moments: (a: number, b: number, c: number) => [number, number, number];
    readonly engine_new: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly engine_newInbox: (a: number) => number;
    readonly engine_personalize: (a: number, b: number, c: number, d: number, e: number) => [number, number];
    readonly engine_profile: (a: number) => [number, number];
    readonly engine_readNext: (a: number, b: number, c: any) => [number, number, number];
    readonly engine_receive: (a: number, b: number, c: number, d: number, e: any, f: number, g: number, h: number, i: number, j: number) => [number, number];
    readonly engine_setLabels: (a: number, b: number, c: number) => [number, number];
    readonly engine_setNow: (a: number, b: any) => [number, number];
    readonly engine_setProfile: (a: number, b: number, c: number) => [number, number];
    readonly engine_setRegion: (a: number, b: number, c: number) => [number, number];
    readonly engine_setTimeZone: (a: number, b: number, c: number) => [number, number];
    readonly inbox_appointments: (a: number) => any;
    readonly inbox_sort: (a: number) => [number, number];
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_exn_store: (a: number) => void;
    readonly __externref_table_alloc: () => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __externref_drop_slice: (a: number, b: number) => void;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __wbindgen_start: () => void;
}

declare type SyncInitInput = BufferSource | WebAssembly.Module;

declare namespace wasm_bindgen {
    /**
     * Instantiates the given `module`, which can either be bytes or
     * a precompiled `WebAssembly.Module`.
     *
     * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
     *
     * @returns {InitOutput}
     */
    export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;
}

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
declare function wasm_bindgen (module_or_path: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
export type Engine = wasm_bindgen.Engine;
export type EntitySink = wasm_bindgen.EntitySink;
export type Inbox = wasm_bindgen.Inbox;
export function instantiate(module: WebAssembly.Module): typeof wasm_bindgen;
