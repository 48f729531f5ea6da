//! Which minute of the day a time means. Times here are minutes since midnight.

use super::reading::{Message, Reading};
use super::{TimeValue, date};
use crate::entities::calendar::{DateTime, Time};
use crate::patterns::Label;
use crate::patterns::atoms::kind;
use crate::patterns::field::{Field, Frame};
use crate::patterns::tense::{self, Tense};

const HOUR: i32 = 60;
const HALF_DAY: i32 = 12 * HOUR;
const DAY: i32 = 24 * HOUR;
/// Nobody means these hours without saying so.
const SMALL_HOURS: std::ops::Range<i32> = HOUR..6 * HOUR;

/// What a clock shows, and whether the words of the span say in which half of the day.
#[derive(Clone, Copy)]
struct Face {
    /// Under twelve hours, unless `is_settled`.
    minutes: i32,
    is_settled: bool,
}

impl Face {
    fn of(frame: &Frame) -> Option<Self> {
        let (hour, minute) = (frame.get(Field::Hour)?, frame.or_zero(Field::Minute));
        if frame.has(Field::Vague) || !(0..=24).contains(&hour) || !(0..60).contains(&minute) {
            return None;
        }
        let minutes = hour * HOUR + minute + frame.or_zero(Field::MinutesPast) - frame.or_zero(Field::MinutesTo);
        let open = Self { minutes: minutes.rem_euclid(HALF_DAY), is_settled: false };
        let settled = match (frame.get(Field::Meridiem), frame.get(Field::Part)) {
            (Some(0), _) if hour > 12 => return None,
            _ if hour == 24 && minute > 0 => return None,
            _ if hour > 12 || hour == 0 => minutes,
            (Some(half), _) => minutes + (half.signum() * 12 - hour / 12 * 12) * HOUR,
            (_, Some(part)) => open.nearest_to(part.rem_euclid(24) * HOUR),
            _ if frame.has(Field::Fixed) => minutes,
            _ => return Some(open),
        };
        Some(Self { minutes: settled.rem_euclid(DAY), is_settled: true })
    }

    /// Of its two readings, the one nearer to `time`.
    fn nearest_to(self, time: i32) -> i32 {
        self.first_after(time - HALF_DAY / 2 - 1)
    }

    /// Of its two readings, the one that comes first after `time`.
    fn first_after(self, time: i32) -> i32 {
        if self.is_settled {
            self.minutes
        } else {
            (time + 1 + (self.minutes - time - 1).rem_euclid(HALF_DAY)).rem_euclid(DAY)
        }
    }
}

pub(super) fn value(message: &Message, index: usize) -> Option<TimeValue> {
    let Reading { start, end } = message.read(index)?;
    if start.has(Field::Minutes) && !start.has_any(&[Field::Hour, Field::Vague]) {
        let minutes = i64::from(start.counted(Field::Minutes)) + i64::from(start.counted(Field::Days)) * i64::from(DAY);
        let then = DateTime::from_local_minutes(message.setting.now.local_minutes() + minutes);
        return Some(TimeValue { time: then.time, until: None, half_is_guessed: false, date: Some(then.date) });
    }
    let face = Face::of(&start)?;
    let end = match end {
        Some(end) => Some(Face::of(&end)?),
        None => None,
    };
    let (mut time, half_is_guessed) = match end {
        _ if face.is_settled => (face.minutes, false),
        Some(end) if end.is_settled => (face.first_after(end.minutes - HALF_DAY - 1), false),
        _ => choose_half(message, index, face),
    };
    // `8-4` is a day's work, not a night's.
    let runs_overnight = |until: i32| SMALL_HOURS.contains(&until) || (until < time && time < 22 * HOUR);
    let could_be_morning = half_is_guessed && time >= HALF_DAY + SMALL_HOURS.end;
    if could_be_morning && end.is_some_and(|end| runs_overnight(end.first_after(time))) {
        time -= HALF_DAY;
    }
    let until = end.map(|end| Time::from_minutes(end.first_after(time)));
    Some(TimeValue { time: Time::from_minutes(time), until, half_is_guessed, date: None })
}

/// The reading of an hour with no am or pm, and whether that is a guess.
fn choose_half(message: &Message, index: usize, face: Face) -> (i32, bool) {
    let Message { context, spans, setting, .. } = *message;
    let span = &spans[index].units;
    let day = Day::of(message, index);
    if let Some(time) = reading_from_words(message, index, face, day.and_then(|day| day.part)) {
        return (time, false);
    }
    if day.map_or_else(|| context.has_cue(span, kind::HABIT), |day| !day.is_today) {
        return (face.first_after(8 * HOUR - 1), true);
    }
    let now = setting.now.time.minutes();
    let (next, last) = (face.first_after(now), face.first_after(now - HALF_DAY));
    let time = match next {
        _ if SMALL_HOURS.contains(&next) => last,
        _ if last <= now && !SMALL_HOURS.contains(&last) && tense::around(context, span) == Tense::Past => last,
        // "today at 9", said at ten in the evening, is not tomorrow's.
        _ if day.is_some() && next < now && next >= HOUR => last,
        _ => next,
    };
    (time, true)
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
        for (other, _) in message.neighbours(index, Label::Date) {
            let reading = message.read(other);
            let value = reading.and_then(|reading| date::value(message, other, reading));
            let day = Self {
                is_today: value.is_some_and(|value| value.date == today && value.until.is_none()),
                part: reading.and_then(|reading| reading.start.get(Field::Part)),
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
    for (other, distance) in message.neighbours(index, Label::Time) {
        let Some(Reading { start, .. }) = message.read(other) else { continue };
        let (units, is_near) = (&message.spans[other].units, message.share_sentence(index, other));
        let Some(other_face) = Face::of(&start) else {
            if distance <= 3 || (other < index && is_near) {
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
        let cue = match context.nearest_cues(span, bounds, &[kind::HINT]) {
            [Some(before), Some(after)] => {
                let is_after_nearer = (after.start + before.end) as usize + 1 < span.start + span.end;
                if is_after_nearer { after } else { before }
            }
            [before, after] => before.or(after)?,
        };
        // A meal says nothing about an hour far from it: "see you at 10, then lunch".
        Some(cue.number.rem_euclid(24) * HOUR).filter(|&time| is_within(face, time, 4 * HOUR))
    };
    let near = part.map(|part| part.rem_euclid(24) * HOUR).or_else(hint);
    near.or(beside.filter(|&other| is_within(face, other, 2 * HOUR))).map(|time| face.nearest_to(time))
}

/// Whether one of a face's readings is at most `reach` from `time`.
fn is_within(face: Face, time: i32, reach: i32) -> bool {
    let apart = (face.minutes - time).rem_euclid(HALF_DAY);
    apart.min(HALF_DAY - apart) <= reach
}
