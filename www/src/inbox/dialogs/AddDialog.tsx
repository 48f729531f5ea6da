import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, Dialog, DropZone, Field } from "../../ui/index.ts";
import { importFiles, importText } from "../importing.tsx";
import { now } from "../time.ts";
import { type Closable, openDialog } from "./stack.tsx";

export const ACCEPTED = ".xml,.txt,.zip,.json,.csv,.tsv,.vcf";

export function openAddDialog(text = ""): void {
  openDialog((close) => <AddDialog initial={text} close={close} />);
}

function AddDialog({ initial, close }: Closable & { initial: string }): VNode {
  const [text, setText] = useState(initial);
  const [from, setFrom] = useState("");
  const [time, setTime] = useState(now().slice(0, 16));
  const submit = async (): Promise<void> => {
    if (await importText({ text, from: from.trim(), time })) close();
  };
  const actions = (
    <Button variant="primary" type="submit" disabled={!text.trim()}>
      Add
    </Button>
  );
  return (
    <Dialog title="Add messages" onClose={close} onSubmit={submit} actions={actions}>
      {!initial && (
        <DropZone
          multiple
          accept={ACCEPTED}
          onFiles={(files) => {
            close();
            importFiles(files);
          }}
        >
          <p>Drop a chat export or a phonebook here</p>
        </DropZone>
      )}
      <Field label={initial ? "Message" : "Or paste a message, or a whole chat"}>
        <textarea rows={4} value={text} onInput={(event) => setText(event.currentTarget.value)} />
      </Field>
      <div class="inbox-fields wide">
        <Field label="From" hint="Optional. One sender's messages are read together.">
          <input value={from} autocomplete="off" onInput={(event) => setFrom(event.currentTarget.value)} />
        </Field>
        <Field label="Sent" hint="“Tomorrow” counts from this day.">
          <input
            type="datetime-local"
            required
            min="1970-01-02T00:00"
            max="2999-12-31T23:59"
            value={time}
            onInput={(event) => setTime(event.currentTarget.value)}
          />
        </Field>
      </div>
    </Dialog>
  );
}
