import { ImportError } from "./types.ts";

/** A tag up to the opening quote of its `data` attribute. */
const MEDIA = /<part(?:\s+[\w:.-]+\s*=\s*(?:"[^"<]*"|'[^'<]*'))*?\s+data\s*=\s*(["'])/g;
const REFERENCE = /&#(x[\da-f]+|\d+);/gi;
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the characters that XML forbids
const FORBIDDEN = /[\0-\x08\v\f\x0e-\x1f\ufffe\uffff]|\p{Surrogate}/gu;
const MAX_TAG_LENGTH = 4_000_000;

/**
 * Makes the XML of an SMS backup fit for a parser, chunk by chunk. It drops the pictures, and mends what the app
 * writes though XML forbids it: control characters, and emoji as references to two surrogates.
 */
export class XmlCleaner {
  /** The last tag so far, held back because it may go on in the next chunk. */
  #pending = "";
  /** Inside a picture, the quote that ends it. */
  #quote: string | undefined;

  push(chunk: string): string {
    const text = this.#pending + chunk;
    this.#pending = "";
    const kept: string[] = [];
    let position = 0;
    for (;;) {
      if (this.#quote) {
        position = text.indexOf(this.#quote, position);
        if (position < 0) return mend(kept.join(""));
        this.#quote = undefined;
      }
      MEDIA.lastIndex = position;
      this.#quote = MEDIA.exec(text)?.[1];
      if (!this.#quote) break;
      kept.push(text.slice(position, MEDIA.lastIndex));
      position = MEDIA.lastIndex;
    }
    const lastTag = Math.max(text.lastIndexOf("<"), position);
    kept.push(text.slice(position, lastTag));
    this.#pending = text.slice(lastTag);
    if (this.#pending.length > MAX_TAG_LENGTH) {
      throw new ImportError("The XML is damaged: one of its tags runs on for over four million characters.");
    }
    return mend(kept.join(""));
  }

  end(): string {
    return mend(this.#pending);
  }
}

function mend(xml: string): string {
  return xml
    .replace(REFERENCE, (reference, digits: string) => {
      const code = Number(`0${digits}`);
      const forbidden = (code < 32 && ![9, 10, 13].includes(code)) || (code >= 0xd800 && code <= 0xffff);
      return forbidden ? String.fromCharCode(code) : reference;
    })
    .replace(FORBIDDEN, "");
}
