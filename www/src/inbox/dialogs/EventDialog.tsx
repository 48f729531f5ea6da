import { CalendarPlus } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Button, Dialog, download, Field } from "../../ui/index.ts";
import { change, inbox } from "../client.ts";
import { formatClock, formatDate } from "../format.ts";
import { calendarFile } from "../handoff/calendar.ts";
import { fileNameFor } from "../handoff/text.ts";
import type { CalendarEvent, Plan } from "../store/model.ts";
import { eventOf } from "../store/plans.ts";
import { deviceTimeZone } from "../time.ts";
import type { Closable } from "./stack.tsx";

export function downloadEvents(plans: readonly Plan[]): void {
  const title = plans.length === 1 && plans[0] ? eventOf(plans[0]).title : "appointments";
  download(fileNameFor(title, "ics"), calendarFile(plans), "text/calendar");
}

export function EventDialog({ plan, close }: Closable & { plan: Plan }): VNode {
  const [event, setEvent] = useState(eventOf(plan));
  const zones = useMemo(() => Intl.supportedValuesOf("timeZone"), []);
  const bind = (field: keyof CalendarEvent): { value: string; onInput: (input: Event) => void } => ({
    value: event[field],
    onInput: ({ target }) => setEvent((current) => ({ ...current, [field]: (target as HTMLInputElement).value })),
  });
  /** An edit outlasts later messages, so the user is shown where the two differ. */
  const said = (field: "date" | "time" | "where", format: (value: string) => string = String): string | undefined =>
    plan.found[field] && plan.found[field] !== event[field]
      ? `The messages say ${format(plan.found[field])}.`
      : undefined;
  const save = async (): Promise<Plan | undefined> => {
    const saved = await change(inbox().edit(plan.uid, event));
    close();
    return saved;
  };
  const saveAndDownload = async ({ currentTarget }: Event): Promise<void> => {
    const saved = (currentTarget as HTMLButtonElement).form?.reportValidity() && (await save());
    if (saved) downloadEvents([saved]);
  };

  const actions = (
    <>
      <Button type="submit">Save</Button>
      <Button variant="primary" icon={CalendarPlus} onClick={saveAndDownload}>
        Save and add to calendar
      </Button>
    </>
  );
  return (
    <Dialog title="Edit appointment" onClose={close} onSubmit={save} actions={actions}>
      <Field label="Title">
        <input required {...bind("title")} />
      </Field>
      <div class="inbox-fields">
        <Field label="Date" hint={said("date", formatDate)}>
          <input type="date" required min="1970-01-01" max="2999-12-31" {...bind("date")} />
        </Field>
        <Field label="Starts" hint={said("time", formatClock) ?? "Empty for all day."}>
          <input type="time" {...bind("time")} />
        </Field>
        <Field label="Ends" hint="Empty for one hour.">
          <input type="time" disabled={!event.time} {...bind("until")} />
        </Field>
      </div>
      <div class="inbox-fields wide">
        <Field label="Place" hint={said("where")}>
          <input {...bind("where")} />
        </Field>
        <Field label="Time zone">
          <select disabled={!event.time} {...bind("timeZone")}>
            <option value="">{deviceTimeZone()} (this device)</option>
            {zones.map((zone) => (
              <option key={zone}>{zone}</option>
            ))}
          </select>
        </Field>
      </div>
      <Field label="Notes">
        <textarea rows={4} {...bind("notes")} />
      </Field>
    </Dialog>
  );
}
