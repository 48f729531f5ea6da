/** What the inbox does with the engine's plans. A script stands in for the engine, so that each case is exact. */
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import type { Appointment, Message, Triaged } from "whowhen";
import { calendarFile } from "../../www/src/inbox/handoff/calendar.ts";
import { encodingOf } from "../../www/src/inbox/import/encoding.ts";
import { isSettled } from "../../www/src/inbox/store/plans.ts";
import { add, chat, ignore, inbox, list, NOW, overview } from "./service.ts";

const engine = vi.hoisted(() => ({ isBlind: false }));

/** Reads `plan`, `maybe`, `guess`, `weekly` and `move`, each with a day of March and a time, and `cancel`. */
function scripted(messages: Message[]): Triaged[] {
  const results = messages.map((): Triaged => ({ kind: "other", entities: [], appointments: [], cancelled: [] }));
  const plans: Appointment[] = [];
  for (const [index, { text }] of engine.isBlind ? [] : messages.entries()) {
    const [verb, day, time] = text.split(" ");
    const when = { date: `2027-03-${day}`, time, guessed: verb === "guess" };
    const last = plans.at(-1);
    if (verb === "cancel") results[index].cancelled.push(...plans.splice(-1));
    else if (verb === "move" && last) {
      last.earlier.push({ date: last.date, time: last.time, movedBy: index });
      Object.assign(last, when).messages.push(index);
    } else if (time) {
      results[index].kind = "appointment";
      const [confidence, repeat] = [verb === "maybe" ? 0.5 : 1, verb === "weekly" ? "FREQ=WEEKLY" : undefined];
      plans.push({
        ...when,
        title: "Dinner",
        status: "agreed",
        confidence,
        repeat,
        who: [],
        messages: [index],
        earlier: [],
      });
    }
  }
  for (const plan of plans) results[plan.messages.at(-1)].appointments.push(plan);
  return results;
}

vi.mock("../../www/src/inbox/store/engine.ts", () => ({ extractorFor: () => ({ triage: scripted }) }));

const THURSDAY = "plan 11 19:00";
const only = async () => {
  const rows = [...(await list({})), ...(await list({ show: "closed" }))];
  expect(rows).toHaveLength(1);
  return rows[0];
};
const when = async () => only().then(({ event }) => `${event.date.slice(-2)} ${event.time}`);
const answer = async (reply) => inbox.answer((await only()).plan.uid, reply);
const edit = async (fields) => only().then(({ plan, event }) => inbox.edit(plan.uid, { ...event, ...fields }));

test("an import tells what is new, moved and called off, and leaves out what is past", async () => {
  await add(chat([THURSDAY], "Ana"));
  await add(chat([THURSDAY], "Ben"));
  const files = [
    chat([THURSDAY, "move 12 20:00"], "Ana"),
    chat([THURSDAY, "cancel"], "Ben"),
    chat(["plan 01 10:00", "plan 13 10:00", "plan 14 10:00"], "Cy"),
  ];
  await inbox.open(files, encodingOf, ignore);
  expect(await inbox.commit([], ignore, NOW)).toEqual({ new: 2, moved: 1, "called off": 1 });
  const { changes, appointments } = await overview();
  expect(changes.rows.map(({ cause }) => cause.message.text)).toEqual(["cancel", "move 12 20:00"]);
  expect(appointments.count).toBe(2);

  for (const { plan } of changes.rows) await inbox.answer(plan.uid, "seen");
  expect(await overview()).toMatchObject({ changes: { count: 0 }, appointments: { count: 3 } });
});

test.each(["maybe 11 19:00", "guess 11 19:00"])("“%s” is in doubt until it is kept", async (text) => {
  await add(chat([text]));
  expect(isSettled((await only()).plan)).toBe(false);
  const undo = await answer("keep");
  await add(chat([text, "hello"]));
  expect(isSettled((await only()).plan)).toBe(true);
  await inbox.undo(undo);
  expect(isSettled((await only()).plan)).toBe(false);
});

test("a move can be put back, also one from the first import, and stays put back", async () => {
  await add(chat([THURSDAY, "move 12 20:00"]));
  expect((await only()).cause.message.text).toBe("move 12 20:00");
  await answer("put back");
  await add(chat([THURSDAY, "move 12 20:00", "hello"]));
  expect(await when()).toBe("11 19:00");
  expect((await overview()).changes.count).toBe(0);
});

test("a cancellation is shown, is cancelled in a calendar too, and can be put back for good", async () => {
  await add(chat([THURSDAY, "cancel"]));
  const [{ plan }] = (await overview()).changes.rows;
  expect(calendarFile([plan])).toContain("STATUS:CANCELLED");
  await answer("put back");
  await add(chat([THURSDAY, "cancel", "hello"]));
  const [back] = await list({});
  expect(back.plan).toMatchObject({ uid: plan.uid, sequence: plan.sequence + 1 });
  expect(calendarFile([back.plan])).toContain("STATUS:CONFIRMED");
});

test.each([
  ["keep", "11 19:15"],
  ["follow messages", "12 20:00"],
])("a move that goes against the user's edit asks, and “%s” gives %s", async (reply, outcome) => {
  await add(chat([THURSDAY]));
  await edit({ time: "19:15", title: "Birthday" });
  expect(await add(chat([THURSDAY, "move 12 20:00"]))).toEqual({ "to decide": 1 });
  expect(await add(chat([THURSDAY, "move 12 20:00", "hello"]))).toEqual({});
  expect(await when()).toBe("11 19:15");
  expect(isSettled((await only()).plan)).toBe(false);

  await answer(reply);
  expect(await when()).toBe(outcome);
  expect((await only()).event.title).toBe("Birthday");
  expect(isSettled((await only()).plan)).toBe(true);
});

test("a move that agrees with the user's edit does not ask", async () => {
  await add(chat([THURSDAY]));
  await edit({ time: "20:00", where: "Home" });
  expect(await add(chat([THURSDAY, "move 12 20:00"]))).toEqual({ moved: 1 });
  expect((await only()).event).toMatchObject({ date: "2027-03-12", time: "20:00", where: "Home" });
});

test.each([
  ["done", 1],
  ["dismissed", 0],
])("moving a plan that is marked %s leaves %i upcoming", async (mark, count) => {
  await add(chat([THURSDAY]));
  await inbox.mark([(await only()).plan.uid], mark);
  await add(chat([THURSDAY, "move 12 20:00"]));
  expect(await list({})).toHaveLength(count);
});

test("a plan that the engine no longer finds is shown as such, unless the user has kept it", async () => {
  await add(chat([THURSDAY], "Ana"));
  await answer("keep");
  await add(chat([THURSDAY], "Ben"));
  engine.isBlind = true;
  const news = await inbox.reconfigure({}, ignore, NOW).finally(() => Object.assign(engine, { isBlind: false }));
  expect(news).toEqual({ "no longer found": 1 });
  expect(await overview()).toMatchObject({
    changes: { rows: [{ chat: "Ben" }] },
    appointments: { rows: [{ chat: "Ana" }] },
  });
});

test("any message can be made an appointment, which outlasts reading again", async () => {
  await add(chat(["hello"]));
  const [{ message }] = await list({ list: "messages", show: "all" });
  await inbox.makePlan(message.id, { ...(await inbox.draft(message.id)), date: "2027-03-15", time: "09:00" });
  await inbox.reconfigure({}, ignore, NOW);
  expect(await list({})).toMatchObject([
    { kind: "appointment", event: { title: "Appointment with Ana", time: "09:00" } },
  ]);
});

test("a message that is said to be a parcel takes its appointment with it, until that is undone", async () => {
  await add(chat([THURSDAY]));
  const undo = await inbox.setKind([(await only()).message.id], "delivery");
  await inbox.reconfigure({}, ignore, NOW);
  expect(await overview()).toMatchObject({ appointments: { count: 0 }, parcels: { count: 1 } });
  await inbox.undo(undo);
  expect(await overview()).toMatchObject({ appointments: { count: 1 }, parcels: { count: 0 } });
});

test("a habit is listed on its next day, and is past once nobody has spoken of it for months", async () => {
  await add(chat(["weekly 11 19:00"]));
  expect(await list({ today: "2027-04-02" })).toMatchObject([{ day: "2027-04-08", event: { date: "2027-03-11" } }]);
  expect(await list({ today: "2027-09-01" })).toEqual([]);
});

test("whatever is said and edited, the plan is at a time that somebody named, and a calendar hears of each change", async () => {
  const time = fc.tuple(fc.constantFrom("11", "12", "13"), fc.constantFrom("19:00", "19:15", "20:00"));
  const step = fc.tuple(fc.constantFrom("move", "edit", "keep", "follow messages", "put back"), time);
  const property = fc.asyncProperty(fc.array(step, { maxLength: 8 }), async (steps) => {
    await inbox.deleteEverything();
    const said = [THURSDAY];
    const named = new Set(["11 19:00"]);
    await add(chat(said));
    for (const [verb, [day, time]] of steps) {
      const before = { when: await when(), sequence: (await only()).plan.sequence };
      if (verb === "move") {
        said.push(`move ${day} ${time}`);
        await add(chat(said));
      } else if (verb === "edit") await edit({ date: `2027-03-${day}`, time });
      else await answer(verb);
      if (verb === "move" || verb === "edit") named.add(`${day} ${time}`);
      expect(named).toContain(await when());
      if (before.when !== (await when())) expect((await only()).plan.sequence).toBeGreaterThan(before.sequence);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});
