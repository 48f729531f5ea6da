import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { navigate } from "../../route.ts";
import { Button, Dialog, Field, LANGUAGE_NAMES, SHIPPED_LABELS, toastError } from "../../ui/index.ts";
import { Choice } from "../parts/Choice.tsx";
import { database, write } from "../store/database.ts";
import { labelCountFault, labelNameFault, withLabels } from "../store/labels.ts";
import type { Settings } from "../store/schema.ts";

const FIRST_LABELS: Record<Settings["base"], string> = { shipped: SHIPPED_LABELS.join(", "), nothing: "PER, LOC, ORG" };

const LANGUAGE_CODE = " *[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})* *";
const OTHER = "other";
const BASES = { shipped: "The shipped model", nothing: "Nothing: learn only from me" };

export function NewProject({ onClose }: { onClose: () => void }): VNode {
  const [name, setName] = useState("");
  const [listed, setListed] = useState("en");
  const [code, setCode] = useState("");
  const [chosenBase, setBase] = useState<Settings["base"]>("shipped");
  const isCreating = useRef(false);
  const isShipped = listed !== OTHER;
  const [lang, base] = isShipped ? [listed, chosenBase] : [code.trim().toLowerCase(), "nothing" as const];
  const [typedLabels, setTypedLabels] = useState<string>();
  const labelList = typedLabels ?? FIRST_LABELS[base];
  const names = labelList.split(",").flatMap((label) => label.trim() || []);
  const fault =
    names.map((label) => labelNameFault(label, [])).find(Boolean) ??
    labelCountFault({ base, labels: [], renamed: {} }, names);

  const create = async (): Promise<void> => {
    if (fault || isCreating.current) return;
    isCreating.current = true;
    const labels = withLabels([], names);
    const settings: Settings = {
      name: name.trim() || "Untitled",
      lang,
      base,
      labels,
      renamed: {},
      imports: [],
      patterns: [],
      order: "least-sure",
      rulesOff: [],
      curve: [],
    };
    try {
      navigate("annotate", await write(() => database.projects.add(settings)));
    } catch (error) {
      isCreating.current = false;
      toastError(error);
    }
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
      <Choice<string>
        label="Language"
        options={{ ...LANGUAGE_NAMES, [OTHER]: "Another one" }}
        value={listed}
        onChange={setListed}
      />
      {isShipped ? (
        <Choice label="Start from" options={BASES} value={base} onChange={setBase} />
      ) : (
        <Field label="Its code" hint="Such as de or pt-BR. No model ships for it, so yours learns only from you.">
          <input
            required
            pattern={LANGUAGE_CODE}
            autocapitalize="off"
            spellcheck={false}
            value={code}
            onInput={(event) => setCode(event.currentTarget.value)}
          />
        </Field>
      )}
      <Field label="Labels" hint="With commas between them. You can change them later." error={fault}>
        <input value={labelList} onInput={(event) => setTypedLabels(event.currentTarget.value)} />
      </Field>
    </Dialog>
  );
}
