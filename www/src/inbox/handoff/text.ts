/** Calendars and phonebooks know one line break and no control characters. Anything else could end a property. */
export function printable(text: string): string {
  return text.replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n").replace(/(?![\n\t])\p{Cc}|\p{Surrogate}/gu, "");
}

/** A name that every file system takes. */
export function fileNameFor(title: string, extension: string): string {
  const words = title.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["whowhen"];
  return `${[...words.join("-")].slice(0, 60).join("")}.${extension}`;
}
