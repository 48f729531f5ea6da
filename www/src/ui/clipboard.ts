import { toast, toastError } from "./toasts.tsx";

/** Puts text on the clipboard, and says so. A page has no clipboard without HTTPS, and a browser may refuse. */
export async function copy(text: string, done = "Copied."): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(done);
  } catch {
    toastError("The browser does not let this page copy. Select the text and copy it yourself.");
  }
}
