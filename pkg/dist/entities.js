/** Gathers the entities that the engine reports for one text. */
export class Entities {
    all = [];
    #text;
    constructor(text) {
        this.#text = text;
    }
    add(start, end, label, confidence) {
        this.all.push({ start, end, text: this.#text.slice(start, end), label, confidence: rounded(confidence) });
    }
    addValue(value, until) {
        const entity = this.all[this.all.length - 1];
        entity.value = value;
        if (until !== undefined)
            entity.until = until;
    }
}
/** A confidence to three decimals, without the noise of a 32-bit float. */
export function rounded(confidence) {
    return Math.round(confidence * 1000) / 1000;
}
