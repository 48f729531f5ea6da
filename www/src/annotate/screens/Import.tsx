import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { EXAMPLES } from "../../try/examples.ts";
import { Button, DropZone } from "../../ui/index.ts";
import type { Session } from "../session.ts";
import { ImportDialog } from "./ImportDialog.tsx";

export function Import({ session }: { session: Session }): VNode {
  const [files, setFiles] = useState<[File, ...File[]]>();
  const { lang } = session.project.value;
  const examples = (EXAMPLES as Record<string, readonly string[]>)[lang]?.join("\n");
  return (
    <section class="card stack" aria-labelledby="import">
      <h2 id="import">Add messages</h2>
      <DropZone multiple onFiles={setFiles}>
        <p>Drop plain text, a table, or another tool’s export.</p>
        <p class="muted small">
          JSONL, CoNLL, Hugging Face, doccano, Label Studio, Prodigy, spaCy, or brat as files or a zip
        </p>
      </DropZone>
      {examples && session.log.messages.value.length === 0 && (
        <Button variant="quiet" onClick={() => setFiles([new File([examples], "examples.txt")])}>
          No file at hand? Use a few examples
        </Button>
      )}
      {files && <ImportDialog session={session} files={files} onClose={() => setFiles(undefined)} />}
    </section>
  );
}
