/** The Inbox's calendar files, imported one after another into khal, a real calendar program. */
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { appInChromium } from "./harness.ts";
import { button, chatWith, downloadedBy, importFiles, LUNCH, NOW } from "./inbox-steps.ts";
import { findProgram } from "./site.ts";

const open = appInChromium();
const ZONE = "Europe/Stockholm";

/** An empty calendar. The function imports a file into it, and lists all that it then holds in March. */
function newCalendar(): (file: string) => string[] {
  const folder = mkdtempSync(join(tmpdir(), "whowhen-khal-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "events"));
  const settings = [
    `[calendars]\n[[own]]\npath = ${join(folder, "events")}`,
    `[sqlite]\npath = ${join(folder, "khal.db")}`,
    `[locale]\nlocal_timezone = ${ZONE}\ndefault_timezone = ${ZONE}`,
    "timeformat = %H:%M\ndateformat = %Y-%m-%d\nlongdateformat = %Y-%m-%d",
  ];
  writeFileSync(join(folder, "config"), settings.join("\n"));
  const khal = (...args: string[]) =>
    execFileSync("khal", ["-c", "config", ...args], { cwd: folder, encoding: "utf8" });
  return (file) => {
    writeFileSync(join(folder, "event.ics"), file);
    khal("import", "--batch", "event.ics");
    const format = "{cancelled}{start-date} {start-time} {location}";
    return khal("list", "--day-format", "", "--format", format, "2027-03-01", "31d").trim().split("\n");
  };
}

test.skipIf(!findProgram("khal"))("a calendar keeps one event as its plan is moved and called off", async () => {
  const page = await open("inbox", { locale: "en-GB", timezoneId: ZONE });
  await page.clock.setFixedTime(NOW);
  const add = newCalendar();
  const chat = [LUNCH, "sounds good"];
  const after = async (message: string, shown: string, action: string) => {
    chat.push(message);
    await importFiles(page, chatWith("Ana", ...chat));
    await page.getByRole("article").getByText(shown).first().waitFor();
    return add(await downloadedBy(button(page, action)));
  };

  expect(await after("see you there", "13:00", "Add to calendar")).toEqual(["2027-03-12 13:00 Starbucks"]);
  expect(await after("make it 2pm instead", "Moved from", "Add to calendar")).toEqual(["2027-03-12 14:00 Starbucks"]);
  expect(await after("sorry, I have to cancel", "Called off", "Cancel in calendar")).toEqual([
    "CANCELLED 2027-03-12 14:00 Starbucks",
  ]);
});
