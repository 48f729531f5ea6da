import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { languages, load } from "whowhen";
import { downloadSizes } from "../../benches/speed/sizes.ts";

const modelUrl = (lang: string) => new URL(`../../models/${lang}.model`, import.meta.url);
const bytes = readFileSync(modelUrl("sv"));

async function serve(): Promise<string> {
  const server = createServer(({ url }, response) => {
    response.statusCode = url === "/missing" ? 404 : 200;
    response.end(url === "/sv.model" ? bytes : "<!doctype html><title>Welcome</title>");
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

test("a model loads from its bytes, its file or its address", async () => {
  const sources = [
    bytes,
    new Uint8Array(bytes).buffer,
    modelUrl("sv"),
    fileURLToPath(modelUrl("sv")),
    `${await serve()}/sv.model`,
  ];
  for (const source of sources) expect((await load(source)).explain("hej").lang).toBe("sv");
});

test("what cannot be loaded says why", async () => {
  const site = await serve();
  const changed = (index: number) => bytes.map((byte, at) => (at === index ? byte + 100 : byte));
  const cases: [unknown, string, RegExp][] = [
    ["de", "BAD_ARGUMENT", /one of "en".* not "de"/],
    [[], "BAD_ARGUMENT", /one of "en"/],
    [undefined, "BAD_ARGUMENT", /not undefined/],
    [`${site}/page`, "BAD_MODEL", /a web page/],
    [`${site}/missing`, "LOAD_FAILED", /404/],
    ["./no/such.model", "LOAD_FAILED", /no\/such.model/],
    [new Uint8Array(), "BAD_MODEL", /empty/],
    [bytes.subarray(0, 9), "BAD_MODEL", /cut short/],
    [bytes.subarray(0, -1), "BAD_MODEL", /cut short/],
    [changed(0), "BAD_MODEL", /not a whowhen model/],
    [changed(4), "NEWER_FORMAT", /upgrade/],
    [changed(5000), "BAD_MODEL", /damaged/],
  ];
  for (const [source, code, message] of cases) {
    await expect(load(source as never)).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
  }
});

test("the download stays within its budgets", async () => {
  for (const lang of languages) expect(gzipSync(readFileSync(modelUrl(lang))).length).toBeLessThanOrEqual(600_000);
  const { wasm, total } = await downloadSizes();
  expect(wasm).toBeLessThanOrEqual(200_000);
  expect(total).toBeLessThanOrEqual(500_000);
});
