import type { Personalization, Span } from "./types.ts";
type CountedName = {
    name: string;
    count: number;
};
/** A phonebook and a list of places, as the engine takes them. */
export declare function checkNames(names: Personalization): Record<keyof Personalization, CountedName[] | undefined>;
/** A copy of the spans of a text, in order. */
export declare function checkSpans(spans: readonly Span[], text: string): Span[];
export {};
