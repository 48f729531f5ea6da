import type { ComponentChildren, VNode } from "preact";
import { Button, Dialog, Notice } from "../../ui/index.ts";
import type { Job } from "../work/run.ts";
import { useJob } from "../work/use-job.ts";

interface RemoveDialogProps {
  title: string;
  /** The text of the button that does it. */
  action: string;
  job: Job<void>;
  onClose: () => void;
  children: ComponentChildren;
}

/** Asks before a job that cannot be undone. */
export function RemoveDialog({ title, action, job, onClose, children }: RemoveDialogProps): VNode {
  const { busy, error, run } = useJob();
  const remove = async (): Promise<void> => {
    if (await run((jobs) => job(jobs).then(() => true))) onClose();
  };
  return (
    <Dialog
      title={title}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button variant="danger" disabled={busy} onClick={remove}>
            {action}
          </Button>
        </>
      }
    >
      <p>{children} It cannot be undone.</p>
      {error && <Notice error>{error}</Notice>}
    </Dialog>
  );
}
