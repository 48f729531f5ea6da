/** The inbox's service on a database in memory, empty before each test. */
import "fake-indexeddb/auto";
import { beforeEach } from "vitest";
import { encodingOf } from "../../www/src/inbox/import/encoding.ts";
import type { Choices } from "../../www/src/inbox/import/types.ts";
import { NO_FILTERS } from "../../www/src/inbox/store/filters.ts";
import { InboxService } from "../../www/src/inbox/store/service.ts";
import type { View } from "../../www/src/inbox/store/views.ts";

process.env.TZ = "UTC";

/** A Wednesday. */
export const TODAY = "2027-03-10";
export const NOW = `${TODAY}T12:00:00`;
export const LUNCH = "Let's meet for lunch on Friday at 1pm";
export const ignore = () => {};
export let inbox: InboxService;

/** As when the page is loaded again. */
export function reopen() {
  inbox = new InboxService();
}

beforeEach(async () => {
  reopen();
  await inbox.deleteEverything();
});

export async function add(file: File, choices: Choices = {}, to = inbox) {
  await to.open([file], encodingOf, ignore);
  return to.commit([choices], ignore, NOW);
}

/** A chat of that morning, a minute between messages. A text that starts with no name is the other person's. */
export function chat(texts: string[], name = "Ana") {
  const lines = texts.map(
    (text, minute) => `${TODAY} 09:${10 + minute} - ${/^\w+: /.test(text) ? "" : `${name}: `}${text}\n`,
  );
  return new File(lines, `WhatsApp Chat with ${name}.txt`);
}

export async function list(view: Partial<View>) {
  const whole = { list: "appointments", show: "upcoming", today: TODAY, ...NO_FILTERS, ...view } as View;
  return (await inbox.rows(whole, 0, 10_000)).rows;
}

export const overview = () => inbox.overview(NO_FILTERS, TODAY);

export const texts = async (filters = {}) =>
  (await list({ list: "messages", show: "all", ...filters })).map(({ message }) => message.text);
