import { cloneElement, type VNode } from "preact";
import { useId } from "preact/hooks";

interface FieldProps {
  label: string;
  hint?: string | undefined;
  error?: string | undefined;
  /** One input, select or textarea. */
  children: VNode;
}

/** A control with its label, and its hint or error below. */
export function Field({ label, hint, error, children }: FieldProps): VNode {
  const id = useId();
  const note = error ?? hint;
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {cloneElement(children, { id, "aria-invalid": Boolean(error), "aria-describedby": note && `${id}-note` })}
      {note && (
        <p id={`${id}-note`} class={error ? "error-text" : "muted small"} role={error ? "alert" : undefined}>
          {note}
        </p>
      )}
    </div>
  );
}

interface SegmentedProps<T extends string> {
  label: string;
  /** Each value, with its text. */
  options: Record<T, string>;
  value: T;
  onChange: (value: T) => void;
}

/** A choice of one from a few, as a row of pills. */
export function Segmented<T extends string>({ label, options, value, onChange }: SegmentedProps<T>): VNode {
  const name = useId();
  return (
    <fieldset class="segmented" aria-label={label}>
      {(Object.keys(options) as T[]).map((option) => (
        <label key={option}>
          <input
            class="covering"
            type="radio"
            name={name}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          {options[option]}
        </label>
      ))}
    </fieldset>
  );
}
