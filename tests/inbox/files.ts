import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { encodingOf } from "../../www/src/inbox/import/encoding.ts";
import { readFile } from "../../www/src/inbox/import/read-file.ts";
import type { Choices, Reading } from "../../www/src/inbox/import/types.ts";

export const fixturePath = (name: string) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
export const fixtureText = (name: string) => readFileSync(fixturePath(name), "utf8");
export const fixture = (name: string) => new File([readFileSync(fixturePath(name))], name);

export async function read(file: File, choices: Choices = {}): Promise<Reading> {
  const [reader, ...more] = await readFile(file, encodingOf, () => {});
  if (!reader || more.length > 0) throw new Error(`${file.name} does not hold exactly one export.`);
  return reader(choices);
}

export const messagesOf = ({ chats }: Reading) => chats.flatMap(({ messages }) => messages);
