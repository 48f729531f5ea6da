/** What went wrong. These names stay the same from release to release. */
export type ErrorCode = "BAD_ARGUMENT" | "BAD_NOW" | "BAD_REGION" | "BAD_TIME_ZONE" | "BAD_SPAN" | "BAD_MODEL" | "BAD_PROFILE" | "BAD_PATTERN" | "BAD_CORPUS" | "NEWER_FORMAT" | "TOO_LARGE" | "LOAD_FAILED";
/** Every error that whowhen throws. Whatever threw it still works afterwards. */
export declare class WhowhenError extends Error {
    readonly name = "WhowhenError";
    readonly code: ErrorCode;
    constructor(code: ErrorCode, message: string, options?: ErrorOptions);
}
/** Calls into wasm, and throws only coded errors for it. */
export declare function callWasm<T>(call: () => T): T;
/** Whether something was thrown on purpose, by the wrapper or, as a plain object, by wasm. */
export declare function isRefusal(thrown: unknown): thrown is {
    code: ErrorCode;
    message: string;
};
/** What wasm threw, as a `WhowhenError`. What a caller's own code threw stays as it is. */
export declare function coded(thrown: unknown, outOfMemory?: ErrorCode): unknown;
/** The error for an argument of the wrong type. */
export declare function wrongType(name: string, wanted: string, given: unknown, code?: ErrorCode): WhowhenError;
