/** Whether `address` is a number to call, and not a sender's name such as "Swedbank". */
export function isNumber(address: string): boolean {
  return /^[\d\s()+.\u2011-]+$/.test(address) && /\d{3}/.test(dialable(address));
}

/** Only what a phone dials. */
export function dialable(number: string): string {
  return number.replace(/[^\d+]/g, "");
}

/** Makes one of the ways to write an address, such as `+46701740605` and `070-174 06 05`. */
export function addressKey(address: string): string {
  return isNumber(address) ? address.replace(/\D/g, "").slice(-9) : address.toLowerCase();
}
