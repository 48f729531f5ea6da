/** A backup is the whole state as JSON. Every release must open those of all earlier ones. */
import * as v from "valibot";
import { ImportError } from "../import/types.ts";
import { fromFormat1 } from "./migrate.ts";
import { FORMAT_VERSION, type State, stateSchema } from "./model.ts";

const FORMAT = "whowhen-inbox";

/** As much as the migration needs. The rest is checked after it. */
const format1Schema = v.looseObject({
  threads: v.array(v.looseObject({})),
  messages: v.array(v.looseObject({})),
  plans: v.array(v.looseObject({ edits: v.looseObject({}) })),
  contacts: v.array(v.unknown()),
  corrections: v.array(v.unknown()),
});

export function writeBackup(state: State): Blob {
  const json = JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, ...state });
  return new Blob([json], { type: "application/json" });
}

export async function isBackup(file: Blob): Promise<boolean> {
  return new RegExp(`^\\s*{\\s*"format":\\s*"${FORMAT}"`).test(await file.slice(0, 200).text());
}

export async function readBackup(file: File): Promise<State> {
  const fault = (cause: string): ImportError => new ImportError(`${file.name}: ${cause}`);
  const checked = <T>(schema: v.GenericSchema<unknown, T>, value: unknown): T => {
    const parsed = v.safeParse(schema, value, { abortEarly: true });
    if (parsed.success) return parsed.output;
    throw fault(`The backup is damaged at ${v.getDotPath(parsed.issues[0])}.`);
  };
  const json: { format?: unknown; version?: unknown } | null = await new Response(file).json().catch(async () => {
    if (await isBackup(file)) throw fault("The backup is damaged or cut short.");
    return null;
  });
  if (json?.format !== FORMAT) throw fault("This is not a backup of the inbox.");
  const version = Number(json.version);
  if (version > FORMAT_VERSION) throw fault("A later release of whowhen made this backup. Update the app first.");
  return checked(stateSchema, version === 1 ? fromFormat1(checked<object>(format1Schema, json)) : json);
}
