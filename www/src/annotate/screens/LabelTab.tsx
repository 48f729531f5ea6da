import { ArrowLeft, PartyPopper } from "lucide-preact";
import type { VNode } from "preact";
import { href } from "../../route.ts";
import { Button, Empty, Segmented } from "../../ui/index.ts";
import { useKeys } from "../label/keys.ts";
import { Workbench } from "../label/Workbench.tsx";
import { Curve, points } from "../parts/Curve.tsx";
import { Training } from "../parts/Training.tsx";
import type { Session } from "../session.ts";
import { updateProject } from "../store/database.ts";
import { Import } from "./Import.tsx";

export function LabelTab({ session }: { session: Session }): VNode {
  const { id, order } = session.project.value;
  const index = session.queue.current.value;
  const score = session.model.value?.score;
  if (session.log.messages.value.length === 0) return <Import session={session} />;
  return (
    <div class="with-aside">
      {index === undefined ? (
        <Finished session={session} />
      ) : (
        <Workbench key={session.removals.value} session={session} index={index} />
      )}
      <aside class="card stack" aria-label="Model">
        <div class="stack next-order">
          <h2 class="eyebrow">Next message</h2>
          <Segmented
            label="Next message"
            options={{ "least-sure": "Least sure", file: "Next in file" }}
            value={order}
            onChange={(order) => updateProject(id, () => ({ order }))}
          />
        </div>
        <div>
          <h2 class="eyebrow">F1 on held-out messages</h2>
          {score && <p class="figure">{points(score.f1)}</p>}
        </div>
        <Curve session={session} width={260} height={120} />
        <Training session={session} />
      </aside>
    </div>
  );
}

function Finished({ session: { queue, log } }: { session: Session }): VNode {
  useKeys({ ArrowUp: () => queue.back(), "Ctrl+z": () => log.undo((changed) => queue.show(changed)) });
  return (
    <section class="card">
      <Empty icon={PartyPopper} title="Every message is confirmed">
        <p>Export your labels, download the model, or add more messages.</p>
        <div class="row">
          {queue.trail.value.length > 0 && (
            <Button icon={ArrowLeft} onClick={() => queue.back()}>
              Back
            </Button>
          )}
          <a class="button primary" href={href("annotate", log.project, "files")}>
            Import or export
          </a>
        </div>
      </Empty>
    </section>
  );
}
