import { WhowhenError } from "./errors.js";
import { MODEL_URLS } from "./shipped.js";
/** The languages that have a shipped model. */
export const languages = Object.keys(MODEL_URLS);
export function isLanguage(value) {
    return languages.includes(value);
}
export function readShippedModel(lang) {
    return readOwnFile(MODEL_URLS[lang](), `models/${lang}.model`);
}
/** A file of this package, by the address that a bundler gave it and by its path within the package. */
function readOwnFile(url, path) {
    // Up to version 7, Vite's development server moves a package's code into its cache and leaves its files behind.
    const modules = /^(.*\/node_modules\/)\.vite\/deps\//.exec(import.meta.url)?.[1];
    return readBytes(modules && !url.pathname.endsWith(`/whowhen/${path}`) ? `${modules}whowhen/${path}` : url);
}
/** The bytes at an address. In Node, a `file:` URL or a path is read from the disk. */
export async function readBytes(address) {
    const name = String(address);
    // Asked for by name and not imported, so that bundlers leave it alone.
    const disk = globalThis.process?.getBuiltinModule?.("node:fs");
    try {
        if (disk && !/^(https?|blob|data):/i.test(name))
            return disk.readFileSync(/^file:/i.test(name) ? new URL(name) : name);
        const response = await fetch(address);
        if (!response.ok)
            throw new Error(`the server answered ${response.status}`);
        return new Uint8Array(await response.arrayBuffer());
    }
    catch (cause) {
        throw new WhowhenError("LOAD_FAILED", `cannot read ${name}: ${cause.message}`, { cause });
    }
}
/** Makes a function that starts a wasm module the first time that it is called, and again after a failure. */
export function wasmStarter(url, initSync) {
    let started;
    const attempt = async () => {
        try {
            const bytes = await readOwnFile(url(), `pkg/wasm/${url().pathname.split("/").pop()}`);
            // The glue's own async start asks for `Response`, which makes Node load its whole HTTP client.
            return initSync({ module: await WebAssembly.compile(bytes) });
        }
        catch (cause) {
            started = undefined;
            if (cause instanceof WhowhenError)
                throw cause;
            throw new WhowhenError("LOAD_FAILED", `cannot start ${url()}: ${cause.message}`, { cause });
        }
    };
    return () => {
        started ??= attempt();
        return started;
    };
}
export function asBytes(value) {
    if (ArrayBuffer.isView(value))
        return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
    return value instanceof ArrayBuffer ? new Uint8Array(value) : undefined;
}
