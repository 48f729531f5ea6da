import { RefreshCw } from "lucide-preact";
import type { VNode } from "preact";
import { Button, Notice, plural } from "../../ui/index.ts";
import type { Session } from "../session.ts";

/** What the model has learned from, with the button that retrains it or cancels. */
export function Training({ session }: { session: Session }): VNode {
  const { trainer } = session;
  const progress = trainer.progress.value;
  const model = session.model.value;
  const idle = progress === undefined;
  const learned = model ? `Trained on ${plural(model.confirmed, "confirmed message")}` : "Not trained yet";
  return (
    <div class="stack training">
      <div class="row">
        <div class="grow small">
          <p class="muted">{idle ? learned : "Training…"}</p>
          {!idle && <progress aria-label="Training" value={progress} />}
        </div>
        <Button
          icon={idle ? RefreshCw : undefined}
          onClick={() => (idle ? trainer.train(session.trainingInput.value) : trainer.cancel())}
        >
          {idle ? "Retrain" : "Cancel"}
        </Button>
      </div>
      {trainer.error.value && <Notice error>{trainer.error.value}</Notice>}
    </div>
  );
}
