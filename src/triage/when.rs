//! A day and a time, as far as they are known, and what the thread settles about them.

use crate::entities::calendar::{Date, DateTime, Time};
use crate::entities::{Moment, Repeat};

pub(super) const HOUR: i32 = 60;
const HALF_DAY: i32 = 12 * HOUR;
pub(super) const WEEK: i32 = 7;
/// On another day than today, an hour with no am or pm is the first from this one.
const START_OF_DAY: i32 = 8 * HOUR;
/// How far an hour can be from the one that a word such as "dinner" suggests, or from the time that it replaces.
const REACH: i32 = 5 * HOUR;
/// Nobody meets before this without saying so.
const EARLIEST: i32 = 5 * HOUR;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct When {
    pub day: Option<Date>,
    /// The first and the last day of a week or a month in which no day is named yet.
    pub period: Option<(Date, Date)>,
    /// How many days after it starts it ends.
    pub more_days: i32,
    pub repeat: Option<Repeat>,
    pub time: Option<Time>,
    pub until: Option<Time>,
    /// Whether its time could as well be twelve hours away.
    pub is_guessed: bool,
    /// Whether its day is a weekday alone, which another week could be meant by.
    pub is_weekday: bool,
    /// Whether its time counts from now, as in "there in 10 mins".
    pub is_countdown: bool,
}

impl When {
    /// What a moment says of the day.
    pub fn day_of(moment: &Moment) -> Self {
        let (first, last) = (moment.start.date, moment.until.unwrap_or(moment.start).date);
        Self {
            day: Some(first).filter(|_| moment.names_day && !moment.is_period),
            period: moment.is_period.then_some((first, last)),
            more_days: if moment.is_period { 0 } else { last.days_after(first) },
            repeat: moment.repeat,
            ..Self::default()
        }
    }

    /// All that a moment says.
    pub fn of(moment: &Moment) -> Self {
        let until = moment.until.and_then(|until| until.time);
        Self { time: moment.start.time, until, is_guessed: moment.is_guessed, ..Self::day_of(moment) }
    }

    pub fn is_known(&self) -> bool {
        self.day.is_some() || self.time.is_some()
    }

    pub fn has_other_day(&self, other: &Self) -> bool {
        self.day.is_some() && other.day.is_some() && self.day != other.day
    }

    pub fn has_same_day(&self, other: &Self) -> bool {
        self.day.is_some() && self.day == other.day
    }

    pub fn has_other_time(&self, other: &Self) -> bool {
        self.time.is_some() && other.time.is_some() && !self.has_same_time(other)
    }

    /// Whether a clock would show the same, as far as either says which half of the day it is.
    pub fn has_same_time(&self, other: &Self) -> bool {
        let cycle = if self.is_guessed || other.is_guessed { HALF_DAY } else { 2 * HALF_DAY };
        self.time.zip(other.time).is_some_and(|(own, other)| (own.minutes() - other.minutes()) % cycle == 0)
    }

    /// Takes the day and the time of another, where that has them.
    pub fn update(&mut self, new: &Self) {
        if new.day.is_some() {
            if new.day != self.day || new.repeat.is_some() || new.more_days > 0 {
                (self.more_days, self.repeat, self.is_weekday) = (new.more_days, new.repeat, new.is_weekday);
            }
            (self.day, self.period) = (new.day, None);
        } else if let Some((first, last)) = new.period
            && self.day.is_none_or(|day| day < first || day > last)
        {
            (self.day, self.period) = (None, new.period);
        }
        if new.time.is_some() && (!self.has_same_time(new) || !new.is_guessed) {
            let until = new.until.or(self.until.filter(|_| self.has_same_time(new)));
            (self.time, self.until, self.is_guessed, self.is_countdown) =
                (new.time, until, new.is_guessed, new.is_countdown);
        }
    }

    /// Moves a weekday into the week that was spoken of: "next week?", "Thursday".
    pub fn move_into(&mut self, (first, last): (Date, Date)) {
        if self.is_weekday && last.days_after(first) < WEEK {
            self.day =
                self.day.and_then(|day| first.on_or_after(day.weekday())).filter(|&day| day <= last).or(self.day);
        }
    }

    /// Chooses the half of the day for a time that did not say. `usual` is a minute that it should be near.
    pub fn settle(&mut self, usual: Option<i32>, sent: DateTime) {
        let Some(written) = self.time.filter(|_| self.is_guessed).map(Time::minutes) else { return };
        let first_from = |start: i32| start + (written - start).rem_euclid(HALF_DAY);
        let is_later_day = self.period.is_some() || self.day.is_some_and(|day| day > sent.date);
        let is_over = |minutes: i32| !is_later_day && minutes + HOUR < sent.time.minutes();
        let near = usual.map(|usual| (first_from(usual - HALF_DAY / 2), usual));
        let near = near.filter(|&(minutes, usual)| {
            (minutes - usual).abs() <= REACH && (EARLIEST..2 * HALF_DAY).contains(&minutes) && !is_over(minutes)
        });
        let minutes = match near {
            Some((minutes, _)) => minutes,
            None if is_later_day => first_from(START_OF_DAY),
            None => written,
        };
        self.shift_clock(minutes - written);
        self.is_guessed = near.is_none();
    }

    /// The day on which its time next comes round, if it has no other.
    pub fn day_or_next(&self, sent: DateTime) -> Option<Date> {
        let next =
            self.time.filter(|_| self.period.is_none()).and_then(|time| sent.date.plus_days((time < sent.time).into()));
        self.day.or(next)
    }

    /// It so many minutes later. Nothing if it has no time to move, or no day.
    pub fn shifted(mut self, minutes: i32) -> Option<Self> {
        let start = DateTime { date: self.day?, time: self.time.unwrap_or(Time::from_minutes(0)) };
        self.day = Some(DateTime::from_local_minutes(start.local_minutes() + i64::from(minutes)).date);
        self.shift_clock(minutes);
        (self.time.is_some() || minutes % (2 * HALF_DAY) == 0).then_some(Self { is_weekday: false, ..self })
    }

    fn shift_clock(&mut self, minutes: i32) {
        for time in [&mut self.time, &mut self.until].into_iter().flatten() {
            *time = Time::from_minutes(time.minutes() + minutes);
        }
    }
}
