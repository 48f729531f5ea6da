import { expect, test } from "vitest";
import { appInChromium, expectAccessible } from "./harness.ts";

const open = appInChromium();

test.each(["light", "dark"] as const)("each screen opens from the navigation, in the %s theme", async (colorScheme) => {
  const page = await open("", { colorScheme });
  for (const name of ["Annotate", "Inbox", "Try"]) {
    await page.getByRole("navigation", { name: "Screens" }).getByRole("link", { name }).click();
    await expect.poll(() => page.title()).toBe(`${name} · whowhen`);
    await page.getByRole("heading", { level: 1 }).waitFor();
    await expectAccessible(page);
  }
});

test("without popovers, as in Safari 16, each screen starts and a toast is in sight", async () => {
  const page = await open("docs");
  await page.addInitScript(() => {
    for (const name of ["popover", "showPopover", "hidePopover", "togglePopover"]) delete HTMLElement.prototype[name];
  });
  await page.reload();
  for (const name of ["Annotate", "Inbox", "Try"]) {
    await page.getByRole("navigation", { name: "Screens" }).getByRole("link", { name }).click();
    await expect.poll(() => page.title()).toBe(`${name} · whowhen`);
    await page.getByRole("heading", { level: 1 }).waitFor();
  }
  await page.locator(".toasts").evaluate((region) => region.removeAttribute("popover"));
  await page.getByRole("button", { name: "Copy link" }).click();
  const { y, height } = await page.locator(".toast").boundingBox();
  expect(y + height).toBeLessThan(page.viewportSize().height);
  await page.getByRole("button", { name: "Dismiss" }).click();
});
