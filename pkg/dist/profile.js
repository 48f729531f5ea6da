import { WhowhenError, wrongType } from "./errors.js";
/** More text than this cannot fit in a profile, so it is refused before it is copied. */
const MOST_CHARACTERS = 16_000_000;
const LARGEST_COUNT = 2 ** 32 - 1;
/** Strings and numbers, gathered to cross into wasm in one call. */
class Batch {
    #strings = [];
    #numbers = [];
    #length = 0;
    /** Adds two numbers and a string, which is told by where it ends. */
    add(first, second, text) {
        this.#length += text.length + 1;
        if (this.#length > MOST_CHARACTERS)
            throw new WhowhenError("TOO_LARGE", "a profile can hold at most 16 MB");
        this.#strings.push(text);
        this.#numbers.push(first, second, this.#length - 1);
    }
    packed() {
        return [this.#strings.join("\n"), new Uint32Array(this.#numbers)];
    }
}
/** Checks a phonebook and a list of places, and hands them to the engine. */
export function sendNames(engine, names) {
    if (typeof names !== "object" || names === null || Array.isArray(names))
        throw wrongType("the names", "an object with people or places", names);
    const batch = new Batch();
    for (const [list, key] of ["people", "places"].entries()) {
        const entries = names[key] === undefined ? [] : names[key];
        if (!Array.isArray(entries))
            throw wrongType(key, "an array", entries);
        for (const [index, entry] of entries.entries()) {
            const { name, count = 1 } = typeof entry === "object" && entry !== null ? entry : { name: entry };
            if (typeof name !== "string")
                throw wrongType(`${key}[${index}]`, "a name or { name, count }", entry);
            if (!Number.isFinite(count) || count < 0)
                throw wrongType(`${key}[${index}].count`, "a number from 0", count);
            batch.add(list, Math.min(Math.round(count), LARGEST_COUNT), name);
        }
    }
    engine.personalize(names.people !== undefined, names.places !== undefined, ...batch.packed());
}
/** Checks the spans of a text, and hands them to the engine as a correction of one of its models. */
export function sendCorrection(engine, model, text, spans) {
    if (!Array.isArray(spans))
        throw wrongType("spans", "an array", spans);
    const checked = Array.from(spans, (span, index) => checkSpan(span, `spans[${index}]`, text.length));
    const batch = new Batch();
    for (const { start, end, label } of checked.sort((a, b) => a.start - b.start))
        batch.add(start, end, label);
    engine.correct(model, text, ...batch.packed());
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
