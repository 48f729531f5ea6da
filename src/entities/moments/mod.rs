//! Joins a message's dates, times, durations and habits into what a calendar needs, in the reader's zone.
//!
//! ```text
//! spans → groups, each with at most one span of a label → placed on the calendar → ranges joined → moments
//! ```

mod grouping;

use std::ops::Range;

use super::calendar::{Date, DateTime, MINUTES_A_DAY, Time};
use super::zone::TimeZone;
use super::{DateValue, Message, Repeat, TimeValue};
use crate::patterns::Tense;
use grouping::Group;

/// A time before this minute belongs to the night of the day before: "tonight at 1am".
const END_OF_NIGHT: i32 = 6 * 60;
/// From this hour on, a part of the day is its evening or its night.
const EVENING: i32 = 18;

/// A whole day, or a minute of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point {
    /// The day.
    pub date: Date,
    /// The time of day, unless the whole day is meant.
    pub time: Option<Time>,
}

impl Point {
    /// `YYYY-MM-DD`, or `YYYY-MM-DDTHH:MM`.
    pub fn iso(self) -> String {
        self.time.map_or_else(|| self.date.iso(), |time| [self.date.iso(), time.iso()].join("T"))
    }

    fn day(date: Date) -> Self {
        Self { date, time: None }
    }

    fn minute(DateTime { date, time }: DateTime) -> Self {
        Self { date, time: Some(time) }
    }
}

/// A point or a stretch of time that a text names.
#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    /// Where it is in the text, from its first entity to its last.
    pub bytes: Range<usize>,
    /// When it starts; for a habit, the first time.
    pub start: Point,
    /// When it ends. A whole day is its last.
    pub until: Option<Point>,
    /// How it repeats.
    pub repeat: Option<Repeat>,
    /// That of its least sure entity.
    pub confidence: f32,
    /// Whether its hour is a rule of thumb.
    pub is_guessed: bool,
    /// Whether the text says which day. If not, it is on the next day that its time comes round.
    pub names_day: bool,
    /// Whether it is a whole week, weekend, month or year, and so names none of its days.
    pub is_period: bool,
}

impl Message<'_> {
    /// The moments of a message whose values are worked out, in order.
    pub fn moments(&self) -> Vec<Moment> {
        let mut moments: Vec<Moment> = Vec::new();
        let mut previous: Option<Group> = None;
        for group in grouping::groups(self) {
            let Some(moment) = self.place(&group) else {
                previous = None;
                continue;
            };
            let ends_range = previous.is_some_and(|previous| grouping::is_range(self, &previous, &group));
            if !(ends_range && moments.last_mut().is_some_and(|first| first.extend_to(&moment, &group))) {
                // "Next week, say Tuesday" is one moment.
                let narrows = |period: &mut Moment| {
                    period.is_period
                        && (period.start..=period.until.unwrap_or(period.start))
                            .contains(&Point::day(moment.start.date))
                };
                moments.pop_if(|period| group.follows_period && narrows(period));
                moments.push(moment);
            }
            previous = Some(group);
        }
        moments
    }

    fn place(&self, group: &Group) -> Option<Moment> {
        let spans = &self.spans[group.spans.clone()];
        let units = spans.first()?.units.start..spans.last()?.units.end;
        // A time beside a day that cannot be worked out is not today's.
        let day = group.day.map_or(Some(None), |day| day.map(Some))?;
        let is_period = day.is_some_and(|day| day.is_period) && group.repeat.is_none();
        let time = group.time.filter(|_| !is_period);
        let (start, until, repeat) = match time {
            Some(time) => self.place_time(group, day, time, &units)?,
            None => self.place_days(group, day)?,
        };
        Some(Moment {
            bytes: self.context.units.bytes(units),
            start,
            until,
            repeat,
            confidence: spans.iter().map(|span| span.confidence).fold(1.0, f32::min),
            is_guessed: time.is_some_and(|time| time.is_guessed),
            names_day: day.is_some() || repeat.is_some() || time.is_some_and(|time| time.date.is_some()),
            is_period,
        })
    }

    fn place_days(&self, group: &Group, day: Option<DateValue>) -> Option<(Point, Option<Point>, Option<Repeat>)> {
        if let Some(repeat) = group.repeat {
            let first = repeat.first_from(self.first_day_of_habit(day))?;
            return Some((Point::day(first), None, Some(repeat)));
        }
        let day = day?;
        let length = group.length.filter(|length| length.seconds == 0);
        let last = length.and_then(|length| day.date.plus_months(length.months)?.plus_days(length.days - 1));
        Some((Point::day(day.date), day.until.or(last).filter(|&last| last > day.date).map(Point::day), None))
    }

    fn place_time(
        &self,
        group: &Group,
        day: Option<DateValue>,
        time: &TimeValue,
        units: &Range<usize>,
    ) -> Option<(Point, Option<Point>, Option<Repeat>)> {
        let stated = time.zone.as_deref().map(TimeZone::named).transpose().ok()?;
        let zone = stated.as_ref().unwrap_or(self.zone);
        let for_reader =
            |local: DateTime| if stated.is_some() { self.zone.to_local(zone.to_utc(local)) } else { local };
        let now = if stated.is_some() { zone.to_local(self.zone.to_utc(self.setting.now)) } else { self.setting.now };
        let on = |date: Date| DateTime { date, time: time.time };

        let date = match (group.repeat, time.date, day) {
            (Some(repeat), ..) => {
                let first = repeat.first_from(self.first_day_of_habit(day))?;
                if on(first) < now { repeat.first_from(first.plus_days(1)?)? } else { first }
            }
            (None, Some(date), _) => date,
            (None, None, Some(day)) => {
                let part = time.part.or(day.part).or(group.part);
                day.date.plus_days(is_in_night_after(on(day.date), part, now).into())?
            }
            (None, None, None) if self.context.tense(units) == Tense::Past => {
                now.date.plus_days(-i32::from(on(now.date) > now))?
            }
            (None, None, None) => now.date.plus_days((on(now.date) < now).into())?,
        };
        let last_day = day.and_then(|day| day.until).filter(|_| group.repeat.is_none());
        let until = match (time.until, group.length) {
            (Some(end), _) => {
                let date = last_day.unwrap_or(date).plus_days((end <= time.time).into())?;
                Some(Point::minute(for_reader(DateTime { date, time: end })))
            }
            (None, Some(length)) => {
                // Days keep the time on the clock, and hours are counted across a change of the clocks.
                let end =
                    zone.to_utc(on(date.plus_months(length.months)?.plus_days(length.days)?)) + length.seconds / 60;
                Some(Point::minute(self.zone.to_local(end)))
            }
            (None, None) => last_day.map(Point::day),
        };
        let start = for_reader(on(date));
        let repeat = group.repeat.map_or(Some(None), |repeat| repeat.shifted(start.date.days_after(date)).map(Some))?;
        Some((Point::minute(start), until, repeat))
    }

    fn first_day_of_habit(&self, day: Option<DateValue>) -> Date {
        let today = self.setting.now.date;
        day.map_or(today, |day| if day.is_period { day.date.max(today) } else { day.date })
    }
}

/// Whether a time in the small hours is in the night that follows its day, as "Friday night at 1" is on Saturday.
fn is_in_night_after(local: DateTime, part: Option<i32>, now: DateTime) -> bool {
    let is_tonight = local.date == now.date;
    local.time.minutes() < END_OF_NIGHT
        && part.is_some_and(|part| {
            if is_tonight { local < now && (part >= EVENING || part * 60 < END_OF_NIGHT) } else { part >= EVENING }
        })
}

impl Moment {
    /// Makes another moment its end, if that comes later.
    fn extend_to(&mut self, end: &Self, group: &Group) -> bool {
        let mut until = end.until.unwrap_or(end.start);
        // "Friday 10pm to 2am" ends on Saturday.
        if let (Some(start), Some(time), true) = (self.start.time, until.time, group.borrows_day || !end.names_day) {
            let length = (time.minutes() - start.minutes()).rem_euclid(MINUTES_A_DAY);
            let local = DateTime { date: self.start.date, time: start }.local_minutes() + i64::from(length);
            until = Point::minute(DateTime::from_local_minutes(local));
        }
        let extends = self.until.is_none_or(|own| own < until)
            && until > self.start
            && self.repeat.is_none()
            && end.repeat.is_none();
        if extends {
            (self.bytes.end, self.until) = (end.bytes.end, Some(until));
            (self.confidence, self.is_guessed) =
                (self.confidence.min(end.confidence), self.is_guessed || end.is_guessed);
        }
        extends
    }
}
