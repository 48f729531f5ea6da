//! One plan, as the messages of a thread make it, move it and call it off.
//!
//! ```text
//!            accept by another            decline by a guest → Declined, which in a group still stands
//! Proposed ───────────────────→ Agreed    cancel, or decline by the host → Cancelled
//!     ↑←──────────────────────────┘       a new day or time brings either back as Proposed
//!        move; declining it goes back
//! ```

use std::sync::Arc;

use super::Triager;
use super::act::Act;
use super::cue::{AGAINST, Cue};
use super::mention::{Place, Plainness, Topic};
use super::standing::Evidence;
use super::statement::{LIKELY, Statement};
use super::thread::Turn;
use super::when::{HOUR, WEEK, When};
use crate::entities::calendar::Time;

/// An appointment names at most so many people, and remembers so many moves.
const MOST_PEOPLE: usize = 30;
const MOST_MOVES: usize = 16;
/// How sure a statement must be to replace or end what was only proposed, and what was agreed.
const TO_UNDO_PROPOSAL: f32 = 0.5;
const TO_UNDO_AGREEMENT: f32 = 0.6;
/// How sure a move that falls short of that must be for an acceptance to carry it.
const TO_HOLD: f32 = 0.33;
/// For how many messages it waits.
const HELD_MESSAGES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum State {
    Proposed,
    Agreed,
    /// Somebody who was asked cannot come.
    Declined,
    Cancelled,
}

/// When and where a plan is.
#[derive(Clone, Debug, Default)]
pub(super) struct Details {
    pub when: When,
    pub place: Option<Place>,
}

#[derive(Clone, Debug)]
pub(super) struct Plan {
    pub details: Details,
    /// Whether its day was said, and not taken to be the next with its time.
    pub is_day_said: bool,
    pub state: State,
    /// Whether it had been agreed when it ended.
    pub was_agreed: bool,
    /// What it was before each move, with the message that moved it.
    pub earlier: Vec<(Details, usize)>,
    /// The state that the last move left, as long as nobody has answered that move.
    before_move: Option<State>,
    /// A move that was too doubtful to make, until somebody accepts it.
    held: Option<(Statement, usize)>,
    /// The sureness of the statement that last gave it a day or a time, which any surer one can undo.
    firmness: f32,
    /// What was last offered to choose from.
    choices: Vec<When>,
    pub topic: Option<Topic>,
    usual_hour: Option<i32>,
    /// The hashes of the names of who started it, and of who last put something forward.
    pub host: u64,
    pub author: u64,
    pub who: Vec<String>,
    /// The messages that made it, and the one that ended it.
    pub messages: Vec<usize>,
    pub ended_by: usize,
    /// The last message about it: its place in the thread, and its minute.
    pub last: (usize, i64),
    pub evidence: Evidence,
    /// The model that read its first message.
    pub triager: Arc<Triager>,
}

impl Plan {
    pub fn new(turn: &Turn, triager: Arc<Triager>) -> Self {
        Self {
            details: Details::default(),
            is_day_said: false,
            state: State::Proposed,
            was_agreed: false,
            earlier: Vec::new(),
            before_move: None,
            held: None,
            firmness: 0.0,
            choices: Vec::new(),
            topic: None,
            usual_hour: None,
            host: turn.sender,
            author: turn.sender,
            who: Vec::new(),
            messages: Vec::new(),
            ended_by: 0,
            last: turn.at,
            evidence: Evidence::default(),
            triager,
        }
    }

    pub fn class(&self) -> Option<i32> {
        self.topic.as_ref().map(|topic| topic.class).filter(|&class| class != 0)
    }

    /// Whether anything that was said of it was more likely than not to mean a plan.
    pub fn is_likely(&self) -> bool {
        self.evidence.strength() >= LIKELY
    }

    pub fn is_off(&self, turn: &Turn) -> bool {
        self.has_ended(turn.is_group)
    }

    pub fn has_ended(&self, is_group: bool) -> bool {
        self.state == State::Cancelled || self.state == State::Declined && !is_group
    }

    /// Lets a statement act on it. `relevance` is how sure it is to be about this plan.
    pub fn apply(&mut self, statement: &Statement, relevance: f32, turn: &Turn) {
        let (sureness, force) = (statement.sureness * relevance, statement.force * relevance);
        let can_undo = match self.state {
            _ if self.is_off(turn) && turn.follows(self) => statement.force >= TO_UNDO_PROPOSAL,
            State::Proposed if self.before_move != Some(State::Agreed) => force >= TO_UNDO_PROPOSAL,
            _ => force >= TO_UNDO_AGREEMENT,
        };
        self.held.take_if(|(_, message)| turn.at.0 > *message + HELD_MESSAGES);
        if statement.act.is_for() {
            self.support(statement, can_undo, turn);
        } else if statement.act.is_against() && can_undo && self.details.when.is_known() {
            self.withdraw(statement, turn);
        }
        self.evidence.add(statement, sureness, turn.sender != self.host, turn);
        if sureness >= TO_HOLD {
            self.last = turn.at;
        }
    }

    fn withdraw(&mut self, statement: &Statement, turn: &Turn) {
        let answers_move =
            statement.act == Act::Decline && !statement.mentions.cues.has(Cue::Cancel) && turn.answers(self);
        if self.held.take().is_some() && answers_move {
            return;
        }
        if let Some(state) = self.before_move.take().filter(|_| answers_move)
            && let Some((details, _)) = self.earlier.pop()
        {
            (self.details, self.state) = (details, state);
            return self.note(turn.at.0);
        }
        if self.is_off(turn) {
            return;
        }
        // A host who only cannot come leaves the others to it.
        let host_ends_it =
            turn.sender == self.host && (statement.mentions.cues.has(Cue::Cancel) || self.who.len() <= 2);
        (self.ended_by, self.was_agreed) = (turn.at.0, self.state == State::Agreed);
        if statement.act == Act::Cancel || host_ends_it {
            self.state = State::Cancelled;
        } else if turn.is_group {
            self.who.retain(|name| name != turn.from);
        } else {
            self.state = State::Declined;
        }
    }

    fn support(&mut self, statement: &Statement, can_undo: bool, turn: &Turn) {
        let (said, is_answer) = (&statement.mentions, turn.answers(self));
        if let Some((held, message)) = self.held.take_if(|_| statement.accepts && is_answer) {
            self.take(&held, true, turn, message);
        }
        let was_off = self.is_off(turn);
        let is_news = self.take(statement, can_undo, turn, turn.at.0);
        let insists = can_undo && said.when().has_same_day(&self.details.when) && self.ended_by != turn.at.0;
        // "No, at the park" declines only the place.
        let offers = said.when().is_known() || self.ended_by == turn.at.0 && !turn.cues.has_any(AGAINST);
        if was_off && !(is_news && can_undo && offers || insists) {
            return;
        }
        if was_off {
            (self.state, self.before_move) = (State::Proposed, None);
            self.note(turn.at.0);
        }
        let is_moved = self.earlier.last().is_some_and(|(_, message)| *message == turn.at.0);
        // To add a time to somebody's day is to agree to the day.
        let agrees = is_answer && (statement.accepts || can_undo && is_news) && !is_moved && !was_off;
        if agrees || turn.is_booking {
            (self.state, self.before_move) = (State::Agreed, None);
        }
        if self.class().is_none() && (self.topic.is_none() || said.class().is_some()) {
            self.topic.clone_from(&said.topic);
        }
        add_name(&mut self.who, turn.from);
        said.people.iter().for_each(|name| add_name(&mut self.who, name));
        if is_news || self.held.is_some() {
            self.author = turn.sender;
        }
    }

    /// Takes the day, the time and the place of a statement in a message, and says whether that changed anything.
    fn take(&mut self, statement: &Statement, can_undo: bool, turn: &Turn, message: usize) -> bool {
        let (said, old) = (&statement.mentions, self.details.clone());
        self.usual_hour =
            if self.details.when.time.is_none() { said.usual_hour.or(self.usual_hour) } else { self.usual_hour };
        let offered = self.offered(statement, turn);
        let mut when = When { day: old.when.day.filter(|_| self.is_day_said), ..old.when };
        when.update(&offered);
        let is_day_said = when.day.is_some();
        let replaced = old.when.time.filter(|_| offered.time.is_some() && said.usual_hour.is_none()).map(Time::minutes);
        if offered.time.is_some() || said.usual_hour.is_some() || is_day_said != self.is_day_said {
            // A guess is no better for being near another.
            let stays_guess = when.is_guessed && replaced.is_some() && old.when.is_guessed;
            when.settle(replaced.or(said.usual_hour.or(self.usual_hour).map(|hour| hour * HOUR)), turn.sent);
            when.is_guessed |= stays_guess;
        }
        if !is_day_said {
            when.day = old
                .when
                .day
                .filter(|_| offered.time.is_none() && when.period.is_none())
                .or(when.day_or_next(turn.sent));
        }

        // "At the gates at 2" says more of where to meet than the town that was named before it.
        let is_arranged = statement.act == Act::Change || offered.time.is_some() && old.when.time.is_none();
        let least = if is_arranged { Plainness::Common } else { Plainness::Named };
        let is_plainer = |new: &&Place| {
            old.place.as_ref().is_none_or(|own| !own.is_like(new) && new.plainness >= own.plainness.min(least))
        };
        let has_place = old.place.as_ref().is_some_and(|own| own.plainness > Plainness::Noun);
        // Once the talk has moved on, a place is this plan's only if something else says so.
        let is_meant = turn.follows(self) || offered.is_known() || said.topic.is_some() || !said.cues.has(Cue::Others);
        let may_replace = is_meant && (!has_place || can_undo || statement.act == Act::Change && turn.follows(self));
        let place =
            said.place.as_ref().filter(|place| place.plainness > Plainness::Answer && may_replace).filter(is_plainer);
        let moves_time = self.is_day_said && when.day != old.when.day || when.has_other_time(&old.when);
        let is_move =
            (moves_time || place.is_some() && has_place && old.when.time.is_some()) && self.firmness >= LIKELY;
        if moves_time && !can_undo && (is_move || statement.force <= self.firmness) {
            self.held = (statement.force >= TO_HOLD).then(|| (statement.clone(), message));
            return false;
        }
        if offered.is_known() {
            self.firmness = statement.sureness.max(if moves_time { 0.0 } else { self.firmness });
            self.choices = if said.choices.len() > 1 { said.choices.clone() } else { Vec::new() };
        }
        let is_news =
            (when.day, when.time, when.period) != (old.when.day, old.when.time, old.when.period) || place.is_some();
        self.details = Details { when, place: place.or(old.place.as_ref()).cloned() };
        self.is_day_said = is_day_said;
        if is_move && old.when.day.is_some() && self.messages.last() != Some(&message) {
            if moves_time && !self.is_off(turn) {
                self.before_move = Some(std::mem::replace(&mut self.state, State::Proposed));
            }
            if self.earlier.len() == MOST_MOVES {
                self.earlier.remove(0);
            }
            self.earlier.push((old, message));
        }
        if is_news || self.messages.is_empty() {
            self.note(message);
        }
        is_news
    }

    /// What a statement puts forward, in the light of what the plan is and of the choices that were offered.
    fn offered(&self, statement: &Statement, turn: &Turn) -> When {
        let (own, choices) = (self.details.when, &statement.mentions.choices);
        // "7 is early, 8?" names what was planned only to replace it.
        let is_other = |choice: &&When| choice.has_other_day(&own) || choice.has_other_time(&own);
        let mut when =
            choices.iter().find(is_other).filter(|_| statement.act != Act::Accept).copied().unwrap_or(statement.when());
        let to_minute = statement.mentions.minute.zip(own.time).map(|(minute, time)| minute - time.minutes() % HOUR);
        if let Some(shifted) = statement.mentions.shift.or(to_minute).and_then(|minutes| own.shifted(minutes)) {
            return shifted;
        }
        own.period.inspect(|&period| when.move_into(period));
        if let Some(period) = when.period.filter(|_| statement.act == Act::Change && self.is_day_said) {
            // "Next week instead" keeps the weekday.
            let mut moved = When { is_weekday: true, ..own };
            moved.move_into(period);
            when.day = moved.day.filter(|_| moved.day != own.day);
        }
        // On the day itself, and for a plan more than a week off, a weekday is the plan's own.
        if when.is_weekday
            && self.is_day_said
            && statement.act != Act::Change
            && when.day.zip(own.day).is_some_and(|(day, own)| day.days_after(own) % WEEK == 0)
        {
            when.day = own.day;
        }
        if when.is_countdown && own.time.is_some() && statement.act != Act::Change && !self.is_off(turn) {
            return When::default();
        }
        let is_meant = |choice: &&When| match when.day {
            Some(_) => when.time.is_none() && when.has_same_day(choice),
            None => when.has_same_time(choice),
        };
        self.choices.iter().find(is_meant).copied().unwrap_or(when)
    }

    fn note(&mut self, message: usize) {
        if self.messages.last().is_none_or(|&last| last < message) {
            self.messages.push(message);
        }
    }
}

/// Adds a name to some, unless it is there in any letter case.
pub(super) fn add_name(names: &mut Vec<String>, name: &str) {
    if !name.is_empty() && names.len() < MOST_PEOPLE && !names.iter().any(|known| known.eq_ignore_ascii_case(name)) {
        names.push(name.into());
    }
}
