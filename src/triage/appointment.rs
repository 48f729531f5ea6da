//! What a plan has come to, and its title.

use serde::{Deserialize, Serialize};

use super::plan::{Details, Plan, State};
use super::standing::{self, LEAST_CONFIDENCE};
use crate::entities::Repeat;
use crate::entities::calendar::{Date, Time};

/// A title names at most so many people.
const MOST_NAMED: usize = 2;

/// When and where an appointment is, in the reader's zone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Schedule {
    /// Its day; for a habit, the first.
    pub date: Date,
    /// When it starts.
    pub time: Option<Time>,
    /// When it ends.
    pub until: Option<Time>,
    /// The day on which it ends, if that is a later one.
    pub last_date: Option<Date>,
    /// Its place, as it was written.
    pub place: Option<String>,
    /// How it repeats.
    pub repeat: Option<Repeat>,
    /// Whether nothing said which half of the day its time is in.
    pub is_guessed: bool,
}

/// A meeting, a booking or a visit, in its final state. It has the fields of its [`Schedule`] too.
#[derive(Clone, Debug, PartialEq)]
pub struct Appointment {
    /// When and where it is.
    pub schedule: Schedule,
    /// What it is, in the words of its messages: "Brunch with Ana".
    pub title: String,
    /// Whether somebody else has accepted it, or a notice has confirmed it.
    pub is_agreed: bool,
    /// Whether it was called off.
    pub is_cancelled: bool,
    /// How likely it is to be a plan at all, from 0 to 1.
    pub confidence: f32,
    /// Those who made it or agreed to it, and those whom they named, but not the reader.
    pub who: Vec<String>,
    /// The messages that made it, by their places in the thread.
    pub messages: Vec<usize>,
    /// The last message that changed it, or the one that called it off.
    pub last_message: usize,
    /// What it was before each move, with the message that moved it.
    pub earlier: Vec<(Schedule, usize)>,
}

impl std::ops::Deref for Appointment {
    type Target = Schedule;

    fn deref(&self) -> &Schedule {
        &self.schedule
    }
}

impl Schedule {
    fn of(Details { when, place }: &Details) -> Option<Self> {
        let date = when.day?;
        Some(Self {
            date,
            time: when.time,
            until: when.until,
            last_date: date.plus_days(when.more_days).filter(|&last| last > date),
            place: place.as_ref().map(|place| place.text.clone()),
            repeat: when.repeat,
            is_guessed: when.is_guessed,
        })
    }
}

impl Appointment {
    /// Nothing for a plan with no day, or one that is unlikely to be a plan. Its thread has `length` messages.
    pub(super) fn of(plan: &Plan, length: usize, is_group: bool, own_names: &[String]) -> Option<Self> {
        let schedule = Schedule::of(&plan.details)?;
        let confidence =
            Some(standing::confidence(plan, length)).filter(|&confidence| confidence >= LEAST_CONFIDENCE)?;
        let mut who = plan.who.clone();
        who.retain(|name| !own_names.iter().any(|own| own.eq_ignore_ascii_case(name)));
        let is_cancelled = plan.has_ended(is_group);
        Some(Self {
            title: plan.triager.titles.of(plan, &who),
            schedule,
            is_agreed: plan.state == State::Agreed || plan.state != State::Proposed && plan.was_agreed,
            is_cancelled,
            confidence,
            who,
            messages: plan.messages.clone(),
            last_message: if is_cancelled { plan.ended_by } else { *plan.messages.last()? },
            earlier: plan.earlier.iter().filter_map(|(details, by)| Some((Schedule::of(details)?, *by))).collect(),
        })
    }
}

/// How a language words a title. `{what}`, `{who}` and `{where}` are filled in.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Titles {
    /// `{what} with {who}`.
    with: String,
    /// `Meet {who}`, where nothing says what for.
    meet: String,
    /// `{what} at {where}`, where there is nobody to name and no more than "appointment" says what for.
    at: String,
    /// `Appointment`.
    unnamed: String,
}

impl Titles {
    fn of(&self, plan: &Plan, who: &[String]) -> String {
        // A phone number is no name, and a business is not company.
        let is_name = |name: &&str| name.chars().any(char::is_alphabetic) && !plan.evidence.is_booking;
        let names: Vec<&str> = who.iter().map(String::as_str).filter(is_name).collect();
        let topic = plan.topic.as_ref().map(|topic| topic.text.as_str());
        let place = plan.details.place.as_ref().map_or("", |place| &place.text);
        let template = match topic {
            Some(_) if (1..=MOST_NAMED).contains(&names.len()) => &self.with,
            None if (1..=MOST_NAMED).contains(&names.len()) || !names.is_empty() && place.is_empty() => &self.meet,
            _ if plan.class().is_none() && !place.is_empty() => &self.at,
            _ => "{what}",
        };
        let mut title = String::new();
        for piece in template.split(['{', '}']) {
            match piece {
                "what" => title += topic.unwrap_or(&self.unnamed),
                "who" => title += &names[..names.len().min(MOST_NAMED + 1)].join(", "),
                "where" => title += place,
                _ => title += piece,
            }
        }
        capitalised(&title)
    }
}

/// A text with a capital first letter, in the Latin, Greek or Cyrillic alphabet. Unicode's whole table would add 4 kB.
fn capitalised(text: &str) -> String {
    const CASE_BIT: u32 = 0x20;
    let mut letters = text.chars();
    let capital = |small: char| {
        char::from_u32(u32::from(small).wrapping_sub(CASE_BIT)).filter(|capital| capital.to_lowercase().eq([small]))
    };
    let first = letters.next().map(|first| capital(first).unwrap_or(first));
    String::from_iter(first) + letters.as_str()
}
