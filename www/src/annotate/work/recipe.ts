import type { Settings } from "../store/schema.ts";

/** The settings that go into a model. When this changes, the model is out of date. */
export function recipeOf({ labels, patterns, base, renamed }: Settings): string {
  return JSON.stringify([base, labels.map(({ name }) => name), patterns, renamed]);
}
