import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { VitePWAOptions } from "vite-plugin-pwa";
import { SHARE_FIELDS, SHARE_PATH } from "./src/pwa/shares.ts";

const SHARED_TYPES = ["text/*", "application/json", "application/xml", "application/zip", "application/octet-stream"];
const SHARED_EXTENSIONS = [".txt", ".csv", ".tsv", ".vcf", ".json", ".xml", ".zip"];

type ManifestTransform = NonNullable<VitePWAOptions["injectManifest"]["manifestTransforms"]>[number];

/**
 * Gives each script, style, font, wasm module and model its hash, so that a release is stored only if they all arrive
 * intact: many hosts answer for a missing file with a page. With a revision too, a file is fetched past the browser's
 * own cache, which may hold such a page. The page and the icons have no hash, because some hosts rewrite them.
 */
function withHashes(folder: string): ManifestTransform {
  return (entries) => ({
    manifest: entries.map((entry) => {
      if (!entry.url.startsWith("assets/")) return entry;
      const hash = createHash("sha256")
        .update(readFileSync(resolve(folder, entry.url)))
        .digest("base64");
      return { ...entry, revision: hash, integrity: `sha256-${hash}` };
    }),
  });
}

/** Every address is relative, so that the app installs from any folder. */
export const pwa: Partial<VitePWAOptions> = {
  strategies: "injectManifest",
  srcDir: "src/pwa",
  filename: "service-worker.ts",
  injectRegister: false,
  includeManifestIcons: false,
  // Everything, so that each language and screen works offline without having been opened.
  injectManifest: {
    globPatterns: ["**/*"],
    globIgnores: ["manifest.webmanifest", "*.tgz"],
    maximumFileSizeToCacheInBytes: 50_000_000,
    rollupFormat: "iife",
  },
  integration: {
    configureOptions({ root, build }, options) {
      const manifestTransforms = [withHashes(resolve(root, build.outDir))];
      options.injectManifest = { ...options.injectManifest, manifestTransforms };
    },
  },
  manifest: {
    name: "whowhen",
    short_name: "whowhen",
    description: "Turns messages into appointments, calls and contacts. Nothing leaves your device.",
    start_url: "./#/inbox",
    scope: "./",
    display: "standalone",
    background_color: "#faf7f0",
    theme_color: "#faf7f0",
    icons: [
      { src: "icon-192.png", sizes: "192x192", type: "image/png" },
      { src: "icon-512.png", sizes: "512x512", type: "image/png" },
      { src: "icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
    share_target: {
      action: `./${SHARE_PATH}`,
      method: "POST",
      enctype: "multipart/form-data",
      params: {
        ...SHARE_FIELDS,
        files: [{ name: SHARE_FIELDS.files, accept: [...SHARED_TYPES, ...SHARED_EXTENSIONS] }],
      },
    },
  },
};
