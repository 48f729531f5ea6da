import { signal } from "@preact/signals";
import { Fragment, type VNode } from "preact";

export interface Closable {
  close: () => void;
}

const stack = signal<{ key: number; node: VNode }[]>([]);
let opened = 0;

/** Shows a dialog above any that are open, until it calls `close`. */
export function openDialog(render: (close: () => void) => VNode): void {
  const key = opened++;
  const close = (): void => {
    stack.value = stack.value.filter((dialog) => dialog.key !== key);
  };
  stack.value = [...stack.value, { key, node: render(close) }];
}

export function Dialogs(): VNode {
  return (
    <>
      {stack.value.map(({ key, node }) => (
        <Fragment key={key}>{node}</Fragment>
      ))}
    </>
  );
}
