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
  line: number;
}

/** An address as it is written, or several joined by `~`. */
interface Party {
  address: string;
  key: string;
}

const RECEIVED = "1";
const DRAFT = "3";
const FROM_ADDRESS = "137";

export async function readSmsBackup(text: AsyncIterable<string> | string[]): Promise<Reader> {
  const parties = new Map<string, Party>();
  const partyAt = (written: string): Party => {
    let party = parties.get(written);
    if (!party) {
      party = { address: copied(written), key: copied(written.split("~").map(addressKey).sort().join("~")) };
      parties.set(party.address, party);
    }
    return party;
  };
  const names = new Map<string, string>();
  const chats = new Map<string, Chat>();
  const skipped: Skipped[] = [];

  await parse(text, ({ attributes, texts, sender, line }) => {
    const { date, type, msg_box: box = type ?? RECEIVED } = attributes;
    const { address, key } = partyAt(present(attributes.address) ?? "");
    const name = present(attributes.contact_name);
    if (name && name !== "(Unknown)" && name !== names.get(key)) names.set(key, copied(name));
    const text = copied(texts.join("\n").trim());
    const sent = sentAt(date);
    if (!sent || box === DRAFT || !text) {
      const reason = !sent ? "date" : box === DRAFT ? "draft" : type === undefined ? "media" : "empty";
      skipped.push({ reason, where: `line ${line}`, text: text || address });
      return;
    }
    const chat = chats.get(key) ?? { key, name: address.replaceAll("~", ", ") || "Unknown sender", messages: [] };
    chats.set(key, chat);
    const mine = box !== RECEIVED;
    const phone = mine ? undefined : sender ? partyAt(sender).address : address;
    const from = mine ? "Me" : (sender && phone) || "";
    chat.messages.push({ time: sent.time, moment: sent.moment, from, text, mine, phone });
  });

  // A name can stand on any message of a person, so names are filled in last.
  for (const [key, chat] of chats) {
    chat.name = names.get(key) ?? chat.name;
    for (const message of chat.messages) {
      if (message.phone !== undefined)
        message.from = names.get(partyAt(message.phone).key) ?? (message.from || chat.name);
    }
  }
  return () => ({ source: "sms", chats: [...chats.values()], skipped });
}

async function parse(text: AsyncIterable<string> | string[], take: (element: Element) => void): Promise<void> {
  const parser = new SaxesParser();
  let current: Element | undefined;
  let atRoot = true;
  parser.on("error", ({ message }) => {
    const cause = message.replace(/^\d+:\d+: |\.$/g, "");
    const fault = /^unclosed tag|^unexpected end/.test(cause) ? "is cut short" : "is damaged";
    throw new ImportError(`The XML ${fault} at line ${parser.line} (${cause}). Copy or export the backup again.`);
  });
  parser.on("opentag", (tag) => {
    const { name, attributes } = tag as { name: string; attributes: Attributes };
    if (atRoot) checkRoot(name);
    atRoot = false;
    if (isMessage(name)) current = { attributes, texts: [], line: parser.line };
    const text = present(name === "part" && attributes.ct === "text/plain" ? attributes.text : attributes.body);
    if (text) current?.texts.push(text);
    if (name === "addr" && attributes.type === FROM_ADDRESS && current) current.sender = attributes.address;
  });
  parser.on("closetag", ({ name }) => {
    if (isMessage(name) && current) take(current);
  });
  const cleaner = new XmlCleaner();
  for await (const chunk of text) parser.write(cleaner.push(chunk));
  parser.write(cleaner.end()).close();
}

function isMessage(name: string): boolean {
  return name === "sms" || name === "mms";
}

function checkRoot(name: string): void {
  if (name === "smses") return;
  if (name === "calls")
    throw new ImportError("This is a backup of calls. Choose the one whose name starts with “sms”.");
  throw new ImportError(`This XML starts with <${name}>, but a file from SMS Backup & Restore starts with <smses>.`);
}

/** The app writes "null" for what is absent. */
function present(value: string | undefined): string | undefined {
  return value === "null" ? undefined : value;
}

/** A slice of a chunk would keep the whole chunk in memory, pictures and all. */
function copied(text: string): string {
  return JSON.parse(JSON.stringify(text));
}
