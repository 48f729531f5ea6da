import type { EntitySink } from "../wasm/core.js";
import type { Entity } from "./types.ts";

/** Gathers the entities that the engine reports for one text. */
export class Entities implements EntitySink {
  readonly all: Entity[] = [];
  readonly #text: string;
  readonly #labels: readonly string[];

  constructor(text: string, labels: readonly string[]) {
    this.#text = text;
    this.#labels = labels;
  }

  add(start: number, end: number, label: number, confidence: number, value?: string, until?: string): void {
    const entity: Entity = {
      start,
      end,
      text: this.#text.slice(start, end),
      label: this.#labels[label] as string,
      confidence: Math.round(confidence * 1000) / 1000,
    };
    if (value !== undefined) entity.value = value;
    if (until !== undefined) entity.until = until;
    this.all.push(entity);
  }
}
