import type { VNode } from "preact";
import type { Span } from "whowhen";
import { Highlighted } from "../ui/index.ts";

interface MessageBoxProps {
  text: string;
  spans: readonly Span[];
  onText: (text: string) => void;
  onCaret: (offset: number) => void;
}

/** A plain textarea over a highlighted copy of its text, so that input methods, undo and paste all stay native. */
export function MessageBox({ text, spans, onText, onCaret }: MessageBoxProps): VNode {
  const followCaret = (event: { currentTarget: HTMLTextAreaElement }): void =>
    onCaret(event.currentTarget.selectionStart);
  return (
    <div class="message-box">
      <div aria-hidden>
        {/* The space gives a last, empty line its height. */}
        <Highlighted text={`${text} `} spans={spans} />
      </div>
      <textarea
        aria-label="Message"
        placeholder="Type or paste a message"
        spellcheck={false}
        value={text}
        onInput={(event) => {
          onText(event.currentTarget.value);
          followCaret(event);
        }}
        onKeyUp={followCaret}
        onClick={followCaret}
      />
    </div>
  );
}
