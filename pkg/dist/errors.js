/** Every error that whowhen throws. Whatever threw it still works afterwards. */
export class WhowhenError extends Error {
    name = "WhowhenError";
    code;
    constructor(code, message, options) {
        super(message, options);
        this.code = code;
    }
}
/** Calls into wasm, and throws only coded errors for it. */
export function callWasm(call) {
    try {
        return call();
    }
    catch (thrown) {
        throw coded(thrown);
    }
}
/** Whether something was thrown on purpose, by the wrapper or, as a plain object, by wasm. */
export function isRefusal(thrown) {
    return thrown instanceof WhowhenError || (!(thrown instanceof Error) && typeof Object(thrown).code === "string");
}
/** What wasm threw, as a `WhowhenError`. What a caller's own code threw stays as it is. */
export function coded(thrown, outOfMemory = "TOO_LARGE") {
    if (thrown instanceof WhowhenError)
        return thrown;
    if (isRefusal(thrown))
        return new WhowhenError(thrown.code, thrown.message);
    const isOutOfMemory = thrown instanceof WebAssembly.RuntimeError ||
        (thrown instanceof RangeError && /memory|alloc/i.test(thrown.message));
    if (!isOutOfMemory)
        return thrown;
    return new WhowhenError(outOfMemory, "the engine stopped, most likely for lack of memory", { cause: thrown });
}
/** The error for an argument of the wrong type. */
export function wrongType(name, wanted, given, code = "BAD_ARGUMENT") {
    return new WhowhenError(code, `${name} must be ${wanted}, not ${describe(given)}`);
}
function describe(value) {
    if (typeof value === "string")
        return JSON.stringify(value.slice(0, 60));
    if (typeof value === "function")
        return "a function";
    if (typeof value !== "object" || value === null || value instanceof Date)
        return String(value);
    return Array.isArray(value) ? "an array" : "an object";
}
