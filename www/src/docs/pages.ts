/** The project's docs, as pages of the app. */
import { marked } from "marked";
import { href } from "../route.ts";

const FILES = import.meta.glob<string>("../../../docs/*.md", { query: "?raw", import: "default", eager: true });

/** Each page's Markdown, by the name of its file. */
const SOURCES = new Map(Object.entries(FILES).map(([path, source]) => [path.replace(/^.*\/|\.md$/g, ""), source]));

export const FIRST_PAGE = "api";
export const PAGES = Array.from(SOURCES, ([name, source]) => ({
  name,
  title: /^# (.*)/.exec(source)?.[1] ?? name,
})).sort((a, b) => Number(b.name === FIRST_PAGE) - Number(a.name === FIRST_PAGE));

/** A heading's anchor, as GitHub makes it. */
function anchorOf(heading: Element): string {
  return (heading.textContent ?? "")
    .toLowerCase()
    .replace(/[^\p{L}\p{N} -]/gu, "")
    .replaceAll(" ", "-");
}

/** A page, with its links led to the other pages. Pictures and other files of the repository are not in the app. */
export function renderPage(name: string): DocumentFragment {
  const template = document.createElement("template");
  template.innerHTML = marked.parse(SOURCES.get(name) ?? "", { async: false });
  const { content } = template;
  for (const picture of content.querySelectorAll("img")) picture.remove();
  for (const heading of content.querySelectorAll("h2, h3, h4")) heading.id = anchorOf(heading);
  for (const block of content.querySelectorAll<HTMLElement>("pre, table")) block.tabIndex = 0;
  for (const link of content.querySelectorAll("a")) {
    const address = link.getAttribute("href") ?? "";
    const [file, ...anchor] = address.split("#");
    const page = file?.replace(/\.md$/, "") || name;
    if (SOURCES.has(page)) link.href = href("docs", page, ...anchor);
    else if (!address.startsWith("https:")) link.replaceWith(...link.childNodes);
  }
  return content;
}
