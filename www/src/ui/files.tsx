import { FolderOpen } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button, type ButtonProps } from "./Button.tsx";

interface PickerProps {
  accept?: string;
  multiple?: boolean;
  onFiles: (files: [File, ...File[]]) => void;
}

function deliver(list: FileList | null | undefined, onFiles: PickerProps["onFiles"]): void {
  const [first, ...rest] = list ?? [];
  if (first) onFiles([first, ...rest]);
}

/** A button that opens the file picker. */
export function FileButton({ accept, multiple, onFiles, ...button }: PickerProps & ButtonProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={multiple}
        onChange={({ currentTarget }) => {
          deliver(currentTarget.files, onFiles);
          // Otherwise picking the same file again is not a change.
          currentTarget.value = "";
        }}
      />
    </>
  );
}

/** An area to drop files on, with a button for those who cannot drag. */
export function DropZone({ children, ...picker }: PickerProps & { children: ComponentChildren }): VNode {
  const [over, setOver] = useState(false);
  return (
    <section
      class={over ? "drop-zone over" : "drop-zone"}
      aria-label="Drop files here"
      onDragOver={(event) => {
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setOver(false);
        deliver(event.dataTransfer?.files, picker.onFiles);
      }}
    >
      {children}
      <FileButton icon={FolderOpen} {...picker}>
        {picker.multiple ? "Choose files" : "Choose a file"}
      </FileButton>
    </section>
  );
}

/** Saves a file to the user's downloads. */
export function download(name: string, content: Blob | string | Uint8Array, type = "application/octet-stream"): void {
  const url = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  // Safari reads the blob some time after the click.
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
