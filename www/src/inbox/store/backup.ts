/** A backup is the whole state as JSON. Every release must open those of all earlier ones. */
import * as v from "valibot";
import { ImportError } from "../import/types.ts";
import { type State, stateSchema } from "./model.ts";

const FORMAT = "whowhen-inbox";
const VERSION = 1;

export function writeBackup(state: State): Blob {
  return new Blob([JSON.stringify({ format: FORMAT, version: VERSION, ...state })], { type: "application/json" });
}

export async function isBackup(file: Blob): Promise<boolean> {
  return new RegExp(`^\\s*{\\s*"format":\\s*"${FORMAT}"`).test(await file.slice(0, 200).text());
}

export async function readBackup(file: File): Promise<State> {
  const fault = (cause: string): ImportError => new ImportError(`${file.name}: ${cause}`);
  const json: { format?: unknown; version?: unknown } | null = await new Response(file).json().catch(async () => {
    if (await isBackup(file)) throw fault("The backup is damaged or cut short.");
    return null;
  });
  if (json?.format !== FORMAT) throw fault("This is not a backup of the inbox.");
  if (Number(json.version) > VERSION) throw fault("A later release of whowhen made this backup. Update the app first.");
  const parsed = v.safeParse(stateSchema, json, { abortEarly: true });
  if (parsed.success) return parsed.output;
  throw fault(`The backup is damaged at ${v.getDotPath(parsed.issues[0])}.`);
}
