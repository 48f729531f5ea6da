//! What the atoms of one entity say, gathered field by field.

use serde::Deserialize;
use serde::de::value::{Error as NameError, StrDeserializer};

/// Counts and their products are held in quarters, for `half an hour` and `sava ghanta`.
pub(super) const QUARTERS: i32 = 4;

/// Something that an atom can say. Pattern files write these in snake case; `docs/adding-a-language.md` lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Field {
    /// Says nothing.
    Nothing,
    /// What follows is the end of a range.
    Until,
    /// There is no one day or minute to give: `next term`, `in a few days`.
    Vague,
    /// The fields after this one replace those before it, in the region with this code.
    In,

    Year,
    Month,
    Day,
    /// A year, a month and a day as one number: `270406`.
    Packed,
    /// The numbers of `3/4/27`, whose order the region decides.
    First,
    Second,
    Third,
    /// The day is written in digits, as on a receipt, and is no holiday.
    InDigits,
    /// From 1 for Monday.
    Weekday,
    /// A bit for each weekday that was named, the lowest for Monday.
    Weekdays,
    /// The Saturday and the Sunday of its week.
    Weekend,
    /// Which of the month's days, or of its days with that weekday; from the end if negative.
    Nth,
    /// The day is the first with that weekday from the given date on.
    Onward,
    /// The week's number in the year.
    Week,
    /// Days after Easter Sunday.
    Easter,
    /// The days of a holiday that follows the moon.
    Almanac,
    /// The word before a weekday or a holiday: -1 for `last`, 0 for `this`, 1 for `next`.
    Lean,
    /// -1 if the words themselves put it in the past, 1 if in the future.
    Tense,
    DaysAhead,
    /// Days ahead or ago, as the sentence's tense has it: Hindi `kal`.
    DaysAway,
    WeeksAhead,
    MonthsAhead,
    YearsAhead,

    /// How many of the next unit.
    Count,
    /// Adds so many quarters to the count, or so many of the last unit if no count is waiting for one.
    Quarters,
    /// The size of a unit, which is multiplied by its count.
    Seconds,
    Minutes,
    Days,
    Workdays,
    Months,
    /// -1 if those units are counted backwards.
    Sign,
    /// A habit comes round once in so many of its units.
    Interval,

    /// An amount in digits, with its marks.
    Figure,
    /// An amount in words.
    Amount,
    /// The power of ten that multiplies what stands before it: 3 for `k`, and -2 for `cents`.
    Scale,
    /// The code of a currency.
    Currency,

    Hour,
    Minute,
    /// An hour and a minute as one number: `730`.
    Clock,
    MinutesPast,
    MinutesTo,
    /// 0 for am and 12 for pm.
    Meridiem,
    /// The hour in the middle of a part of the day: 7 for `morning`.
    Part,
    /// The name of a time zone.
    Zone,
    /// The hours and the minutes of an offset from UTC, and -1 if it is behind.
    ZoneHours,
    ZoneMinutes,
    ZoneSign,
    /// The time is a rule of thumb: `EOD`.
    Guessed,
    /// The hour is on the 24-hour clock.
    Fixed,
}

impl Field {
    pub fn named(name: &str) -> Option<Self> {
        Self::deserialize(StrDeserializer::<NameError>::new(name)).ok()
    }
}

/// What one span says.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub start: Frame,
    /// The end of a range.
    pub end: Option<Frame>,
}

/// The fields of an entity, or of one end of a range.
#[derive(Clone, Copy, Debug)]
pub(super) struct Frame {
    values: [i32; Field::Fixed as usize + 1],
    /// A bit for each field that was given.
    given: u64,
    last_unit: (Field, i32),
}

impl Frame {
    pub const EMPTY: Self = Self { values: [0; _], given: 0, last_unit: (Field::Nothing, 0) };

    pub fn get(&self, field: Field) -> Option<i32> {
        self.has(field).then_some(self.values[field as usize])
    }

    pub fn or_zero(&self, field: Field) -> i32 {
        self.values[field as usize]
    }

    pub fn has(&self, field: Field) -> bool {
        self.given >> field as u64 & 1 == 1
    }

    pub fn has_any(&self, fields: &[Field]) -> bool {
        fields.iter().any(|&field| self.has(field))
    }

    pub fn set(&mut self, field: Field, value: i32) {
        // Far beyond any date, and small enough that no later sum or product overflows.
        const LIMIT: i32 = 1_000_000;
        self.values[field as usize] = value.clamp(-LIMIT, LIMIT);
        self.given |= 1 << field as u64;
    }

    /// Takes the fields that it lacks, of those named, from another frame.
    pub fn borrow(&mut self, other: &Self, fields: &[Field]) {
        for &field in fields {
            if !self.has(field) && other.has(field) {
                self.set(field, other.or_zero(field));
            }
        }
    }

    /// The whole number of minutes, days or months that were counted, with their sign.
    pub fn counted(&self, unit: Field) -> i32 {
        self.or_zero(unit) / QUARTERS * self.get(Field::Sign).map_or(1, i32::signum)
    }

    /// The last unit that was counted, and its size.
    pub fn last_unit(&self) -> (Field, i32) {
        self.last_unit
    }

    /// Records what an atom says. `digits` is how many the value was written with, or 0.
    pub fn record(&mut self, field: Field, value: i32, digits: u8) {
        match field {
            Field::Count => self.add(Field::Count, value, QUARTERS),
            Field::Quarters if self.has(Field::Count) || self.last_unit.1 == 0 => self.add(Field::Count, value, 1),
            Field::Quarters => self.add(self.last_unit.0, self.last_unit.1, value),
            Field::Seconds | Field::Minutes | Field::Days | Field::Workdays | Field::Months => {
                self.add(field, value, self.get(Field::Count).unwrap_or(QUARTERS));
                self.last_unit = (field, value);
                self.values[Field::Count as usize] = 0;
                self.given &= !(1 << Field::Count as u64);
            }
            Field::Day | Field::First if digits > 0 => {
                self.set(field, value);
                self.set(Field::InDigits, 1);
            }
            Field::Weekday => {
                self.set(field, value);
                self.set(Field::Weekdays, self.or_zero(Field::Weekdays) | 1 << (value - 1).rem_euclid(7));
            }
            Field::Packed => {
                self.set(Field::Year, value / 10_000);
                self.set(Field::Month, value / 100 % 100);
                self.set(Field::Day, value % 100);
            }
            Field::Clock => {
                self.record(Field::Hour, value / 100, digits.saturating_sub(2));
                self.set(Field::Minute, value % 100);
            }
            Field::Hour => {
                self.set(field, value);
                if !(1..=12).contains(&value) || (digits == 2 && value < 10) {
                    self.set(Field::Fixed, 1);
                }
            }
            // Swedish `fem i halv tre` is five to half an hour to three.
            Field::MinutesTo => self.add(field, value, 1),
            _ => self.set(field, value),
        }
    }

    fn add(&mut self, field: Field, value: i32, times: i32) {
        self.set(field, self.or_zero(field).saturating_add(value.saturating_mul(times)));
    }
}
