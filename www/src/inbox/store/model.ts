/** Everything that the inbox keeps. The schemas check a backup, and give the types. */
import * as v from "valibot";

/** Of the database and of backups. `migrate.ts` opens the earlier ones. */
export const FORMAT_VERSION = 2;

const date = v.pipe(v.string(), v.isoDate());
const clock = v.pipe(v.string(), v.isoTime());
const localTime = v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d$/));
const empty = v.literal("");
const flag = v.optional(v.boolean());
const optionalText = v.optional(v.string());
const kind = v.picklist(["junk", "code", "appointment", "delivery", "bill", "payment", "callback", "other"]);
/** `open` is the user's word that it still needs doing, though it is old or has been answered. */
const mark = v.picklist(["done", "dismissed", "open"]);
const span = { start: v.number(), end: v.number(), label: v.string() };
const entitySchema = v.object({
  ...span,
  value: optionalText,
  until: optionalText,
  zone: optionalText,
  currency: optionalText,
  guessed: flag,
});

const messageSchema = v.object({
  id: v.number(),
  /** The key of its thread. */
  thread: v.string(),
  time: localTime,
  /** With the text, tells whether a message has been imported before. */
  moment: v.number(),
  from: v.string(),
  text: v.string(),
  mine: flag,
  phone: optionalText,
  missedCall: flag,
  kind,
  entities: v.array(entitySchema),
  /** What a request to call says of whom to call, if anything. */
  call: v.optional(v.object({ number: optionalText, name: optionalText })),
  /** The user's, in place of `kind`. */
  chosenKind: v.optional(kind),
  /** Of a call, a bill or a parcel. */
  mark: v.optional(mark),
});

/** When and where a plan is. What is not known is empty. */
const scheduleSchema = v.object({
  date,
  time: v.union([clock, empty]),
  until: v.union([clock, empty]),
  lastDate: v.union([date, empty]),
  /** An RFC 5545 rule. */
  repeat: v.pipe(v.string(), v.regex(/^(?:FREQ=[A-Z\d=;,+-]+)?$/)),
  where: v.string(),
});

const eventSchema = v.object({
  ...scheduleSchema.entries,
  title: v.string(),
  notes: v.string(),
  /** Empty for the device's own. */
  timeZone: v.string(),
});

const planSchema = v.object({
  /** Stays the same for life, so that a calendar updates the event and does not add a second. */
  uid: v.string(),
  /** Goes up with every change, for the same reason. */
  sequence: v.number(),
  thread: v.string(),
  /** The ids of the messages that made it, in the order of time. */
  messages: v.array(v.number()),
  who: v.array(v.string()),
  /** What the messages say. */
  found: eventSchema,
  /** Nobody has accepted it yet. */
  proposed: flag,
  /** The engine is unsure that it is a plan, or of the half of the day. */
  doubt: v.optional(v.picklist(["plan", "hour"])),
  /** Its last move, and the message that made it. There is none where reading again made the difference. */
  moved: v.optional(v.object({ from: scheduleSchema, by: v.optional(v.number()) })),
  cancelledBy: v.optional(v.number()),
  /** It was cancelled or is no longer found, and the user has not put it back. */
  withdrawn: flag,
  /** What the user has changed. */
  edits: v.partial(eventSchema),
  /** The fields on which the last move and the user's edits disagree, until the user chooses. */
  disputed: v.optional(v.array(v.keyof(scheduleSchema))),
  /** The user has made, edited or kept it. It then stands whether the engine finds it or not. */
  kept: flag,
  /** It has been moved or withdrawn, and the user has not yet said that they saw it. */
  unseen: flag,
  mark: v.optional(mark),
});

const contactSchema = v.object({ name: v.string(), nicknames: v.array(v.string()), phones: v.array(v.string()) });

const correctionSchema = v.pipe(
  v.object({ text: v.string(), spans: v.array(v.object(span)) }),
  v.check(({ text, spans }) => spans.every(({ start, end }) => start >= 0 && start < end && end <= text.length)),
);

const importSchema = v.object({
  id: v.number(),
  name: v.string(),
  source: v.string(),
  /** Format 1 did not keep it. */
  time: v.optional(localTime),
  /** The ids of all that the file held, new or not, as ranges with their last id. */
  messages: v.array(v.tuple([v.number(), v.number()])),
  contacts: v.array(contactSchema),
});

export const stateSchema = v.object({
  threads: v.array(v.object({ key: v.string(), name: v.string(), source: v.string() })),
  messages: v.pipe(
    v.array(messageSchema),
    v.checkItems(({ id }, index, all) => id > (all[index - 1]?.id ?? 0)),
  ),
  plans: v.array(planSchema),
  contacts: v.array(contactSchema),
  /** With the contacts, this is the profile. It is kept as text, so that any later model can learn from it. */
  corrections: v.array(correctionSchema),
  imports: v.array(importSchema),
  /** A country code, or empty to go by each message's language. */
  region: v.pipe(v.string(), v.regex(/^(?:[A-Z]{2})?$/)),
  /** For the next message. No id is used twice, so one that outlives its message points at nothing. */
  nextId: v.number(),
  /** The messages were last read by the models of an earlier format. */
  stale: v.boolean(),
});

/** Never changed in place: the database tells what to write by comparing the objects of two states. */
export type State = v.InferOutput<typeof stateSchema>;
export type Thread = State["threads"][number];
export type StoredMessage = v.InferOutput<typeof messageSchema>;
export type StoredEntity = v.InferOutput<typeof entitySchema>;
export type Plan = v.InferOutput<typeof planSchema>;
export type Schedule = v.InferOutput<typeof scheduleSchema>;
export type CalendarEvent = v.InferOutput<typeof eventSchema>;
export type Contact = v.InferOutput<typeof contactSchema>;
export type Correction = v.InferOutput<typeof correctionSchema>;
export type Import = v.InferOutput<typeof importSchema>;
export type Mark = v.InferOutput<typeof mark>;

export const EMPTY: State = {
  threads: [],
  messages: [],
  plans: [],
  contacts: [],
  corrections: [],
  imports: [],
  region: "",
  nextId: 1,
  stale: false,
};
