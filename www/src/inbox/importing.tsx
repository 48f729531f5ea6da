/** The steps from a file or a text to messages in the inbox. */
import { proxy } from "comlink";
import { navigate } from "../route.ts";
import { plural, toast } from "../ui/index.ts";
import { reread } from "./actions.ts";
import { change, inbox, summary, withProgress } from "./client.ts";
import { PreviewDialog } from "./dialogs/PreviewDialog.tsx";
import { askFirst, showFailure } from "./dialogs/simple.tsx";
import { openDialog } from "./dialogs/stack.tsx";
import { encodingInWorker } from "./import/encoding-client.ts";
import type { Pasted } from "./import/pasted.ts";
import type { Choices } from "./import/types.ts";
import { exampleChat } from "./screen/example.ts";
import { clearFilters } from "./screen/Filters.tsx";
import type { Preview } from "./store/preview.ts";
import type { Summary } from "./store/views.ts";
import { today } from "./time.ts";

const failed = (error: unknown): void => showFailure("This could not be imported", error);

export async function importFiles(files: [File, ...File[]]): Promise<void> {
  try {
    if (await inbox().isBackup(files[0])) return await restore(files[0]);
    if (await open(files)) showPreview(await inbox().preview([]));
  } catch (error) {
    failed(error);
  }
}

/** A single message goes straight in, since there is nothing to ask about it. Tells whether the text could be read. */
export async function importText(pasted: Pasted): Promise<boolean> {
  try {
    await inbox().openPasted(pasted);
    const preview = await inbox().preview([]);
    return preview.parts[0]?.source === "pasted" ? await commit([], preview) : showPreview(preview);
  } catch (error) {
    failed(error);
    return false;
  }
}

export async function importExample(): Promise<void> {
  if (await open([exampleChat()])) await commit([], await inbox().preview([]));
}

function open(files: File[]): Promise<boolean> {
  return withProgress("reading", (onProgress) => inbox().open(files, proxy(encodingInWorker), onProgress));
}

function showPreview(preview: Preview): true {
  openDialog((close) => (
    <PreviewDialog
      first={preview}
      onCancel={() => {
        close();
        inbox().discard();
      }}
      onImport={(choices, latest) => {
        close();
        commit(choices, latest).catch(failed);
      }}
    />
  ));
  return true;
}

async function commit(choices: Choices[], { newMessages, newContacts, parts }: Preview): Promise<boolean> {
  const before = summary.value;
  const added = [newMessages && plural(newMessages, "message"), newContacts && plural(newContacts, "contact")];
  const nothing = parts[0]?.source === "pasted" ? "That message is already here." : "Your inbox is up to date.";
  const outcome = added.some(Boolean) ? `Added ${added.filter(Boolean).join(" and ")}.` : nothing;
  const news = await reread((...rest) => inbox().commit(choices, ...rest), outcome);
  if (!news) {
    toast("Cancelled. Nothing was imported.");
    return false;
  }
  // Asks the browser not to clear the inbox when the disk fills up.
  navigator.storage?.persist();
  if (newMessages > 0) showNews(Object.keys(news).length > 0 || hasMoreToDo(before, summary.value));
  return true;
}

function hasMoreToDo(before: Summary | undefined, after: Summary | undefined): boolean {
  return (["calls", "bills", "parcels"] as const).some((list) => (after?.[list] ?? 0) > (before?.[list] ?? 0));
}

function showNews(isToDo: boolean): void {
  clearFilters();
  navigate("inbox", ...(isToDo ? [] : ["messages"]));
  scrollTo(0, 0);
}

export async function restore(file: File): Promise<void> {
  try {
    const { messages, contacts } = await inbox().describeBackup(file, today());
    const holds = `${plural(messages, "message")} and ${plural(contacts, "contact")}`;
    const replaced = plural(summary.value?.messages ?? 0, "message");
    const warning = `It holds ${holds}. They replace everything in this inbox, which has ${replaced}.`;
    const isEmpty = !summary.value?.messages && !summary.value?.contacts;
    if (!isEmpty && !(await askFirst("Restore this backup?", "Replace my inbox", warning))) return;
    await withProgress("saving", () => change(inbox().restore(file)));
    clearFilters();
    toast(`Restored ${holds}.`);
  } catch (error) {
    showFailure("This could not be restored", error);
  }
}
