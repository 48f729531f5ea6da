import { BookOpen, Copy } from "lucide-preact";
import type { VNode } from "preact";
import { href } from "../route.ts";
import { Button, copy } from "../ui/index.ts";
import { jsonList, kindJson, MOST_ROWS, type Reading } from "./reading.ts";

const INSTALL = `npm install ${new URL(import.meta.env.PACKAGE_TARBALL, document.baseURI)}`;

function Snippet({ title, text }: { title: string; text: string }): VNode {
  const lines = text.split("\n");
  const shown = lines.length > MOST_ROWS ? [...lines.slice(0, MOST_ROWS), "…"].join("\n") : text;
  return (
    <figure class="snippet" aria-label={title}>
      <figcaption class="row spread">
        <span class="eyebrow">{title}</span>
        <Button variant="quiet" icon={Copy} aria-label={`Copy ${title}`} onClick={() => copy(text)}>
          Copy
        </Button>
      </figcaption>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so must take the keyboard's focus */}
      <pre tabIndex={0}>{shown}</pre>
    </figure>
  );
}

/** How to install the package, and the code that gives what the page shows. */
export function Library({ code, reading }: { code: string; reading: Reading | undefined }): VNode {
  return (
    <section class="card stack" aria-labelledby="library">
      <div class="row spread">
        <div>
          <h2 id="library">In your own code</h2>
          <p class="muted small">No dependencies and no server. It runs in Node, a page or a worker.</p>
        </div>
        <a class="button" href={href("docs")}>
          <BookOpen aria-hidden />
          Read the docs
        </a>
      </div>
      <Snippet title="Install" text={INSTALL} />
      <Snippet title="Code" text={code} />
      {reading && (
        <>
          <Snippet title="Entities" text={jsonList(reading.explanation.entities)} />
          <Snippet title="Moments" text={jsonList(reading.moments)} />
          <Snippet title="Kind" text={kindJson(reading)} />
        </>
      )}
    </section>
  );
}
