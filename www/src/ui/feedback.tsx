import { LoaderCircle, type LucideIcon } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";

export function Spinner({ label }: { label: string }): VNode {
  return (
    <p class="spinner" role="status">
      <LoaderCircle aria-hidden />
      {label}
    </p>
  );
}

/** What stands in the place of a list with nothing in it. */
export function Empty(props: { icon: LucideIcon; title: string; children?: ComponentChildren }): VNode {
  return (
    <div class="empty">
      <props.icon aria-hidden />
      <h2>{props.title}</h2>
      {props.children}
    </div>
  );
}

export function Notice({ error, children }: { error?: boolean; children: ComponentChildren }): VNode {
  return (
    <div class={error ? "notice error" : "notice"} role={error ? "alert" : "status"}>
      {children}
    </div>
  );
}

/** A count with its noun: "1 message", "2,000 messages". */
export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? noun : nouns}`;
}
