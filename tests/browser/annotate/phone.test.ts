import { expect, test } from "vitest";
import { appInChromium, PHONE } from "../harness.ts";
import { orders } from "./orders.ts";
import { jsonl, lines, User } from "./user.ts";

const open = appInChromium();
const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };

test("a selection can end or start inside a suggestion", async () => {
  const user = new User(await open("annotate", PHONE));
  await user.start(lines("before next friday ok"), { base: "shipped" });
  await expect.poll(user.shown).toBe("before [next friday|DATE?] ok");
  await user.word("before").tap();
  await user.word("next").tap();
  await user.see("“before next” has no label.");
  await user.word("before").tap();
  await user.word("next").tap();
  await user.see("“next friday” is suggested");
  await user.word("friday").tap();
  await user.word("ok").tap();
  await user.see("“friday ok” has no label.");
});

test("a label's tag stays on the line of its last word", async () => {
  const user = new User(await open("annotate", SMALL_PHONE));
  await user.start(jsonl("a.jsonl", ["[오늘 김민수|PER]랑 [Acme Inc.|ORG] [강남역 3번 출구|LOC] [가자!|PER]"]), {
    lang: "ko",
  });
  await user.goTo("Messages");
  await user.link(/Acme/).click();
  await user.word("출").tap();
  const stranded = await user.page.getByRole("application").evaluate((area) =>
    Array.from({ length: 140 }, (_, more) => 140 + more).filter((width) => {
      area.style.width = `${width}px`;
      return [...area.querySelectorAll("mark")].some((mark) => {
        const [tag, word] = [mark, mark.lastElementChild].map((element) => [...element.getClientRects()].at(-1));
        return tag.top > word.bottom;
      });
    }),
  );
  expect(stranded).toEqual([]);
});

test("at 320 px, Remove is in reach and nothing scrolls sideways", async () => {
  const user = new User(await open("annotate", SMALL_PHONE));
  const fits = () =>
    user.page.evaluate(() =>
      Math.max(
        document.documentElement.scrollWidth,
        document.querySelector(".tabs a:last-child").getBoundingClientRect().right,
      ),
    );
  await user.start(lines(`see you tomorrow ${"and then some ".repeat(12)}`), { base: "shipped" });
  await user.import(jsonl("more.jsonl", orders(30)));
  await user.see("Trained on 30");
  await user.word("tomorrow").tap();
  const isOnTop = await user.button("Remove").evaluate((button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    return button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
  expect([isOnTop, await fits()]).toEqual([true, 320]);
  for (const tab of ["Messages", "Model", "Compare", "Files", "Settings"]) {
    await user.goTo(tab);
    expect(await fits(), tab).toBe(320);
  }
});

test("a tap counts, however soon after the last, once a key has come between them", async () => {
  const user = new User(await open("annotate", PHONE));
  await user.page.evaluate(() => Object.defineProperty(Event.prototype, "timeStamp", { get: () => 0 }));
  for (const _ of ["first", "second"]) {
    await user.button("New project").tap();
    await user.button("Create project").waitFor();
    await user.press("Escape");
    await user.button("Create project").waitFor({ state: "detached" });
  }
});
