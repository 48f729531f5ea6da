import { CalendarPlus } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Button, Dialog, download, Field, formatClock, formatDate, formatRepeat, toast } from "../../ui/index.ts";
import { change, inbox } from "../client.ts";
import { calendarFile } from "../handoff/calendar.ts";
import { fileNameFor } from "../handoff/text.ts";
import type { CalendarEvent, Plan } from "../store/model.ts";
import { eventOf } from "../store/plans.ts";
import { deviceTimeZone } from "../time.ts";
import { type Closable, openDialog } from "./stack.tsx";

const PLAIN_REPEATS = ["FREQ=DAILY", "FREQ=WEEKLY", "FREQ=WEEKLY;INTERVAL=2", "FREQ=MONTHLY", "FREQ=YEARLY"];

export function downloadEvents(plans: readonly Plan[]): void {
  const title = plans.length === 1 && plans[0] ? eventOf(plans[0]).title : "appointments";
  download(fileNameFor(title, "ics"), calendarFile(plans), "text/calendar");
}

export function openEditDialog(plan: Plan): void {
  const store = (event: CalendarEvent): Promise<Plan | undefined> => change(inbox().edit(plan.uid, event));
  openDialog((close) => (
    <EventDialog title="Edit appointment" found={plan.found} initial={eventOf(plan)} store={store} close={close} />
  ));
}

/** Makes an appointment of the message with this id. */
export async function openNewEventDialog(id: number): Promise<void> {
  const draft = await inbox().draft(id);
  const store = async (event: CalendarEvent): Promise<Plan | undefined> => {
    const plan = await change(inbox().makePlan(id, event));
    toast(`Added to your appointments, on ${formatDate(event.date)}.`);
    return plan;
  };
  openDialog((close) => <EventDialog title="New appointment" initial={draft} store={store} close={close} />);
}

interface EventDialogProps extends Closable {
  title: string;
  /** What the messages say. */
  found?: CalendarEvent;
  initial: CalendarEvent;
  store: (event: CalendarEvent) => Promise<Plan | undefined>;
}

function EventDialog({ title, found, initial, store, close }: EventDialogProps): VNode {
  const [event, setEvent] = useState(initial);
  const repeats = new Set([found?.repeat ?? "", initial.repeat, ...PLAIN_REPEATS].filter(Boolean));
  const zones = useMemo(() => Intl.supportedValuesOf("timeZone"), []);
  const bind = (field: keyof CalendarEvent): { value: string; onInput: (input: Event) => void } => ({
    value: event[field],
    onInput: ({ target }) => setEvent((current) => ({ ...current, [field]: (target as HTMLInputElement).value })),
  });
  /** An edit outlasts later messages, so the user is shown where the two differ. */
  const said = (field: "date" | "time" | "where", format: (value: string) => string = String): string | undefined =>
    found?.[field] && found[field] !== event[field] ? `The messages say ${format(found[field])}.` : undefined;
  // Closing first leaves nothing for a second tap to save again.
  const save = (): Promise<Plan | undefined> => {
    close();
    return store(event);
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
    <Dialog title={title} onClose={close} onSubmit={save} actions={actions}>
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
        <Field label="Last day" hint="Empty for one day.">
          <input type="date" min={event.date} max="2999-12-31" {...bind("lastDate")} />
        </Field>
        <Field label="Repeats">
          <select {...bind("repeat")}>
            <option value="">Never</option>
            {[...repeats].map((rule) => (
              <option key={rule} value={rule}>
                {formatRepeat(rule)}
              </option>
            ))}
          </select>
        </Field>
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
