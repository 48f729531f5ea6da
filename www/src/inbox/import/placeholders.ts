/** What chat apps write in place of a picture, a deleted message or a call, in the languages that we read. */
import type { SkipReason } from "./types.ts";

function whole(...alternatives: string[]): RegExp {
  return new RegExp(`^(?:${alternatives.join("|")})$`, "iu");
}

const MEDIA = whole(
  "<[^<>]{0,40}(?:omitted|utelämna[dt]s?|생략|제외|inalis|tinanggal|मीडिया)[^<>]{0,40}>",
  "(?:image|video|audio|sticker|GIF|Contact card|video note|(?:.{1,200} )?document) omitted",
  "(?:bild|video|ljud|dekal|GIF|kontaktkort|dokument) utesluten",
  "(?:이미지|사진|비디오|동영상|오디오|스티커|GIF|문서) 생략됨",
  "<(?:attached|bifogat|bifogad|첨부됨|naka-attach): [^<>]+>",
  String.raw`.{1,200}\.\w{2,5} \((?:file attached|bifogad fil|fil bifogad|파일 첨부됨|naka-attach ang file)\)`,
);

const DELETED = whole(
  String.raw`(?:This message was deleted|You deleted this message|This message has been deleted)\.?`,
  String.raw`(?:Det här meddelandet|Detta meddelande|Meddelandet) (?:har raderats|raderades)\.?`,
  String.raw`Du (?:har raderat|raderade) (?:det här meddelandet|detta meddelande)\.?`,
  String.raw`(?:삭제된 메시지입니다|(?:이 )?메시지[가를] 삭제(?:되었|했)습니다)\.?`,
  String.raw`(?:Na-delete|Dinelete mo) ang mensaheng ito\.?`,
  "(?:यह|आपने यह) (?:मैसेज|संदेश) (?:डिलीट|हटा|मिटा).{0,20}",
);

const MISSED_CALL = whole(
  "Missed (?:group )?(?:voice|video) call(?:[.,] .{0,40})?",
  "Missat (?:grupp)?(?:röst|video)samtal(?:[.,] .{0,40})?",
  "부재중 (?:음성 ?통화|영상 ?통화|전화|보이스톡|페이스톡)(?:[.,] .{0,40})?",
  "(?:보이스톡|페이스톡) 부재중",
  "Hindi nasagot na (?:voice|video) call",
  "(?:मिस्ड|छूटी हुई) (?:वॉइस|वीडियो) कॉल",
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
