import { UserPlus } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, Dialog, download, Field } from "../../ui/index.ts";
import { type Card, contactFile } from "../handoff/contact-card.ts";
import { fileNameFor } from "../handoff/text.ts";
import { isNumber } from "../phones.ts";
import type { StoredEntity } from "../store/model.ts";
import type { Row } from "../store/views.ts";
import { type Closable, openDialog } from "./stack.tsx";

/** Fills the card in from the message, starting with the entity that the user picked. */
export function openContactDialog({ message, sender, phone = "" }: Row, picked?: StoredEntity): void {
  const entities = picked ? [picked, ...message.entities] : message.entities;
  const first = (wanted: string): string | undefined => {
    const entity = entities.find(({ label }) => label === wanted);
    return entity && (entity.value ?? message.text.slice(entity.start, entity.end));
  };
  const senderName = message.mine || isNumber(sender) ? "" : sender;
  // A number that stands in a message is as often someone else's as the sender's.
  const name =
    picked?.label === "PER" || first("PHONE") ? (first("PER") ?? senderName) : senderName || (first("PER") ?? "");
  const isSender = name === senderName || !senderName;
  const card = { name, phone: first("PHONE") ?? (isSender ? phone : ""), email: first("EMAIL") ?? "" };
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
