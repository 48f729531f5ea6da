/** A number that is written without a country code is in its sender's country, wherever the reader is. */
import { parsePhoneNumberFromString } from "libphonenumber-js/min";
import type { Triaged } from "whowhen";
import { dialable } from "../phones.ts";

/** Changes `result` in place. `senderNumber` is asked for only where the message holds a number. */
export function applySendersCountry(result: Triaged, senderNumber: () => string | undefined): void {
  for (const entity of result.entities) {
    if (entity.label !== "PHONE" || /^\W*(?:\+|00)/.test(entity.text)) continue;
    const defaultCallingCode = parsePhoneNumberFromString(dialable(senderNumber() ?? ""))?.countryCallingCode;
    if (!defaultCallingCode) continue;
    const phone = parsePhoneNumberFromString(dialable(entity.text), { defaultCallingCode });
    if (!phone?.isValid()) continue;
    if (result.call?.number && result.call.number === entity.value) result.call.number = phone.number;
    entity.value = phone.number;
  }
}
