//! Which day a date means.

use super::DateValue;
use super::reading::{Message, Reading};
use crate::entities::calendar::{Date, days_in_month};
use crate::entities::setting::Setting;
use crate::patterns::Label;
use crate::patterns::atoms::kind;
use crate::patterns::field::{Field, Frame};
use crate::patterns::tense::{self, Tense};

/// A day and month up to this many days ahead is that day whatever the tense: "they raised the fare from 1 April".
const COMING_DAYS: i32 = 30;

const MONTH_FIELDS: &[Field] = &[Field::Month, Field::MonthsAhead];
const YEAR_FIELDS: &[Field] = &[Field::Year, Field::YearsAhead];

pub(super) fn value(message: &Message, index: usize, reading: Reading) -> Option<DateValue> {
    let Reading { mut start, mut end } = reading;
    order_numbers(&mut start, &message.setting);
    complete_from_neighbours(message, index, &mut start);
    let sentence_tense = || tense::around(message.context, &message.spans[index].units);
    let from_today = Resolver {
        almanac: &message.context.patterns.almanac,
        today: message.setting.now.date,
        tense: &sentence_tense,
    };
    let Some(end) = &mut end else { return Some(DateValue { date: from_today.resolve(&start)?, until: None }) };

    // One end of a range is resolved from today, and the other from that one.
    order_numbers(end, &message.setting);
    let counts_from_today = |frame: &Frame| frame.has_any(&[Field::DaysAhead, Field::DaysAway]);
    let end_leads = end.has_any(MONTH_FIELDS) && (end.has_any(YEAR_FIELDS) || !start.has_any(YEAR_FIELDS));
    let (lead, other, tense) = if end_leads { (&*end, &start, Tense::Past) } else { (&start, &*end, Tense::Future) };
    let lead_day = from_today.resolve(lead)?;
    let other_day = if counts_from_today(other) || other.has_any(&[Field::WeeksAhead, Field::MonthsAhead, Field::Lean])
    {
        from_today.resolve(other)?
    } else {
        Resolver { today: lead_day, tense: &|| tense, ..from_today }.resolve(other)?
    };
    let (date, until) = if end_leads { (other_day, lead_day) } else { (lead_day, other_day) };
    (date <= until).then_some(DateValue { date, until: Some(until) })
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

/// Two digits are a year at most 30 years ahead.
fn full_year(year: i32, this_year: i32) -> i32 {
    if year >= 100 { year } else { this_year + 30 - (this_year + 30 - year).rem_euclid(100) }
}

/// A bare weekday or day takes its week or month from a date beside it: "mon or tue next week".
fn complete_from_neighbours(message: &Message, index: usize, frame: &mut Frame) {
    let missing: &[Field] = match (frame.has(Field::Day), frame.has(Field::Weekday)) {
        _ if frame.has_any(&[
            Field::Month,
            Field::MonthsAhead,
            Field::WeeksAhead,
            Field::Week,
            Field::Lean,
            Field::Tense,
        ]) =>
        {
            return;
        }
        (true, _) => &[Field::Month, Field::MonthsAhead, Field::Year],
        (false, true) => &[Field::WeeksAhead, Field::Week],
        (false, false) => return,
    };
    for (other, distance) in message.neighbours(index, Label::Date) {
        let Some(Reading { start: neighbour, .. }) = message.read(other) else { continue };
        // A whole week or month reaches the days named later in its sentence: "next week, say tuesday".
        let reaches =
            other < index && neighbour.has(Field::Vague) && message.share_sentence(index, other) && distance <= 6;
        let is_alternative = distance <= 2 && !message.context.has_cue(&message.spans[index].units, kind::MOVED);
        if (reaches || is_alternative) && neighbour.get(Field::WeeksAhead) != Some(0) {
            frame.borrow(&neighbour, missing);
        }
    }
}

#[derive(Clone, Copy)]
struct Resolver<'a> {
    almanac: &'a [Vec<i32>],
    today: Date,
    /// Only called where it matters, since it reads the whole clause.
    tense: &'a dyn Fn() -> Tense,
}

impl Resolver<'_> {
    fn resolve(&self, frame: &Frame) -> Option<Date> {
        let has_fraction = frame.or_zero(Field::Months) % 4 != 0 || frame.or_zero(Field::Days) % 4 != 0;
        if frame.has(Field::Vague) || has_fraction {
            return None;
        }
        let mut date =
            self.named_day(frame)?.plus_months(frame.counted(Field::Months))?.plus_days(frame.counted(Field::Days))?;
        let workdays = frame.counted(Field::Workdays).clamp(-1000, 1000);
        for _ in 0..workdays.abs() {
            date =
                (1..=3).filter_map(|days| date.plus_days(days * workdays.signum())).find(|day| day.weekday() <= 5)?;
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
        let is_past = !is_coming && self.tense(frame) == Tense::Past;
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
            let day = self.almanac.get(holiday as usize)?.iter().find(|&day| day / 10_000 == year)?;
            return Date::new(year, day / 100 % 100, day % 100);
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
