/** A number that is written without a country code is in its sender's country, wherever the reader is. */
import type { Entity, Triaged } from "whowhen";

function isNational({ label, text }: Entity): boolean {
  return label === "PHONE" && !/^\W*(?:\+|00)/.test(text);
}

/**
 * The engine goes by the sender's country only where `from` is a number, but it is given names, for its titles.
 * So a message with such a number is read once more, alone and from its sender's number, by `readFromNumber`.
 */
export function inSendersCountry(result: Triaged, readFromNumber: () => Triaged | undefined): Triaged {
  const again = result.entities.some(isNational) && readFromNumber();
  if (!again) return result;
  const dialled = (entity: Entity): Entity =>
    (isNational(entity) &&
      again.entities.find((other) => isNational(other) && other.start === entity.start && other.end === entity.end)) ||
    entity;
  const entities = result.entities.map(dialled);
  // Read alone it may be no request, and the number for the call is then the one that the thread gave.
  const chosen =
    result.call?.number && entities[result.entities.findIndex(({ value }) => value === result.call?.number)];
  const number = again.call?.number ?? (chosen ? chosen.value : undefined);
  return { ...result, entities, call: result.call && { ...result.call, number } };
}
