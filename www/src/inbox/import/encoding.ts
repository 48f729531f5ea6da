import { chardet } from "jschardet";

const SAMPLE_BYTES = 1_000_000;
/** What exports in our languages are saved as: the detector's names, and those of `TextDecoder`. */
const DECODERS: Record<string, string> = {
  ascii: "utf-8",
  "utf-8": "utf-8",
  "utf-8-sig": "utf-8",
  "utf-16": "utf-16le",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  cp1252: "windows-1252",
  cp949: "euc-kr",
};

/** Undefined if the file is not text. */
export async function encodingOf(blob: Blob): Promise<string | undefined> {
  const sample = new Uint8Array(await blob.slice(0, SAMPLE_BYTES).arrayBuffer());
  const options = { includeEncodings: Object.keys(DECODERS), compatNames: false, maxBytes: SAMPLE_BYTES };
  return DECODERS[chardet.detect(sample, options).encoding ?? ""];
}

export type EncodingOf = typeof encodingOf;
