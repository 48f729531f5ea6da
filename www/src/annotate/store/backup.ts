/** A backup is every project as JSON. Each release must open those of all earlier ones. */
import * as v from "valibot";
import { appendMessages, database, readMessages, write } from "./database.ts";
import { FORMAT_1 } from "./format-1.ts";
import {
  type Comparison,
  comparisonSchema,
  type Message,
  messageSchema,
  type Settings,
  settingsSchema,
} from "./schema.ts";

const FORMAT = "whowhen-annotate";
const VERSION = 2;

interface Backup {
  projects: { settings: Settings; messages: Message[]; comparison?: Comparison | undefined }[];
}

function backupSchema(version: unknown): v.GenericSchema<unknown, Backup> {
  const { settings, comparison } =
    version === 1 ? FORMAT_1 : { settings: settingsSchema, comparison: comparisonSchema };
  const project = v.object({ settings, messages: v.array(messageSchema), comparison: v.optional(comparison) });
  return v.object({ projects: v.array(project) });
}

/** Models are left out: each is trained again from its project, by whichever release opens it. */
export function writeBackup(): Promise<Blob> {
  return database.transaction("r", database.tables, async () => {
    const projects: Backup["projects"] = [];
    for (const { id, ...settings } of await database.projects.toArray()) {
      projects.push({ settings, messages: await readMessages(id), comparison: await database.comparisons.get(id) });
    }
    return new Blob([JSON.stringify({ format: FORMAT, version: VERSION, projects })]);
  });
}

async function readBackup(file: File): Promise<Backup> {
  const fault = (cause: string): Error => new Error(`${file.name}: ${cause}`);
  const json: { format?: unknown; version?: unknown } | null = await new Response(file).json().catch(() => {
    throw fault("This is not a backup, or it is cut short.");
  });
  if (json?.format !== FORMAT) throw fault("This is not a backup of annotation projects.");
  if (Number(json.version) > VERSION) throw fault("A later release of whowhen made this backup. Update the app first.");
  const parsed = v.safeParse(backupSchema(json.version), json, { abortEarly: true });
  if (parsed.success) return parsed.output;
  throw fault(`The backup is damaged at ${v.getDotPath(parsed.issues[0])}.`);
}

/** Adds a backup's projects beside those that are here, so that restoring overwrites nothing. Gives their number. */
export async function restoreBackup(file: File): Promise<number> {
  const { projects } = await readBackup(file);
  await write(async () => {
    const taken = new Set((await database.projects.toArray()).map(({ name }) => name));
    for (const { settings, messages, comparison } of projects) {
      const name = taken.has(settings.name) ? `${settings.name} (restored)` : settings.name;
      const id = await database.projects.add({ ...settings, name });
      await appendMessages(id, messages);
      if (comparison) await database.comparisons.put(comparison, id);
    }
  });
  return projects.length;
}
