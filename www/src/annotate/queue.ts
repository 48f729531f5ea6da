import { signal } from "@preact/signals";
import { indexAfter } from "./store/entries.ts";
import type { Message } from "./store/schema.ts";

/** Which message is shown, which comes next, and the way back. */
export class Queue {
  /** Nothing when no message is left to do. */
  readonly current = signal<number | undefined>(undefined);
  readonly trail = signal<number[]>([]);
  readonly #passed = new Set<number>();

  /** `ranking` gives the indexes to take first, in order. The rest come as in the file. */
  constructor(
    readonly messages: () => readonly Message[],
    readonly ranking: () => Iterable<number>,
  ) {}

  show(index: number | undefined): void {
    const current = this.current.value;
    if (index === current) return;
    if (current !== undefined) this.trail.value = [...this.trail.value, current];
    this.current.value = index;
  }

  back(): void {
    const previous = this.trail.value.at(-1);
    if (previous === undefined) return;
    this.trail.value = this.trail.value.slice(0, -1);
    this.current.value = previous;
  }

  /** Goes on to an unconfirmed message. Those that were skipped come again after all the others. */
  next(): void {
    if (this.current.value !== undefined) this.#passed.add(this.current.value);
    let next = this.#find();
    if (next === undefined) {
      this.#passed.clear();
      next = this.#find();
    }
    this.show(next);
  }

  /** Stays with the same messages when others have been removed. */
  followRemoval(removed: readonly number[]): void {
    const current = this.current.value;
    this.current.value = current === undefined ? undefined : indexAfter(removed, current);
    this.trail.value = this.trail.value.flatMap((index) => indexAfter(removed, index) ?? []);
    this.#passed.clear();
  }

  #find(): number | undefined {
    const messages = this.messages();
    const isOpen = (index: number): boolean => messages[index]?.confirmed === false && !this.#passed.has(index);
    for (const index of this.ranking()) if (isOpen(index)) return index;
    const after = (this.current.value ?? -1) + 1;
    for (let step = 0; step < messages.length; step++) {
      const index = (after + step) % messages.length;
      if (isOpen(index)) return index;
    }
    return undefined;
  }
}
