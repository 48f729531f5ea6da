/** Any CSV with a message a row: from KakaoTalk for Mac, iMazing, PhoneView or a spreadsheet. */
import { guessColumns, OUTGOING, stampInCell } from "./columns.ts";
import { findDayOrder, orderToRead, sentOn, undated } from "./dating.ts";
import { kakaoPlaceholderIn } from "./kakaotalk.ts";
import { nameFromSenders } from "./lines.ts";
import { isMissedCall } from "./placeholders.ts";
import { parseClock, type Stamp } from "./stamp.ts";
import { headerKey, type Row, type Table } from "./table.ts";
import type { Chat, ChatMessage, ColumnRole, Columns, Reader, Skipped } from "./types.ts";

const KAKAOTALK_HEADERS = ["date", "user", "message"];

export function readMessageTable(table: Table): Reader {
  const guessed = guessColumns(table);
  const isKakaoTalk = KAKAOTALK_HEADERS.every((key) => table.headers.map(headerKey).includes(key));

  return ({ columns = guessed, dayOrder: chosen, me }) => {
    const stamps = table.rows.map((row) => stampOf(row, columns));
    const dayOrder = findDayOrder(
      stamps.flatMap((stamp) => stamp ?? []),
      { chosen, chronological: false },
    );
    const skipped: Skipped[] = [];
    const threads = new Map<string, ChatMessage[]>();
    for (const [index, row] of table.rows.entries()) {
      const cell = (role: ColumnRole): string => cellOf(row, columns[role]);
      const skip = (reason: Skipped["reason"]): void => {
        skipped.push({ reason, where: row.where, text: row.cells.join(table.separator) });
      };
      const text = textOf(row, columns, table);
      const stamp = stamps[index];
      const sent = columns.date === undefined ? undated() : stamp && sentOn(stamp, orderToRead(dayOrder));
      const placeholder = text ? isKakaoTalk && kakaoPlaceholderIn(text) : "empty";
      if (text === undefined) skip("unreadable");
      else if (placeholder) skip(placeholder);
      else if (/^notification$/i.test(cell("direction")) || (isKakaoTalk && !cell("sender"))) skip("notice");
      else if (!sent) skip("date");
      else {
        const mine = columns.direction === undefined ? undefined : OUTGOING.test(cell("direction"));
        const party = cell("sender") || cell("phone");
        // With directions and no threads, a row names the other party, whoever wrote it.
        const thread = cell("thread") || (mine === undefined ? "" : party);
        const messages = threads.get(thread) ?? [];
        threads.set(thread, messages);
        const phone = mine ? undefined : cell("phone") || undefined;
        messages.push({ ...sent, from: mine ? "Me" : party, text, mine, phone, missedCall: isMissedCall(text) });
      }
    }
    const chats = [...threads].map(([thread, messages]): Chat => {
      const name = thread || nameFromSenders(messages.filter(({ from }) => from !== me));
      return { name, messages };
    });
    return {
      source: isKakaoTalk ? "kakaotalk" : "csv",
      chats,
      skipped,
      dayOrder,
      table: { headers: table.headers, columns },
    };
  };
}

function cellOf({ cells }: Row, index: number | undefined): string {
  return cells[index ?? -1]?.trim() ?? "";
}

/** Undefined if the row has more cells than the header, unless that is a separator in a text that stands last. */
function textOf(row: Row, { text }: Columns, { headers, separator }: Table): string | undefined {
  if (!row.cells.slice(headers.length).some((cell) => cell.trim())) return cellOf(row, text);
  return text === headers.length - 1 ? row.cells.slice(text).join(separator).trim() : undefined;
}

function stampOf(row: Row, { date, clock }: Columns): Stamp | undefined {
  const stamp = stampInCell(cellOf(row, date));
  if (!stamp || !cellOf(row, clock)) return stamp;
  const seconds = parseClock(cellOf(row, clock));
  return seconds === undefined ? undefined : { ...stamp, seconds };
}
