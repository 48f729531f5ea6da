/** What is dialled after the call is answered: `x 22`, `ext. 22`, or a phonebook's pause or wait. */
const EXTENSION = /(\d\)?)\s*(?:[,;]|\(?(?:x|ext|p|w)[.:\s]*\d).*$/is;
/** As in `+44 (0)20`, where it is dialled only at home. */
const TRUNK_PREFIX = /^(\s*(?:\+|00)[\d\s-]+)\(0\)/;

/** Whether `address` is a number to call, and not a sender's name such as "Swedbank". */
export function isNumber(address: string): boolean {
  return /^[\d\s()+.\u2011-]+$/.test(address.replace(EXTENSION, "$1")) && /\d{3}/.test(dialable(address));
}

/** Only what a phone dials. */
export function dialable(number: string): string {
  return number
    .replace(EXTENSION, "$1")
    .replace(TRUNK_PREFIX, "$1")
    .replace(/[^\d+*#]/g, "");
}

/** Makes one of the ways to write an address, such as `+46701740605` and `070-174 06 05`. */
export function addressKey(address: string): string {
  return isNumber(address) ? dialable(address).replace("+", "").slice(-9) : address.toLowerCase();
}

/** A contact's numbers, the one to call first. Nobody answers a fax or a pager, so those are left out. */
export function inCallingOrder(phones: readonly { number: string; label: string }[]): string[] {
  const rank = (label: string): number =>
    /cell|mobil|iphone/i.test(label) ? 0 : /pref|primary|main/i.test(label) ? 1 : 2;
  return phones
    .filter(({ number, label }) => number && (!/fax|pager/i.test(label) || /voice|cell/i.test(label)))
    .sort((a, b) => rank(a.label) - rank(b.label))
    .map(({ number }) => number);
}
