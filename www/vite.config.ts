import { fileURLToPath } from "node:url";
import { type Alias, defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { OLDEST_BROWSERS } from "./oldest-browsers.ts";
import { packageTarball } from "./package.config.ts";
import { pwa } from "./pwa.config.ts";

/** The package's two public entry points, read from source so that an edit shows without a rebuild. */
export const packageSource: Alias[] = [
  { find: /^whowhen$/, replacement: fileURLToPath(new URL("../pkg/src/index.ts", import.meta.url)) },
  { find: /^whowhen\/studio$/, replacement: fileURLToPath(new URL("../pkg/src/studio.ts", import.meta.url)) },
];

export const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
].join("; ");

/** Puts the policy in the page, so that it holds on any static host. The dev server needs inline styles. */
const contentSecurityPolicy: Plugin = {
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: () => [
    { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY }, injectTo: "head-prepend" },
  ],
};

export default defineConfig({
  base: "./",
  plugins: [contentSecurityPolicy, packageTarball, VitePWA(pwa)],
  resolve: { alias: packageSource },
  esbuild: { jsx: "automatic", jsxImportSource: "preact" },
  worker: { format: "es" },
  // A worker's imports are otherwise found late, and the dev server then reloads the page under the user.
  optimizeDeps: { entries: ["index.html", "src/**/*worker.ts"] },
  build: {
    target: Object.entries(OLDEST_BROWSERS).map(([browser, version]) => browser + version),
    // The policy forbids data: URLs.
    assetsInlineLimit: 0,
  },
});
