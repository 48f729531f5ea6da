/** Every error that whowhen throws. Whatever threw it still works afterwards. */
export class WhowhenError extends Error {
    name = "WhowhenError";
    code;
    constructor(code, message, options) {
        super(message, options);
        this.code = code;
    }
}
/** Calls into wasm, which throws its refusals as plain objects. */
export function callWasm(call) {
    try {
        return call();
    }
    catch (thrown) {
        if (thrown instanceof Error)
            throw thrown;
        const { code, message } = thrown;
        throw new WhowhenError(code, message);
    }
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
