//! Which half of the day an hour with no am or pm is in.

use super::face::{Face, HALF_DAY, HOUR};
use crate::entities::field::{Field, Reading};
use crate::entities::{Message, Value, date};
use crate::patterns::Tense;

/// Nobody means these hours without saying so.
pub(super) const SMALL_HOURS: std::ops::Range<i32> = HOUR..6 * HOUR;
/// On another day than today, an hour is the first from this one.
const START_OF_DAY: i32 = 8 * HOUR;
/// How far a time can be from the usual hour of a meal, and from another time that it is offered with.
const HINT_REACH: i32 = 4 * HOUR;
const ALTERNATIVE_REACH: i32 = 2 * HOUR;
/// The most units between a time and a part of the day that comes after it.
const PART_GAP: usize = 3;

/// A cue for a part of the day, with its usual hour: `dinner`.
const HINT: &str = "hint";
/// A cue that something is done again and again, and so not just today: `every`.
const HABIT: &str = "habit";

/// The reading of an hour with no am or pm, and whether that is a guess.
pub(super) fn choose(message: &Message, index: usize, face: Face) -> (i32, bool) {
    let Message { context, spans, setting, .. } = *message;
    let span = &spans[index].units;
    let day = Day::of(message, index);
    if let Some(time) = reading_from_words(message, index, face, day.and_then(|day| day.part)) {
        return (time, false);
    }
    if let Some(first) = first_choice(message, index).filter(|&first| face.is_within(first, ALTERNATIVE_REACH)) {
        return (face.nearest_to(first), true);
    }
    if day.map_or_else(|| context.has_cue(span, HABIT), |day| !day.is_today) {
        return (face.first_after(START_OF_DAY - 1), true);
    }
    let now = setting.now.time.minutes();
    let (next, last) = (face.first_after(now), face.first_after(now - HALF_DAY));
    let time = match next {
        _ if SMALL_HOURS.contains(&next) => last,
        _ if last <= now && !SMALL_HOURS.contains(&last) && context.tense(span) == Tense::Past => last,
        // "today at 9", said at ten in the evening, is not tomorrow's.
        _ if day.is_some() && next < now && next >= HOUR => last,
        _ => next,
    };
    (time, true)
}

/// The time that this one is offered after, with one word or mark between: the 7 of "7 or 8".
fn first_choice(message: &Message, index: usize) -> Option<i32> {
    let (before, _) = message.before_and_after(index, super::LABEL)[0].filter(|&(_, distance)| distance == 1)?;
    let Some(Value::Time(first)) = message.spans[before].value else { return None };
    Some(first.time.minutes())
}

/// What the date that a time belongs to says about it.
#[derive(Clone, Copy)]
struct Day {
    is_today: bool,
    /// The part of the day in a word such as "tonight".
    part: Option<i32>,
}

impl Day {
    /// The nearest date in the time's own sentence, or else one in another that is still to come.
    fn of(message: &Message, index: usize) -> Option<Self> {
        let today = message.setting.now.date;
        let mut elsewhere = None;
        for (other, _) in message.neighbours(index, date::LABEL) {
            let value = if let Some(Value::Date(value)) = message.spans[other].value { Some(value) } else { None };
            let day = Self {
                is_today: value.is_some_and(|value| value.date == today && value.until.is_none()),
                part: value.and_then(|value| value.part),
            };
            if message.share_sentence(index, other) {
                return Some(day);
            }
            if value.is_none_or(|value| value.date >= today) {
                elsewhere = elsewhere.or(Some(day));
            }
        }
        elsewhere
    }
}

/// The reading given by a part of the day nearby ("tuesday evening about 8"), by one that is implied ("dinner"), or by
/// another time ("7pm or 8").
fn reading_from_words(message: &Message, index: usize, face: Face, mut part: Option<i32>) -> Option<i32> {
    let (context, span) = (message.context, &message.spans[index].units);
    let (mut beside, mut bounds) = (None, context.sentence(span));
    for (other, distance) in message.neighbours(index, super::LABEL) {
        let Some(Reading { start, .. }) = message.read(other) else { continue };
        let (units, is_near) = (&message.spans[other].units, message.share_sentence(index, other));
        let Some(other_face) = Face::of(&start) else {
            if distance <= PART_GAP || (other < index && is_near) {
                part = start.get(Field::Part).or(part);
            }
            continue;
        };
        if is_near && other_face.is_settled {
            beside = beside.or(Some(other_face.minutes));
        }
        // The words beyond another time are about that one.
        if other < index {
            bounds.start = bounds.start.max(units.end);
        } else {
            bounds.end = bounds.end.min(units.start);
        }
    }
    let hint = || {
        let cue = match context.nearest_cues(span, bounds, &[HINT]) {
            [Some(before), Some(after)] => {
                let is_after_nearer = (after.start + before.end) as usize + 1 < span.start + span.end;
                if is_after_nearer { after } else { before }
            }
            [before, after] => before.or(after)?,
        };
        // A meal says nothing about an hour far from it: "see you at 10, then lunch".
        Some(cue.number.rem_euclid(24) * HOUR).filter(|&time| face.is_within(time, HINT_REACH))
    };
    let near = part.map(|part| part.rem_euclid(24) * HOUR).or_else(hint);
    near.or(beside.filter(|&other| face.is_within(other, ALTERNATIVE_REACH))).map(|time| face.nearest_to(time))
}
