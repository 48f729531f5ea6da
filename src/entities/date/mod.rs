//! DATE: a day, or a span of days.

mod carry_over;
mod resolver;

use std::ops::Range;

use super::calendar::Date;
use super::field::{Field, Frame, Reading};
use super::setting::Setting;
use super::{EntityType, Message, Value};
use crate::patterns::{Context, Tense};
use resolver::{Resolver, full_year};

pub(super) const LABEL: &str = "DATE";
/// A cue that something is moved from one day or time to another.
pub(super) const MOVED: &str = "moved";
/// A cue that its clause speaks of today: `today`; with the number 1, only of the date just after it: `it's`.
const PRESENT: &str = "present";

const MONTH_FIELDS: &[Field] = &[Field::Month, Field::MonthsAhead];
const YEAR_FIELDS: &[Field] = &[Field::Year, Field::YearsAhead];
const WEEK_FIELDS: &[Field] = &[Field::Week, Field::WeeksAhead];

/// The value of a DATE.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DateValue {
    /// The day, or the first of several.
    pub date: Date,
    /// The last of several days.
    pub until: Option<Date>,
    /// Whether it is a whole week, weekend, month or year, and so names none of its days.
    pub is_period: bool,
    /// The hour in the middle of the part of the day that it names, as `tonight` does.
    pub part: Option<i32>,
}

#[derive(Debug)]
pub struct Dates;

impl EntityType for Dates {
    fn label(&self) -> &'static str {
        LABEL
    }

    /// Bare digits must be a day of the month, a year, or a packed date.
    fn is_possible(&self, context: Context, units: &Range<usize>) -> bool {
        context.lone_number(units).is_none_or(|digits| {
            matches!(digits, [_] | [..=b'2', _] | [b'3', ..=b'1']) || matches!(digits.len(), 4 | 6 | 8)
        })
    }

    fn value(&self, message: &Message, index: usize) -> Option<Value> {
        let Reading { mut start, end } = read(message, index)?;
        let (context, span) = (message.context, &message.spans[index].units);
        let is_about_today = || {
            let cues = context.nearest_cues(span, context.clause(span), &[PRESENT]);
            cues.iter().flatten().any(|cue| cue.number != 1 || cue.units().end == span.start)
        };
        let from_today = Resolver {
            patterns: context.patterns,
            today: message.setting.now.date,
            tense: &|| context.tense(span),
            is_about_today: &is_about_today,
        };
        if end.is_none_or(|end| !end.has_any(MONTH_FIELDS) && !end.has_any(WEEK_FIELDS)) {
            carry_over::complete(message, index, &mut start);
        }
        let value = match end {
            Some(end) => range(from_today, start, end)?,
            None => from_today.resolve(&start)?,
        };
        Some(Value::Date(value))
    }
}

/// What a date says, with its numbers put in order.
fn read(message: &Message, index: usize) -> Option<Reading> {
    let mut reading = message.read(index)?;
    order_numbers(&mut reading.start, &message.setting);
    reading.end.iter_mut().for_each(|end| order_numbers(end, &message.setting));
    Some(reading)
}

/// One end of a range is resolved from today, and the other from that one.
fn range(from_today: Resolver, mut start: Frame, mut end: Frame) -> Option<DateValue> {
    // "Mon-Fri next week", "next week Mon-Fri".
    if start.has(Field::Weekday) && end.has(Field::Weekday) && !start.has(Field::Lean) {
        start.borrow(&end, WEEK_FIELDS);
    }
    // The year at the end of "Aug 22-23, 2026" is that of its start too.
    if end.has_any(YEAR_FIELDS) && end.get(Field::Day) >= start.get(Field::Day) {
        end.borrow(&start, MONTH_FIELDS);
    }
    let end_leads = end.has_any(MONTH_FIELDS) && (end.has_any(YEAR_FIELDS) || !start.has_any(YEAR_FIELDS));
    let (lead, other, tense) = if end_leads { (&end, &start, Tense::Past) } else { (&start, &end, Tense::Future) };
    let lead = from_today.resolve(lead)?;
    let counts_from_today = [Field::DaysAhead, Field::DaysAway, Field::WeeksAhead, Field::MonthsAhead, Field::Lean];
    let is_counted =
        |frame: &Frame| frame.has_any(&[Field::Days, Field::Workdays, Field::Months]) && !frame.has(Field::Weekday);
    let other = if other.has_any(&counts_from_today) || is_counted(other) {
        from_today.resolve(other)?
    } else {
        from_today.from(lead.date, &|| tense).resolve(other)?
    };
    let (first, last) = if end_leads || end.or_zero(Field::Sign) < 0 { (other, lead) } else { (lead, other) };
    let until = last.until.unwrap_or(last.date);
    (first.date <= until).then_some(DateValue { until: Some(until), ..first })
}

/// Turns the numbers of `3/4/27` into a day, a month and a year.
fn order_numbers(frame: &mut Frame, setting: &Setting) {
    let (Some(first), Some(second)) = (frame.get(Field::First), frame.get(Field::Second)) else { return };
    let this_year = setting.now.date.parts().0;
    let off = |year: i32| (full_year(year, this_year) - this_year).abs();
    let (mut month, mut day) = if setting.region.puts_month_before_day() { (first, second) } else { (second, first) };
    if month > 12 {
        (month, day) = (day, month);
    }
    match frame.get(Field::Third) {
        Some(third)
            if first > 31
                || (setting.region.may_put_year_first() && second <= 12 && third <= 31 && off(first) <= off(third)) =>
        {
            frame.set(Field::Year, first);
            (month, day) = (second, third);
        }
        Some(third) => frame.set(Field::Year, third),
        None => {}
    }
    frame.set(Field::Month, month);
    frame.set(Field::Day, day);
}
