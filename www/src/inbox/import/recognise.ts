/** Tells from a text which app wrote it, and hands it to that app's reader. */
import { isMessageHeader } from "./columns.ts";
import { isContactHeader, readContactTable } from "./contact-table.ts";
import { asObject } from "./json.ts";
import { isKakaoTalk, readKakaoTalk } from "./kakaotalk.ts";
import { linesOf } from "./lines.ts";
import { readMessageTable } from "./message-table.ts";
import { isMessenger, readMessenger } from "./messenger.ts";
import { headerKey, readTable } from "./table.ts";
import { isTelegram, readTelegram } from "./telegram.ts";
import { ImportError, type Origin, type Reader } from "./types.ts";
import { readVCards } from "./vcard.ts";
import { readWhatsApp, whatsAppLayout } from "./whatsapp.ts";

const HEAD_LENGTH = 20_000;
const JSON_START = /^\s*(?:\{\s*["}]|\[\s*[{\]])/;

/** Undefined if the text is in none of the formats. */
export function recognise(text: string, origin: Origin): Reader | undefined {
  const head = text.slice(0, HEAD_LENGTH);
  if (/^\s*BEGIN:VCARD/i.test(head)) return readVCards(linesOf(text));
  if (/\.json$/i.test(origin.name) || JSON_START.test(head)) return recogniseJson(text);
  if (/\.[ct]sv$/i.test(origin.name) || [...linesOf(head)].slice(0, 5).some(isHeaderRow)) return recogniseTable(text);
  // The dates of a chat can be in Korean, which is matched in its composed form.
  for (const line of linesOf(head.normalize())) {
    if (isKakaoTalk(line)) return readKakaoTalk(text.normalize());
    const layout = whatsAppLayout(line);
    if (layout) return readWhatsApp(text.normalize(), layout, origin);
  }
  return undefined;
}

function recogniseJson(text: string): Reader | undefined {
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch (error) {
    throw new ImportError(`The JSON is damaged or cut short (${(error as Error).message}). Copy or export it again.`);
  }
  const json = asObject(parsed);
  if (isMessenger(json)) return readMessenger(json);
  return isTelegram(json) ? readTelegram(json) : undefined;
}

function isKnownHeader(key: string): boolean {
  return isMessageHeader(key) || isContactHeader(key);
}

function isHeaderRow(line: string): boolean {
  const keys = line.split(/[,;\t|]/).map(headerKey);
  return keys.filter(isKnownHeader).length >= 2 && keys.every((key) => key.length < 30 && !/\d\d/.test(key));
}

function recogniseTable(text: string): Reader {
  const table = readTable(text, isKnownHeader);
  const keys = table.headers.map(headerKey);
  const isPhonebook = keys.some(isContactHeader) && !keys.some((key) => /^(?:text|message|body|content)$/.test(key));
  return isPhonebook ? readContactTable(table) : readMessageTable(table);
}
