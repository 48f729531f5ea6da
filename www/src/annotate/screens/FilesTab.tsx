import { Download } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { CorpusFormat } from "whowhen/studio";
import { Button, download, Notice, plural } from "../../ui/index.ts";
import { Choice } from "../parts/Choice.tsx";
import { fileName } from "../parts/file-name.ts";
import { CORPUS_FORMATS, ONLY_CONFIRMED } from "../parts/formats.ts";
import type { Session } from "../session.ts";
import { useJob } from "../work/use-job.ts";
import { Import } from "./Import.tsx";
import { Imports } from "./Imports.tsx";

export function FilesTab({ session }: { session: Session }): VNode {
  return (
    <div class="columns">
      <div class="stack">
        <Import session={session} />
        <Imports session={session} />
      </div>
      <Export session={session} />
    </div>
  );
}

function Export({ session }: { session: Session }): VNode {
  const { id, name } = session.project.value;
  const job = useJob();
  const [format, setFormat] = useState<CorpusFormat>("jsonl");
  const [scope, setScope] = useState<"confirmed" | "all">("confirmed");
  const [total, confirmed] = [session.log.messages.value.length, session.log.confirmed.value];
  const onlyConfirmed = scope === "confirmed" || ONLY_CONFIRMED.includes(format);
  const count = onlyConfirmed ? confirmed : total;
  const save = async (): Promise<void> => {
    const file = await job.run((jobs) => jobs.exportProject(id, format, onlyConfirmed));
    if (file) download(fileName(`${name} ${format}`, file.name.replace(/.*\./, "")), file.bytes);
  };
  return (
    <section class="card stack" aria-labelledby="export">
      <h2 id="export">Export</h2>
      <Choice label="Export as" options={CORPUS_FORMATS} value={format} onChange={setFormat} />
      <Choice
        label="Messages"
        options={{ confirmed: "Confirmed ones", all: "All" }}
        value={scope}
        onChange={setScope}
      />
      {scope === "all" && count < total && (
        <Notice>
          {CORPUS_FORMATS[format]} cannot say that nobody has checked a message, so it leaves out{" "}
          {plural(total - count, "unconfirmed message")}.
        </Notice>
      )}
      {job.error && <Notice error>{job.error}</Notice>}
      <Button variant="primary" icon={Download} disabled={count === 0} aria-busy={job.busy} onClick={save}>
        Export {plural(count, "message")}
      </Button>
    </section>
  );
}
