//! Works out the value of a date, a time or a phone number. No value is better than a wrong one.

mod date;
mod reading;
mod time;

use super::context::Context;
use super::phone::Written;
use super::{Label, Patterns, Scan, Span, numbering};
use crate::entities::calendar::{Date, Time};
use crate::entities::setting::Setting;
use crate::text::Units;
use reading::Message;

/// What a span stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// A day, or a range of days.
    Date(DateValue),
    /// A time of day, or a range of them.
    Time(TimeValue),
    /// A number in E.164, or the digits of a short code.
    Phone(String),
}

/// The value of a DATE. A whole week, weekend, month or year has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DateValue {
    /// The day, or the first of a range.
    pub date: Date,
    /// The last day of a range.
    pub until: Option<Date>,
}

/// The value of a TIME. A part of the day alone has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeValue {
    /// The time, or the start of a range.
    pub time: Time,
    /// The end of a range.
    pub until: Option<Time>,
    /// Whether no word said which half of the day is meant, so that it could as well be twelve hours away.
    pub half_is_guessed: bool,
    /// The day that it falls on, if it is counted from now: `in 20 min`.
    pub date: Option<Date>,
}

impl Value {
    /// `YYYY-MM-DD`, `HH:MM` or a phone number.
    pub fn value(&self) -> String {
        match self {
            Self::Date(value) => value.date.iso(),
            Self::Time(value) => value.time.iso(),
            Self::Phone(number) => number.clone(),
        }
    }

    /// The end of a range, in the same form.
    pub fn until(&self) -> Option<String> {
        match self {
            Self::Date(value) => value.until.map(Date::iso),
            Self::Time(value) => value.until.map(Time::iso),
            Self::Phone(_) => None,
        }
    }
}

impl Patterns {
    /// The value of `spans[index]`, where `scan` is the scan of `units`.
    ///
    /// `spans` are the text's final spans in order, whoever found them. They bear on each other: the day decides
    /// which `9` is meant.
    pub fn value(&self, units: &Units, scan: &Scan, spans: &[Span], index: usize, setting: &Setting) -> Option<Value> {
        let context = Context { patterns: self, units, atoms: &scan.atoms };
        let message = Message { context, candidates: scan.candidates(), spans, setting: *setting };
        let span =
            spans.get(index).filter(|span| span.units.start < span.units.end && span.units.end <= units.len())?;
        match span.label {
            Label::Date => date::value(&message, index, message.read(index)?).map(Value::Date),
            Label::Time => time::value(&message, index).map(Value::Time),
            Label::Phone => {
                let written = Written::within(context, span.units.clone())?;
                numbering::canonical(&self.plans, written.digits(), written.has_plus, setting.region).map(Value::Phone)
            }
            _ => None,
        }
    }
}
