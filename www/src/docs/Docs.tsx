import "./docs.css";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { href, route } from "../route.ts";
import { FIRST_PAGE, PAGES, renderPage } from "./pages.ts";

export default function Docs(): VNode {
  const [, wanted, anchor] = route.value;
  const page = PAGES.find(({ name }) => name === wanted)?.name ?? FIRST_PAGE;
  const article = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const content = renderPage(page);
    const heading = content.getElementById(anchor ?? "");
    article.current?.replaceChildren(content);
    if (heading) heading.scrollIntoView();
    else scrollTo(0, 0);
  }, [page, anchor]);
  return (
    <div class="docs">
      <nav aria-label="Pages">
        {PAGES.map(({ name, title }) => (
          <a key={name} href={href("docs", name)} aria-current={name === page ? "page" : undefined}>
            {title}
          </a>
        ))}
      </nav>
      <article ref={article} class="card stack" />
    </div>
  );
}
