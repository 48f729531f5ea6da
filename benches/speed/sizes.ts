import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build, type Rollup } from "vite";

const inRoot = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const gzipped = (content: Buffer | string): number => gzipSync(content, { level: 9 }).length;

/** What a page downloads to extract from English, in gzipped bytes. The wrapper is minified, as a bundler leaves it. */
export async function downloadSizes(): Promise<Record<"wrapper" | "wasm" | "model" | "total", number>> {
  const rollupOptions = { input: inRoot("pkg/dist/index.js"), preserveEntrySignatures: "strict" } as const;
  const { output } = (await build({
    configFile: false,
    logLevel: "error",
    build: { write: false, rollupOptions },
  })) as Rollup.RollupOutput;
  const wrapper = gzipped(output[0].code);
  const wasm = gzipped(readFileSync(inRoot("pkg/wasm/core_bg.wasm")));
  const model = gzipped(readFileSync(inRoot("models/en.model")));
  return { wrapper, wasm, model, total: wrapper + wasm + model };
}
