/** What chat apps write in place of a picture, a deleted message or a call, in the languages that we read. */
import type { SkipReason } from "./types.ts";

function whole(...alternatives: string[]): RegExp {
  return new RegExp(`^(?:${alternatives.join("|")})$`, "iu");
}

const MEDIA = whole(
  "<[^<>]{0,40}(?:omitted|utelämna[dt]s?|생략|제외|inalis|tinanggal|m[eéií]di(?:a|en)|미디어|मीडिया)[^<>]{0,40}>",
  "(?:image|video|audio|sticker|GIF|Contact card|video note|(?:.{1,200} )?document) omitted",
  "(?:bild|video|ljud|dekal|GIF|kontaktkort|dokument) utesluten",
  "(?:이미지|사진|비디오|동영상|오디오|스티커|GIF|문서) 생략됨",
  "<(?:attached|bifogat|bifogad|첨부됨|naka-attach): [^<>]+>",
  String.raw`.{1,200}\.\w{2,5} \((?:file attached|bifogad fil|fil bifogad|파일 첨부됨|naka-attach ang file)\)`,
  // WhatsApp's own names for files are the same in every language.
  String.raw`[A-Z]{3}-\d{8}-WA\d+\.\w* \([^()]{1,40}\)|<[^<>:]{1,40}: \d{8}-[^<>]+>`,
);

const DELETED = whole(
  String.raw`(?:This message was deleted|You deleted this message|This message has been deleted)\.?`,
  String.raw`(?:Det här meddelandet|Detta meddelande|Meddelandet) (?:har raderats|raderades)\.?`,
  String.raw`Du (?:har raderat|raderade) (?:det här meddelandet|detta meddelande)\.?`,
  String.raw`(?:삭제[된한] 메시지입니다|(?:이 )?메시지[가를는] 삭제(?:되었|됐|했)습니다)\.?`,
  String.raw`(?:Na-delete|Dinelete mo|Binura(?: mo| na)?) (?:ang mensaheng ito|itong mensahe)\.?`,
  String.raw`(?:Ang mensaheng ito|Itong mensahe) ay (?:binura|nabura|na-delete)(?: na)?\.?`,
  "(?:यह|आपने यह) (?:मैसेज|संदेश) (?:डिलीट|हटा|मिटा).{0,20}",
);

const HINDI_CALL = "(?:(?:ग्रुप )?(?:वॉइस|वॉयस|ध्वनि|वीडियो|विडियो) )?कॉल";
/** iOS adds a hint such as "Tap to call back". */
const MISSED_CALL = whole(
  ...[
    "Missed (?:group )?(?:voice|video) call",
    "Missat (?:grupp)?(?:röst|video)?samtal",
    "부재중 (?:그룹 )?(?:음성 ?통화|영상 ?통화|전화|보이스톡|페이스톡)|(?:보이스톡|페이스톡) 부재중",
    "(?:Hindi nasagot na|Nakaligtaang|Na-miss na) (?:group )?(?:voice|video) call",
    `(?:मिस्ड|छूटी हुई) ${HINDI_CALL}|${HINDI_CALL} (?:मिस हुई|छूट गई)`,
  ].map((call) => `(?:${call})(?:[.,।] .{0,40})?`),
);

export function isMissedCall(text: string): boolean {
  return MISSED_CALL.test(text);
}

/** Why a line is not a message, if it is not. */
export function placeholderIn(text: string): SkipReason | undefined {
  if (text === "") return "empty";
  if (MEDIA.test(text)) return "media";
  return DELETED.test(text) ? "deleted" : undefined;
}
