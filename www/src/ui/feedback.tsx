import { LoaderCircle, type LucideIcon } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "./Button.tsx";

const PATIENCE_MS = 8000;

export function Spinner({ label }: { label: string }): VNode {
  return (
    <p class="spinner" role="status">
      <LoaderCircle aria-hidden />
      {label}
    </p>
  );
}

/** A spinner for a download that may hang. Trying again reloads the page, which ends every request that it has open. */
export function Downloading({ label }: { label: string }): VNode {
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div class="row downloading">
      <Spinner label={slow ? `${label}. This is slow.` : label} />
      {slow && <Button onClick={() => location.reload()}>Try again</Button>}
    </div>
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
