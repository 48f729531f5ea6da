import { CalendarPlus, CalendarRange, CalendarX, Pencil, Repeat, Undo2, Users } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { Button, formatClock, formatDay, formatRepeat, IconButton } from "../../ui/index.ts";
import { answer, setMark } from "../actions.ts";
import { downloadEvents, openEditDialog } from "../dialogs/EventDialog.tsx";
import { describeSchedule, namedDay } from "../format.ts";
import type { CalendarEvent, Plan } from "../store/model.ts";
import { doubtOf, isClosed, isMove, SCHEDULE } from "../store/plans.ts";
import type { Row } from "../store/rows.ts";
import { Badge, ConversationButton, MARK_NAMES, MarkButtons, Quotes } from "./card-parts.tsx";
import { MapLink } from "./links.tsx";

/** `dated` is for a card that stands under no heading with its day. */
export function AppointmentCard({ row, dated }: { row: Row; dated?: boolean }): VNode | null {
  const { plan, event, cause } = row;
  if (!plan || !event) return null;
  const closed = isClosed(plan);
  const doubt = closed || plan.withdrawn ? undefined : doubtOf(plan);
  const change = changeNote(row, plan, event);
  const classes = ["inbox-card appointment", doubt && "doubtful", plan.withdrawn && "withdrawn"];
  return (
    <article class={classes.filter(Boolean).join(" ")} aria-label={event.title}>
      <p class="inbox-time">
        {dated && <b>{namedDay(row.day)},</b>}
        <b>
          {event.time ? formatClock(event.time) : "All day"}
          {doubt && event.time && "?"}
        </b>
        {event.time && event.until && <span class="muted small">to {formatClock(event.until)}</span>}
      </p>
      <div class="inbox-body">
        <h3>
          <span>{event.title}</span>{" "}
          <Badge>
            {(plan.mark && MARK_NAMES[plan.mark]) ??
              (plan.proposed && !plan.kept && !plan.withdrawn && "Not yet agreed")}
          </Badge>
        </h3>
        <Facts row={row} plan={plan} event={event} />
        <Quotes named rows={row.quotes.filter(({ message }) => !change || message.id !== cause?.message.id)} />
        {change}
        {doubt && !plan.disputed && (
          <Note
            title={
              doubt === "plan"
                ? "Is this a plan?"
                : `${formatClock(event.time)} is a guess. The messages do not say am or pm.`
            }
          >
            <Button onClick={() => answer(plan.uid, "keep")}>Keep</Button>
            <Button variant="quiet" onClick={() => setMark([plan.uid], "dismissed")}>
              Dismiss
            </Button>
          </Note>
        )}
      </div>
      <footer>
        {plan.withdrawn ? (
          <Button variant="quiet" icon={CalendarX} onClick={() => downloadEvents([plan])}>
            Cancel in calendar
          </Button>
        ) : (
          <>
            <Button icon={CalendarPlus} aria-label="Add to calendar" onClick={() => downloadEvents([plan])}>
              <span class="inbox-wide-only">Add to calendar</span>
              <span class="inbox-narrow-only">Calendar</span>
            </Button>
            <IconButton icon={Pencil} label="Edit" onClick={() => openEditDialog(plan)} />
          </>
        )}
        <ConversationButton row={row} />
        {!plan.withdrawn && !doubt && <MarkButtons ids={[plan.uid]} closed={closed} />}
      </footer>
    </article>
  );
}

function Facts({ row, plan, event }: { row: Row; plan: Plan; event: CalendarEvent }): VNode {
  return (
    <p class="inbox-facts">
      {event.where && <MapLink place={event.where}>{event.where}</MapLink>}
      {event.lastDate > event.date && (
        <span>
          <CalendarRange aria-hidden />
          Until {formatDay(event.lastDate)}
        </span>
      )}
      {event.repeat && (
        <span>
          <Repeat aria-hidden />
          {formatRepeat(event.repeat)}
        </span>
      )}
      {!event.title.includes(row.chat) && (
        <span>
          <Users aria-hidden />
          {plan.who.includes(row.chat) ? plan.who.join(", ") : row.chat}
        </span>
      )}
    </p>
  );
}

/** What has happened to the plan, with the message that did it and the way back. */
function changeNote({ cause }: Row, plan: Plan, event: CalendarEvent): VNode | undefined {
  const { uid, withdrawn, disputed, moved, unseen, found } = plan;
  if (disputed && !withdrawn) {
    const title = `You set ${describeSchedule(event, disputed)}, but the messages now say ${describeSchedule(found, disputed)}.`;
    return (
      <Note title={title} cause={cause} urgent>
        <Button onClick={() => answer(uid, "follow messages")}>Follow the messages</Button>
        <Button onClick={() => answer(uid, "keep")}>Keep mine</Button>
      </Note>
    );
  }
  const fields = SCHEDULE.filter((field) => moved && isMove(moved.from, event, [field]));
  if (!withdrawn && (!moved || fields.length === 0)) return undefined;
  const was = moved && describeSchedule(moved.from, fields, moved.from.date !== event.date);
  const title = withdrawn
    ? plan.cancelledBy === undefined
      ? "No longer found in the messages."
      : "Called off."
    : moved?.by === undefined
      ? `Was ${was}, until the messages were read again.`
      : `Moved from ${was}.`;
  return (
    <Note title={title} cause={cause} urgent={unseen}>
      {unseen && <Button onClick={() => answer(uid, "seen")}>OK</Button>}
      <Button variant="quiet" icon={Undo2} onClick={() => answer(uid, "put back")}>
        Put back
      </Button>
    </Note>
  );
}

interface NoteProps {
  title: string;
  cause?: Row | undefined;
  urgent?: boolean | undefined;
  /** The buttons. */
  children: ComponentChildren;
}

function Note({ title, cause, urgent, children }: NoteProps): VNode {
  return (
    <div class={urgent ? "inbox-note urgent" : "inbox-note"}>
      <div>
        <p>{title}</p>
        {cause && <Quotes named rows={[cause]} />}
      </div>
      <div class="row">{children}</div>
    </div>
  );
}
