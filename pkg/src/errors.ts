/** What went wrong. These names stay the same from release to release. */
export type ErrorCode =
  | "BAD_ARGUMENT"
  | "BAD_NOW"
  | "BAD_REGION"
  | "BAD_TIME_ZONE"
  | "BAD_SPAN"
  | "BAD_MODEL"
  | "BAD_PROFILE"
  | "BAD_PATTERN"
  | "BAD_CORPUS"
  | "NEWER_FORMAT"
  | "TOO_LARGE"
  | "LOAD_FAILED";

/** Every error that whowhen throws. Whatever threw it still works afterwards. */
export class WhowhenError extends Error {
  override readonly name = "WhowhenError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** Calls into wasm, and throws only coded errors for it. */
export function callWasm<T>(call: () => T): T {
  try {
    return call();
  } catch (thrown) {
    throw coded(thrown);
  }
}

/** Whether something was thrown on purpose, by the wrapper or, as a plain object, by wasm. */
export function isRefusal(thrown: unknown): thrown is { code: ErrorCode; message: string } {
  return thrown instanceof WhowhenError || (!(thrown instanceof Error) && typeof Object(thrown).code === "string");
}

/** What wasm threw, as a `WhowhenError`. What a caller's own code threw stays as it is. */
export function coded(thrown: unknown, outOfMemory: ErrorCode = "TOO_LARGE"): unknown {
  if (thrown instanceof WhowhenError) return thrown;
  if (isRefusal(thrown)) return new WhowhenError(thrown.code, thrown.message);
  const isOutOfMemory =
    thrown instanceof WebAssembly.RuntimeError ||
    (thrown instanceof RangeError && /memory|alloc/i.test(thrown.message));
  if (!isOutOfMemory) return thrown;
  return new WhowhenError(outOfMemory, "the engine stopped, most likely for lack of memory", { cause: thrown });
}

/** The error for an argument of the wrong type. */
export function wrongType(
  name: string,
  wanted: string,
  given: unknown,
  code: ErrorCode = "BAD_ARGUMENT",
): WhowhenError {
  return new WhowhenError(code, `${name} must be ${wanted}, not ${describe(given)}`);
}

function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 60));
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null || value instanceof Date) return String(value);
  return Array.isArray(value) ? "an array" : "an object";
}
