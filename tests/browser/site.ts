import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";
import { preview } from "vite";
import { POLICY } from "../../www/vite.config.ts";

export function buildApp(folder: string): void {
  execFileSync("npm", ["run", "build:app", "--", "--outDir", folder, "--emptyOutDir", "--logLevel", "error"], {
    env: { ...process.env, NODE_ENV: "production" },
    encoding: "utf8",
  });
}

/** Serves static files from below the root of a host, where a path that is not relative would break. */
export async function serve(folder: string): Promise<{ url: string; close: () => Promise<void> }> {
  const server = await preview({
    configFile: false,
    appType: "mpa",
    base: "/some/folder/",
    build: { outDir: folder },
    // As a header the policy holds in workers too.
    preview: { host: "127.0.0.1", port: 0, headers: { "Content-Security-Policy": POLICY } },
  });
  return { url: String(server.resolvedUrls?.local[0]), close: () => server.close() };
}

export function chromiumPath(): string {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const found = ["chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  const path = process.env.CHROMIUM ?? found;
  if (!path) throw new Error("Chromium is not on PATH. Install it, or set CHROMIUM to its executable.");
  return path;
}

export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: chromiumPath() });
}
