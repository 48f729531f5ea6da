import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Span } from "whowhen";
import { Highlighted } from "../ui/index.ts";
import type { Range } from "./selection.ts";
import { spreadLabels } from "./spread-labels.ts";

interface MessageBoxProps {
  text: string;
  spans: readonly Span[] | undefined;
  onText: (text: string) => void;
  onSelect: (selection: Range) => void;
}

/** A plain textarea over a highlighted copy of its text, so that input methods, undo and paste all stay native. */
export function MessageBox({ text, spans, onText, onSelect }: MessageBoxProps): VNode {
  const copy = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = copy.current;
    if (!box) return;
    const spread = (): void => spreadLabels(box);
    // An observer reports once at its start too, before the next paint.
    const observer = new ResizeObserver(spread);
    observer.observe(box);
    document.fonts.addEventListener("loadingdone", spread);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener("loadingdone", spread);
    };
  }, [spans]);

  const followSelection = ({ currentTarget }: { currentTarget: HTMLTextAreaElement }): void =>
    onSelect({ start: currentTarget.selectionStart, end: currentTarget.selectionEnd });
  return (
    <div class="message-box">
      <div ref={copy} aria-hidden>
        {/* The space gives a last, empty line its height. */}
        <Highlighted text={`${text} `} spans={spans ?? []} />
      </div>
      <textarea
        aria-label="Message"
        placeholder="Type or paste a message"
        spellcheck={false}
        value={text}
        onInput={(event) => {
          onText(event.currentTarget.value);
          followSelection(event);
        }}
        onKeyUp={followSelection}
        onClick={followSelection}
        onSelect={followSelection}
      />
    </div>
  );
}
