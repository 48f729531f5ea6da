import { Download } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Button, download, LabelChip, Notice, plural } from "../../ui/index.ts";
import { Curve, points } from "../parts/Curve.tsx";
import { fileName } from "../parts/file-name.ts";
import { Tick } from "../parts/Tick.tsx";
import { Training } from "../parts/Training.tsx";
import { usePages } from "../parts/use-pages.tsx";
import type { Session } from "../session.ts";
import { updateProject } from "../store/database.ts";

export function ModelTab({ session }: { session: Session }): VNode {
  const name = fileName(session.project.value.name, "model");
  const file = session.modelFile.value;
  const behind = file && session.model.value?.entries !== session.log.entries.value;
  return (
    <div class="columns">
      <Scores session={session} />
      <div class="stack">
        <section class="card stack" aria-labelledby="model">
          <h2 id="model">Your model</h2>
          <Training session={session} />
          {behind && <Notice>Your latest edits are not in the model until it has been retrained.</Notice>}
          <Button variant="primary" icon={Download} disabled={!file} onClick={() => file && download(name, file)}>
            Download model
          </Button>
          <p class="muted small">
            Pass the file’s bytes to <code>load</code>, or run <code>whowhen tag --model {name}</code>.
          </p>
        </section>
        <Rules session={session} />
      </div>
    </div>
  );
}

function Scores({ session }: { session: Session }): VNode {
  const score = session.model.value?.score;
  return (
    <section class="card stack" aria-labelledby="scores">
      <h2 id="scores">F1 on held-out messages</h2>
      {score && <p class="figure">{points(score.f1)}</p>}
      <Curve session={session} width={360} height={170} />
      {score && (
        <>
          <table class="figures small">
            <thead>
              <tr>
                <th>Label</th>
                {["Precision", "Recall", "F1", "Spans"].map((heading) => (
                  <th key={heading} class="number">
                    {heading}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {score.labels.map(({ label, precision, recall, f1, support }) => (
                <tr key={label}>
                  <td>
                    <LabelChip label={label} name={label} hue={session.hueOf(label)} />
                  </td>
                  <td class="number">{points(precision)}</td>
                  <td class="number">{points(recall)}</td>
                  <td class="number">{points(f1)}</td>
                  <td class="number">{support}</td>
                </tr>
              ))}
            </tbody>
          </table>
          <p class="muted small">
            Scored on {plural(score.heldOut, "confirmed message")}, with a copy of the model that never saw them.
          </p>
        </>
      )}
    </section>
  );
}

function Rules({ session }: { session: Session }): VNode {
  const { id, rulesOff } = session.project.value;
  const model = session.model.value;
  const rules = useMemo(() => (model ? session.studio.rules(model.bytes) : []), [model]);
  const { page, pager } = usePages(rules, 10);
  const switchRule = (rule: string, on: boolean): Promise<unknown> =>
    updateProject(id, ({ rulesOff }) => ({
      rulesOff: on ? rulesOff.filter((off) => off !== rule) : [...rulesOff, rule],
    }));
  return (
    <section class="card stack" aria-labelledby="rules">
      <h2 id="rules">Learned rules</h2>
      <p class="muted small">
        {rules.length > 0
          ? "They correct the tagger, in this order. A rule that you switch off stays off after retraining."
          : "None so far. A rule is learned where the tagger makes the same mistake again and again."}
      </p>
      <ul class="plain-list small">
        {page.map((rule) => (
          <li key={rule}>
            <Tick checked={!rulesOff.includes(rule)} onChange={(on) => switchRule(rule, on)}>
              {rule}
            </Tick>
          </li>
        ))}
      </ul>
      {pager}
    </section>
  );
}
