/** The packed package, installed outside the checkout, runs the README's example wherever people run JavaScript. */
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Browser } from "playwright-core";
import { build, createServer, preview } from "vite";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import webpack from "webpack";
import { launchChromium } from "../browser/site.ts";

const checkout = fileURLToPath(new URL("../..", import.meta.url));
const project = realpathSync(mkdtempSync(join(tmpdir(), "whowhen-install-")));
const EXAMPLE = /```js\n(.*?)```/s.exec(readFileSync(join(checkout, "README.md"), "utf8"))?.[1] ?? "";
const REPORTING = `${EXAMPLE}\nconsole.log(JSON.stringify(entities.map((entity) => entity.text)));`;
const FOUND = JSON.stringify(["sara", "nandos", "tmrw", "6pm"]);
const LOCAL = { host: "127.0.0.1", port: 0 };

let browser: Browser;
let tarball: string;

const run = (command: string, args: string[], cwd = project) => execFileSync(command, args, { cwd, encoding: "utf8" });
const write = (name: string, content: string) => writeFileSync(join(project, name), content);
const page = (script: string) => `<!doctype html><title>Example</title><script type="module" src="${script}"></script>`;

beforeAll(async () => {
  tarball = join(project, run("npm", ["pack", "--silent", "--pack-destination", project], checkout).trim());
  write("package.json", '{ "type": "module" }');
  run("npm", ["install", "--offline", "--no-audit", "--no-fund", tarball]);
  write("example.js", REPORTING);
  write("in-worker.js", 'new Worker(new URL("./example.js", import.meta.url), { type: "module" });');
  write("index.html", page("./example.js"));
  write("worker.html", page("./in-worker.js"));
  write("plain.js", REPORTING.replace('"whowhen"', '"./node_modules/whowhen/pkg/dist/index.js"'));
  write("plain.html", page("./plain.js"));
  write("plain-worker.js", 'new Worker("./plain.js", { type: "module" });');
  write("plain-worker.html", page("./plain-worker.js"));
  browser = await launchChromium();
}, 120_000);

afterAll(async () => {
  await browser?.close();
  rmSync(project, { recursive: true });
});

/** Opens a page, which must print the example's entities after fetching one wasm module and one model. */
async function expectExampleToRun(url: string) {
  const context = await browser.newContext();
  onTestFinished(() => context.close());
  const [printed, fetched] = [[] as string[], new Set<string>()];
  context.on("request", (request) => /\.(wasm|model)$/.test(request.url()) && fetched.add(request.url()));
  const tab = await context.newPage();
  tab.on("console", (line) => printed.push(line.text())).on("pageerror", (error) => printed.push(error.message));
  await tab.goto(url);
  await expect.poll(() => printed, { timeout: 30_000 }).toContain(FOUND);
  expect(fetched.size).toBe(2);
}

/** Serves a folder as it is, under a strict policy. */
async function serve(outDir: string) {
  const headers = { "Content-Security-Policy": "script-src 'self' 'wasm-unsafe-eval'" };
  const server = await preview({
    root: project,
    configFile: false,
    appType: "mpa",
    build: { outDir },
    preview: { ...LOCAL, headers },
  });
  onTestFinished(() => server.close());
  return String(server.resolvedUrls?.local[0]);
}

test("in Node", () => {
  expect(run(process.execPath, ["example.js"])).toContain(FOUND);
});

test("the README's links lead to files of the package", () => {
  const installed = join(project, "node_modules/whowhen");
  const links = readFileSync(join(installed, "README.md"), "utf8").matchAll(/\]\((?!https:)([^)#]+)/g);
  const files = Array.from(links, ([, file]) => file);
  expect(files).toContain("docs/api.md");
  expect(files.filter((file) => !existsSync(join(installed, file)))).toEqual([]);
});

test.each(["plain.html", "plain-worker.html"])("with no bundler: %s", async (name) => {
  await expectExampleToRun((await serve(project)) + name);
});

test.each(["index.html", "worker.html"])("in vite dev: %s", async (name) => {
  const server = await (
    await createServer({ root: project, configFile: false, logLevel: "error", server: LOCAL })
  ).listen();
  onTestFinished(() => server.close());
  await expectExampleToRun(server.resolvedUrls?.local[0] + name);
});

test("in vite build", async () => {
  await build({ root: project, configFile: false, logLevel: "error" });
  await expectExampleToRun(await serve("dist"));
});

test.each(["example.js", "in-worker.js"])("in webpack: %s", async (entry) => {
  const config = {
    mode: "production",
    context: project,
    entry: `./${entry}`,
    output: { path: join(project, "packed"), clean: true },
  } as const;
  const stats = await new Promise<webpack.Stats | undefined>((resolve) =>
    webpack(config, (_, stats) => resolve(stats)),
  );
  expect(stats?.compilation.errors).toEqual([]);
  write("packed/index.html", '<!doctype html><title>Example</title><script src="main.js"></script>');
  await expectExampleToRun(await serve("packed"));
});

test("publint and are-the-types-wrong find nothing", () => {
  expect(run("npx", ["publint", "--strict", tarball], checkout)).not.toMatch(/error|warning/i);
  expect(run("npx", ["attw", "--profile", "esm-only", "--no-definitely-typed", tarball], checkout)).toContain("🟢");
});
