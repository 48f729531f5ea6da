//! REPEAT: a habit, or a schedule of days.

use std::fmt::Write;

use super::calendar::{Date, days_in_month};
use super::field::{Field, Reading};
use super::{EntityType, Message, Value};

const WEEKDAY_CODES: [&str; 7] = ["MO", "TU", "WE", "TH", "FR", "SA", "SU"];
const EVERY_DAY: u8 = 0b111_1111;
/// Every rule has an occurrence within so many days.
const LONGEST_WAIT: i32 = 366;

/// The unit that a habit is counted in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Frequency {
    Daily,
    Weekly,
    Monthly,
    Yearly,
}

/// The value of a REPEAT.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repeat {
    /// The unit that it is counted in.
    pub frequency: Frequency,
    /// How many of those lie from one time to the next.
    pub interval: i32,
    /// A bit for each of its weekdays, the lowest for Monday.
    pub weekdays: u8,
    /// Which day of the month, or which of the month's days with that weekday; from the end if negative.
    pub nth: Option<i32>,
}

impl Repeat {
    /// It as a rule of RFC 5545: `FREQ=WEEKLY;INTERVAL=2;BYDAY=FR`.
    pub fn rule(&self) -> String {
        let mut rule = ["FREQ=", ["DAILY", "WEEKLY", "MONTHLY", "YEARLY"][self.frequency as usize]].concat();
        if self.interval != 1 {
            let _ = write!(rule, ";INTERVAL={}", self.interval);
        }
        let nth = self.nth.map(|nth| nth.to_string()).unwrap_or_default();
        let weekdays = (0..).zip(WEEKDAY_CODES).filter(|(bit, _)| self.weekdays >> bit & 1 == 1);
        for (index, (_, code)) in weekdays.enumerate() {
            rule.extend([if index == 0 { ";BYDAY=" } else { "," }, &nth, code]);
        }
        if self.weekdays == 0 && self.nth.is_some() {
            rule.extend([";BYMONTHDAY=", &nth]);
        }
        rule
    }

    /// The first day that it can fall on, counting from this one.
    pub fn first_from(&self, day: Date) -> Option<Date> {
        (0..=LONGEST_WAIT).filter_map(|days| day.plus_days(days)).find(|&day| self.falls_on(day))
    }

    /// The same habit so many days later, as it is in a zone where its day is another. Nothing if no rule says that.
    pub(super) fn shifted(self, days: i32) -> Option<Self> {
        let doubled = u16::from(self.weekdays) << days.rem_euclid(7);
        (days == 0 || self.nth.is_none())
            .then_some(Self { weekdays: (doubled | doubled >> 7) as u8 & EVERY_DAY, ..self })
    }

    fn falls_on(&self, date: Date) -> bool {
        let (year, month, day) = date.parts();
        let stride = if self.weekdays == 0 { 1 } else { 7 };
        let places = [(day - 1) / stride + 1, -1 - (days_in_month(year, month) - day) / stride];
        (self.weekdays == 0 || self.weekdays >> (date.weekday() - 1) & 1 == 1)
            && self.nth.is_none_or(|nth| places.contains(&nth))
    }
}

#[derive(Debug)]
pub struct Repeats;

impl EntityType for Repeats {
    fn label(&self) -> &'static str {
        "REPEAT"
    }

    fn value(&self, message: &Message, index: usize) -> Option<Value> {
        let Reading { start, end } = message.read(index)?;
        if start.has(Field::Vague) {
            return None;
        }
        let mut weekdays = start.or_zero(Field::Weekdays) as u8 & EVERY_DAY;
        if let Some((first, last)) = start.get(Field::Weekday).zip(end.and_then(|end| end.get(Field::Weekday))) {
            weekdays = (0..=(last - first).rem_euclid(7))
                .fold(weekdays, |all, later| all | 1 << (first - 1 + later).rem_euclid(7));
        }
        let nth = start.get(Field::Day).or(start.get(Field::Nth));
        let (frequency, count) = match (start.counted(Field::Months), start.counted(Field::Days)) {
            (months @ 1.., _) if months % 12 == 0 => (Frequency::Yearly, months / 12),
            (months @ 1.., _) => (Frequency::Monthly, months),
            _ if nth.is_some() => (Frequency::Monthly, 1),
            (_, days) if weekdays != 0 => (Frequency::Weekly, (days / 7).max(1)),
            (_, days @ 1..) if days % 7 == 0 => (Frequency::Weekly, days / 7),
            (_, days @ 1..) => (Frequency::Daily, days),
            _ => return None,
        };
        Some(Value::Repeat(Repeat { frequency, interval: start.get(Field::Interval).unwrap_or(count), weekdays, nth }))
    }
}
