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
