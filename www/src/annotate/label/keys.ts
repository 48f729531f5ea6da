import { useLayoutEffect } from "preact/hooks";

/** What each key does, by its name with `Ctrl+` and `Shift+` before it. */
export type KeyMap = Record<string, () => unknown>;

export const KEY_HELP: [keys: string, action: string][] = [
  ["← →", "Select the word or span before or after"],
  ["Shift ← →", "Select more or less, or move a span’s end"],
  ["Ctrl Shift ← →", "Move the start"],
  ["1 2 3", "Give the selection the label that has this key"],
  ["Space", "Accept the selected suggestion"],
  ["Delete", "Remove the selected span"],
  ["*", "Label every occurrence of the selected span"],
  [".", "Select by character, or by word again"],
  ["Esc", "Select nothing"],
  ["Enter", "Confirm the message as it is shown"],
  ["Shift Enter", "Confirm that there is nothing here"],
  ["↓ ↑", "Skip the message, or go back"],
  ["Ctrl Z", "Undo"],
  ["Ctrl Shift Z", "Redo"],
];

/** A key by what it types, and then by where it is: a Korean or French layout types no Latin letter or digit there. */
function namesOf(event: KeyboardEvent): string[] {
  const control = event.ctrlKey || event.metaKey;
  // Which symbols need Shift depends on the layout.
  const shift = event.shiftKey && (control || event.key.length > 1);
  const prefix = `${control ? "Ctrl+" : ""}${shift ? "Shift+" : ""}`;
  const typed = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const placed = /^[a-z0-9]$/.test(typed) ? undefined : /^(?:Key|Digit)(.)$/.exec(event.code)?.[1]?.toLowerCase();
  return (placed ? [typed, placed] : [typed]).map((name) => prefix + name);
}

/** Whether the focused control has a use of its own for the key. */
function isTaken({ target, key, altKey }: KeyboardEvent): boolean {
  const within = (selector: string): boolean => target instanceof Element && target.closest(selector) !== null;
  if (altKey || within("dialog")) return true;
  if (within("[type=radio]")) return key === " " || key.startsWith("Arrow");
  return within("input, select, textarea") || (["Enter", " "].includes(key) && within("button, a"));
}

export function useKeys(keys: KeyMap): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const action = namesOf(event)
        .map((name) => keys[name])
        .find(Boolean);
      if (!action || isTaken(event)) return;
      event.preventDefault();
      // A held Enter must not confirm messages that nobody has read.
      if (!(event.repeat && event.key === "Enter")) action();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [keys]);
}
