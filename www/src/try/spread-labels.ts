const GAP_PX = 4;

/** Moves the labels above a box's highlights sideways, so that on each line none covers another or leaves the box. */
export function spreadLabels(box: HTMLElement): void {
  const edge = box.getBoundingClientRect().right - GAP_PX;
  const labels = Array.from(box.querySelectorAll("mark"), (mark) => {
    const { left = 0, top = 0, height = 0 } = mark.getClientRects()[0] ?? {};
    return { mark, home: left, left, top, height, width: Number.parseFloat(getComputedStyle(mark, "::before").width) };
  });
  type Label = (typeof labels)[number];
  const onOneLine = (a: Label, b: Label | undefined): b is Label =>
    b !== undefined && Math.abs(a.top - b.top) < a.height;

  for (const [index, label] of labels.entries()) {
    const before = labels[index - 1];
    if (onOneLine(label, before)) label.left = Math.max(label.left, before.left + before.width + GAP_PX);
  }
  for (const [index, label] of [...labels.entries()].reverse()) {
    const after = labels[index + 1];
    label.left = Math.min(label.left, (onOneLine(label, after) ? after.left - GAP_PX : edge) - label.width);
    label.mark.style.setProperty("--shift", `${label.left - label.home}px`);
  }
}
