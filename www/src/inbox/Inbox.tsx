import "./inbox.css";
import "./cards.css";
import { CalendarDays, MessagesSquare, PhoneIncoming, Plus, Settings2, TriangleAlert } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { href, route } from "../route.ts";
import { Button, Empty, messageOf, Spinner } from "../ui/index.ts";
import { failure, job, refresh, summary } from "./client.ts";
import { openAddDialog } from "./dialogs/AddDialog.tsx";
import { ProgressDialog } from "./dialogs/simple.tsx";
import { Dialogs } from "./dialogs/stack.tsx";
import { FilterFields } from "./screen/Filters.tsx";
import { Listing } from "./screen/Listing.tsx";
import { Settings } from "./screen/Settings.tsx";
import { useIncoming } from "./screen/use-incoming.ts";
import { Welcome } from "./screen/Welcome.tsx";
import type { Summary } from "./store/views.ts";

const TABS = [
  { list: "appointments", title: "Appointments", icon: CalendarDays, count: "upcoming" },
  { list: "calls", title: "Calls", icon: PhoneIncoming, count: "calls" },
  { list: "messages", title: "Messages", icon: MessagesSquare, count: "messages" },
] as const;
const compact = new Intl.NumberFormat("en", { notation: "compact" });

export default function Inbox(): VNode {
  const dragging = useIncoming();
  useEffect(() => {
    refresh();
  }, []);
  const inSettings = route.value[1] === "settings";
  return (
    <div class="inbox stack">
      <header class="row">
        <h1 class="grow">Inbox</h1>
        <a class="button quiet" href={inSettings ? href("inbox") : href("inbox", "settings")}>
          {inSettings ? (
            "Back"
          ) : (
            <>
              <Settings2 aria-hidden />
              Settings
            </>
          )}
        </a>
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
      <Body inSettings={inSettings} />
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

function Body({ inSettings }: { inSettings: boolean }): VNode {
  if (failure.value) {
    return (
      <Empty icon={TriangleAlert} title="The inbox could not be opened">
        <p>{messageOf(failure.value)}</p>
        <Button onClick={() => location.reload()}>Reload</Button>
      </Empty>
    );
  }
  if (!summary.value) return <Spinner label="Opening your inbox" />;
  if (inSettings) return <Settings {...summary.value} />;
  return summary.value.messages === 0 ? <Welcome /> : <Lists {...summary.value} />;
}

function Lists(counts: Summary): VNode {
  const { list: current } = TABS.find(({ list }) => list === route.value[1]) ?? TABS[0];
  return (
    <div class="inbox-layout">
      <aside class="stack">
        <nav class="inbox-tabs" aria-label="Lists">
          {TABS.map(({ list, title, icon: Icon, count }) => (
            <a key={list} href={href("inbox", list)} aria-current={list === current ? "page" : undefined}>
              <Icon aria-hidden />
              {title} <span>{compact.format(counts[count])}</span>
            </a>
          ))}
        </nav>
        <FilterFields {...counts} />
      </aside>
      <Listing key={current} list={current} />
    </div>
  );
}
