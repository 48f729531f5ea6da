/** The XML of SMS Backup & Restore. It is streamed, because pictures make it gigabytes long. */
import { SaxesParser } from "saxes";
import { addressKey } from "../phones.ts";
import { sentAt } from "./dating.ts";
import { type Chat, ImportError, type Reader, type Skipped } from "./types.ts";
import { XmlCleaner } from "./xml-cleaner.ts";

type Attributes = Record<string, string | undefined>;

interface Element {
  attributes: Attributes;
  texts: string[];
  /** Who sent a group message. */
  sender?: string | undefined;
  where: string;
}

const RECEIVED = "1";
const DRAFT = "3";
const FROM_ADDRESS = "137";

export async function readSmsBackup(text: AsyncIterable<string> | string[]): Promise<Reader> {
  const elements = await parse(text);
  const names = new Map<string, string>();
  for (const { attributes } of elements) {
    const { address = "" } = attributes;
    const name = contactName(attributes);
    if (name && !address.includes("~")) names.set(addressKey(address), name);
  }

  const chats = new Map<string, Chat>();
  const skipped: Skipped[] = [];
  for (const { attributes, texts, sender, where } of elements) {
    const { address = "", date, type, msg_box: box = type ?? RECEIVED } = attributes;
    const text = texts.join("\n").trim();
    const sent = sentAt(date);
    if (!sent || box === DRAFT || !text) {
      const empty = type === undefined ? "media" : "empty";
      skipped.push({ reason: !sent ? "date" : box === DRAFT ? "draft" : empty, where, text: text || address });
      continue;
    }
    const key = address.split("~").map(addressKey).sort().join("~");
    const name = contactName(attributes) ?? names.get(key) ?? (address.replaceAll("~", ", ") || "Unknown sender");
    const chat = chats.get(key) ?? { key, name, messages: [] };
    chats.set(key, chat);
    const mine = box !== RECEIVED;
    const phone = mine ? undefined : (sender ?? address);
    const from = phone === undefined ? "Me" : (names.get(addressKey(phone)) ?? (sender || name));
    chat.messages.push({ ...sent, from, text, mine, phone });
  }
  return () => ({ source: "sms", chats: [...chats.values()], skipped });
}

async function parse(text: AsyncIterable<string> | string[]): Promise<Element[]> {
  const parser = new SaxesParser();
  const elements: Element[] = [];
  let atRoot = true;
  parser.on("error", ({ message }) => {
    const cause = message.replace(/^\d+:\d+: |\.$/g, "");
    const fault = /^unclosed tag|^unexpected end/.test(cause) ? "is cut short" : "is damaged";
    throw new ImportError(`The XML ${fault} at line ${parser.line} (${cause}). Copy or export the backup again.`);
  });
  parser.on("opentag", ({ name, attributes }) => {
    if (atRoot) checkRoot(name);
    atRoot = false;
    const { address, date, type, msg_box, contact_name, body, ct, text } = attributes as Attributes;
    const current = elements.at(-1);
    if (name === "sms" || name === "mms") {
      const texts = body === undefined || body === "null" ? [] : [body];
      const kept = { address: address === "null" ? "" : address, date, type, msg_box, contact_name };
      elements.push({ attributes: kept, texts, where: `line ${parser.line}` });
    } else if (name === "part" && ct === "text/plain" && text && text !== "null") current?.texts.push(text);
    else if (name === "addr" && type === FROM_ADDRESS && current) current.sender = address;
  });
  const cleaner = new XmlCleaner();
  for await (const chunk of text) parser.write(cleaner.push(chunk));
  parser.write(cleaner.end()).close();
  return elements;
}

function checkRoot(name: string): void {
  if (name === "smses") return;
  if (name === "calls")
    throw new ImportError("This is a backup of calls. Choose the one whose name starts with “sms”.");
  throw new ImportError(`This XML starts with <${name}>, but a file from SMS Backup & Restore starts with <smses>.`);
}

function contactName({ contact_name: name }: Attributes): string | undefined {
  return name && name !== "null" && name !== "(Unknown)" ? name : undefined;
}
