import { UserPlus } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, Dialog, download, Field } from "../../ui/index.ts";
import { inbox } from "../client.ts";
import { type Card, contactFile } from "../handoff/contact-card.ts";
import { contactDetails } from "../handoff/contact-details.ts";
import { fileNameFor } from "../handoff/text.ts";
import type { StoredEntity } from "../store/model.ts";
import type { Row } from "../store/rows.ts";
import { type Closable, openDialog } from "./stack.tsx";

/** Fills the card in from the message, or from the entity that the user picked. */
export async function openContactDialog(row: Row, picked?: StoredEntity): Promise<void> {
  const card = contactDetails(row, await inbox().myNames(), picked);
  openDialog((close) => <ContactDialog initial={card} close={close} />);
}

function ContactDialog({ initial, close }: Closable & { initial: Card }): VNode {
  const [card, setCard] = useState(initial);
  const field = (name: keyof Card, label: string, type: "text" | "tel" | "email"): VNode => (
    <Field label={label}>
      <input
        type={type as "text"}
        required={name === "name"}
        value={card[name]}
        onInput={({ currentTarget: { value } }) => setCard((current) => ({ ...current, [name]: value }))}
      />
    </Field>
  );
  const save = (): void => {
    download(fileNameFor(card.name, "vcf"), contactFile(card), "text/vcard");
    close();
  };
  const actions = (
    <Button variant="primary" type="submit" icon={UserPlus}>
      Add to contacts
    </Button>
  );
  return (
    <Dialog title="New contact" onClose={close} onSubmit={save} actions={actions}>
      {field("name", "Name", "text")}
      <div class="inbox-fields wide">
        {field("phone", "Phone", "tel")}
        {field("email", "Email", "email")}
      </div>
    </Dialog>
  );
}
