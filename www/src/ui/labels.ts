import type { MessageKind } from "whowhen";

const SHIPPED = new Map<string, { name: string; hue: number }>([
  ["PER", { name: "Person", hue: 5 }],
  ["LOC", { name: "Place", hue: 150 }],
  ["ORG", { name: "Organisation", hue: 300 }],
  ["DATE", { name: "Date", hue: 90 }],
  ["TIME", { name: "Time", hue: 240 }],
  ["PHONE", { name: "Phone", hue: 50 }],
  ["EMAIL", { name: "Email", hue: 195 }],
  ["URL", { name: "Link", hue: 270 }],
  ["EVENT", { name: "Event", hue: 330 }],
  ["DURATION", { name: "Duration", hue: 218 }],
  ["REPEAT", { name: "Repeat", hue: 108 }],
  ["MONEY", { name: "Money", hue: 132 }],
  ["CODE", { name: "Code", hue: 28 }],
  ["REF", { name: "Reference", hue: 172 }],
]);

/** The labels of the shipped models. */
export const SHIPPED_LABELS: string[] = [...SHIPPED.keys()];

/** A label in plain words: `PER` is "Person". */
export function labelName(label: string): string {
  return SHIPPED.get(label)?.name ?? label;
}

/** A label's colour as an OKLCH hue. The theme sets the lightness, so every hue is readable, light or dark. */
export function labelHue(label: string): number {
  return SHIPPED.get(label)?.hue ?? 120;
}

export const KIND_NAMES: Record<MessageKind, string> = {
  appointment: "Appointment",
  callback: "Call to return",
  bill: "Bill",
  delivery: "Parcel",
  payment: "Payment",
  code: "Code",
  junk: "Junk",
  other: "Other",
};
