/** Reads files, and writes a project as one. The formats themselves are the studio's work. */
import { unzipSync, zipSync } from "fflate";
import {
  type CorpusFile,
  type CorpusFormat,
  type CorpusRecord,
  type Imported,
  type ImportOptions,
  loadStudio,
} from "whowhen/studio";
import { readMessages, readProject } from "../store/database.ts";
import { accepted } from "../store/spans.ts";

const MOST_MEGABYTES = 100;

async function unpack(files: readonly File[]): Promise<CorpusFile[]> {
  let total = 0;
  const admit = (bytes: number): true => {
    total += bytes;
    if (total > MOST_MEGABYTES * 1e6) throw new Error(`One import takes at most ${MOST_MEGABYTES} MB. Split the file.`);
    return true;
  };
  const unpacked: CorpusFile[][] = [];
  for (const file of files) {
    admit(file.size);
    const bytes = new Uint8Array(await file.arrayBuffer());
    unpacked.push(/\.zip$/i.test(file.name) ? unzip(file.name, bytes, admit) : [{ name: file.name, bytes }]);
  }
  return unpacked.flat();
}

function unzip(name: string, zip: Uint8Array, admit: (bytes: number) => true): CorpusFile[] {
  const folderOrHidden = /\/$|(^|\/)\./;
  try {
    const entries = unzipSync(zip, { filter: (file) => !folderOrHidden.test(file.name) && admit(file.originalSize) });
    return Object.entries(entries).map(([name, bytes]) => ({ name, bytes }));
  } catch (error) {
    throw new Error(`${name} could not be unpacked: ${(error as Error).message}`);
  }
}

export async function readCorpus(files: readonly File[], options?: ImportOptions): Promise<Imported> {
  return (await loadStudio()).importCorpus(await unpack(files), options);
}

/** One file to download: the format's own, or a zip where the format has many. */
export async function exportProject(
  project: number,
  format: CorpusFormat,
  onlyConfirmed: boolean,
): Promise<CorpusFile> {
  const { lang } = await readProject(project);
  const records = (await readMessages(project))
    .filter(({ confirmed }) => confirmed || !onlyConfirmed)
    .map(({ spans, ...message }): CorpusRecord => ({ ...message, spans: spans.map(accepted) }));
  const files = (await loadStudio()).exportCorpus(records, format, lang);
  if (files.length === 1 && files[0]) return files[0];
  return { name: `${format}.zip`, bytes: zipSync(Object.fromEntries(files.map(({ name, bytes }) => [name, bytes]))) };
}
