/** KakaoTalk's exports: text from Windows, Android and iOS, and CSV from a Mac. */
import { dated } from "./dating.ts";
import { entriesOf, nameFromSenders, ownerOfChat } from "./lines.ts";
import { isMissedCall, placeholderIn } from "./placeholders.ts";
import { CLOCK, DATE, DATE_TIME, parseClock, parseStamp, type Stamp } from "./stamp.ts";
import type { Reader, Skipped, SkipReason, StampedMessage } from "./types.ts";

type Header = { type: "message"; from: string; stamp: Stamp | undefined } | { type: "notice" | "layout" };

/** A space stands for any, since text that has been through a mail or a web page has no-break ones. */
const pattern = (source: string): RegExp => new RegExp(source.replaceAll(" ", "\\s"), "iu");
const DESKTOP_DAY = pattern(String.raw`^\s*-{5,} (${DATE}) -{5,}\s*$`);
const DESKTOP_MESSAGE = pattern(String.raw`^\[(.{1,100}?)\] \[(${CLOCK})\](?: |$)`);
const PHONE_MESSAGE = pattern(`^(${DATE_TIME}), (.{1,100}?) :(?: |$)`);
const PHONE_NOTICE = pattern(`^${DATE_TIME}[:,] `);
const PHONE_DAY = pattern(String.raw`^(?:${DATE_TIME}|(?=.*(?:요일|day,))${DATE})\s*$`);
/** On a computer, nothing but its words tells a notice from a line of a message. */
const DESKTOP_NOTICE = pattern(
  String.raw`^(?:${[
    ".{1,200}님이 (?:들어왔|나갔|부?방장이 되었|부?방장에서 해제되었)습니다",
    ".{1,200}님을 (?:초대(?:하였|했)|내보냈)습니다",
    "방장이 .{1,200}님으로 변경되었습니다",
    "(?:채팅방 )?관리자가 메시지를 가렸습니다|메시지가 삭제되었습니다",
    ".{1,200} (?:joined|left|has been removed from) this chatroom",
    "Th(?:e|is) message has been (?:deleted|hidden by the chatroom managers)",
  ].join("|")})\.\s*$`,
);
const TITLE = pattern(
  String.raw`^(?:(.+?) (?:님과 |\d+ )?카카오톡 대화|KakaoTalk Chats (?:with )?(.+?)(?: \(\d+\))?)\s*$`,
);
const PREAMBLE = pattern(String.raw`^(?:Talk_.*\.txt|(?:저장한 날짜|Date Saved) ?:.*)\s*$`);
const MEDIUM = String.raw`사진(?: \d+장)?|동영상|이모티콘|음성 ?메시지|(?:\d+ )?photos?|videos?|emoticons?|voice note`;
const MEDIA = pattern(`^(?:${MEDIUM}|[<(](?:Unread )?(?:${MEDIUM})(?: 읽지 않음)?[>)]|(?:파일|File): .+)$`);
const OWNER = /^(?:회원님|you)$/i;

export function isKakaoTalk(line: string): boolean {
  return DESKTOP_DAY.test(line) || PHONE_MESSAGE.test(line);
}

/** Why a text of KakaoTalk's is not a message, if it is not. */
export function kakaoPlaceholderIn(text: string): SkipReason | undefined {
  if (MEDIA.test(text)) return "media";
  return placeholderIn(text) ?? (DESKTOP_NOTICE.test(text) ? "notice" : undefined);
}

export function readKakaoTalk(chat: string): Reader {
  const skipped: Skipped[] = [];
  const stamped: StampedMessage[] = [];
  for (const { header, body, line } of entriesOf(chat, headerReader(), skipped)) {
    const where = `line ${line}`;
    const text = body.trim();
    if (header.type !== "message") {
      if (text) skipped.push({ reason: header.type === "notice" ? "notice" : "unreadable", where, text });
      continue;
    }
    const { from, stamp } = header;
    const reason = kakaoPlaceholderIn(text);
    if (reason || !stamp) skipped.push({ reason: reason ?? "date", where, text: `${from}: ${text}` });
    else stamped.push({ stamp, line, from, text, missedCall: isMissedCall(text) });
  }

  const messages = dated(stamped, "ymd", skipped);
  const [, korean, english] = TITLE.exec(/\S.*/.exec(chat)?.[0] ?? "") ?? [];
  const title = korean ?? english;
  const senders = [...new Set(messages.map(({ from }) => from))];
  const me = senders.find((sender) => OWNER.test(sender)) ?? ownerOfChat(title, senders);
  return (choices) => {
    const name = title ?? nameFromSenders(messages.filter(({ from }) => from !== (choices.me ?? me)));
    return { source: "kakaotalk", chats: [{ name, messages }], skipped, me };
  };
}

/** Has state, because a line from Windows takes its date from the last separator. */
function headerReader(): (line: string) => [Header, string] | undefined {
  let day: Stamp | undefined;
  let started = false;
  return (line) => {
    const separator = DESKTOP_DAY.exec(line);
    if (separator) {
      day = parseStamp(separator[1] ?? "");
      return [{ type: "layout" }, ""];
    }
    const match = (day ? DESKTOP_MESSAGE : PHONE_MESSAGE).exec(line);
    if (match) {
      started = true;
      const [prefix, first = "", second = ""] = match;
      const [from, stamp] = day ? [first, atClock(day, second)] : [second, parseStamp(first)];
      return [{ type: "message", from, stamp }, line.slice(prefix.length)];
    }
    if (!started && (PREAMBLE.test(line) || TITLE.test(line))) return [{ type: "layout" }, ""];
    if (!day && PHONE_DAY.test(line)) return [{ type: "layout" }, ""];
    return (day ? DESKTOP_NOTICE : PHONE_NOTICE).test(line) ? [{ type: "notice" }, line] : undefined;
  };
}

function atClock(day: Stamp, clock: string): Stamp | undefined {
  const seconds = parseClock(clock);
  return seconds === undefined ? undefined : { ...day, seconds };
}
