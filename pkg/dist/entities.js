/** Gathers the entities that the engine reports for one text. */
export class Entities {
    all = [];
    #text;
    #labels;
    constructor(text, labels) {
        this.#text = text;
        this.#labels = labels;
    }
    add(start, end, label, confidence, value, until) {
        const entity = {
            start,
            end,
            text: this.#text.slice(start, end),
            label: this.#labels[label],
            confidence: Math.round(confidence * 1000) / 1000,
        };
        if (value !== undefined)
            entity.value = value;
        if (until !== undefined)
            entity.until = until;
        this.all.push(entity);
    }
}
