import type { ComponentChild, RefObject, VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Range } from "../store/schema.ts";
import { overlaps } from "../store/spans.ts";
import type { Editor } from "./editor.ts";
import { usePointer } from "./use-pointer.ts";

/** The message, drawn cell by cell, with its spans and the selection. */
export function MessageText({ editor, area }: { editor: Editor; area: RefObject<HTMLDivElement | null> }): VNode {
  const { dragged, handlers } = usePointer(editor);
  const { text } = editor.message.value;
  const cells = editor.cells.value;
  const selection = dragged.value ?? editor.selection.value;
  useEffect(() => {
    area.current?.querySelector(".selected")?.scrollIntoView({ block: "nearest" });
  }, [editor.selection.value]);

  let nextCell = 0;
  const isSelected = (range: Range): boolean => selection !== undefined && overlaps(range, selection);
  const gap = (start: number, end: number): ComponentChild =>
    start < end && <span class={isSelected({ start, end }) ? "selected" : undefined}>{text.slice(start, end)}</span>;
  /** To be called for each stretch of the text in turn. */
  const draw = (from: number, to: number): ComponentChild[] => {
    const parts: ComponentChild[] = [];
    let position = from;
    for (let cell = cells[nextCell]; cell && cell.end <= to; cell = cells[++nextCell]) {
      parts.push(
        gap(position, cell.start),
        <span class={isSelected(cell) ? "cell selected" : "cell"} data-start={cell.start} data-end={cell.end}>
          {cell.start === selection?.start && <span class="handle" data-edge="start" />}
          {text.slice(cell.start, cell.end)}
          {cell.end === selection?.end && <span class="handle" data-edge="end" />}
        </span>,
      );
      position = cell.end;
    }
    return [...parts, gap(position, to)];
  };

  const parts: ComponentChild[] = [];
  let position = 0;
  for (const { start, end, label, suggested } of editor.marks.value) {
    parts.push(
      draw(position, start),
      <mark
        class={suggested ? "entity suggested" : "entity"}
        style={{ "--hue": String(editor.session.hueOf(label)) }}
        data-label={label}
      >
        {draw(start, end)}
      </mark>,
    );
    position = end;
  }
  return (
    <div
      ref={area}
      class="message-text highlighted"
      role="application"
      aria-label="Message to label"
      aria-describedby="selection-status"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the focus, to be worked by keyboard
      tabIndex={0}
      {...handlers}
    >
      {parts}
      {draw(position, text.length)}
    </div>
  );
}
