import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";
import { buildApp } from "./site.ts";

/** Builds the app once for all the browser tests. */
export default async function setup(project: TestProject) {
  const folder = await mkdtemp(join(tmpdir(), "whowhen-app-"));
  buildApp(folder);
  project.provide("appFolder", folder);
  return () => rm(folder, { recursive: true });
}
