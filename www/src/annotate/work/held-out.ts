/** Which confirmed messages are kept out of training, to be scored on. */
import type { Message } from "../store/schema.ts";

/** With this many confirmed messages that have spans, there is always a score. */
export const ENOUGH_TO_SCORE = 20;
/** Fewer held-out spans than this give a score that is only noise. */
const FEWEST_SCORED_SPANS = 5;
const ONE_IN = 5;

function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

export function countWithSpans(messages: readonly Message[]): number {
  return messages.reduce((count, { confirmed, spans }) => count + Number(confirmed && spans.length > 0), 0);
}

/**
 * One text in five, by its hash, so that a text and its copies stay on one side. Where chance leaves too few spans
 * there, more texts are borrowed. It is empty while there is too little to score.
 */
export function heldOutTexts(confirmed: readonly Message[]): Set<string> {
  const hashed = confirmed.map(({ text, spans }) => ({ text, spans: spans.length, hash: hashOf(text) }));
  const held = hashed.filter(({ hash }) => hash % ONE_IN === 0);
  let spans = held.reduce((sum, message) => sum + message.spans, 0);
  if (spans < FEWEST_SCORED_SPANS && countWithSpans(confirmed) < ENOUGH_TO_SCORE) return new Set();
  const spare = hashed.filter((message) => message.hash % ONE_IN !== 0 && message.spans > 0);
  for (const message of spare.sort((a, b) => a.hash - b.hash)) {
    if (spans >= FEWEST_SCORED_SPANS) break;
    held.push(message);
    spans += message.spans;
  }
  return new Set(held.map(({ text }) => text));
}
