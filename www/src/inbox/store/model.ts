/** Everything that the inbox keeps. The schemas check a backup, and give the types. */
import * as v from "valibot";

const date = v.pipe(v.string(), v.isoDate());
const clock = v.pipe(v.string(), v.isoTime());
const mark = v.picklist(["done", "dismissed"]);
const span = { start: v.number(), end: v.number(), label: v.string() };
const entitySchema = v.object({
  ...span,
  value: v.optional(v.string()),
  until: v.optional(v.string()),
  zone: v.optional(v.string()),
  currency: v.optional(v.string()),
  guessed: v.optional(v.boolean()),
});

const messageSchema = v.object({
  id: v.number(),
  /** The key of its thread. */
  thread: v.string(),
  time: v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d$/)),
  /** With the text, tells whether a message has been imported before. */
  moment: v.number(),
  from: v.string(),
  text: v.string(),
  mine: v.optional(v.boolean()),
  phone: v.optional(v.string()),
  missedCall: v.optional(v.boolean()),
  kind: v.picklist(["junk", "code", "appointment", "delivery", "bill", "payment", "callback", "other"]),
  entities: v.array(entitySchema),
  /** Of a call to return. */
  mark: v.optional(mark),
});

const eventSchema = v.object({
  title: v.string(),
  date,
  /** Empty for all day. */
  time: v.union([clock, v.literal("")]),
  until: v.union([clock, v.literal("")]),
  where: v.string(),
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
  /** What the user has changed. */
  edits: v.partial(eventSchema),
  mark: v.optional(mark),
  /** The messages no longer make this appointment, as after a cancellation. */
  withdrawn: v.optional(v.boolean()),
});

const contactSchema = v.object({ name: v.string(), nicknames: v.array(v.string()), phones: v.array(v.string()) });

const correctionSchema = v.pipe(
  v.object({ text: v.string(), spans: v.array(v.object(span)) }),
  v.check(({ text, spans }) => spans.every(({ start, end }) => start >= 0 && start < end && end <= text.length)),
);

export const stateSchema = v.object({
  threads: v.array(v.object({ key: v.string(), name: v.string(), source: v.string() })),
  messages: v.array(messageSchema),
  plans: v.array(planSchema),
  contacts: v.array(contactSchema),
  /** With the contacts, this is the profile. It is kept as text, so that any later model can learn from it. */
  corrections: v.array(correctionSchema),
  /** A country code, or empty to go by each message's language. */
  region: v.pipe(v.string(), v.regex(/^(?:[A-Z]{2})?$/)),
});

/** Never changed in place: the database tells what to write by comparing the objects of two states. */
export type State = v.InferOutput<typeof stateSchema>;
export type Thread = State["threads"][number];
export type StoredMessage = v.InferOutput<typeof messageSchema>;
export type StoredEntity = StoredMessage["entities"][number];
export type Plan = v.InferOutput<typeof planSchema>;
export type CalendarEvent = v.InferOutput<typeof eventSchema>;
export type Contact = v.InferOutput<typeof contactSchema>;
export type Mark = v.InferOutput<typeof mark>;

export const EMPTY: State = { threads: [], messages: [], plans: [], contacts: [], corrections: [], region: "" };
