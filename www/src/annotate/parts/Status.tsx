import type { VNode } from "preact";
import type { Message } from "../store/schema.ts";

export const STATUS_NAMES = { open: "To do", confirmed: "Confirmed", empty: "Checked, nothing here" };

export function statusOf({ confirmed, spans }: Message): keyof typeof STATUS_NAMES {
  if (!confirmed) return "open";
  return spans.length > 0 ? "confirmed" : "empty";
}

export function Status({ message }: { message: Message }): VNode {
  return <span class={message.confirmed ? "status done" : "status"}>{STATUS_NAMES[statusOf(message)]}</span>;
}
