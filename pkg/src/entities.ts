import type { EntitySink } from "../wasm/core.js";
import type { Entity } from "./types.ts";

/** Gathers the entities that the engine reports for one text. */
export class Entities implements EntitySink {
  readonly all: Entity[] = [];
  readonly #text: string;

  constructor(text: string) {
    this.#text = text;
  }

  add(start: number, end: number, label: string, confidence: number): void {
    this.all.push({ start, end, text: this.#text.slice(start, end), label, confidence });
  }

  addValue(value: string, until?: string, zone?: string, currency?: string, guessed?: boolean): void {
    const entity = this.all[this.all.length - 1] as Entity;
    entity.value = value;
    if (until !== undefined) entity.until = until;
    if (zone !== undefined) entity.zone = zone;
    if (currency !== undefined) entity.currency = currency;
    if (guessed) entity.guessed = true;
  }
}
