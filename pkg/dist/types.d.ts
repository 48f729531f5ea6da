import type { MODEL_URLS } from "./shipped.ts";
/** A language with a shipped model. `hi-en` is romanised Hindi mixed with English. */
export type Language = keyof typeof MODEL_URLS;
/** A shipped language, several to choose from for each message, or a model's bytes or URL. */
export type ModelSource = Language | readonly Language[] | Uint8Array | ArrayBuffer | URL | (string & {});
/** The labels of the shipped models. A model that you train gives the labels of its training data. */
export type Label = "PER" | "LOC" | "ORG" | "DATE" | "TIME" | "PHONE" | "EMAIL" | "URL" | "EVENT" | "DURATION" | "REPEAT" | "MONEY" | "CODE" | "REF" | (string & {});
export interface LoadOptions {
    /** What {@link Extractor.profile} returned earlier. */
    profile?: Uint8Array | ArrayBuffer | undefined;
}
export interface ExtractOptions {
    /**
     * When the message was sent: a `Date`, milliseconds since 1970, an ISO time with `Z` or an offset, or a time on the
     * reader's clock such as `2027-03-10T09:00`. By default, the present.
     */
    now?: string | number | Date | undefined;
    /** A two-letter country code. By default the language's home country, and for English the user's locale. */
    region?: string | undefined;
    /** The reader's, as an IANA name such as `Europe/London`, `UTC` or an offset. By default the device's. */
    timeZone?: string | undefined;
    /** Only entities with these labels are returned. */
    labels?: readonly Label[] | undefined;
}
/** A labelled stretch of text, in UTF-16 units with an exclusive end. */
export interface Span {
    start: number;
    end: number;
    label: Label;
}
export interface Entity extends Span {
    /** Always `text.slice(start, end)`. */
    text: string;
    /** From 0 to 1. */
    confidence: number;
    /**
     * `YYYY-MM-DD` for a DATE, `HH:MM` for a TIME, ISO 8601 for a DURATION, an RFC 5545 rule for a REPEAT,
     * E.164 for a PHONE, a plain decimal for MONEY, and what to type for a CODE. Absent where it cannot be worked out.
     */
    value?: string;
    /** The end of a range. */
    until?: string;
    /** The zone that a TIME states: an IANA name, or an offset such as `-05:00`. Its `value` is as written. */
    zone?: string;
    /** The currency of MONEY, in ISO 4217. */
    currency?: string;
    /** Nothing said whether a TIME is before or after noon, so its `value` is a rule of thumb. */
    guessed?: boolean;
}
/** A day, a time, a zone, a length and a habit, joined into what a calendar needs. */
export interface Moment {
    /** From its first entity to its last, in UTF-16 units. */
    start: number;
    end: number;
    text: string;
    /** `YYYY-MM-DDTHH:MM` in the reader's zone, or `YYYY-MM-DD` for a whole day. For a habit, its first occurrence. */
    value: string;
    /** When it ends, in the same form. A whole day is its last. */
    until?: string;
    /** An RFC 5545 rule. */
    repeat?: string;
    /** Nothing said whether the hour is before or after noon. */
    guessed?: boolean;
    /** That of its least sure entity. */
    confidence: number;
}
/** Which stage had the last word on a unit. */
export type Winner = "tagger" | "rule" | "pattern" | "profile";
/** What each stage said about one word, or one Korean syllable. Tags look like `O`, `B-PER` and `I-PER`. */
export interface UnitExplanation {
    start: number;
    end: number;
    text: string;
    /** The tagger's tag, and its probability. */
    tag: string;
    probability: number;
    /** The last correction rule that changed the tag, if one did. */
    rule?: {
        /** Its place in the model's list, from 0. */
        index: number;
        /** The rule in words. */
        text: string;
        /** The tag that it proposed. */
        tag: string;
        /** The probability of the tagger's tag less that of the rule's. The rule wins where `d < alpha`. */
        d: number;
    };
    /** The label that a pattern proposed, if one did. */
    pattern?: Label;
    winner: Winner;
    /** The label of the entity that the unit ends up in, if any. */
    label?: Label;
}
export interface Explanation {
    /** The language of the model that was used. */
    lang: string;
    /** How many correction rules that model has. */
    rules: number;
    /** The threshold of the decision function. Above 1, rules always win. */
    alpha: number;
    units: UnitExplanation[];
    entities: Entity[];
}
/** A name, with how often the user calls or visits it, if that is known. */
export type KnownName = string | {
    name: string;
    count?: number | undefined;
};
/** Each list that is given replaces the one before it. */
export interface Personalization {
    people?: readonly KnownName[] | undefined;
    places?: readonly KnownName[] | undefined;
}
/** A message has the first of these that fits it. */
export type MessageKind = "junk" | "code" | "appointment" | "delivery" | "bill" | "payment" | "callback" | "other";
export interface Message {
    text: string;
    /** When it was sent, in any form that `now` takes. */
    time: NonNullable<ExtractOptions["now"]>;
    /** The sender's name or number. */
    from?: string | undefined;
    /** Messages with the same thread are read together, and so are all that have none. */
    thread?: string | undefined;
    /** The reader sent it. It is then no call to return, and its sender is left out of `who` and of titles. */
    mine?: boolean | undefined;
}
/** When and where a plan is, in the reader's zone. */
export interface PlanDetails {
    /** `YYYY-MM-DD`. */
    date: string;
    /** `HH:MM`. */
    time?: string;
    /** `HH:MM`. */
    until?: string;
    /** `YYYY-MM-DD`, for a plan that ends on a later day than it starts. */
    lastDate?: string;
    where?: string;
    /** An RFC 5545 rule. `date` is its first occurrence. */
    repeat?: string;
    /** Nothing said whether the hour is before or after noon. */
    guessed?: boolean;
}
/** What a plan was before a message moved it. */
export interface EarlierDetails extends PlanDetails {
    /** The index of that message. */
    movedBy: number;
}
export interface Appointment extends PlanDetails {
    /** What it is, in the words of its messages: "Brunch with Ana", "Blood test". */
    title: string;
    /** `agreed` once somebody else has accepted it, or a notice has confirmed it. */
    status: "proposed" | "agreed";
    /** From 0 to 1. Below 0.7, it is worth asking the user whether this is a plan. */
    confidence: number;
    who: string[];
    /** The indexes of the messages that made it, in the order of time. */
    messages: number[];
    /** Where and when it was before each move, oldest first. Adding a missing detail is no move. */
    earlier: EarlierDetails[];
}
/** Whom a `callback` asks the reader to call. */
export interface Call {
    /** The number that the message gives for the call, in E.164. Without one, call the sender. */
    number?: string;
    /** The name that the caller gives as their own. */
    name?: string;
}
export interface Triaged {
    kind: MessageKind;
    entities: Entity[];
    /** The plans that stand, each in its final state, on the last message that changed it. */
    appointments: Appointment[];
    /** The plans that this message called off, as they were until then. */
    cancelled: Appointment[];
    /** On every `callback`, and on nothing else. */
    call?: Call;
}
export interface TriageOptions extends Pick<ExtractOptions, "region"> {
    /** The reader's, as an IANA name. By default the device's. */
    timeZone?: string | undefined;
    /** Called after every thousand messages, with how many are done. Throw from it to stop. */
    onProgress?: ((done: number) => void) | undefined;
}
export interface Extractor {
    /** The entities of a text, in order of `start`. */
    extract(text: string, options?: ExtractOptions): Entity[];
    /** The points and stretches of time that a text names, in order and in the reader's zone. */
    moments(text: string, options?: Omit<ExtractOptions, "labels">): Moment[];
    /** What the tagger, the rules and the patterns said about each unit, and who won. */
    explain(text: string, options?: ExtractOptions): Explanation;
    /** The language that a text is most likely in, of the shipped ones. */
    detect(text: string): Language;
    /** Tips ambiguous words towards this user's phonebook and places. */
    personalize(names: Personalization): void;
    /** Gives all the right spans of one message. They hold for that message, and are learned from at once. */
    correct(text: string, spans: readonly Span[]): void;
    /** The phonebook, places and corrections, to store and pass to `load` later. */
    profile(): Uint8Array;
    /** One result for each message, with appointments linked across each thread. */
    triage(messages: readonly Message[], options?: TriageOptions): Triaged[];
}
