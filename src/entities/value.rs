//! What an entity stands for.

use super::calendar::{Date, Time};
use super::{Amount, DateValue, Duration, DurationValue, MoneyValue, Repeat, TimeValue};

/// What an entity stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value {
    /// A day, or a range of days.
    Date(DateValue),
    /// A time of day, or a range of them.
    Time(TimeValue),
    /// A number in E.164, or a short code as it is dialled.
    Phone(String),
    /// A length of time.
    Duration(DurationValue),
    /// A habit.
    Repeat(Repeat),
    /// An amount of a currency.
    Money(MoneyValue),
    /// A one-time code as it is typed.
    Code(String),
}

impl Value {
    /// It in writing: `2027-03-10`, `18:30`, `+46701740605`, `PT45M`, `FREQ=DAILY`, `4.5` or `482913`.
    pub fn value(&self) -> String {
        match self {
            Self::Date(value) => value.date.iso(),
            Self::Time(value) => value.time.iso(),
            Self::Phone(text) | Self::Code(text) => text.clone(),
            Self::Duration(value) => value.length.iso(),
            Self::Repeat(value) => value.rule(),
            Self::Money(value) => value.amount.decimal(),
        }
    }

    /// The end of a range, in the same form.
    pub fn until(&self) -> Option<String> {
        match self {
            Self::Date(value) => value.until.map(Date::iso),
            Self::Time(value) => value.until.map(Time::iso),
            Self::Duration(value) => value.until.map(Duration::iso),
            Self::Money(value) => value.until.map(Amount::decimal),
            _ => None,
        }
    }

    /// The zone that a time states: an IANA name, or an offset such as `-05:00`.
    pub fn zone(&self) -> Option<&str> {
        if let Self::Time(value) = self { value.zone.as_deref() } else { None }
    }

    /// The currency of an amount, in ISO 4217.
    pub fn currency(&self) -> Option<&str> {
        if let Self::Money(value) = self { Some(&value.currency) } else { None }
    }

    /// Whether a time is a rule of thumb, as where no word says am or pm.
    pub fn is_guessed(&self) -> bool {
        matches!(self, Self::Time(value) if value.is_guessed)
    }
}
