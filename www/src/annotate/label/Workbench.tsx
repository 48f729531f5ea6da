import { ArrowLeft, Check, CircleOff, Keyboard, Redo2, SkipForward, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Button, IconButton, Segmented } from "../../ui/index.ts";
import { Status } from "../parts/Status.tsx";
import type { Session } from "../session.ts";
import { Everywhere } from "./Everywhere.tsx";
import { byCharacter, Editor } from "./editor.ts";
import { KeyHelp } from "./KeyHelp.tsx";
import { useKeys } from "./keys.ts";
import { MessageText } from "./MessageText.tsx";
import { SelectionTools, SpanActions } from "./SelectionTools.tsx";

/** One message, and all that can be done with it. */
export function Workbench({ session, index }: { session: Session; index: number }): VNode {
  const { log, queue } = session;
  const { labels, lang } = session.project.value;
  const editor = useMemo(() => new Editor(session, index), [session, index]);
  const area = useRef<HTMLDivElement>(null);
  const [everywhere, setEverywhere] = useState<{ phrase: string; label: string }>();
  const [helping, setHelping] = useState(false);
  const message = editor.message.value;

  useLayoutEffect(() => {
    const focusMessage = (): void => area.current?.focus({ preventScroll: true });
    // After a click on a control, the keys must work on the message, and Enter not press that control again.
    const afterClick = (): unknown => setTimeout(focusMessage);
    focusMessage();
    addEventListener("pointerup", afterClick);
    return () => removeEventListener("pointerup", afterClick);
  }, []);
  const undo = (): Promise<void> => log.undo((changed) => queue.show(changed));
  const redo = (): Promise<void> => log.redo((changed) => queue.show(changed));
  const labelEverywhere = (): void => {
    const span = editor.selected.value;
    if (span) setEverywhere({ phrase: message.text.slice(span.start, span.end), label: span.label });
  };
  const snap = (toCharacters: boolean): void => {
    byCharacter.value = toCharacters;
  };

  useKeys({
    ...Object.fromEntries(labels.map(({ name, key }) => [key, () => editor.label(name)])),
    ArrowLeft: () => editor.move(-1),
    ArrowRight: () => editor.move(1),
    "Shift+ArrowLeft": () => editor.extend(-1),
    "Shift+ArrowRight": () => editor.extend(1),
    "Ctrl+Shift+ArrowLeft": () => editor.nudge("start", -1),
    "Ctrl+Shift+ArrowRight": () => editor.nudge("start", 1),
    " ": () => editor.accept(),
    Delete: () => editor.remove(),
    Backspace: () => editor.remove(),
    Escape: () => {
      editor.selection.value = undefined;
    },
    Enter: () => editor.confirm(),
    "Shift+Enter": () => editor.confirm([]),
    ArrowDown: () => queue.next(),
    ArrowUp: () => queue.back(),
    "Ctrl+z": undo,
    "Ctrl+Shift+z": redo,
    "Ctrl+y": redo,
    "*": labelEverywhere,
    ".": () => snap(!byCharacter.value),
    "?": () => setHelping(true),
  });

  return (
    <>
      <section class="card stack workbench" aria-label="Message">
        <header class="row">
          <h2>Message {(index + 1).toLocaleString("en")}</h2>
          <Status message={message} />
          <span class="grow" />
          <Segmented
            label="Select by"
            options={{ unit: lang === "ko" ? "Syllables" : "Words", character: "Characters" }}
            value={byCharacter.value ? "character" : "unit"}
            onChange={(choice) => snap(choice === "character")}
          />
          <span class="history">
            <IconButton icon={Undo2} label="Undo" data-repeats disabled={!log.canUndo.value} onClick={undo} />
            <IconButton icon={Redo2} label="Redo" data-repeats disabled={!log.canRedo.value} onClick={redo} />
            <IconButton icon={Keyboard} label="Keys" class="for-keyboards" onClick={() => setHelping(true)} />
          </span>
        </header>
        <MessageText editor={editor} area={area} />
        <SelectionTools editor={editor} />
        <footer>
          <SpanActions editor={editor} onEverywhere={labelEverywhere} />
          <div class="row message-actions">
            <IconButton
              icon={ArrowLeft}
              label="Back"
              data-repeats
              disabled={queue.trail.value.length === 0}
              onClick={() => queue.back()}
            />
            <IconButton icon={SkipForward} label="Skip" data-repeats onClick={() => queue.next()} />
            <span class="grow" />
            <Button icon={CircleOff} onClick={() => editor.confirm([])}>
              Nothing here
            </Button>
            <Button variant="primary" icon={Check} onClick={() => editor.confirm()}>
              Confirm <kbd aria-hidden>Enter</kbd>
            </Button>
          </div>
        </footer>
      </section>
      {everywhere && <Everywhere session={session} {...everywhere} onClose={() => setEverywhere(undefined)} />}
      {helping && <KeyHelp onClose={() => setHelping(false)} />}
    </>
  );
}
