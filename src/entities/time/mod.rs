//! TIME: a time of day, or a range of them.

mod face;
mod half;

use std::ops::Range;

use arrayvec::ArrayString;

use super::calendar::{Date, Time};
use super::field::{Field, Frame, Reading};
use super::{EntityType, Message, Value};
use crate::patterns::Context;
use face::{DAY, Face, HALF_DAY, HOUR};
use half::SMALL_HOURS;

pub(super) const LABEL: &str = "TIME";
const LONGEST_ZONE: usize = 32;
/// A range that starts before this is not taken to run past midnight, unless it says so.
const LATE_EVENING: i32 = 22 * HOUR;

/// The value of a TIME. A part of the day alone has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeValue {
    /// The time as it is written, or the start of a range.
    pub time: Time,
    /// The end of a range.
    pub until: Option<Time>,
    /// The zone that it states: an IANA name, or an offset such as `-05:00`.
    pub zone: Option<ArrayString<LONGEST_ZONE>>,
    /// Whether it is a rule of thumb, as where no word says which half of the day is meant.
    pub is_guessed: bool,
    /// The day that it falls on, if it is counted from now: `in 20 min`.
    pub date: Option<Date>,
    /// The hour in the middle of the part of the day that it names, as `1 at night` does.
    pub part: Option<i32>,
}

#[derive(Debug)]
pub struct Times;

impl EntityType for Times {
    fn label(&self) -> &'static str {
        LABEL
    }

    /// Bare digits must be on a clock, unlike those of "stalled at `160`" and "we won `25:61`".
    fn is_possible(&self, context: Context, units: &Range<usize>) -> bool {
        let is_on_clock = |digits: &[u8]| {
            matches!(digits, [_] | [..=b'1', _] | [b'2', ..=b'4'] | [_, ..=b'5', _] | [..=b'2', _, ..=b'5', _])
        };
        let (hour, minute) = (units.start, units.start + 2);
        if units.len() == 3
            && context.is_number(hour)
            && context.is_number(minute)
            && b":.".contains(&context.mark(hour + 1))
        {
            let (hour, minute) = (context.text(hour), context.text(minute));
            return hour.len() <= 2 && is_on_clock(hour) && matches!(minute, [_] | [..=b'5', _]);
        }
        let is_piece =
            context.joins_numbers(units.end, b".,") || context.joins_numbers(units.start.wrapping_sub(1), b".");
        context.lone_number(units).is_none_or(|digits| is_on_clock(digits) && !is_piece)
    }

    fn value(&self, message: &Message, index: usize) -> Option<Value> {
        let reading = message.read(index)?;
        let is_counted = reading.start.has(Field::Minutes) && !reading.start.has_any(&[Field::Hour, Field::Vague]);
        Some(Value::Time(if is_counted { from_now(message, reading) } else { on_clock(message, index, reading)? }))
    }
}

fn from_now(message: &Message, Reading { start, end }: Reading) -> TimeValue {
    let now = message.zone.to_utc(message.setting.now);
    let then = |frame: Frame| {
        let minutes = i64::from(frame.counted(Field::Minutes)) + i64::from(frame.counted(Field::Days)) * i64::from(DAY);
        message.zone.to_local(now + minutes)
    };
    let (start, end) = (then(start), end.map(then));
    let (first, last) = end.map_or((start, None), |end| (start.min(end), Some(start.max(end))));
    TimeValue {
        time: first.time,
        until: last.map(|last| last.time),
        zone: None,
        is_guessed: false,
        date: Some(first.date),
        part: None,
    }
}

fn on_clock(message: &Message, index: usize, Reading { start, end }: Reading) -> Option<TimeValue> {
    let (face, zone) = (Face::of(&start)?, end.and_then(|end| zone(message, &end)).or_else(|| zone(message, &start)));
    let end = end.map_or(Some(None), |end| Face::of(&end).map(Some))?;
    let (mut time, is_guessed) = match end {
        _ if face.is_settled => (face.minutes, start.has(Field::Guessed)),
        Some(end) if end.is_settled => (face.first_after(end.minutes - HALF_DAY - 1), false),
        _ => half::choose(message, index, face),
    };
    // `8-4` is a day's work, not a night's.
    let runs_overnight = |until: i32| SMALL_HOURS.contains(&until) || (until < time && time < LATE_EVENING);
    let could_be_morning = is_guessed && time >= HALF_DAY + SMALL_HOURS.end;
    if could_be_morning && end.is_some_and(|end| runs_overnight(end.first_after(time))) {
        time -= HALF_DAY;
    }
    let until = end.map(|end| Time::from_minutes(end.first_after(time)));
    Some(TimeValue {
        time: Time::from_minutes(time),
        until,
        zone,
        is_guessed,
        date: None,
        part: start.get(Field::Part),
    })
}

fn zone(message: &Message, frame: &Frame) -> Option<ArrayString<LONGEST_ZONE>> {
    let Some(hours) = frame.get(Field::ZoneHours) else {
        return message.context.patterns.text(frame.get(Field::Zone)?)?.parse().ok();
    };
    // `+0530` is one number.
    let (hours, minutes) =
        if hours >= 100 { (hours / 100, hours % 100) } else { (hours, frame.or_zero(Field::ZoneMinutes)) };
    let sign = if frame.or_zero(Field::ZoneSign) < 0 { "-" } else { "+" };
    [sign, &Time::from_minutes(hours * HOUR + minutes).iso()].concat().parse().ok()
}
