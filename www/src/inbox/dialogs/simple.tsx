import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, Dialog, messageOf, Notice, Spinner } from "../../ui/index.ts";
import { job } from "../client.ts";
import { openDialog } from "./stack.tsx";

const STEPS = { reading: "Reading the file", sorting: "Finding appointments and calls", saving: "Saving" };
/** A task that is over sooner needs no dialog. */
const PATIENCE_MS = 200;

export function ProgressDialog(): VNode | null {
  const [due, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!due || !job.value) return null;
  const { step, share, cancel } = job.value;
  return (
    <Dialog
      title={`${STEPS[step]}…`}
      onClose={cancel}
      actions={
        <Button disabled={step === "saving"} onClick={cancel}>
          Cancel
        </Button>
      }
    >
      {share > 0 ? <progress aria-label={STEPS[step]} value={share} /> : <Spinner label="Working" />}
      <p class="muted small">This all happens on your device. If you cancel, nothing is changed.</p>
    </Dialog>
  );
}

export function showFailure(title: string, error: unknown): void {
  openDialog((close) => (
    <Dialog
      title={title}
      onClose={close}
      actions={
        <Button variant="primary" onClick={close}>
          OK
        </Button>
      }
    >
      <Notice error>{messageOf(error)}</Notice>
      <p class="muted small">Nothing in your inbox was changed.</p>
    </Dialog>
  ));
}

/** Asks before something that cannot be undone. */
export function askFirst(title: string, action: string, body: ComponentChildren): Promise<boolean> {
  return new Promise((resolve) => {
    openDialog((close) => {
      const answer = (agreed: boolean) => (): void => {
        close();
        resolve(agreed);
      };
      const actions = (
        <>
          <Button onClick={answer(false)}>Cancel</Button>
          <Button variant="danger" onClick={answer(true)}>
            {action}
          </Button>
        </>
      );
      return (
        <Dialog title={title} onClose={answer(false)} actions={actions}>
          <p>{body}</p>
        </Dialog>
      );
    });
  });
}
