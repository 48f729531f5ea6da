import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Language } from "whowhen";
import { navigate } from "../../route.ts";
import { Button, Dialog, Field, LANGUAGE_NAMES, SHIPPED_LABELS } from "../../ui/index.ts";
import { Choice } from "../parts/Choice.tsx";
import { database, write } from "../store/database.ts";
import { labelNameFault, withLabels } from "../store/labels.ts";
import type { Settings } from "../store/schema.ts";

const FIRST_LABELS: Record<Settings["base"], string> = { shipped: SHIPPED_LABELS.join(", "), nothing: "PER, LOC, ORG" };

export function NewProject({ onClose }: { onClose: () => void }): VNode {
  const [name, setName] = useState("");
  const [lang, setLang] = useState<Language>("en");
  const [base, setBase] = useState<Settings["base"]>("shipped");
  const [typedLabels, setTypedLabels] = useState<string>();
  const labelList = typedLabels ?? FIRST_LABELS[base];
  const names = labelList.split(",").flatMap((label) => label.trim() || []);
  const fault = names.map((label) => labelNameFault(label, [])).find(Boolean);

  const create = async (): Promise<void> => {
    if (fault) return;
    const labels = withLabels([], names);
    const settings: Settings = {
      name: name.trim() || "Untitled",
      lang,
      base,
      labels,
      patterns: [],
      order: "least-sure",
      rulesOff: [],
      curve: [],
    };
    navigate("annotate", await write(() => database.projects.add(settings)));
  };

  return (
    <Dialog
      title="New project"
      onClose={onClose}
      onSubmit={create}
      actions={
        <Button type="submit" variant="primary">
          Create project
        </Button>
      }
    >
      <Field label="Name">
        <input placeholder="Untitled" value={name} onInput={(event) => setName(event.currentTarget.value)} />
      </Field>
      <Choice
        label="Language"
        hint="For another language with spaces between words, pick any but Korean and start from nothing."
        options={LANGUAGE_NAMES}
        value={lang}
        onChange={setLang}
      />
      <Choice
        label="Start from"
        options={{ shipped: "The shipped model", nothing: "Nothing: learn only from me" }}
        value={base}
        onChange={setBase}
      />
      <Field label="Labels" hint="With commas between them. You can change them later." error={fault}>
        <input value={labelList} onInput={(event) => setTypedLabels(event.currentTarget.value)} />
      </Field>
    </Dialog>
  );
}
