import { X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "./Button.tsx";

interface DialogProps {
  title: string;
  onClose: () => void;
  /** Called on Enter in a field, or on a button of `type="submit"`. */
  onSubmit?: () => void;
  /** The buttons at the foot. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. The focus returns to where it was. */
export function Dialog({ title, onClose, onSubmit, actions, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const [openedAt] = useState(location.hash);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  useLayoutEffect(() => {
    // Going back leaves the screen that the dialog belongs to. This is heard before that screen is replaced.
    const leave = (): void => {
      if (location.hash !== openedAt) onClose();
    };
    addEventListener("popstate", leave);
    return () => removeEventListener("popstate", leave);
  }, [onClose]);
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit?.();
  };
  return (
    <dialog
      ref={dialog}
      class="dialog"
      aria-labelledby={titleId}
      onCancel={(event) => event.target === dialog.current && onClose()}
    >
      <form class="stack" onSubmit={submit}>
        <h2 id={titleId}>{title}</h2>
        {children}
        {actions && <footer class="row">{actions}</footer>}
      </form>
      <IconButton class="dialog-close" icon={X} label="Close" onClick={onClose} />
    </dialog>
  );
}
