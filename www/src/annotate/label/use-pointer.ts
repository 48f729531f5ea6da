import { type Signal, useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Range } from "../store/schema.ts";
import { overlaps, sameRange } from "../store/spans.ts";
import type { Editor } from "./editor.ts";
import { covering, type Edge, spanOrCell, withEdgeAt } from "./selection.ts";

type Event = PointerEvent & { currentTarget: HTMLElement };

interface Gesture {
  first: Range;
  /** The handle that is held, and how far from the middle of its line. */
  handle?: { edge: Edge; of: Range; offsetY: number };
}

interface Pointer {
  /** What is being dragged over. It becomes the selection when the pointer lifts. */
  dragged: Signal<Range | undefined>;
  handlers: Record<`onPointer${"Down" | "Move" | "Up" | "Cancel"}`, (event: Event) => void>;
}

/** The cell on the nearest line that is nearest to a point, so that the gaps between words count too. */
function cellNear(area: HTMLElement, x: number, y: number): Range | undefined {
  let nearest: { cell: HTMLElement; distance: number } | undefined;
  for (const cell of area.querySelectorAll<HTMLElement>("[data-start]")) {
    for (const { left, right, top, bottom } of cell.getClientRects()) {
      const distance = Math.max(left - x, x - right, 0) + 1000 * Math.max(top - y, y - bottom, 0);
      if (!nearest || distance < nearest.distance) nearest = { cell, distance };
    }
  }
  return nearest && { start: Number(nearest.cell.dataset.start), end: Number(nearest.cell.dataset.end) };
}

/** Click or tap to select, drag to select more, and drag a handle to resize. */
export function usePointer(editor: Editor): Pointer {
  const gesture = useRef<Gesture | undefined>(undefined);
  const dragged = useSignal<Range | undefined>(undefined);

  const stop = (): void => {
    gesture.current = undefined;
    dragged.value = undefined;
  };

  const onPointerDown = (event: Event): void => {
    const target = event.target as HTMLElement;
    const first = cellNear(target.closest("mark") ?? event.currentTarget, event.clientX, event.clientY);
    if (!first || event.button !== 0) return;
    const edge = target.dataset.edge as Edge | undefined;
    const of = editor.selection.value;
    const line = target.parentElement?.getBoundingClientRect();
    const offsetY = line ? event.clientY - (line.top + line.bottom) / 2 : 0;
    gesture.current = edge && of ? { first, handle: { edge, of, offsetY } } : { first };
    event.currentTarget.setPointerCapture(event.pointerId);
  };

  const onPointerMove = (event: Event): void => {
    if (!gesture.current) return;
    const { first, handle } = gesture.current;
    const cell = cellNear(event.currentTarget, event.clientX, event.clientY - (handle?.offsetY ?? 0));
    if (!cell) return;
    if (handle) dragged.value = withEdgeAt(dragged.value ?? handle.of, handle.edge, cell);
    else if (dragged.value || !sameRange(first, cell)) dragged.value = covering(first, cell);
  };

  const onPointerUp = (event: Event): void => {
    const [held, range] = [gesture.current, dragged.value];
    stop();
    if (range && held?.handle) editor.resize(range);
    else if (range) editor.selection.value = range;
    else if (held) editor.selection.value = afterTap(editor, held.first, event);
  };

  return { dragged, handlers: { onPointerDown, onPointerMove, onPointerUp, onPointerCancel: stop } };
}

/**
 * A finger has no Shift key, so a second tap extends a selection that has no label yet, or lets go of it. A suggestion
 * is no obstacle: the selection can end inside it, and a second tap on it takes the one word.
 */
function afterTap(editor: Editor, cell: Range, event: Event): Range | undefined {
  const [selection, selected] = [editor.selection.value, editor.selected.value];
  const target = spanOrCell(cell, editor.marks.value);
  if (!selection) return target;
  if (event.shiftKey) return covering(selection, cell);
  if (event.pointerType !== "touch") return target;
  if (selected) return selected.suggested && overlaps(selected, cell) ? cell : target;
  if (editor.marks.value.some((mark) => !mark.suggested && overlaps(mark, cell))) return target;
  return overlaps(selection, cell) ? undefined : covering(selection, cell);
}
