/** Serves one whole release from the cache, so that page, wasm and models always belong together. */
import { type PrecacheEntry, precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { keepShare, SHARE_PATH } from "./shares.ts";

/** The little that is used of `ServiceWorkerGlobalScope`, whose types cannot be loaded beside the DOM's. */
declare const self: {
  __WB_MANIFEST: PrecacheEntry[];
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
};

const { scope } = self.registration;

// This drops an earlier release's files too. `cleanupOutdatedCaches` would also drop those of a copy in a sub-folder.
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });

// Answered here, because a share that reached the host would take the messages with it.
registerRoute(
  ({ url }) => url.origin + url.pathname === scope + SHARE_PATH,
  async ({ request }) => {
    await keepShare(request);
    return Response.redirect(`${scope}#/inbox`, 303);
  },
  "POST",
);

// The first visit goes on working if the network is lost before a reload.
addEventListener("activate", () => self.clients.claim());
// A new release waits until the user asks for it.
addEventListener("message", ({ data }) => data?.type === "SKIP_WAITING" && self.skipWaiting());
