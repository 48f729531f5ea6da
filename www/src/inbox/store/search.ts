/** Finds what the user typed, however it is spelled: in any letter case, with or without accents or spaces. */
import { isNumber } from "../phones.ts";

const LATIN_BLOCKS = [
  [0xc0, 0x24f],
  [0x1e00, 0x1eff],
] as const;
/** Unicode does not take these apart. */
const STROKED: Record<string, string> = { ø: "o", ł: "l", đ: "d", ı: "i" };
const ACCENTS = "[\\u0300-\\u036f]";
const BETWEEN_DIGITS = "[\\s().\\u2011-]*";
/** From this length on, a number's first zeros are what a country code stands in for. */
const NATIONAL_DIGITS = 5;

/** Each plain letter's accented forms. */
const ACCENTED = new Map<string, string>();
for (const [first, last] of LATIN_BLOCKS) {
  for (let code = first; code <= last; code++) {
    const letter = String.fromCharCode(code);
    const plain = withoutAccents(letter);
    if (plain !== letter.toLowerCase()) ACCENTED.set(plain, (ACCENTED.get(plain) ?? "") + letter);
  }
}

export function withoutAccents(text: string): string {
  const plain = text.toLowerCase().normalize("NFD").replace(new RegExp(ACCENTS, "g"), "").normalize();
  return plain.replace(/[øłđı]/g, (letter) => STROKED[letter] ?? letter);
}

function escaped(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

/** Finds `word` in any letter case, with its accents and Hangul composed or not. */
export function anyCase(word: string): RegExp {
  return new RegExp(["NFC", "NFD"].map((form) => escaped(word.normalize(form))).join("|"), "iu");
}

/** One pattern for each word of a search. A phone number is one word, whatever spaces it is typed with. */
export function patternsOf(search: string): RegExp[] {
  const words = search.split(/\s+/).filter(Boolean);
  return (isNumber(search) ? [search] : words).map((word) => (isNumber(word) ? anySpacing(word) : anySpelling(word)));
}

function anySpacing(number: string): RegExp {
  const digits = number.replace(/\D/g, "");
  const significant = digits.length < NATIONAL_DIGITS ? digits : digits.replace(/^00?/, "");
  return new RegExp([...significant].join(BETWEEN_DIGITS));
}

function anySpelling(word: string): RegExp {
  const letters = [...withoutAccents(word)].map((letter) => {
    if (/['’]/.test(letter)) return "['’]";
    const accented = ACCENTED.get(letter);
    return `(?:${accented ? `[${letter}${accented}]` : anyCase(letter).source})${ACCENTS}*`;
  });
  return new RegExp(`${anyCase(word).source}|${letters.join("")}`, "iu");
}
