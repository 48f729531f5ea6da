import { Plus, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, Field, IconButton, LabelChip } from "../../ui/index.ts";
import { Choice } from "../parts/Choice.tsx";
import type { Session } from "../session.ts";
import { updateProject } from "../store/database.ts";
import type { Settings } from "../store/schema.ts";

const HINT =
  "Such as INV-[0-9]{4}. Case counts, unless it starts with (?i). A group marks the span: order ([0-9]+) labels the " +
  "number alone. Write (?:…) for a group that marks nothing.";

type Pattern = Settings["patterns"][number];

function without(patterns: readonly Pattern[], { label, regex }: Pattern): Pattern[] {
  return patterns.filter((other) => other.label !== label || other.regex !== regex);
}

/** The user's own regular expressions. */
export function Patterns({ session }: { session: Session }): VNode {
  const { id, labels, patterns } = session.project.value;
  const [chosen, setChosen] = useState<string>();
  const [regex, setRegex] = useState("");
  const [fault, setFault] = useState<string>();
  const label = (labels.find(({ name }) => name === chosen) ?? labels.at(-1))?.name;

  const add = async (event: Event): Promise<void> => {
    event.preventDefault();
    const error = session.studio.checkPattern(regex);
    setFault(error);
    if (error || !label) return;
    const pattern = { label, regex };
    await updateProject(id, ({ patterns }) => ({ patterns: [...without(patterns, pattern), pattern] }));
    setRegex("");
  };

  return (
    <section class="card stack" aria-labelledby="patterns">
      <h2 id="patterns">Patterns</h2>
      <p class="muted small">Whatever a regular expression matches gets its label, here and in the model file.</p>
      <ul class="plain-list">
        {patterns.map((pattern) => (
          <li key={`${pattern.label} ${pattern.regex}`} class="row">
            <LabelChip label={pattern.label} name={pattern.label} hue={session.hueOf(pattern.label)} />
            <code class="grow">{pattern.regex}</code>
            <IconButton
              icon={Trash2}
              label={`Remove ${pattern.regex}`}
              onClick={() => updateProject(id, ({ patterns }) => ({ patterns: without(patterns, pattern) }))}
            />
          </li>
        ))}
      </ul>
      <form class="stack" onSubmit={add}>
        <Choice
          label="Label to give"
          options={Object.fromEntries(labels.map(({ name }) => [name, name]))}
          value={label ?? ""}
          onChange={setChosen}
        />
        <Field label="Regular expression" hint={HINT} error={fault}>
          <input
            class="regex"
            required
            spellcheck={false}
            autocapitalize="off"
            value={regex}
            onInput={(event) => setRegex(event.currentTarget.value)}
          />
        </Field>
        <Button type="submit" icon={Plus} disabled={!label}>
          Add pattern
        </Button>
      </form>
    </section>
  );
}
