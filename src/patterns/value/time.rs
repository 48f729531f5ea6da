//! Which minute of the day a time means. Times here are minutes since midnight.

use super::reading::{Message, Reading};
use super::tense::{self, Tense};
use super::{TimeValue, date};
use crate::calendar::{DateTime, Time};
use crate::patterns::Label;
use crate::patterns::atoms::kind;
use crate::patterns::field::{Field, Frame};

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
    if half_is_guessed
        && time >= HALF_DAY
        && end.is_some_and(|end| {
            SMALL_HOURS.contains(&end.first_after(time)) || end.first_after(time) < time && time < 22 * HOUR
        })
        && !SMALL_HOURS.contains(&(time - HALF_DAY))
    {
        time -= HALF_DAY;
    }
    let until = end.map(|end| Time::from_minutes(end.first_after(time)));
    Some(TimeValue { time: Time::from_minutes(time), until, half_is_guessed, date: None })
}

/// The reading of an hour with no am or pm, and whether that is a guess.
fn choose_half(message: &Message, index: usize, face: Face) -> (i32, bool) {
    let Message { context, spans, setting, .. } = *message;
    let span = &spans[index].units;
    let sentence = context.sentence(span);
    let in_sentence =
        |other: usize| sentence.start <= spans[other].units.start && spans[other].units.end <= sentence.end;
    let dates = || message.neighbours(index, Label::Date).map(|(other, _)| other);
    let day =
        dates().find(|&other| in_sentence(other)).or_else(|| dates().next()).map(|other| (other, message.read(other)));

    // A part of the day: in a time nearby ("tuesday evening about 8"), in the day ("tonight"), or implied ("dinner").
    let mut beside = None;
    let mut part = day.and_then(|(_, reading)| reading?.start.get(Field::Part));
    for (other, distance) in message.neighbours(index, Label::Time) {
        let Some(Reading { start, .. }) = message.read(other) else { continue };
        match Face::of(&start) {
            None if distance <= 3 || (other < index && in_sentence(other)) => part = start.get(Field::Part).or(part),
            Some(other_face) if other_face.is_settled && in_sentence(other) => {
                beside = beside.or(Some(other_face.minutes))
            }
            _ => {}
        }
    }
    let hint = || {
        let [before, after] = context.nearest_cues(span, sentence.clone(), &[kind::HINT]);
        let distances = before.zip(after).map(|(before, after)| {
            (span.start.saturating_sub(before.end as usize), (after.start as usize).saturating_sub(span.end))
        });
        let cue = if distances.is_some_and(|(before, after)| after < before) { after } else { before.or(after) }?;
        // A meal says nothing about an hour far from it: "see you at 10, then lunch".
        is_within(face, cue.number.rem_euclid(24) * HOUR, 4 * HOUR).then_some(cue.number)
    };
    if let Some(part) = part.or_else(hint) {
        return (face.nearest_to(part.rem_euclid(24) * HOUR), false);
    }
    // "7pm or 8"
    if let Some(other) = beside.filter(|&other| is_within(face, other, 2 * HOUR)) {
        return (face.nearest_to(other), false);
    }

    let is_today = day.is_none_or(|(other, reading)| {
        reading
            .and_then(|reading| date::value(message, other, reading))
            .is_some_and(|value| value.date == setting.now.date && value.until.is_none())
    });
    let by_daylight = face.first_after(8 * HOUR - 1);
    if !is_today {
        return (by_daylight, true);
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

/// Whether one of a face's readings is at most `reach` from `time`.
fn is_within(face: Face, time: i32, reach: i32) -> bool {
    let apart = (face.minutes - time).rem_euclid(HALF_DAY);
    apart.min(HALF_DAY - apart) <= reach
}
