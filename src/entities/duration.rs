//! DURATION: how long something lasts.

use std::fmt::Write;

use super::field::{Field, Frame, QUARTERS, Reading};
use super::{EntityType, Message, Value};

const MINUTE: i64 = 60;
const HOUR: i64 = 60 * MINUTE;
const DAY: i64 = 24 * HOUR;

/// The value of a DURATION.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DurationValue {
    /// The length, or the shortest of a range.
    pub length: Duration,
    /// The longest of a range.
    pub until: Option<Duration>,
}

/// A length of time. Its parts stay apart, since months and days differ in length.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Duration {
    /// Whole months.
    pub months: i32,
    /// Whole days.
    pub days: i32,
    /// The rest.
    pub seconds: i64,
}

impl Duration {
    fn of(frame: &Frame) -> Option<Self> {
        let [months, days, minutes, seconds] =
            [Field::Months, Field::Days, Field::Minutes, Field::Seconds].map(|unit| frame.or_zero(unit));
        let in_quarters = i64::from(days % QUARTERS) * DAY + i64::from(minutes) * MINUTE + i64::from(seconds);
        let length =
            Self { months: months / QUARTERS, days: days / QUARTERS, seconds: in_quarters / i64::from(QUARTERS) };
        let is_exact = months % QUARTERS == 0
            && in_quarters % i64::from(QUARTERS) == 0
            && !frame.has_any(&[Field::Vague, Field::Workdays]);
        (is_exact && length != Self { months: 0, days: 0, seconds: 0 }).then_some(length)
    }

    /// It in ISO 8601, in the largest units that are exact: `PT1H30M`, `PT48H`, `P2W`.
    pub fn iso(self) -> String {
        let Self { months, days, seconds } = self;
        let weeks = if months == 0 && seconds == 0 && days % 7 == 0 { days / 7 } else { 0 };
        let calendar = [(months / 12, 'Y'), (months % 12, 'M'), (weeks, 'W'), (days - 7 * weeks, 'D')];
        let clock = [(seconds / HOUR, 'H'), (seconds % HOUR / MINUTE, 'M'), (seconds % MINUTE, 'S')];
        let mut written = String::from("P");
        for (index, (count, unit)) in
            calendar.map(|(count, unit)| (count.into(), unit)).into_iter().chain(clock).enumerate()
        {
            if index == calendar.len() && seconds != 0 {
                written.push('T');
            }
            if count != 0 {
                let _ = write!(written, "{count}{unit}");
            }
        }
        written
    }
}

#[derive(Debug)]
pub struct Durations;

impl EntityType for Durations {
    fn label(&self) -> &'static str {
        "DURATION"
    }

    fn value(&self, message: &Message, index: usize) -> Option<Value> {
        let Reading { start, end } = message.read(index)?;
        let until = end.map_or(Some(None), |end| Duration::of(&end).map(Some))?;
        Some(Value::Duration(DurationValue { length: Duration::of(&start)?, until }))
    }
}
