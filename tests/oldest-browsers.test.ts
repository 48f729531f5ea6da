/** No browser as old as the oldest that the app names can be run here, so its source is held against MDN's data. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import ts from "typescript";
import { expect, test } from "vitest";
import { OLDEST_BROWSERS } from "../www/oldest-browsers.ts";

const { api, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** TypeScript's names for what MDN lists under another name. */
function ownersOf(name: string): object[] {
  const plain = name.replace(/^Readonly|Constructor$/g, "");
  const { builtins } = javascript;
  return [api[plain], builtins[plain], builtins.Intl[plain]].filter(Boolean);
}

/** MDN's entry for a global or a member that TypeScript's own libraries declare. */
function featureOf(declaration: ts.Declaration, name: string) {
  const { parent } = declaration;
  if (ts.isInterfaceDeclaration(parent))
    return ownersOf(parent.name.text)
      .map((owner) => owner[name] ?? owner[`${name}_static`])
      .find(Boolean);
  if (ts.isTypeLiteralNode(parent) && ts.isVariableDeclaration(parent.parent))
    return ownersOf(parent.parent.name.getText())
      .map((owner) => owner[`${name}_static`] ?? owner[name])
      .find(Boolean);
  return ownersOf(name)[0] ?? api[name] ?? api.Window[name];
}

function lackedBy(feature): string[] {
  const has = ([browser, oldest]: [string, string]) =>
    [feature.__compat.support[browser]]
      .flat()
      .some(
        ({ version_added, prefix, flags, alternative_name }) =>
          version_added &&
          !(prefix || flags || alternative_name) &&
          Number.parseFloat(version_added.replace("≤", "")) <= Number.parseFloat(oldest),
      );
  return Object.entries(OLDEST_BROWSERS)
    .filter((browser) => !has(browser))
    .map(([browser]) => browser);
}

/** Whether the code allows for its absence: `a.b?.()`, `a.b?.c` or `if (a.b)`. */
function isOptional(name: ts.Identifier): boolean {
  const use = ts.isPropertyAccessExpression(name.parent) && name.parent.name === name ? name.parent : name;
  const around = use.parent;
  return (
    ("questionDotToken" in around && around.questionDotToken && around.expression === use) || ts.isIfStatement(around)
  );
}

/** Each use of something that one of the oldest browsers lacks. */
function tooNew(program: ts.Program): string[] {
  const checker = program.getTypeChecker();
  const found: string[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isTypeNode(node)) return;
    ts.forEachChild(node, visit);
    if (!ts.isIdentifier(node)) return;
    const declaration = checker.getSymbolAtLocation(node)?.valueDeclaration;
    if (!declaration || !program.isSourceFileDefaultLibrary(declaration.getSourceFile())) return;
    const feature = featureOf(declaration, node.text);
    const browsers = feature?.__compat && !isOptional(node) ? lackedBy(feature) : [];
    if (browsers.length > 0)
      found.push(`${node.getSourceFile().fileName}: ${node.text} is not in ${browsers.join(", ")}`);
  };
  for (const name of program.getRootFileNames()) visit(program.getSourceFile(name));
  return found;
}

const PROBE = "probe.ts";
const PROBE_TEXT = `
  document.body.togglePopover();
  document.body.togglePopover?.();
  AbortSignal.any([]);
  requestIdleCallback(() => [1].toSorted());`;

test("the app and the package use nothing that the oldest browsers lack", () => {
  const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
  const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, ".");
  const host = ts.createCompilerHost(options);
  host.readFile = (name) => (name === PROBE ? PROBE_TEXT : ts.sys.readFile(name));
  const shipped = fileNames.filter((name) => name.includes("/src/"));
  expect(tooNew(ts.createProgram([...shipped, PROBE], options, host))).toEqual([
    "probe.ts: togglePopover is not in chrome, safari",
    "probe.ts: any is not in chrome, safari",
    "probe.ts: requestIdleCallback is not in safari",
  ]);
}, 180_000);

test("the docs name those browsers", () => {
  const { chrome, firefox, safari } = OLDEST_BROWSERS;
  expect(readFileSync("docs/hosting.md", "utf8")).toContain(`Chrome ${chrome}, Firefox ${firefox} or Safari ${safari}`);
});
