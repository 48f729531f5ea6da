//! Which days the fields of a date mean.

use super::DateValue;
use crate::entities::calendar::{Date, DateTime, days_in_month};
use crate::entities::field::{Field, Frame, QUARTERS};
use crate::patterns::{Patterns, Tense};

/// A day and month up to this many days ahead is that day whatever the tense: "they raised the fare from 1 April".
const COMING_DAYS: i32 = 30;
/// Where nothing says otherwise, as in a receipt, a day and month up to this many months ago is that day.
const RECENT_MONTHS: i32 = 3;
/// Two digits are a year at most this far ahead.
const YEARS_AHEAD: i32 = 30;
const MOST_WORKDAYS: i32 = 1000;
const SATURDAY: i32 = 6;

/// The fields that name one day.
const DAY_FIELDS: &[Field] = &[
    Field::Day,
    Field::Weekday,
    Field::Nth,
    Field::Easter,
    Field::Almanac,
    Field::DaysAhead,
    Field::DaysAway,
    Field::Days,
    Field::Workdays,
    Field::Months,
];

pub(super) fn full_year(year: i32, this_year: i32) -> i32 {
    let latest = this_year + YEARS_AHEAD;
    if year >= 100 { year } else { latest - (latest - year).rem_euclid(100) }
}

#[derive(Clone, Copy)]
pub(super) struct Resolver<'a> {
    pub patterns: &'a Patterns,
    pub today: Date,
    /// Both are only called where it matters, since they read the whole clause.
    pub tense: &'a dyn Fn() -> Tense,
    pub is_about_today: &'a dyn Fn() -> bool,
}

impl<'a> Resolver<'a> {
    /// One that counts from another day.
    pub fn from(self, today: Date, tense: &'a dyn Fn() -> Tense) -> Self {
        Self { today, tense, is_about_today: &|| false, ..self }
    }

    pub fn resolve(&self, frame: &Frame) -> Option<DateValue> {
        let has_fraction = frame.or_zero(Field::Months) % QUARTERS != 0 || frame.or_zero(Field::Days) % QUARTERS != 0;
        if frame.has(Field::Vague) || has_fraction {
            return None;
        }
        let is_period = !frame.has_any(DAY_FIELDS);
        let (date, until) = if is_period {
            self.period(frame).map(|(first, last)| (first, Some(last)))?
        } else {
            (self.day(frame)?, None)
        };
        Some(DateValue { date, until, is_period, part: frame.get(Field::Part) })
    }

    /// The first and the last day of a whole week, weekend, month or year.
    fn period(&self, frame: &Frame) -> Option<(Date, Date)> {
        let with = |field, value| {
            let mut frame = *frame;
            frame.set(field, value);
            frame
        };
        let is_weekend = frame.has(Field::Weekend);
        if is_weekend || frame.has_any(&[Field::WeeksAhead, Field::Week]) {
            let mut end = with(Field::Weekday, 7);
            if is_weekend && frame.get(Field::WeeksAhead).is_none_or(|weeks| weeks == 0) && !frame.has(Field::Week) {
                let is_over = self.today.weekday() < SATURDAY && self.tense(frame) == Tense::Past;
                end.set(Field::WeeksAhead, -i32::from(is_over));
            }
            let sunday = self.named_day(&end)?;
            return Some((sunday.plus_days(if is_weekend { -1 } else { -6 })?, sunday));
        }
        let (this_year, this_month, _) = self.today.parts();
        if frame.has_any(&[Field::Month, Field::MonthsAhead]) {
            let mut end = with(Field::Nth, -1);
            // This month is neither over nor to come.
            if frame.get(Field::Month) == Some(this_month) && !frame.has(Field::YearsAhead) {
                end.set(Field::YearsAhead, frame.or_zero(Field::Lean));
            }
            let last = self.named_day(&end)?;
            return Some((last.plus_days(1 - last.parts().2)?, last));
        }
        let stated = frame.get(Field::Year).map(|year| full_year(year, this_year));
        let year = stated.or(frame.get(Field::YearsAhead).map(|years| this_year + years))?;
        Date::new(year, 1, 1).zip(Date::new(year, 12, 31))
    }

    fn day(&self, frame: &Frame) -> Option<Date> {
        let mut date =
            self.named_day(frame)?.plus_months(frame.counted(Field::Months))?.plus_days(frame.counted(Field::Days))?;
        let workdays = frame.counted(Field::Workdays).clamp(-MOST_WORKDAYS, MOST_WORKDAYS);
        for _ in 0..workdays.abs() {
            date = (1..=3)
                .filter_map(|days| date.plus_days(days * workdays.signum()))
                .find(|day| day.weekday() < SATURDAY)?;
        }
        Some(date)
    }

    /// The day that a date names, before any days or months are counted from it.
    fn named_day(&self, frame: &Frame) -> Option<Date> {
        if frame.has_any(&[Field::Day, Field::Nth, Field::Easter, Field::Almanac, Field::Week]) {
            return self.recurring_day(frame);
        }
        if let Some(days) = frame.get(Field::DaysAhead) {
            return self.today.plus_days(days);
        }
        if let Some(days) = frame.get(Field::DaysAway) {
            let date = |days| self.today.plus_days(days);
            let is_past = frame.get(Field::Weekday).map_or_else(
                || self.tense(frame) == Tense::Past,
                |weekday| date(-days).map(Date::weekday) == Some(weekday),
            );
            return date(if is_past { -days } else { days });
        }
        let Some(weekday) = frame.get(Field::Weekday) else {
            return frame.has_any(&[Field::Days, Field::Workdays, Field::Months]).then_some(self.today);
        };
        let lean = frame.get(Field::Lean);
        if let Some(weeks) = frame.get(Field::WeeksAhead).or(lean.filter(|lean| !(-1..=0).contains(lean))) {
            return self.today.plus_days(weeks * 7 + weekday - self.today.weekday());
        }
        if weekday == self.today.weekday() && !frame.has_any(&[Field::Lean, Field::Tense]) && (self.is_about_today)() {
            return Some(self.today);
        }
        let earliest = match (self.tense(frame), lean) {
            (Tense::Past, Some(0)) => -6,
            // Nobody calls yesterday "last Tuesday", unless a new week has begun.
            (_, Some(-1)) if self.today.weekday() > 1 => -8,
            (Tense::Past, _) => -7,
            (_, Some(0)) => 0,
            _ => 1,
        };
        self.today.plus_days(earliest)?.on_or_after(weekday)
    }

    fn tense(&self, frame: &Frame) -> Tense {
        match frame.get(Field::Tense).or(frame.get(Field::Lean)) {
            Some(..=-1) => Tense::Past,
            Some(1..) => Tense::Future,
            _ => (self.tense)(),
        }
    }

    /// A day that comes round each year or month: which time round?
    fn recurring_day(&self, frame: &Frame) -> Option<Date> {
        let (this_year, ..) = self.today.parts();
        let is_yearly = frame.has_any(&[Field::Month, Field::Easter, Field::Almanac, Field::Week]);
        let round = |ahead: i32| {
            let (year, month, _) = self.today.plus_months(if is_yearly { ahead * 12 } else { ahead })?.parts();
            self.day_in(frame, year, frame.get(Field::Month).unwrap_or(month))
        };
        match frame.get(Field::Year) {
            Some(year) if is_yearly => return round(full_year(year, this_year) - this_year),
            _ if frame.has_any(&[Field::YearsAhead, Field::MonthsAhead]) => {
                return round(frame.or_zero(Field::YearsAhead) + frame.or_zero(Field::MonthsAhead));
            }
            _ => {}
        }
        // Four rounds reach the next 29 February.
        let next = (0..=4).filter_map(round).find(|&date| date >= self.today);
        let last = (0..=4).filter_map(|ago| round(-ago)).find(|&date| date <= self.today);
        let (Some(next), Some(last)) = (next, last) else { return next };
        let is_coming =
            is_yearly && next.days_after(self.today) <= COMING_DAYS && !frame.has_any(&[Field::Lean, Field::Tense]);
        let is_recent =
            frame.has(Field::Month) && frame.has(Field::InDigits) && last.plus_months(RECENT_MONTHS)? >= self.today;
        let is_past = !is_coming
            && match self.tense(frame) {
                Tense::Past => true,
                Tense::Unstated => is_recent,
                Tense::Future => false,
            };
        let (likelier, other) = if is_past { (last, next) } else { (next, last) };
        // A weekday beside the day of the month says which round is meant.
        let Some(weekday) = frame.get(Field::Weekday).filter(|_| frame.has(Field::Day) && !frame.has(Field::Onward))
        else {
            return Some(likelier);
        };
        let rounds = [Some(likelier), Some(other).filter(|other| other.days_after(self.today).abs() < 183)];
        let later_months = (1..if is_yearly { 1 } else { 4 }).map(round);
        let agreeing = rounds.into_iter().chain(later_months).flatten().find(|date| date.weekday() == weekday);
        agreeing.or(is_yearly.then_some(likelier))
    }

    fn day_in(&self, frame: &Frame, year: i32, month: i32) -> Option<Date> {
        let weekday = frame.get(Field::Weekday);
        if let Some(days) = frame.get(Field::Easter) {
            return Date::easter(year)?.plus_days(days);
        }
        if let Some(holiday) = frame.get(Field::Almanac) {
            let mut days = self.patterns.text(holiday)?.split(' ').filter_map(|day| DateTime::parse(day).ok());
            return days.find(|day| day.date.parts().0 == year).map(|day| day.date);
        }
        if let Some(week) = frame.get(Field::Week) {
            // Week 1 is the one with 4 January in it.
            let fourth = Date::new(year, 1, 4)?;
            return fourth.plus_days((week - 1) * 7 + weekday? - fourth.weekday());
        }
        if let Some(nth) = frame.get(Field::Nth) {
            let stride = if weekday.is_some() { 7 } else { 1 };
            let day = if nth > 0 { (nth - 1) * stride } else { days_in_month(year, month) + nth * stride };
            let earliest = Date::new(year, month, day + 1)?;
            return earliest.on_or_after(weekday.unwrap_or(earliest.weekday())).filter(|date| date.parts().1 == month);
        }
        let date = Date::new(year, month, frame.get(Field::Day)?)?;
        if frame.has(Field::Onward) { date.on_or_after(weekday?) } else { Some(date) }
    }
}
