/* tslint:disable */
/* eslint-disable */

/**
 * F1 and κ of two annotators' examples, which have the same texts.
 */
export function agreement(first: Array<any>, second: Array<any>, lang: string): Float64Array;

/**
 * Why a regular expression cannot be a pattern.
 */
export function checkPattern(regex: string): string | undefined;

/**
 * The overall score, then that of each label.
 */
export function evaluate(model: Uint8Array | number[], examples: Array<any>): any;

/**
 * The name and the bytes of each file.
 */
export function exportCorpus(given: Array<any>, format: any, lang: string): Array<any>;

/**
 * What some files hold, as JSON.
 */
export function importCorpus(names: string[], contents: Uint8Array[], options: any): string;

/**
 * The indexes of the texts, the least sure first.
 */
export function rank(model: Uint8Array | number[], texts: any): Uint32Array;

/**
 * A model's rules in words.
 */
export function rules(model: Uint8Array | number[]): string[];

export function start(): void;

/**
 * Trains a model, and tells `on_progress` the part that is done.
 */
export function train(examples: Array<any>, options: any, base: Uint8Array | number[] | null | undefined, on_progress: Function): Uint8Array;

/**
 * The start and the end of each unit in turn.
 */
export function units(text: string, lang: string): Uint32Array;

/**
 * A model without some rules.
 */
export function withoutRules(model: Uint8Array | number[], rules: any): Uint8Array;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly agreement: (a: any, b: any, c: number, d: number) => [number, number, number, number];
    readonly checkPattern: (a: number, b: number) => [number, number];
    readonly evaluate: (a: number, b: number, c: any) => [number, number, number];
    readonly exportCorpus: (a: any, b: any, c: number, d: number) => [number, number, number];
    readonly importCorpus: (a: number, b: number, c: number, d: number, e: any) => [number, number, number, number];
    readonly rank: (a: number, b: number, c: any) => [number, number, number, number];
    readonly rules: (a: number, b: number) => [number, number, number, number];
    readonly start: () => void;
    readonly train: (a: any, b: any, c: number, d: number, e: any) => [number, number, number, number];
    readonly units: (a: number, b: number, c: number, d: number) => [number, number];
    readonly withoutRules: (a: number, b: number, c: any) => [number, number, number, number];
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
