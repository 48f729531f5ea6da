import { signal } from "@preact/signals";

const readHash = (): string[] => location.hash.split("/").slice(1).filter(Boolean);

/** The parts of the address after the `#`: `#/annotate/3/model` is `["annotate", "3", "model"]`. */
export const route = signal<string[]>(readHash());

addEventListener("hashchange", () => {
  route.value = readHash();
});

export function href(...parts: (string | number)[]): string {
  return `#/${parts.join("/")}`;
}

export function navigate(...parts: (string | number)[]): void {
  location.hash = href(...parts);
}
