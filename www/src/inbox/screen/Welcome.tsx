import { ClipboardPaste, FolderOpen, Sparkles } from "lucide-preact";
import type { VNode } from "preact";
import { Button, FileButton } from "../../ui/index.ts";
import { ACCEPTED, openAddDialog } from "../dialogs/AddDialog.tsx";
import { importExample, importFiles } from "../importing.tsx";

const HOW_TO_EXPORT = {
  WhatsApp: "In a chat: its menu or name, then Export chat. The .txt or the .zip.",
  SMS: "The .xml from the Android app SMS Backup & Restore, of any size.",
  KakaoTalk: "In a chat's settings: Export messages, as text. From a phone, Windows or a Mac.",
  Telegram: "In Telegram Desktop: Export chat history, with JSON as the format.",
  Messenger: "Download your information, with JSON as the format.",
  "CSV and contacts": "Any table of messages, and a phonebook as vCard, or as CSV from Google or Outlook.",
};

export function Welcome(): VNode {
  return (
    <>
      <section class="inbox-welcome">
        <h2>Drop in a chat. See what needs doing.</h2>
        <p class="muted">
          whowhen picks out the appointments, calls to return, bills and parcels, and hands them to your calendar and
          phone. It works offline, and no message leaves this device.
        </p>
        <div class="row">
          <FileButton variant="primary" icon={FolderOpen} multiple accept={ACCEPTED} onFiles={importFiles}>
            Choose files
          </FileButton>
          <Button icon={ClipboardPaste} onClick={() => openAddDialog()}>
            Paste a message
          </Button>
          <Button variant="quiet" icon={Sparkles} onClick={importExample}>
            Try an example
          </Button>
        </div>
      </section>
      <dl class="inbox-sources">
        {Object.entries(HOW_TO_EXPORT).map(([source, steps]) => (
          <div key={source}>
            <dt>{source}</dt>
            <dd class="muted small">{steps}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
