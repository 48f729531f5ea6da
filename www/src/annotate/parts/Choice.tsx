import type { VNode } from "preact";
import { Field } from "../../ui/index.ts";

interface ChoiceProps<T extends string> {
  label: string;
  hint?: string | undefined;
  /** Each value, with its text. */
  options: Record<T, string>;
  value: T;
  onChange: (value: T) => void;
}

/** A labelled drop-down list. */
export function Choice<T extends string>({ label, hint, options, value, onChange }: ChoiceProps<T>): VNode {
  return (
    <Field label={label} hint={hint}>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value as T)}>
        {(Object.keys(options) as T[]).map((option) => (
          <option key={option} value={option}>
            {options[option]}
          </option>
        ))}
      </select>
    </Field>
  );
}
