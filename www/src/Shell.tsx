import { Highlighter, Inbox, type LucideIcon, ShieldCheck, TextCursorInput, TriangleAlert } from "lucide-preact";
import type { ComponentChildren, FunctionComponent, VNode } from "preact";
import { lazy, Suspense } from "preact/compat";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { href, route } from "./route.ts";
import { Button, Downloading, Empty, messageOf, Toasts } from "./ui/index.ts";

interface Screen {
  path: string;
  title: string;
  /** Only a screen with an icon is in the navigation. */
  icon?: LucideIcon;
  View: FunctionComponent;
}

const SCREENS: [Screen, ...Screen[]] = [
  { path: "try", title: "Try", icon: TextCursorInput, View: lazy(() => import("./try/Try.tsx")) },
  { path: "annotate", title: "Annotate", icon: Highlighter, View: lazy(() => import("./annotate/Annotate.tsx")) },
  { path: "inbox", title: "Inbox", icon: Inbox, View: lazy(() => import("./inbox/Inbox.tsx")) },
  { path: "docs", title: "Docs", View: lazy(() => import("./docs/Docs.tsx")) },
];

export function Shell(): VNode {
  const screen = SCREENS.find(({ path }) => path === route.value[0]) ?? SCREENS[0];
  useEffect(() => {
    document.title = `${screen.title} · whowhen`;
  }, [screen]);
  return (
    <>
      <header class="masthead">
        <a class="brand" href={href()}>
          <img src="./icon.svg" alt="" width={28} height={28} />
          whowhen
        </a>
        <nav aria-label="Screens">
          {SCREENS.map(
            ({ path, title, icon: Icon }) =>
              Icon && (
                <a key={path} href={href(path)} aria-current={path === screen.path ? "page" : undefined}>
                  <Icon aria-hidden />
                  {title}
                </a>
              ),
          )}
        </nav>
        <p class="promise">
          <ShieldCheck aria-hidden />
          Stays on this device
        </p>
      </header>
      <main>
        <Recoverable key={screen.path}>
          <Suspense fallback={<Downloading label="Loading" />}>
            <screen.View />
          </Suspense>
        </Recoverable>
      </main>
      <Toasts />
    </>
  );
}

function Recoverable({ children }: { children: ComponentChildren }): ComponentChildren {
  const [error] = useErrorBoundary();
  if (!error) return children;
  return (
    <Empty icon={TriangleAlert} title="This screen could not be shown">
      <p>{messageOf(error)}</p>
      <Button onClick={() => location.reload()}>Reload</Button>
    </Empty>
  );
}
