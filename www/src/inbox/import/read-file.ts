/** The way in for every file: opens archives, streams what can be huge, and names what cannot be read. */
import { BlobReader, BlobWriter, configure, type FileEntry, ZipReader } from "@zip.js/zip.js/lib/zip-core-native.js";
import { today } from "../time.ts";
import type { EncodingOf } from "./encoding.ts";
import { recognise } from "./recognise.ts";
import { readSmsBackup } from "./sms-backup.ts";
import { ImportError, type Reader } from "./types.ts";

/** Hears what share of the file has been read. */
export type OnProgress = (share: number) => void;

const MB = 1_000_000;
const MAX_TEXT_BYTES = 300 * MB;
const MAX_UNZIPPED_BYTES = 2000 * MB;
/** Short strings are collected young, which makes a large file three times as quick to read. */
const CHUNK_BYTES = 1 << 15;
const FORMATS = "an export of SMS Backup & Restore, WhatsApp, KakaoTalk, Telegram or Messenger, a CSV file or a vCard";
/** An archive also holds whatever files were sent in the chat, and these can be text too. */
const EXPORT_IN_ZIP =
  /(?:^|\/)(?:_chat\.txt|[^/]*(?:WhatsApp|Talk)[^/]*\.(?:txt|csv)|result\.json|message_\d+\.json|sms[^/]*\.xml)$/i;
const TEXT_IN_ZIP = /\.(?:txt|json|xml|csv|vcf)$/i;

configure({ useWebWorkers: false });

/** One reader for each export in the file. An `ImportError` starts with the name of the file. */
export async function readFile(file: File, encodingOf: EncodingOf, onProgress: OnProgress): Promise<Reader[]> {
  try {
    const isZip = /\.zip$/i.test(file.name) || (await file.slice(0, 4).text()) === "PK\x03\x04";
    const readers = isZip
      ? await readZip(file, encodingOf, onProgress)
      : [await readPlain(file, file.name, encodingOf, onProgress)];
    if (!readers.some(Boolean)) throw new ImportError(`This ${isZip ? "archive does not hold" : "is not"} ${FORMATS}.`);
    return readers.flatMap((reader) => reader ?? []);
  } catch (error) {
    throw error instanceof ImportError ? new ImportError(`${file.name}: ${error.message}`) : error;
  }
}

async function readPlain(
  blob: Blob,
  name: string,
  encodingOf: EncodingOf,
  onProgress: OnProgress,
): Promise<Reader | undefined> {
  if (blob.size === 0) throw new ImportError("The file is empty.");
  const encoding = await encodingOf(blob);
  if (!encoding) return undefined;
  const head = new TextDecoder(encoding).decode(await blob.slice(0, 1000).arrayBuffer());
  if (/^\s*<(?:!doctype html|html)/i.test(head)) {
    throw new ImportError("This is a web page. In Telegram or Facebook, export again and choose JSON as the format.");
  }
  const textOf = decoderOf(encoding);
  if (/^\s*<(?:\?xml|!--|smses|calls)/.test(head) || /\.xml$/i.test(name))
    return readSmsBackup(chunksOf(blob, textOf, onProgress));
  if (blob.size > MAX_TEXT_BYTES) {
    throw new ImportError(`The file is over ${MAX_TEXT_BYTES / MB} MB. Export fewer chats or a shorter time.`);
  }
  return recognise(textOf(await blob.arrayBuffer()) + textOf(), { name, day: today() });
}

/** Takes the next bytes, or none at the end. */
type Decode = (bytes?: BufferSource) => string;

function decoderOf(encoding: string): Decode {
  const decoder = new TextDecoder(encoding, { fatal: true });
  return (bytes) => {
    try {
      return decoder.decode(bytes, { stream: bytes !== undefined });
    } catch {
      throw new ImportError(
        `The file starts as ${encoding.toUpperCase()} text, but is damaged or cut short. Export it again, or save it as UTF-8.`,
      );
    }
  };
}

async function* chunksOf(blob: Blob, textOf: Decode, onProgress: OnProgress): AsyncGenerator<string> {
  const reader = blob.stream().getReader();
  let position = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    onProgress(position / blob.size);
    const { length } = next.value;
    for (let start = 0; start < length; start += CHUNK_BYTES)
      yield textOf(next.value.subarray(start, start + CHUNK_BYTES));
    position += length;
  }
  yield textOf();
}

async function readZip(file: File, encodingOf: EncodingOf, onProgress: OnProgress): Promise<(Reader | undefined)[]> {
  const all = await new ZipReader(new BlobReader(file)).getEntries().catch(damagedZip);
  if (all.some(({ filename }) => filename.startsWith("xl/"))) {
    throw new ImportError("This is an Excel workbook. Save it as “CSV UTF-8” first.");
  }
  const texts = all.filter(
    (entry): entry is FileEntry =>
      !entry.directory && TEXT_IN_ZIP.test(entry.filename) && !/(?:^|\/)\._/.test(entry.filename),
  );
  const exports = texts.filter(({ filename }) => EXPORT_IN_ZIP.test(filename));
  const entries = exports.length > 0 ? exports : texts;
  if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > MAX_UNZIPPED_BYTES) {
    throw new ImportError(
      `The archive holds over ${MAX_UNZIPPED_BYTES / MB} MB of text. Unpack it, and choose the files.`,
    );
  }

  const readers: (Reader | undefined)[] = [];
  for (const [index, entry] of entries.entries()) {
    if (entry.encrypted) throw new ImportError("The archive has a password. Unpack it, and choose the files.");
    const blob = await entry.getData(new BlobWriter(), { checkSignature: true }).catch(damagedZip);
    const name = entry.filename.replace(/^.*\//, "");
    // iOS names the archive after the chat, and not the file in it.
    const title = name === "_chat.txt" ? file.name : name;
    readers.push(await readPlain(blob, title, encodingOf, (share) => onProgress((index + share) / entries.length)));
  }
  return readers;
}

function damagedZip({ message }: Error): never {
  throw new ImportError(`The zip archive is damaged or cut short (${message}). Copy or export it again.`);
}
