import { Trash2, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { Button, formatClock, formatDate, Highlighted, plural } from "../../ui/index.ts";
import { reread, undoCorrection } from "../actions.ts";
import { inbox } from "../client.ts";
import { askFirst } from "../dialogs/simple.tsx";
import { SOURCE_NAMES } from "../format.ts";
import type { Source } from "../import/types.ts";
import type { ListedImport } from "../store/service.ts";
import { useAnswer } from "./use-answer.ts";

async function remove({ id, name, contacts }: ListedImport): Promise<void> {
  const held =
    contacts > 0
      ? "Its contacts are deleted"
      : "Its messages are deleted, with their appointments and your edits to those";
  if (!(await askFirst(`Remove “${name}”?`, "Remove", `${held}. What another import also held stays.`))) return;
  await reread((...rest) => inbox().removeImport(id, ...rest), "The import is removed.");
}

function factsOf({ source, time, messages, contacts }: ListedImport): string {
  return [
    SOURCE_NAMES[source as Source],
    contacts > 0 ? plural(contacts, "contact") : plural(messages, "message"),
    time && `${formatDate(time.slice(0, 10))}, ${formatClock(time)}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** Every import and correction, each with the way to take it back. */
export function History(): VNode | null {
  const history = useAnswer(() => inbox().history());
  if (!history) return null;
  return (
    <>
      <section class="card inbox-history" aria-label="Imports">
        <h2>Imports</h2>
        {history.imports.length === 0 && <p class="muted">Nothing has been imported.</p>}
        <ul>
          {history.imports.map((record) => (
            <li key={record.id}>
              <div>
                <b>{record.name}</b>
                <p class="muted small">{factsOf(record)}</p>
              </div>
              <Button variant="quiet" icon={Trash2} onClick={() => remove(record)}>
                Remove
              </Button>
            </li>
          ))}
        </ul>
      </section>
      <section class="card inbox-history" aria-label="Corrections">
        <h2>Corrections</h2>
        {history.corrections.length === 0 && <p class="muted">Tap any highlight in a message to correct it.</p>}
        <ul>
          {history.corrections.map((correction, index) => (
            <li key={index}>
              <Highlighted {...correction} />
              <Button variant="quiet" icon={Undo2} onClick={() => undoCorrection(correction)}>
                Undo
              </Button>
            </li>
          ))}
        </ul>
      </section>
    </>
  );
}
