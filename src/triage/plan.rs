//! One plan, as the messages of a thread make it, change it and call it off.

use super::Reading;
use super::statement::{Statement, When};
use crate::entities::TimeValue;
use crate::entities::calendar::{Date, DateTime, Time};

/// An appointment names at most so many people.
const MOST_PEOPLE: usize = 30;
pub(super) const HOUR: i32 = 60;
pub(super) const HALF_DAY: i32 = 12 * HOUR;

/// A meeting, a booking or a visit, in its final state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Appointment {
    /// Its day.
    pub date: Date,
    /// When it starts.
    pub time: Option<Time>,
    /// When it ends.
    pub until: Option<Time>,
    /// Its place, as it was written.
    pub place: Option<String>,
    /// Those who made it or agreed to it, and those whom they named.
    pub who: Vec<String>,
    /// The messages that made it, by their places in the thread.
    pub messages: Vec<usize>,
    /// The message that it sits on: the last that changed it, unless another appointment sits there.
    pub seat: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum State {
    #[default]
    Proposed,
    Agreed,
    /// Someone who was asked cannot come, which ends it unless there are others.
    Declined,
    Cancelled,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Plan {
    pub when: When,
    /// Whether its day was said, and not taken to be the next with its time.
    pub is_day_said: bool,
    /// Whether it is for some week or month, so that a time alone gives no day.
    pub is_vague: bool,
    /// What was agreed before a change that nobody has answered yet.
    pub agreed: Option<When>,
    /// What was last offered to choose from.
    pub choices: Vec<When>,
    pub place: Option<String>,
    pub topic: i32,
    /// The hour that words such as "lunch" suggest, or 0.
    pub hour: i32,
    pub state: State,
    /// The hashes of the names of who started it, and of who last changed it.
    pub host: u64,
    pub author: u64,
    pub who: Vec<String>,
    pub messages: Vec<usize>,
    pub seat: usize,
    /// The last message about it: its place in the thread, and its minute.
    pub last: (usize, i64),
}

impl Plan {
    pub fn is_withdrawn(&self) -> bool {
        matches!(self.state, State::Declined | State::Cancelled)
    }

    /// Takes what a statement puts forward, and says whether that changed anything.
    pub fn take(&mut self, statement: &Statement, when: When, place: Option<&String>, reading: &Reading) -> bool {
        let (before, when) = (self.when, self.chosen(when));
        if when.is_known() {
            self.choices = if statement.choices.len() > 1 { statement.choices.clone() } else { Vec::new() };
        }
        if self.topic == 0 {
            self.topic = statement.topic;
        }
        if statement.hour != 0 && (self.hour == 0 || when.is_known()) {
            self.hour = statement.hour;
        }
        if let Some(day) = when.day.or(when.time.and_then(|time| time.date)) {
            (self.when.day, self.is_day_said) = (Some(day), true);
        }
        self.when.time = when.time.or(before.time);
        if when.is_known() {
            self.settle(
                before.time.filter(|_| when.time.is_some()),
                when.time.is_some() || !before.is_known(),
                reading.sent,
            );
        }
        let clock = |when: When| (when.day, when.time.map(|time| time.time));
        let is_moved = clock(self.when) != clock(before);
        if !is_moved {
            self.when.time = self.when.time.filter(|time| time.until.is_some()).or(before.time);
        }
        if is_moved || self.is_withdrawn() {
            self.agreed = (self.state == State::Agreed && before.time.is_some()).then_some(before);
            self.state = State::Proposed;
        }
        // "costa" is not news after "Costa Coffee".
        let is_known = |new: &&String| {
            let old = self.place.as_ref().and_then(|old| old.get(..new.len()));
            old.is_some_and(|old| old.eq_ignore_ascii_case(new))
        };
        let place = place.filter(|new| !is_known(new));
        if place.is_some() {
            self.place = place.cloned();
        }
        is_moved || place.is_some()
    }

    /// The whole of the choice whose day alone, or time alone, an answer names.
    fn chosen(&self, answer: When) -> When {
        let is_meant = |choice: &When| match answer.day {
            Some(_) => answer.time.is_none() && answer.day == choice.day,
            None => answer.time.is_some() && answer.on_the_dial() == choice.on_the_dial(),
        };
        self.choices.iter().copied().find(is_meant).unwrap_or(answer)
    }

    /// Chooses the half of the day for a time that did not say, and the day for a time that has none.
    fn settle(&mut self, earlier: Option<TimeValue>, is_new: bool, sent: DateTime) {
        let Some(value) = &mut self.when.time else { return };
        let now = sent.time.minutes();
        let is_later_day = self.is_day_said && self.when.day != Some(sent.date);
        let is_near = |earlier: TimeValue| (earlier.time.minutes() - self.hour * HOUR).abs() < 6 * HOUR;
        let around = match earlier {
            // Plans are put off more often than they are brought forward.
            Some(earlier) if self.hour == 0 || (!earlier.is_guessed && is_near(earlier)) => {
                Some(earlier.time.minutes() + HOUR)
            }
            _ if self.hour != 0 => Some(self.hour * HOUR),
            _ => is_later_day.then_some(14 * HOUR),
        };
        if let Some(around) = around.filter(|_| value.is_guessed) {
            let first = (around - 6 * HOUR).clamp(if around < 9 * HOUR { 4 * HOUR } else { 6 * HOUR }, HALF_DAY);
            let mut minutes = first + (value.time.minutes() - first).rem_euclid(HALF_DAY);
            if self.is_day_said && !is_later_day && minutes < HALF_DAY && minutes + HOUR < now {
                minutes += HALF_DAY;
            }
            let shift = minutes - value.time.minutes();
            value.time = Time::from_minutes(minutes);
            value.until = value.until.map(|until| Time::from_minutes(until.minutes() + shift));
            value.is_guessed = earlier.is_none_or(|earlier| earlier.is_guessed) && self.hour == 0 && !is_later_day;
        }
        if !self.is_day_said && !self.is_vague && is_new {
            self.when.day = sent.date.plus_days((value.time.minutes() < now).into());
        }
    }

    /// The appointment that it has come to, if any.
    pub fn finish(self, is_group: bool) -> Option<Appointment> {
        let Self { when: When { day, time }, place, who, messages, seat, .. } = self;
        let stands = self.state != State::Cancelled && (self.state != State::Declined || is_group);
        let (time, until) = (time.map(|value| value.time), time.and_then(|value| value.until));
        Some(Appointment { date: day.filter(|_| stands)?, time, until, place, who, messages, seat })
    }
}

/// Adds a name to some, unless it is there in any letter case.
#[inline(never)]
pub(super) fn add_name(names: &mut Vec<String>, name: &str) {
    if !name.is_empty() && names.len() < MOST_PEOPLE && !names.iter().any(|known| known.eq_ignore_ascii_case(name)) {
        names.push(name.into());
    }
}
