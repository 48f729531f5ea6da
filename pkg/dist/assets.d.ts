import type { Language } from "./types.ts";
/** The languages that have a shipped model. */
export declare const languages: readonly Language[];
export declare function isLanguage(value: unknown): value is Language;
export declare function readShippedModel(lang: Language): Promise<Uint8Array<ArrayBuffer>>;
/** The bytes at an address. In Node, a `file:` URL or a path is read from the disk. */
export declare function readBytes(address: URL | string): Promise<Uint8Array<ArrayBuffer>>;
/** Makes a function that starts a wasm module the first time that it is called, and again after a failure. */
export declare function wasmStarter<T>(url: () => URL, initSync: (options: {
    module: WebAssembly.Module;
}) => T): () => Promise<T>;
export declare function asBytes(value: unknown): Uint8Array | undefined;
