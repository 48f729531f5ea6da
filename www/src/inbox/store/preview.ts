/** What the user is shown of a file before anything is stored, and what is stored once they agree. */
import type { Choices, Reader, Reading, Skipped, SkipReason, Source } from "../import/types.ts";
import { byFrequency, compareText, groupBy } from "./collections.ts";
import { rangesOf } from "./imports.ts";
import { mergeChats, mergeContacts, type Placed, type SourcedChat } from "./merge.ts";
import type { Import, State } from "./model.ts";
import { myNames } from "./people.ts";

/** One export. An archive can hold several, and Messenger spreads one over many files. */
export interface Part {
  fileName: string;
  read: Reader;
}

export interface PartPreview extends Pick<Reading, "dayOrder" | "table"> {
  fileName: string;
  source: Source;
  chats: string[];
  messages: number;
  contacts: number;
  /** The days of the first and the last message. */
  span: [string, string] | undefined;
  /** The last few messages, or the first few contacts. */
  sample: { heading: string; time?: string; text: string; mine?: boolean | undefined }[];
  /** Those who could be the user. Empty if the file says who is. */
  senders: string[];
  /** Undefined while neither the file nor the user has told, and empty if the user is none of the senders. */
  me: string | undefined;
  /** The chats that have the name of another, but no message in common with it. */
  namesakes: string[];
  skipped: { reason: SkipReason; count: number; examples: Skipped[] }[];
}

export interface Preview {
  parts: PartPreview[];
  newMessages: number;
  newContacts: number;
}

const SAMPLE_LENGTH = 3;
const MOST_EXAMPLES = 50;
const MOST_SENDERS = 500;
const EXCERPT_LENGTH = 200;

/** Joins Messenger's files, so that the user is asked who they are once and not for each. */
export function joinParts(parts: readonly Part[]): Part[] {
  if (parts.length < 2) return [...parts];
  const readings = parts.map(({ read }) => read({}));
  const joined = readings.filter(({ source }) => source === "messenger");
  if (joined.length < 2) return [...parts];
  const reading: Reading = {
    source: "messenger",
    chats: joined.flatMap(({ chats }) => chats),
    skipped: joined.flatMap(({ skipped }) => skipped),
    me: byFrequency(joined.flatMap(({ me }) => me ?? []))[0],
  };
  const others = parts.filter((_, index) => readings[index]?.source !== "messenger");
  return [{ fileName: `${joined.length} files`, read: () => reading }, ...others];
}

/** A part as the user's choices make it. */
export interface ChosenPart {
  chats: SourcedChat[];
  contacts: State["contacts"];
  preview: PartPreview;
}

/** Only the last is kept, which spares reading a file again for the import after its preview. */
const lastChosen = new WeakMap<Part, { choices: string; chosen: ChosenPart }>();

export function applyChoices(state: State, parts: readonly Part[], all: readonly Choices[]): ChosenPart[] {
  return parts.map((part, index) => {
    const choices = JSON.stringify(all[index] ?? {});
    const last = lastChosen.get(part);
    const chosen =
      last?.choices === choices ? last.chosen : choosePart(part, all[index] ?? {}, myNames(state.messages));
    lastChosen.set(part, { choices, chosen });
    return chosen;
  });
}

/** The state with the parts added, the keys of the threads to triage, and what to tell the user. */
export function stage(
  before: State,
  staged: readonly ChosenPart[],
  now: string,
): { state: State; changed: Set<string>; preview: Preview } {
  const merged = mergeChats(
    before,
    staged.flatMap(({ chats }) => chats),
  );
  const imports: Import[] = [...before.imports];
  let { contacts } = before;
  for (const { chats, preview, contacts: cards } of staged) {
    const placed = chats.map((chat) => merged.placed.get(chat) as Placed);
    preview.namesakes = chats.filter((_, index) => placed[index]?.hasNamesake).map(({ name }) => name);
    const known = contacts;
    contacts = mergeContacts(known, cards);
    if (contacts === known && placed.every(({ added }) => added === 0)) continue;
    imports.push({
      id: (imports.at(-1)?.id ?? 0) + 1,
      name: nameOf(preview),
      source: preview.source,
      time: now,
      messages: rangesOf(placed.flatMap(({ ids }) => ids)),
      contacts: cards,
    });
  }
  return {
    state: { ...merged.state, contacts, imports },
    changed: contacts === before.contacts ? merged.changed : new Set(merged.state.threads.map(({ key }) => key)),
    preview: {
      parts: staged.map(({ preview }) => preview),
      newMessages: merged.state.messages.length - before.messages.length,
      newContacts: contacts.length - before.contacts.length,
    },
  };
}

/** The file's name, and the chat's where that does not show in it. */
function nameOf({ fileName, chats: [chat, other] }: PartPreview): string {
  return chat && !other && !fileName.includes(chat) ? `${fileName}: ${chat}` : fileName;
}

function choosePart({ fileName, read }: Part, choices: Choices, knownAsMe: ReadonlySet<string>): ChosenPart {
  const { source, contacts = [], skipped, dayOrder, table, ...reading } = read(choices);
  const unsure = reading.chats.flatMap(({ messages }) =>
    messages.filter(({ mine, from }) => mine === undefined && from),
  );
  const senders = [...groupBy(unsure, ({ from }) => from)]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([name]) => name);
  const me = choices.me ?? reading.me ?? senders.find((name) => knownAsMe.has(name) || /^(?:me|you)$/i.test(name));
  const chats = reading.chats
    .filter(({ messages }) => messages.length > 0)
    .map((chat) => ({
      ...chat,
      source,
      continues: choices.continues,
      knowsOwner: me !== undefined,
      messages: chat.messages.map((message) =>
        me && message.from === me && message.mine === undefined ? { ...message, mine: true } : message,
      ),
    }));

  const messages = chats.flatMap((chat) => chat.messages).sort((a, b) => compareText(a.time, b.time));
  const [first, last] = [messages[0], messages.at(-1)];
  const sample = [
    ...messages
      .slice(-SAMPLE_LENGTH)
      .map(({ from, time, text, mine }) => ({ heading: from, time, text: excerpt(text), mine })),
    ...contacts.slice(0, SAMPLE_LENGTH).map(({ name, phones }) => ({ heading: name, text: phones.join(", ") })),
  ];
  const preview: PartPreview = {
    fileName,
    source,
    dayOrder,
    table,
    me,
    sample,
    namesakes: [],
    senders: senders.slice(0, MOST_SENDERS),
    chats: [...new Set(chats.map(({ name }) => name))],
    messages: messages.length,
    contacts: contacts.length,
    span: first && last && [first.time.slice(0, 10), last.time.slice(0, 10)],
    skipped: [...groupBy(skipped, ({ reason }) => reason)].map(([reason, all]) => ({
      reason,
      count: all.length,
      examples: all.slice(0, MOST_EXAMPLES).map((line) => ({ ...line, text: excerpt(line.text) })),
    })),
  };
  return { chats, contacts, preview };
}

function excerpt(text: string): string {
  return text.length > EXCERPT_LENGTH ? `${text.slice(0, EXCERPT_LENGTH)}…` : text;
}
