/* tslint:disable */
/* eslint-disable */
export interface AppointmentSink {
    /** Gives the next appointment its date (0), time (1), end (2), place (3) or one of its people (4). */
    detail(field: number, text: string): void;
    appointment(seat: number, messages: Uint32Array): void;
}

export interface EntitySink {
    add(start: number, end: number, label: number, confidence: number, value?: string, until?: string): void;
}


/**
 * One or more models, and the time and the place of the messages to come.
 */
export class Engine {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Adds a model, and gives its labels.
     */
    addModel(bytes: Uint8Array | number[]): string[];
    /**
     * The index of the model for a text's language.
     */
    choose(text: string): number;
    /**
     * Corrects what one of the models finds. `numbers` has for each span its start, its end and its label's end.
     */
    correct(model: number, text: string, labels: string, numbers: Uint32Array | number[]): void;
    /**
     * Gives `sink` the thread's appointments, and starts a new thread.
     */
    endThread(sink: AppointmentSink): void;
    /**
     * What each stage of one of the models says about each unit of a text.
     */
    explain(model: number, text: string): any;
    /**
     * Gives `sink` the entities that one of the models finds in a text.
     */
    extract(model: number, text: string, sink: EntitySink): void;
    /**
     * Adds the text that `extract` was last given to the thread, and gives the index of its kind.
     */
    follow(model: number, text: string, from: string): number;
    /**
     * The labels of one of the models, then the profile's own.
     */
    labels(model: number): string[];
    /**
     * An engine with no model yet, for a user whose locale names this region, if any.
     */
    constructor(user_region: string);
    /**
     * Replaces the people, the places or both. `numbers` has for each of the joined names its list, count and end.
     */
    personalize(has_people: boolean, has_places: boolean, names: string, numbers: Uint32Array | number[]): void;
    /**
     * The profile, to store.
     */
    profile(): Uint8Array;
    /**
     * Sets the time from the local minutes since 1970.
     */
    setMinutes(minutes: number): void;
    /**
     * Sets the time from a local time in writing.
     */
    setNow(now: string): void;
    /**
     * Opens a stored profile.
     */
    setProfile(bytes: Uint8Array | number[]): void;
    /**
     * Sets the region, or leaves it to each model.
     */
    setRegion(region?: string | null): void;
}

/**
 * The likeliest of the shipped languages.
 */
export function detect(text: string): string;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_engine_free: (a: number, b: number) => void;
    readonly detect: (a: number, b: number) => [number, number];
    readonly engine_addModel: (a: number, b: number, c: number) => [number, number, number, number];
    readonly engine_choose: (a: number, b: number, c: number) => number;
    readonly engine_correct: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number) => [number, number];
    readonly engine_endThread: (a: number, b: any) => void;
    readonly engine_explain: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly engine_extract: (a: number, b: number, c: number, d: number, e: any) => [number, number];
    readonly engine_follow: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number, number];
    readonly engine_labels: (a: number, b: number) => [number, number];
    readonly engine_new: (a: number, b: number) => number;
    readonly engine_personalize: (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => [number, number];
    readonly engine_profile: (a: number) => [number, number];
    readonly engine_setMinutes: (a: number, b: number) => void;
    readonly engine_setNow: (a: number, b: number, c: number) => [number, number];
    readonly engine_setProfile: (a: number, b: number, c: number) => [number, number];
    readonly engine_setRegion: (a: number, b: number, c: number) => [number, number];
    readonly __wbindgen_exn_store: (a: number) => void;
    readonly __externref_table_alloc: () => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __externref_drop_slice: (a: number, b: number) => void;
    readonly __wbindgen_start: () => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
