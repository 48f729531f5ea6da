import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, IconButton } from "./Button.tsx";

interface ToastOptions {
  action?: { label: string; run: () => void };
  /** Stays until it is dismissed. */
  sticky?: boolean;
}

interface Toast extends ToastOptions {
  text: string;
  error?: boolean;
}

const SHOWN_MS = 6000;
const MOST_SHOWN = 3;
const shown = signal<Toast[]>([]);

function dismiss(item: Toast): void {
  shown.value = shown.value.filter((other) => other !== item);
}

function show(item: Toast): void {
  shown.value = [...shown.value.filter(({ text }) => text !== item.text), item].slice(-MOST_SHOWN);
  if (!item.sticky) setTimeout(() => dismiss(item), SHOWN_MS);
}

export function toast(text: string, options: ToastOptions = {}): void {
  show({ text, ...options });
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Shows an error until it is dismissed. */
export function toastError(error: unknown): void {
  show({ text: messageOf(error), error: true, sticky: true });
}

export function Toasts(): VNode {
  const region = useRef<HTMLDivElement>(null);
  // Showing the popover anew lifts it above any dialog that has opened since. Safari 16 has no popovers.
  useLayoutEffect(() => {
    region.current?.togglePopover?.(false);
    region.current?.togglePopover?.(true);
  }, [shown.value]);
  return (
    <div ref={region} class="toasts" popover="manual" aria-live="polite">
      {shown.value.map((item) => (
        <div key={item.text} class={item.error ? "toast error" : "toast"} role={item.error ? "alert" : "status"}>
          {item.text}
          {item.action && (
            <Button
              variant="quiet"
              onClick={() => {
                dismiss(item);
                item.action?.run();
              }}
            >
              {item.action.label}
            </Button>
          )}
          <IconButton icon={X} label="Dismiss" onClick={() => dismiss(item)} />
        </div>
      ))}
    </div>
  );
}
