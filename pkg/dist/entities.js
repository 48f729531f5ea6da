/** Gathers the entities that the engine reports for one text. */
export class Entities {
    all = [];
    #text;
    constructor(text) {
        this.#text = text;
    }
    add(start, end, label, confidence) {
        this.all.push({ start, end, text: this.#text.slice(start, end), label, confidence });
    }
    addValue(value, until, zone, currency, guessed) {
        const entity = this.all[this.all.length - 1];
        entity.value = value;
        if (until !== undefined)
            entity.until = until;
        if (zone !== undefined)
            entity.zone = zone;
        if (currency !== undefined)
            entity.currency = currency;
        if (guessed)
            entity.guessed = true;
    }
}
