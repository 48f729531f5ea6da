/** Each screen's main job, and a start without a network, in the engines that the other tests do not run in. */
import { afterAll, beforeAll, describe, expect, inject, test } from "vitest";
import { eventsIn } from "../../inbox/calendars.ts";
import { shareScript } from "../share.ts";
import { serve } from "../site.ts";
import { ENGINES } from "./drivers.ts";
import { Visitor } from "./visitor.ts";

/** Far ahead, because these browsers run on the real clock. 10 March 2077 is a Wednesday. */
const CHAT = "2077-03-10 09:10 - Ana: Let's meet for lunch at Starbucks on Friday at 1pm\n";
const LATER_CHAT = `${CHAT}2077-03-10 09:20 - Ana: make it 2pm instead\n`;

for (const engine of ENGINES) {
  describe.skipIf(!engine.installed)(engine.name, () => {
    let site: Awaited<ReturnType<typeof serve>>;
    let user: Visitor;
    beforeAll(async () => {
      site = await serve(inject("appFolder"));
      user = new Visitor(await engine.start());
      await user.driver.goto(site.url);
      await user.see("now works offline");
    });
    afterAll(() => Promise.all([user?.driver.close(), site.close()]));

    test("Try finds entities and their values as a message is typed, under lined-up highlights", async () => {
      await user.click("Try");
      await user.fill("Message", "meet Sarah in London on 12 March 2077 at 6pm, call +44 20 7946 0123");
      await user.see("Sarah|London|12 March 2077|6pm|+44 20 7946 0123", "mark");
      await user.see(/Friday.*2077.*(6:00.PM|18:00).*\+442079460123/is, "table");
      const hidden = "((area) => area.scrollHeight - area.clientHeight)(document.querySelector('textarea'))";
      expect(await user.driver.evaluate(hidden)).toBe(0);
      await user.click("한국어 ");
      await user.see("Read as 한국어");
    });

    test("Annotate imports, suggests, keeps what is confirmed and exports it", async () => {
      await user.click("Annotate");
      await user.click("New project");
      await user.fill("Name", "Errands");
      await user.click("Create project");
      await user.chooseFile("messages.txt", "😀 ask Sarah about the blorp\n");
      await user.click("Import ");
      await user.see("Sarah", "mark");
      await user.pickWord("blorp");
      await user.click("ORG");
      await user.see("Sarah|blorp", "mark");
      await user.click("Confirm");
      await user.see("Saved");

      await user.driver.reload();
      await user.click("Files");
      expect(JSON.parse(await user.download("Export "))).toMatchObject({
        text: "😀 ask Sarah about the blorp",
        spans: [
          { start: 6, end: 11, label: "PER" },
          { start: 22, end: 27, label: "ORG" },
        ],
      });
    });

    test("Inbox turns a chat into an event, and a later export of the chat updates that event", async () => {
      const importChat = async (content: string) => {
        await user.click("Add messages");
        await user.chooseFile("WhatsApp Chat with Ana.txt", content);
        await user.click("Import ");
      };
      await user.click("Inbox");
      await importChat(CHAT);
      const [first] = eventsIn(await user.download("Add to calendar"));
      expect(first).toMatchObject({ start: "2077-03-12T13:00:00Z", where: "Starbucks" });

      await importChat(LATER_CHAT);
      await user.see("Moved from");
      const [second, ...others] = eventsIn(await user.download("Add to calendar"));
      expect(others).toEqual([]);
      expect(second).toMatchObject({ uid: first.uid, start: "2077-03-12T14:00:00Z" });
      expect(second.sequence).toBeGreaterThan(first.sequence);
    });

    test("with the server stopped, the app starts, fetches another language and takes a share", async () => {
      await user.click("Try");
      await site.close();
      await user.driver.reload();
      await user.click("Svenska ");
      await user.see("Read as Svenska");

      await user.driver.evaluate(`void ${shareScript({ text: "ring mig på 070-174 06 12" })}`);
      await user.click("Add");
      await user.see("ring mig på", "article");
    });
  });
}
