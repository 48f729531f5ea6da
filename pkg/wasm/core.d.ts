declare namespace wasm_bindgen {
    /* tslint:disable */
    /* eslint-disable */
    export interface AppointmentSink {
        /** Gives the next appointment its date (0), time (1), end (2), place (3) or one of its people (4). */
        detail(field: number, text: string): void;
        appointment(seat: number, messages: Uint32Array): void;
    }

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
         * Gives all the right spans of a text, in order, as a list of `{ start, end, label }`.
         */
        correct(text: string, spans: any): void;
        /**
         * Gives `sink` the thread's appointments, and starts a new thread.
         */
        endThread(sink: AppointmentSink): void;
        /**
         * What each stage says about each unit of a text.
         */
        explain(text: string): any;
        /**
         * Gives `sink` the entities of a text.
         */
        extract(text: string, sink: EntitySink): void;
        /**
         * Adds `nearby[place]` to the thread, gives `sink` its entities, and gives the index of its kind.
         */
        follow(nearby: string[], place: number, from: string, sink: EntitySink): number;
        /**
         * The moments of a text.
         */
        moments(text: string): any;
        /**
         * An engine for a user whose locale names this region, if any.
         */
        constructor(models: Uint8Array[], user_region: string);
        /**
         * Replaces the people and the places, each if it is given, as a list of `{ name, count }`.
         */
        personalize(people: any, places: any): void;
        /**
         * The profile, to store.
         */
        profile(): Uint8Array;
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
     * The likeliest of the shipped languages.
     */
    export function detect(text: string): string;

}
declare type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

declare interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_engine_free: (a: number, b: number) => void;
    readonly detect: (a: number, b: number) => [number, number];
    readonly engine_correct: (a: number, b: number, c: number, d: any) => [number, number];
    readonly engine_endThread: (a: number, b: any) => void;
    readonly engine_explain: (a: number, b: number, c: number) => [number, number, number];
    readonly engine_extract: (a: number, b: number, c: number, d: any) => [number, number];
    readonly engine_follow: (a: number, b: number, c: number, d: number, e: number, f: number, g: any) => [number, number, number];
    readonly engine_moments: (a: number, b: number, c: number) => [number, number, number];
    readonly engine_new: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly engine_personalize: (a: number, b: any, c: any) => [number, number];
    readonly engine_profile: (a: number) => [number, number];
    readonly engine_setLabels: (a: number, b: number, c: number) => [number, number];
    readonly engine_setNow: (a: number, b: any) => [number, number];
    readonly engine_setProfile: (a: number, b: number, c: number) => [number, number];
    readonly engine_setRegion: (a: number, b: number, c: number) => [number, number];
    readonly engine_setTimeZone: (a: number, b: number, c: number) => [number, number];
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_exn_store: (a: number) => void;
    readonly __externref_table_alloc: () => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __externref_drop_slice: (a: number, b: number) => void;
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
export function instantiate(module: WebAssembly.Module): typeof wasm_bindgen;
