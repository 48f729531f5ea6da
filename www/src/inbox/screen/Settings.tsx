import { ArchiveRestore, BookUser, Download, RefreshCw, Trash2 } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { navigate } from "../../route.ts";
import { Button, countries, download, FileButton, plural, toast } from "../../ui/index.ts";
import { reconfigure } from "../actions.ts";
import { change, inbox } from "../client.ts";
import { askFirst } from "../dialogs/simple.tsx";
import { importFiles, restore } from "../importing.tsx";
import type { Summary } from "../store/views.ts";
import { today } from "../time.ts";
import { clearFilters } from "./Filters.tsx";

async function forget(list: "contacts" | "corrections"): Promise<void> {
  const warning = "Your messages stay, and are read again without them.";
  if (await askFirst(`Forget your ${list}?`, "Forget", warning)) await reconfigure({ forget: list });
}

async function backUp(): Promise<void> {
  download(`whowhen-inbox-${today()}.json`, await inbox().backup(), "application/json");
}

async function deleteEverything(): Promise<void> {
  const warning = "Every message, appointment, contact and correction in this inbox is deleted. This cannot be undone.";
  if (!(await askFirst("Delete everything?", "Delete everything", warning))) return;
  await change(inbox().deleteEverything());
  clearFilters();
  navigate("inbox");
  toast("The inbox is empty.");
}

export function Settings({ messages, contacts, corrections, region }: Summary): VNode {
  const regions = useMemo(countries, []);
  const phonebook = contacts > 0 ? `${plural(contacts, "contact")}. They help` : "A vCard or CSV file helps";
  return (
    <div class="card inbox-settings">
      <Setting title="Phonebook" text={`${phonebook} to find names, and the numbers to call back.`}>
        <FileButton icon={BookUser} multiple accept=".vcf,.csv" onFiles={importFiles}>
          Import contacts
        </FileButton>
        {contacts > 0 && (
          <Button variant="quiet" onClick={() => forget("contacts")}>
            Forget
          </Button>
        )}
      </Setting>
      <Setting
        title="Corrections"
        text={`${plural(corrections, "correction")}. Each can be undone under History. After an update, read again to use the new models.`}
      >
        <Button icon={RefreshCw} disabled={messages === 0} onClick={() => reconfigure({})}>
          Read all again
        </Button>
        {corrections > 0 && (
          <Button variant="quiet" onClick={() => forget("corrections")}>
            Forget
          </Button>
        )}
      </Setting>
      <Setting
        title="Country"
        text="Decides whether 3/4 in a message is in March or April, and the country code of a number whose sender has none."
      >
        <select
          aria-label="Country"
          value={region}
          onChange={(event) => reconfigure({ region: event.currentTarget.value })}
        >
          <option value="">By each message's language</option>
          {regions.map(({ code, name }) => (
            <option key={code} value={code}>
              {name}
            </option>
          ))}
        </select>
      </Setting>
      <Setting
        title="Backup"
        text="Your inbox is only in this browser, which may clear it. A backup holds all of it, and is not encrypted."
      >
        <Button icon={Download} onClick={backUp}>
          Back up
        </Button>
        <FileButton icon={ArchiveRestore} accept=".json" onFiles={([file]) => restore(file)}>
          Restore
        </FileButton>
      </Setting>
      <Setting
        title="Start again"
        text="Deletes all that the inbox holds from this device. Projects under Annotate stay."
      >
        <Button variant="danger" icon={Trash2} onClick={deleteEverything}>
          Delete everything
        </Button>
      </Setting>
    </div>
  );
}

function Setting({ title, text, children }: { title: string; text: string; children: ComponentChildren }): VNode {
  return (
    <section aria-label={title}>
      <div>
        <h2>{title}</h2>
        <p class="muted small">{text}</p>
      </div>
      <div class="row">{children}</div>
    </section>
  );
}
