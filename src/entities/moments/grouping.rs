//! Which of a message's spans speak of the same moment.

use std::ops::Range;

use crate::entities::date::{self, MOVED};
use crate::entities::field::Field;
use crate::entities::{DateValue, Duration, Message, Repeat, Span, TimeValue, Value, time};
use crate::patterns::Tense;

/// The most units between a duration and the rest of its moment.
const DURATION_REACH: usize = 6;
/// The most units between spans that are side by side: `, at`, `\nTime:`.
const SMALL_GAP: usize = 3;
/// What a comma counts as in a gap, since it parts two spans more than a word does.
const COMMA_WIDTH: usize = 2;

/// Spans that follow each other, with at most one of each sort.
#[derive(Clone, Default)]
pub(super) struct Group<'a> {
    /// Their indexes.
    pub spans: Range<usize>,
    /// The value of its date, if it has one, and if that has a value.
    pub day: Option<Option<DateValue>>,
    pub time: Option<&'a TimeValue>,
    /// The hour in the middle of a part of the day that stands alone.
    pub part: Option<i32>,
    pub length: Option<Duration>,
    pub repeat: Option<Repeat>,
    /// Whether its day is only that of the group before it.
    pub borrows_day: bool,
    /// Whether the group before it, in its sentence, is a whole week or month.
    pub follows_period: bool,
}

pub(super) fn groups<'a>(message: &Message<'a>) -> Vec<Group<'a>> {
    let mut groups: Vec<Group> = Vec::new();
    for index in 0..message.spans.len() {
        let Some(own) = Group::of(message, index) else { continue };
        match groups.last_mut() {
            Some(group) if group.takes(message, &own) => group.join(own),
            _ => groups.push(own),
        }
    }
    for index in 1..groups.len() {
        let [earlier, later] = &mut groups[index - 1..=index] else { continue };
        share(message, earlier, later);
    }
    groups
}

/// Whether one group is the start of a range, and the next its end.
pub(super) fn is_range(message: &Message, first: &Group, second: &Group) -> bool {
    let (context, gap) = (message.context, gap(message, first, second));
    let start = &message.spans[first.spans.start].units;
    let fills_gap = |kind| {
        context
            .atom_at(gap.start, kind)
            .is_some_and(|atom| atom.units().end + 1 >= gap.end && atom.units().end <= gap.end)
    };
    let says_so = fills_gap("to")
        || fills_gap("dash")
        || fills_gap("and") && context.atom_before(start.start, "between").is_some();
    // A dash between a day and a time only parts them.
    says_so && first.time.is_some() >= second.time.is_some() && !context.has_cue(start, MOVED)
}

impl<'a> Group<'a> {
    /// The group of one span, if that says anything of when.
    fn of(message: &Message<'a>, index: usize) -> Option<Self> {
        let (span, mut group): (&Span, _) =
            (&message.spans[index], Self { spans: index..index + 1, ..Self::default() });
        match &span.value {
            Some(Value::Date(day)) => group.day = Some(Some(*day)),
            Some(Value::Time(time)) => group.time = Some(time),
            Some(Value::Duration(duration)) => group.length = Some(duration.until.unwrap_or(duration.length)),
            Some(Value::Repeat(repeat)) => group.repeat = Some(*repeat),
            None if span.is(date::LABEL) => group.day = Some(None),
            None if span.is(time::LABEL) => group.part = Some(message.read(index)?.start.get(Field::Part)?),
            _ => return None,
        }
        Some(group)
    }

    /// Whether the group of the next span belongs to this one.
    fn takes(&self, message: &Message, next: &Self) -> bool {
        let (context, gap, index) = (message.context, gap(message, self, next), next.spans.start);
        if gap.len() <= SMALL_GAP
            && self
                .day
                .flatten()
                .zip(next.day.flatten())
                .is_some_and(|(own, other)| (own.date, own.until) == (other.date, other.until))
        {
            // "Tomorrow, Friday 12 March".
            return !is_range(message, self, next);
        }
        if self.clashes(next)
            || (self.is_whole() || self.day.is_some() == next.day.is_some()) && is_range(message, self, next)
        {
            return false;
        }
        if self.length.is_some() && self.spans.len() == 1 || next.length.is_some() {
            return gap.len() <= DURATION_REACH
                && context.clause(&message.spans[index].units).contains(&(gap.start - 1))
                || gap.len() <= 1;
        }
        if self.is_nearer_to_next(message, next) {
            return false;
        }
        // "Are you free on Friday? 3pm works."
        let answers = self.day.flatten().is_some_and(|day| day.date >= message.setting.now.date)
            && next.time.is_some()
            && context.tense(&message.spans[index].units) != Tense::Past;
        gap.len() <= SMALL_GAP || answers || message.share_sentence(index, self.spans.end - 1)
    }

    fn is_whole(&self) -> bool {
        self.day.is_some() && self.time.is_some()
    }

    /// Whether both have the same sort of span. A time that is counted from now has a day of its own.
    fn clashes(&self, other: &Self) -> bool {
        let sorts = |group: &Self| {
            let has_day = group.day.is_some() || group.time.is_some_and(|time| time.date.is_some());
            [has_day, group.time.is_some(), group.part.is_some(), group.length.is_some(), group.repeat.is_some()]
        };
        sorts(self).into_iter().zip(sorts(other)).any(|(own, other)| own && other)
    }

    /// Whether the next span belongs with the one after it, as `7pm` does in "Friday, or else 7pm Saturday".
    fn is_nearer_to_next(&self, message: &Message, next: &Self) -> bool {
        let following = |group: &Self| {
            Some(group.spans.end)
                .filter(|&index| index < message.spans.len())
                .and_then(|index| Group::of(message, index))
        };
        let width = |first: &Group, second: &Group| -> usize {
            gap(message, first, second).map(|unit| if message.context.is_pause(unit) { COMMA_WIDTH } else { 1 }).sum()
        };
        let Some(rival) = following(next).filter(|rival| self.clashes(rival) && !next.clashes(rival)) else {
            return false;
        };
        let has_its_own = Some(rival.spans.end)
            .filter(|&index| index < message.spans.len())
            .and_then(|index| Group::of(message, index));
        let has_its_own =
            has_its_own.is_some_and(|own| own.clashes(next) && width(&rival, &own) <= SMALL_GAP.min(width(self, next)));
        !has_its_own
            && width(next, &rival) < width(self, next)
            && message.share_sentence(next.spans.start, rival.spans.start)
    }

    fn join(&mut self, other: Self) {
        *self = Self {
            spans: self.spans.start..other.spans.end,
            day: self.day.or(other.day),
            time: self.time.or(other.time),
            part: self.part.or(other.part),
            length: self.length.or(other.length),
            repeat: self.repeat.or(other.repeat),
            ..Self::default()
        };
    }
}

/// Lets two groups that follow each other fill in what the other leaves unsaid.
fn share<'a>(message: &Message, earlier: &mut Group<'a>, later: &mut Group<'a>) {
    let is_near = message.share_sentence(later.spans.start, earlier.spans.end - 1);
    later.follows_period = is_near && earlier.day.flatten().is_some_and(|day| day.is_period);
    let is_alternative = is_near && gap(message, earlier, later).len() <= 1 && !is_range(message, earlier, later);
    let lacks_day = |group: &Group| {
        group.day.is_none() && group.repeat.is_none() && group.time.is_some_and(|time| time.date.is_none())
    };
    let is_to_come = earlier.day.flatten().is_none_or(|day| day.date >= message.setting.now.date);
    if lacks_day(later) && (is_near || is_to_come) {
        // "Friday at 3, or else at 5".
        (later.day, later.repeat, later.borrows_day) = (earlier.day, earlier.repeat, true);
    } else if lacks_day(earlier)
        && is_near
        && gap(message, earlier, later).len() <= SMALL_GAP
        && later.is_whole()
        && !is_range(message, earlier, later)
    {
        // "3 or 5 on Friday".
        earlier.day = later.day;
    } else if is_alternative
        && earlier.time.is_none()
        && earlier.day.flatten().is_some_and(|day| day.until.is_none())
        && message.spans[later.spans.start].is(date::LABEL)
    {
        // "Monday or Tuesday at 3".
        earlier.time = later.time;
    }
}

/// The units between two groups.
fn gap(message: &Message, first: &Group, second: &Group) -> Range<usize> {
    message.spans[first.spans.end - 1].units.end..message.spans[second.spans.start].units.start
}
