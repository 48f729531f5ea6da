import { execSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";
import { name, version } from "../package.json";

const TARBALL = `${name}-${version}.tgz`;

function pack(): Buffer {
  const folder = mkdtempSync(join(tmpdir(), "whowhen-pack-"));
  try {
    execSync(`npm pack --silent "${fileURLToPath(new URL("..", import.meta.url))}"`, { cwd: folder });
    return readFileSync(join(folder, TARBALL));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Serves the npm package beside the app, so that the install line on the Try screen works from any host. */
export const packageTarball: Plugin = {
  name: "package-tarball",
  config: () => ({ define: { "import.meta.env.PACKAGE_TARBALL": JSON.stringify(TARBALL) } }),
  configureServer(server) {
    server.middlewares.use(`/${TARBALL}`, (_, response) => response.end(pack()));
  },
  generateBundle() {
    this.emitFile({ type: "asset", fileName: TARBALL, source: pack() });
  },
};
