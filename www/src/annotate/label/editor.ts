import { computed, signal } from "@preact/signals";
import type { Session } from "../session.ts";
import type { Mark, Message, Range } from "../store/schema.ts";
import {
  clearRange,
  confirm,
  overlaps,
  putSpan,
  resizeSpan,
  sameRange,
  sameSpan,
  withSuggestions,
} from "../store/spans.ts";
import {
  characters,
  cutAtSpans,
  type Direction,
  type Edge,
  extend,
  neighbour,
  nudge,
  type Selection,
  spanOrCell,
} from "./selection.ts";

export const byCharacter = signal(false);

/** The editing of one message. The mouse, touch and the keyboard all come down to these actions. */
export class Editor {
  readonly selection = signal<Selection | undefined>(undefined);
  readonly message = computed(() => this.session.log.messages.value[this.index] as Message);
  readonly #text = computed(() => this.message.value.text);
  readonly #recipe = computed(() => this.session.suggester.loaded.value?.model.recipe);
  /** A retrained model waits for the next message, so that nothing changes just as the user confirms. */
  readonly #found = computed(() =>
    this.#recipe.value === undefined ? [] : this.session.suggester.suggest(this.index, this.#text.value),
  );
  readonly #units = computed(() =>
    byCharacter.value
      ? characters(this.#text.value)
      : this.session.studio.units(this.#text.value, this.session.project.peek().lang),
  );
  readonly marks = computed(() => {
    const labels = this.session.project.value.labels.map(({ name }) => name);
    const found = this.#found.value.filter(({ label }) => labels.includes(label));
    return withSuggestions(this.message.value, found);
  });
  readonly cells = computed(() => cutAtSpans(this.#units.value, this.marks.value));
  /** The span that is selected, if the selection is one. */
  readonly selected = computed<Mark | undefined>(() => {
    const selection = this.selection.value;
    return selection && this.marks.value.find((mark) => sameRange(mark, selection));
  });
  /** The selected span as the model found it, with its value, if the model found just that. */
  readonly selectedEntity = computed(() => {
    const span = this.selected.value;
    return span && this.#found.value.find((entity) => sameSpan(entity, span));
  });
  readonly canRemove = computed(() => {
    const selection = this.selection.value;
    return selection !== undefined && this.marks.value.some((mark) => overlaps(mark, selection));
  });

  constructor(
    readonly session: Session,
    readonly index: number,
  ) {}

  #edit(change: (message: Message) => Message): Promise<boolean> {
    return this.session.log.edit([this.index], change);
  }

  move(direction: Direction): void {
    const cell = neighbour(this.cells.value, this.selection.value, direction);
    if (cell) this.selection.value = spanOrCell(cell, this.marks.value);
  }

  extend(direction: Direction): void {
    const selection = this.selection.value;
    if (!selection) this.move(direction);
    else if (this.selected.value) this.nudge("end", direction);
    else this.selection.value = extend(this.cells.value, selection, direction);
  }

  nudge(edge: Edge, direction: Direction): void {
    const selection = this.selection.value;
    if (selection) this.resize(nudge(this.cells.value, selection, edge, direction));
  }

  /** Gives the selection new edges, and the selected span with it. */
  resize(range: Range): void {
    const span = this.selected.value;
    this.selection.value = { start: range.start, end: range.end };
    if (span && !sameRange(span, range)) void this.#edit((message) => resizeSpan(message, span, range));
  }

  label(label: string): void {
    const selection = this.selection.value;
    const span = this.selected.value;
    if (!selection) return;
    const { start, end } = selection;
    void this.#edit((message) => putSpan(message, span?.label === label ? span : { start, end, label }));
  }

  accept(): void {
    if (this.selected.value) this.label(this.selected.value.label);
  }

  remove(): void {
    const selection = this.selection.value;
    if (selection && this.canRemove.value) void this.#edit((message) => clearRange(message, selection));
  }

  /** Confirms the message with these spans and goes on. If that cannot be saved, the message comes back. */
  async confirm(spans: readonly Mark[] = this.marks.value): Promise<void> {
    const { queue, suggester } = this.session;
    if (!this.message.value.confirmed && this.#recipe.value) suggester.remember(this.index, this.#found.value);
    const saved = this.#edit((message) => confirm(message, spans));
    queue.next();
    if (!(await saved)) queue.show(this.index);
  }
}
