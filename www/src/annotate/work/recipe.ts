import type { Settings } from "../store/schema.ts";

/** The settings that go into a model. When this changes, the model is out of date. */
export function recipeOf({ labels, patterns, base }: Settings): string {
  return JSON.stringify([base, labels.map(({ name }) => name), patterns]);
}

/** One text in five, by its hash, so that a text and its copies stay on one side for good. */
export function isHeldOut(text: string): boolean {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0) % 5 === 0;
}
