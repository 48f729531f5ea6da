import axe from "axe-core";
import type { Browser, BrowserContext, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, beforeAll, expect, inject, onTestFinished } from "vitest";
import { launchChromium, serve } from "./site.ts";

export const PHONE: BrowserContextOptions = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/**
 * Serves the built app to one Chromium for the tests of a file. The function that it returns opens a route in a
 * fresh profile, under `watch`.
 */
export function appInChromium(): (route: string, options?: BrowserContextOptions) => Promise<Page> {
  let browser: Browser;
  let site: Awaited<ReturnType<typeof serve>>;
  beforeAll(async () => {
    [browser, site] = await Promise.all([launchChromium(), serve(inject("appFolder"))]);
  });
  afterAll(() => Promise.all([browser.close(), site.close()]));

  return async (route, options) => {
    const context = await browser.newContext({ serviceWorkers: "block", ...options });
    watch(context, site.url);
    const page = await context.newPage();
    await page.goto(`${site.url}#/${route}`);
    return page;
  };
}

/** Closes `context` after the test, which fails on an uncaught error, a breach of the policy or a foreign request. */
export function watch(context: BrowserContext, url: string): void {
  const faults: string[] = [];
  context.on("weberror", (error) => faults.push(String(error.error().stack)));
  context.on("console", (line) => line.text().includes("Content Security Policy") && faults.push(line.text()));
  context.on("request", (request) => {
    if (new URL(request.url()).origin !== new URL(url).origin) faults.push(`request to ${request.url()}`);
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
}

/** Fails on anything that axe-core rates serious or critical. */
export async function expectAccessible(page: Page): Promise<void> {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run()");
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}
