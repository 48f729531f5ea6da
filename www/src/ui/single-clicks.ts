/** iOS does not count taps, so one that follows another within this many milliseconds is taken for a repeat. */
const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PIXELS = 24;

let before: MouseEvent | undefined;
let last: MouseEvent | undefined;

// A key or a click elsewhere makes two taps two: one opens a dialog, Escape closes it, and the next opens it again.
addEventListener("click", (click) => ([before, last] = [last, click]), { capture: true });
addEventListener("keydown", () => (last = undefined), { capture: true });

function isRepeat(click: MouseEvent, byTime: boolean): boolean {
  if (!before) return false;
  if (click.detail !== 1 || !byTime) return click.detail > 1;
  const distance = Math.hypot(click.clientX - before.clientX, click.clientY - before.clientY);
  return click.timeStamp - before.timeStamp < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PIXELS;
}

/**
 * Drops the second click of a double click, which would decide whatever the first has brought under the pointer.
 * Buttons that step, such as Undo, opt out with `data-repeats`. `byTime` also drops a click that is not counted as a second.
 */
export function dropRepeatedClick(click: MouseEvent, byTime = matchMedia("(hover: none)").matches): void {
  if (!isRepeat(click, byTime) || !(click.target as Element).closest("a.button, button:not([data-repeats])")) return;
  click.preventDefault();
  click.stopPropagation();
}
