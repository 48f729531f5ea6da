import { signal } from "@preact/signals";
import { type Entity, type Extractor, load, type Span } from "whowhen";
import type { TrainedModel } from "./store/database.ts";
import type { MessageLog } from "./store/message-log.ts";
import { sameSpans } from "./store/spans.ts";

/** Only the latest edits are taught one by one. An import's many wait for the training that it starts. */
const MOST_LESSONS = 200;

interface Loaded {
  extractor: Extractor;
  model: TrainedModel;
  /** The spans that it has been told of, by their message's index. */
  taught: Map<number, readonly Span[]>;
}

/** Suggests spans: the last model, corrected by whatever has been confirmed since it was trained. */
export class Suggester {
  readonly loaded = signal<Loaded | undefined>(undefined);
  readonly #reloads = signal(0);
  /** What each message was offered when it was confirmed. The model may since have learned to offer nothing. */
  readonly #offered = new Map<number, readonly Entity[]>();

  constructor(readonly log: MessageLog) {}

  suggest(index: number, text: string): readonly Entity[] {
    return this.#offered.get(index) ?? this.loaded.peek()?.extractor.extract(text) ?? [];
  }

  /** Keeps a message's suggestions, for when its confirmation is undone. */
  remember(index: number, found: readonly Entity[]): void {
    this.#offered.set(index, found);
  }

  /** For when messages have been removed, so that the indexes mean others. */
  startOver(): void {
    this.loaded.value = undefined;
    this.#reloads.value++;
  }

  /** For an effect: gives what cancels the loading. */
  load(model: TrainedModel, file: Uint8Array): () => void {
    void this.#reloads.value;
    let isCurrent = true;
    void load(file).then((extractor) => {
      if (!isCurrent) return;
      if (model.recipe !== this.loaded.peek()?.model.recipe) this.#offered.clear();
      this.loaded.value = { extractor, model, taught: new Map() };
    });
    return () => {
      isCurrent = false;
    };
  }

  /** For an effect: makes each correction count from the very next message, without waiting for a training. */
  teach(): void {
    const [loaded, messages] = [this.loaded.value, this.log.messages.value];
    if (!loaded) return;
    const { extractor, model, taught } = loaded;
    // A correction cannot be taken out of an extractor again.
    if ([...taught.keys()].some((index) => !messages[index]?.confirmed)) {
      taught.clear();
      this.#reloads.value = this.#reloads.peek() + 1;
      return;
    }
    for (const index of this.log.editedSince(model.entries).slice(-MOST_LESSONS)) {
      const message = messages[index];
      if (!message?.confirmed || message.labels) continue;
      const [known, { text, spans }] = [taught.get(index), message];
      if (known && sameSpans(known, spans)) continue;
      if (!sameSpans(extractor.extract(text), spans)) extractor.correct(text, spans);
      taught.set(index, spans);
    }
  }
}
