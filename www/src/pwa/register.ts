import { Workbox } from "workbox-window";
import { toast } from "../ui/index.ts";

/** Keeps the app for use offline, and offers each new release. No tab reloads unless its user asks. */
export async function registerServiceWorker(): Promise<void> {
  const script = new URL("service-worker.js", document.baseURI).href;
  const workbox = new Workbox(script);
  let replaced = false;
  let asked = false;
  const update = (): void => {
    asked = true;
    if (replaced) location.reload();
    else workbox.messageSkipWaiting();
  };
  const offer = (): void =>
    toast("A new version is ready. Your data stays.", { sticky: true, action: { label: "Update", run: update } });

  // The worker of a site in a folder above controls a first visit here too.
  let controlled = navigator.serviceWorker.controller?.scriptURL === script;
  workbox.addEventListener("waiting", offer);
  workbox.addEventListener("controlling", () => {
    replaced = controlled;
    controlled = true;
    if (asked) location.reload();
    else if (replaced) offer();
    else toast("whowhen now works offline.");
  });
  workbox.addEventListener("redundant", () => {
    if (!controlled) toast("whowhen could not be stored for use offline. It tries again on your next visit.");
  });
  // A browser may refuse, as in a private window. The app then works all the same, but only online.
  const registration = await workbox.register().catch((error) => console.warn("No offline use:", error));
  // An installed app can stay open for weeks. Offline, the check fails, and that is no fault.
  document.addEventListener("visibilitychange", () => document.hidden || registration?.update().catch(() => undefined));
}
