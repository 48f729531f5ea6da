import type { VNode } from "preact";
import type { Entity, UnitExplanation } from "whowhen";
import { formatMoment, formatValue, KIND_NAMES, LabelChip, percent, plural } from "../ui/index.ts";
import { MOST_ROWS, type Reading } from "./reading.ts";
import { overlaps } from "./selection.ts";

/** The entities of a message with their values, the times that they add up to, and the message's kind. */
export function Found({ reading, isCorrected }: { reading: Reading; isCorrected: boolean }): VNode {
  const { explanation, moments, kind } = reading;
  // In a corrected message every span is the user's, and none is learned.
  const taught = isCorrected ? [] : explanation.units.filter(({ winner }) => winner === "profile");
  const dropped = taught.filter(({ label }) => !label).map(({ text }) => text);
  const unlisted = explanation.entities.length - MOST_ROWS;
  return (
    <>
      <Entities entities={explanation.entities.slice(0, MOST_ROWS)} taught={taught} />
      {unlisted > 0 && (
        <p class="muted">And {plural(unlisted, "more", "more")}. Copy the entities below for all of them.</p>
      )}
      <dl class="summary">
        {dropped.length > 0 && (
          <div>
            <dt>Learned</dt>
            <dd>No longer found: {dropped.join(" ")}</dd>
          </div>
        )}
        {moments.length > 0 && (
          <div>
            <dt>When</dt>
            {moments.slice(0, MOST_ROWS).map((moment) => (
              <dd key={moment.start}>{formatMoment(moment)}</dd>
            ))}
          </div>
        )}
        <div>
          <dt>Kind</dt>
          <dd>{KIND_NAMES[kind]}</dd>
        </div>
      </dl>
    </>
  );
}

function Entities({ entities, taught }: { entities: Entity[]; taught: UnitExplanation[] }): VNode {
  if (entities.length === 0) return <p class="muted">No names, places, dates or numbers in this message.</p>;
  return (
    <table class="figures found">
      <thead>
        <tr>
          <th>Label</th>
          <th>Text and value</th>
          <th class="number">Sure</th>
        </tr>
      </thead>
      <tbody>
        {entities.map((entity) => (
          <tr key={entity.start}>
            <td>
              <LabelChip label={entity.label} />
            </td>
            <td>
              <div class="reading">
                <b>{entity.text}</b>
                {entity.value && <data value={entity.value}>{formatValue(entity)}</data>}
                {taught.some((unit) => overlaps(unit, entity)) && <span class="learned">Learned from you</span>}
              </div>
            </td>
            <td class="number muted">{percent(entity.confidence)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
