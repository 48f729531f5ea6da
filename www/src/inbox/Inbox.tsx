import "./inbox.css";
import "./cards.css";
import "./dialogs.css";
import {
  ArrowLeft,
  CalendarDays,
  History as HistoryIcon,
  ListChecks,
  MessagesSquare,
  Package,
  PhoneIncoming,
  Plus,
  Receipt,
  Settings2,
  TriangleAlert,
} from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { href, route } from "../route.ts";
import { Button, Empty, messageOf, Spinner } from "../ui/index.ts";
import { dropRepeatedClick } from "../ui/single-clicks.ts";
import { reconfigure } from "./actions.ts";
import { failure, job, refresh, summary } from "./client.ts";
import { openAddDialog } from "./dialogs/AddDialog.tsx";
import { ProgressDialog } from "./dialogs/simple.tsx";
import { Dialogs } from "./dialogs/stack.tsx";
import { FilterFields } from "./screen/Filters.tsx";
import { History } from "./screen/History.tsx";
import { Listing } from "./screen/Listing.tsx";
import { Overview } from "./screen/Overview.tsx";
import { Settings } from "./screen/Settings.tsx";
import { useIncoming } from "./screen/use-incoming.ts";
import { Welcome } from "./screen/Welcome.tsx";
import type { Summary } from "./store/views.ts";

const TABS = [
  { list: undefined, title: "To do", icon: ListChecks, count: undefined },
  { list: "appointments", title: "Appointments", icon: CalendarDays, count: "upcoming" },
  { list: "calls", title: "Calls", icon: PhoneIncoming, count: "calls" },
  { list: "bills", title: "Bills", icon: Receipt, count: "bills" },
  { list: "parcels", title: "Parcels", icon: Package, count: "parcels" },
  { list: "messages", title: "Messages", icon: MessagesSquare, count: "messages" },
] as const;
const PAGES = [
  { path: "history", title: "History", icon: HistoryIcon },
  { path: "settings", title: "Settings", icon: Settings2 },
] as const;
const compact = new Intl.NumberFormat("en", { notation: "compact" });

export default function Inbox(): VNode {
  const dragging = useIncoming();
  useEffect(() => {
    refresh();
  }, []);
  const isStale = summary.value?.stale;
  useEffect(() => {
    if (isStale) reconfigure({});
  }, [isStale]);
  const page = PAGES.find(({ path }) => path === route.value[1]);
  return (
    <div class="inbox stack">
      <header class="row">
        <h1>{page?.title ?? "Inbox"}</h1>
        {page ? (
          <a class="button quiet" href={href("inbox")}>
            <ArrowLeft aria-hidden />
            Back
          </a>
        ) : (
          PAGES.map(({ path, title, icon: Icon }) => (
            <a key={path} class="button quiet" href={href("inbox", path)} aria-label={title}>
              <Icon aria-hidden />
              <span class="inbox-wide-only">{title}</span>
            </a>
          ))
        )}
        <Button
          variant={summary.value?.messages ? "primary" : undefined}
          icon={Plus}
          aria-label="Add messages"
          onClick={() => openAddDialog()}
        >
          <span>
            Add<span class="inbox-wide-only"> messages</span>
          </span>
        </Button>
      </header>
      <div class="stack" onClickCapture={(click) => dropRepeatedClick(click, true)}>
        <Body page={page?.path} />
      </div>
      {dragging && <p class="inbox-drop">Drop to import</p>}
      <Dialogs />
      <Job />
    </div>
  );
}

/** Apart from the screen, so that progress draws only itself anew. */
function Job(): VNode | null {
  return job.value ? <ProgressDialog /> : null;
}

function Body({ page }: { page: "history" | "settings" | undefined }): VNode {
  if (failure.value) {
    return (
      <Empty icon={TriangleAlert} title="The inbox could not be opened">
        <p>{messageOf(failure.value)}</p>
        <Button onClick={() => location.reload()}>Reload</Button>
      </Empty>
    );
  }
  if (!summary.value) return <Spinner label="Opening your inbox" />;
  if (page === "history") return <History />;
  if (page === "settings") return <Settings {...summary.value} />;
  return summary.value.messages === 0 ? <Welcome /> : <Lists {...summary.value} />;
}

function Lists(counts: Summary): VNode {
  const { list: current } = TABS.find(({ list }) => list === route.value[1]) ?? TABS[0];
  return (
    <div class="inbox-layout">
      <aside class="stack">
        <nav class="inbox-tabs" aria-label="Lists">
          {TABS.map(({ list, title, icon: Icon, count }) => (
            <a
              key={title}
              href={list ? href("inbox", list) : href("inbox")}
              aria-current={list === current ? "page" : undefined}
            >
              <Icon aria-hidden />
              {title} {count && <span>{compact.format(counts[count])}</span>}
            </a>
          ))}
        </nav>
        <FilterFields {...counts} />
      </aside>
      {current ? <Listing key={current} list={current} /> : <Overview {...counts} />}
    </div>
  );
}
