import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";
import { type Connect, preview } from "vite";
import { POLICY } from "../../www/vite.config.ts";

export function buildApp(folder: string): void {
  execFileSync("npm", ["run", "build:app", "--", "--outDir", folder, "--emptyOutDir", "--logLevel", "error"], {
    env: { ...process.env, NODE_ENV: "production" },
    encoding: "utf8",
  });
}

export interface Host {
  /** By default below the root, where a path that is not relative would break. */
  base?: string;
  /** Sees each request first, and may answer it. */
  intercept?: Connect.NextHandleFunction;
}

/** Serves static files. */
export async function serve(
  folder: string,
  { base = "/some/folder/", intercept }: Host = {},
): Promise<{ url: string; close: () => Promise<void> }> {
  const server = await preview({
    configFile: false,
    appType: "mpa",
    base,
    plugins: intercept
      ? [{ name: "intercept", configurePreviewServer: (host) => void host.middlewares.use(intercept) }]
      : [],
    build: { outDir: folder },
    // As a header the policy holds in workers too.
    preview: { host: "127.0.0.1", port: 0, headers: { "Content-Security-Policy": POLICY } },
  });
  return { url: String(server.resolvedUrls?.local[0]), close: () => server.close() };
}

/** The first of these programs that is on PATH. */
export function findProgram(...names: string[]): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function chromiumPath(): string {
  const path = process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome");
  if (!path) throw new Error("Chromium is not on PATH. Install it, or set CHROMIUM to its executable.");
  return path;
}

export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: chromiumPath() });
}
