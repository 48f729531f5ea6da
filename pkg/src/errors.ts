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

/** Calls into wasm, which throws its refusals as plain objects. */
export function callWasm<T>(call: () => T): T {
  try {
    return call();
  } catch (thrown) {
    if (thrown instanceof Error) throw thrown;
    const { code, message } = thrown as { code: ErrorCode; message: string };
    throw new WhowhenError(code, message);
  }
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
