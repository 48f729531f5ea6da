import { useEffect, useState } from "preact/hooks";
import { takeShares } from "../../pwa/shares.ts";
import { openAddDialog } from "../dialogs/AddDialog.tsx";
import { importFiles } from "../importing.tsx";

const inDialog = (): boolean => document.querySelector("dialog[open]") !== null;

function receive([file, ...more]: Iterable<File>, text: string): void {
  if (file) importFiles([file, ...more]);
  else if (text.trim()) openAddDialog(text);
}

/** Takes in whatever is dropped or pasted anywhere on the screen, or was shared. Tells whether a file is held over it. */
export function useIncoming(): boolean {
  const [dragging, setDragging] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const onDragOver = (event: DragEvent): void => {
      // Also behind a dialog, or the browser would leave the app to show the file.
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(!inDialog());
    };
    const onDrop = (event: DragEvent): void => {
      setDragging(false);
      if (event.defaultPrevented || !event.dataTransfer?.files.length) return;
      event.preventDefault();
      if (!inDialog()) receive(event.dataTransfer.files, "");
    };
    const onPaste = (event: ClipboardEvent): void => {
      if (!event.clipboardData || inDialog() || event.target instanceof HTMLInputElement) return;
      event.preventDefault();
      receive(event.clipboardData.files, event.clipboardData.getData("text"));
    };
    addEventListener("dragover", onDragOver, { signal });
    addEventListener("dragleave", (event) => event.relatedTarget || setDragging(false), { signal });
    addEventListener("drop", onDrop, { signal });
    addEventListener("paste", onPaste, { signal });
    takeShares().then(({ files, text }) => receive(files, text));
    return () => listening.abort();
  }, []);
  return dragging;
}
