/** Guesses which column of a table of messages is which. The user can overrule it. */
import { CLOCK, parseStamp, type Stamp } from "./stamp.ts";
import { headerKey, type Table } from "./table.ts";
import type { ColumnRole, Columns } from "./types.ts";

/** The keys of headers, the surest first. */
const NAMES: Record<ColumnRole, string[]> = {
  text: "text message body content messagetext messagebody msg sms messages meddelande mensahe 메시지 내용".split(" "),
  date: "messagedate datetime timestamp date sentat sent datum petsa 날짜 일시 received createdat time".split(" "),
  clock: "time tid klockslag oras 시간 시각".split(" "),
  sender: "sendername sender from user author name contactname contact avsändare från namn 보낸사람 이름".split(" "),
  thread: "chatsession thread threadid conversation conversationid chat chatname konversation 대화방".split(" "),
  phone: "senderid number phone phonenumber address telefon nummer 전화번호".split(" "),
  direction: "direction type isfromme fromme".split(" "),
};
const ALL_NAMES = new Set(Object.values(NAMES).flat());
const ONLY_CLOCK = new RegExp(`^${CLOCK}$`, "iu");
const SAMPLE_ROWS = 200;
/** The day that spreadsheets count from. */
const SERIAL_ZERO = Date.UTC(1899, 11, 30);

export const OUTGOING = /^(?:out(?:going|box|bound)?|sent|1|true|yes|skickat|utgående|발신|보냄)$/i;
const INCOMING = /^(?:in(?:coming|box|bound)?|received|0|false|no|mottaget|inkommande|수신|받음)$/i;

export function isMessageHeader(key: string): boolean {
  return ALL_NAMES.has(key);
}

/** Besides written dates, a cell can hold a Unix time or a spreadsheet's count of days. */
export function stampInCell(cell: string): Stamp | undefined {
  const written = cell.trim().replace(/^'/, "");
  if (/^\d{10}(?:\.\d+)?$|^\d{13}$/.test(written)) {
    const instant = new Date(Number(written) * (/^\d{13}/.test(written) ? 1 : 1000));
    return parseStamp(instant.toISOString());
  }
  if (/^[3-6]\d{4}(?:[.,]\d+)?$/.test(written)) {
    const seconds = Math.round(Number(written.replace(",", ".")) * 86_400);
    return parseStamp(new Date(SERIAL_ZERO + seconds * 1000).toISOString().slice(0, 19));
  }
  return parseStamp(written.replace(/^((?:19|20)\d\d)(\d\d)(\d\d)\b/, "$1-$2-$3"));
}

export function guessColumns({ headers, rows }: Table): Columns {
  const keys = headers.map(headerKey);
  const values = keys.map((_, index) => rows.slice(0, SAMPLE_ROWS).flatMap(({ cells }) => cells[index]?.trim() || []));
  const mostly = (index: number, test: (value: string) => unknown): boolean =>
    (values[index]?.filter(test).length ?? 0) * 2 > (values[index]?.length ?? 0);
  const columns: Columns = {};
  const free = (): number[] => [...keys.keys()].filter((index) => !Object.values(columns).includes(index));
  const named = (role: ColumnRole): number[] =>
    NAMES[role].flatMap((name) => free().filter((index) => keys[index] === name));
  const assign = (role: ColumnRole, [index]: number[]): void => {
    if (index !== undefined) columns[role] ??= index;
  };

  assign(
    "clock",
    named("clock").filter((index) => mostly(index, (value) => ONLY_CLOCK.test(value))),
  );
  assign(
    "date",
    named("date").filter((index) => mostly(index, stampInCell)),
  );
  assign(
    "date",
    free().filter((index) => mostly(index, parseStamp)),
  );
  // A column that is called a date stays one, so that its cells are reported and not taken for the present.
  assign(
    "date",
    named("date").filter((index) => values[index]?.length),
  );
  // In a column called "type", a number is some app's own code.
  const isDirection = (index: number): boolean =>
    mostly(
      index,
      (value) => (OUTGOING.test(value) || INCOMING.test(value)) && (keys[index]?.endsWith("me") || !/\d/.test(value)),
    );
  assign("direction", named("direction").filter(isDirection));
  for (const role of ["text", "sender", "thread", "phone"] as const) assign(role, named(role));
  const length = (index: number): number => values[index]?.join("").length ?? 0;
  assign(
    "text",
    free().sort((a, b) => length(b) - length(a)),
  );
  return columns;
}
