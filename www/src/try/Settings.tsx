import type { VNode } from "preact";
import type { Language } from "whowhen";
import { Field } from "../ui/index.ts";
import { COUNTRY_NAMES, defaultRegion } from "./regions.ts";
import { draft, edit } from "./session.ts";

const COUNTRY_OPTIONS = Array.from(COUNTRY_NAMES, ([code, name]) => (
  <option key={code} value={code}>
    {name}
  </option>
));

/** What values are worked out from. */
export function Settings({ lang }: { lang: Language }): VNode {
  const { now, region } = draft.value;
  return (
    <div class="try-settings">
      <Field label="Country" hint="For phones, money and date order.">
        <select value={region} onChange={(event) => edit({ region: event.currentTarget.value })}>
          <option value="">{COUNTRY_NAMES.get(defaultRegion(lang))} (default)</option>
          {COUNTRY_OPTIONS}
        </select>
      </Field>
      <Field label="Sent at" hint="Empty means the present.">
        <input
          type="datetime-local"
          max="9999-12-31T23:59"
          value={now}
          onInput={(event) => edit({ now: event.currentTarget.value })}
        />
      </Field>
    </div>
  );
}
