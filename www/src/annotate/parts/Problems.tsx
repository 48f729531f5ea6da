import type { VNode } from "preact";
import type { Problem } from "whowhen/studio";
import { Notice, plural } from "../../ui/index.ts";
import { usePages } from "./use-pages.tsx";

/** The records of a file that could not be read, by line. */
export function Problems({ problems }: { problems: readonly Problem[] }): VNode | null {
  const { page, pager } = usePages(problems, 5);
  if (problems.length === 0) return null;
  return (
    <Notice error>
      <b>{plural(problems.length, "record")} cannot be read, and will be left out.</b>
      {page.map(({ file, line, message }) => (
        <p key={`${file}:${line}:${message}`}>
          {file}, line {line}: {message}
        </p>
      ))}
      {pager}
    </Notice>
  );
}
