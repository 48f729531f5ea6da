import { WhowhenError, wrongType } from "./errors.js";
/** More text than this cannot fit in a profile, so it is refused before it is copied. */
const MOST_CHARACTERS = 16_000_000;
/** What a profile counts for each name or span, besides its text. */
const CHARACTERS_AN_ITEM = 16;
const LARGEST_COUNT = 2 ** 32 - 1;
/** A phonebook and a list of places, as the engine takes them. */
export function checkNames(names) {
    if (typeof names !== "object" || names === null || Array.isArray(names))
        throw wrongType("the names", "an object with people or places", names);
    return { people: checkList(names.people, "people"), places: checkList(names.places, "places") };
}
function checkList(entries, key) {
    if (entries === undefined)
        return undefined;
    if (!Array.isArray(entries))
        throw wrongType(key, "an array", entries);
    const checked = Array.from(entries, (entry, index) => {
        const { name, count = 1 } = typeof entry === "object" && entry !== null ? entry : { name: entry };
        if (typeof name !== "string")
            throw wrongType(`${key}[${index}]`, "a name or { name, count }", entry);
        if (!Number.isFinite(count) || count < 0)
            throw wrongType(`${key}[${index}].count`, "a number from 0", count);
        return { name, count: Math.min(Math.round(count), LARGEST_COUNT) };
    });
    checkSize(checked.map(({ name }) => name));
    return checked;
}
/** A copy of the spans of a text, in order. */
export function checkSpans(spans, text) {
    if (!Array.isArray(spans))
        throw wrongType("spans", "an array", spans);
    const checked = Array.from(spans, (span, index) => checkSpan(span, `spans[${index}]`, text.length));
    checkSize(checked.map(({ label }) => label));
    return checked.sort((a, b) => a.start - b.start);
}
function checkSpan(span, name, textLength) {
    if (typeof span !== "object" || span === null)
        throw wrongType(name, "{ start, end, label }", span, "BAD_SPAN");
    const { start, end, label } = span;
    const checkOffset = (field, offset, least, most) => {
        if (!Number.isInteger(offset) || offset < least || offset > most)
            throw wrongType(`${name}.${field}`, `a whole number from ${least} to ${most}`, offset, "BAD_SPAN");
    };
    checkOffset("start", start, 0, Math.max(textLength - 1, 0));
    checkOffset("end", end, start + 1, textLength);
    if (typeof label !== "string")
        throw wrongType(`${name}.label`, "a string", label, "BAD_SPAN");
    return { start, end, label };
}
function checkSize(texts) {
    if (texts.reduce((sum, text) => sum + text.length + CHARACTERS_AN_ITEM, 0) > MOST_CHARACTERS)
        throw new WhowhenError("TOO_LARGE", "a profile can hold at most 16 MB");
}
