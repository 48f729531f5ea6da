//! What a message says about each plan that it speaks of.

use super::Kind;
use super::cue::{Cue, Cues, MEETING, PLANNING};
use super::outline::{Clause, Outline, Token};
use super::plan::HALF_DAY;
use crate::entities::calendar::Date;
use crate::entities::{TimeValue, Value};

const MOST_STATEMENTS: usize = 4;
/// A clause with no more rest than this is nothing but its day, time or place: `7 then?`.
pub(super) const TERSE: i32 = 2;
/// How much nearer to a plan a planning cue brings its clause.
const CUE_WORTH: i32 = 6;

const STRIKING: Cues = Cues::of(&[Cue::Cancel, Cue::Refuse, Cue::Except, Cue::Aside, Cue::PastDay]);
const WHEN: Cues = Cues::of(&[Cue::Day, Cue::Time]);
const DETAIL: Cues = Cues::of(&[Cue::Day, Cue::VagueDay, Cue::Time, Cue::Hour, Cue::Place, Cue::Organisation]);
const INVITING: Cues = Cues::of(&[Cue::Meet, Cue::Topic, Cue::Question]);
const CHANGING: Cues = Cues::of(&[Cue::Offer, Cue::Move]);

/// A day and a time, as far as they are known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct When {
    pub day: Option<Date>,
    pub time: Option<TimeValue>,
}

impl When {
    pub fn of(value: Option<Value>) -> Self {
        match value {
            Some(Value::Date(value)) => Self { day: Some(value.date), time: None },
            Some(Value::Time(value)) => Self { day: None, time: Some(value) },
            _ => Self::default(),
        }
    }

    /// Whether its time counts from now, as in `there in 10 mins`.
    pub fn is_countdown(&self) -> bool {
        self.time.is_some_and(|time| time.date.is_some())
    }

    /// The minutes that a twelve-hour clock shows at its time.
    pub fn on_the_dial(&self) -> Option<i32> {
        self.time.map(|value| value.time.minutes() % HALF_DAY)
    }

    pub fn is_known(&self) -> bool {
        self.day.is_some() || self.time.is_some()
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Statement {
    /// What it puts forward.
    pub when: When,
    pub place: Option<String>,
    /// What it rules out, or replaces.
    pub dropped: When,
    /// Each day that it names with a time after it: `monday at 9 or tuesday at 2`.
    pub choices: Vec<When>,
    pub cues: Cues,
    /// The number of its topic, or 0.
    pub topic: i32,
    /// The hour that its words suggest, or 0.
    pub hour: i32,
    /// How far its day, its time and its place each are from being about a plan; see [`distance`].
    pub distances: [i32; 3],
    /// Whether it plainly calls something off or declines it.
    pub is_against: bool,
    /// Whether it rules out a place or a whole week.
    pub drops_other: bool,
    /// Whether a clause is nothing but a name.
    pub has_bare_name: bool,
    /// Whether its day and time were taken although they seemed to be about something else.
    pub is_aside: bool,
}

/// How much else a clause says, less what speaks for a plan.
fn distance(clause: Clause) -> i32 {
    clause.rest - if clause.cues.has_any(PLANNING) { CUE_WORTH } else { 0 }
}

/// One statement, or one for each day that is put forward.
pub(super) fn all(outline: &mut Outline, text: &str, kind: Kind) -> Vec<Statement> {
    let Outline { tokens, clauses, cues, .. } = outline;
    for index in 0..tokens.len() {
        if let [.., name, ending] = &mut tokens[..=index]
            && name.is(Cue::Person)
            && ending.is(Cue::House)
            && name.units.end == ending.units.start
        {
            let clause = clauses[name.clause];
            if clause.rest == 0 || clause.cues.has(Cue::At) && clause.rest <= 2 * TERSE {
                (name.kind, name.bytes.end) = (Cue::Organisation as u8, ending.bytes.end);
            }
        }
        if is_anothers_refusal(&tokens[..=index]) {
            tokens[index].kind = Cue::Entity as u8;
        }
        let Token { number, clause, .. } = tokens[index];
        let is_shielded = tokens[index].is(Cue::Aside) && number < 2 && clauses[clause].cues.has(Cue::Meet);
        if tokens[index].is_any(STRIKING) && !is_shielded {
            strike(tokens, index);
        }
    }
    let has_when =
        tokens.iter().any(|token| token.is_any(WHEN) && token.struck_by.is_none_or(|by| by != Cue::Aside as u8));
    let blank = Statement {
        distances: [i32::MAX; 3],
        is_aside: kind == Kind::Appointment && !has_when && cues.has_any(INVITING),
        ..Statement::default()
    };
    let (mut statements, mut statement) = (Vec::new(), blank.clone());
    let mut day_clause = 0;
    for (index, token) in tokens.iter().enumerate() {
        let clause = clauses[token.clause];
        let starts_clause = index > 0 && tokens[index - 1].clause != token.clause;
        if starts_clause && statement.when.day.is_some() && statements.len() < MOST_STATEMENTS {
            // A clause with another day is about another plan, unless it replaces the first.
            let replaces = cues.has(Cue::Move) || (clause.cues.has(Cue::Offer) && !clause.cues.has(Cue::Also));
            let mut own = tokens[index..].iter().take_while(|other| other.clause == token.clause);
            let is_other_day =
                |other: &Token| other.struck_by.is_none() && other.is(Cue::Day) && other.when.day != statement.when.day;
            if !replaces && token.clause > day_clause && own.any(is_other_day) {
                statements.push(std::mem::replace(&mut statement, blank.clone()));
            }
        }
        if token.is(Cue::Day) {
            day_clause = token.clause;
        }
        // In "cinema friday? 8 at the Odeon", the first place only says what the plan is.
        let is_topic = index > 0 && tokens[index - 1].is(Cue::Topic) && tokens[index - 1].units == token.units;
        statement.take(token, clause, text, is_topic);
    }
    statements.push(statement);
    statements
}

/// Whether the last token says only that someone else stays away: "Sam can't come", but not "sorry sam can't come".
fn is_anothers_refusal(tokens: &[Token]) -> bool {
    let [before @ .., name, refusal] = tokens else { return false };
    refusal.is(Cue::Refuse)
        && name.is(Cue::Person)
        && name.units.end == refusal.units.start
        && before.last().is_none_or(|word| word.clause != name.clause)
}

/// Rules out the details that a cue is about. Its number says where they are: 0 before it or else after, 1 after it or
/// else before, 2 right after it, 3 right before it, and 4 before it.
fn strike(tokens: &mut [Token], cue: usize) {
    let Token { kind, number, clause, .. } = tokens[cue];
    let (is_tight, is_past) = (number == 2 || number == 3, tokens[cue].is(Cue::PastDay));
    let first_step = if number == 1 || number == 2 { 1 } else { -1 };
    for step in [first_step, -first_step] {
        let (mut index, mut edge, mut struck) = (cue, tokens[cue].units.clone(), Cues::default());
        loop {
            index = index.wrapping_add_signed(step);
            let Some(token) = tokens.get_mut(index).filter(|token| token.clause == clause) else { break };
            let gap = token.units.start.saturating_sub(edge.end) + edge.start.saturating_sub(token.units.end);
            let is_second = token.is_any(struck) || (is_tight && struck.0 != 0 && !token.is_any(WHEN));
            if token.is_any(DETAIL) {
                if is_second || (is_tight && gap > 1) {
                    break;
                }
                token.struck_by = Some(if is_past { Cue::Aside as u8 } else { kind });
                struck.add(token.kind);
                edge = token.units.clone();
            } else if token.is_any(CHANGING) || (token.is(Cue::Meet) && struck.0 != 0) {
                break;
            }
        }
        if number >= 2 || (struck.0 != 0 && !is_past) {
            return;
        }
    }
}

impl Statement {
    /// Whether it calls off, or declines, whatever it drops or else the plan at hand.
    pub fn withdraws(&self) -> bool {
        self.is_against
            && (!self.drops_other
                || self.dropped.is_known()
                || self.cues.has(Cue::Cancel) && self.cues.has_any(MEETING))
    }

    fn take(&mut self, token: &Token, clause: Clause, text: &str, is_topic: bool) {
        match self.choices.last_mut() {
            // What follows "or" is only set aside.
            _ if token.struck_by.is_some_and(|by| by != Cue::Aside as u8) => {}
            _ if token.is(Cue::Day) => self.choices.push(token.when),
            Some(choice) => choice.time = choice.time.or(token.when.time),
            None => {}
        }
        let struck_by = token.struck_by.filter(|&by| by != Cue::Aside as u8 || !self.is_aside);
        if struck_by == Some(Cue::Aside as u8)
            || (token.is(Cue::No) && (token.units.start > 0 || clause.rest > 2 * TERSE))
        {
            return;
        }
        if struck_by.is_some() {
            self.dropped =
                When { day: token.when.day.or(self.dropped.day), time: token.when.time.or(self.dropped.time) };
            self.drops_other |= !token.when.is_known();
            return;
        }
        self.cues.add(token.kind);
        let (is_terse, is_organisation) = (clause.rest <= TERSE, token.is(Cue::Organisation));
        if token.is(Cue::Day) {
            if self.prefers(0, clause, 0) {
                let earlier = std::mem::replace(&mut self.when.day, token.when.day);
                self.dropped.day = self.dropped.day.or(earlier.filter(|_| earlier != token.when.day));
            }
        } else if token.is(Cue::Time) || (token.is(Cue::Hour) && is_terse && !clause.cues.has(Cue::Time)) {
            if self.prefers(1, clause, if token.when.is_countdown() { CUE_WORTH } else { 0 }) {
                self.when.time = token.when.time;
            }
        } else if token.is(Cue::Place) || (is_organisation && (is_terse || clause.cues.has(Cue::At))) {
            if self.prefers(2, clause, if is_topic { 2 * CUE_WORTH } else { is_organisation.into() }) {
                self.place = Some(token.text(text).into());
            }
        } else if token.is(Cue::Cancel) || token.is(Cue::Refuse) {
            self.is_against |= clause.rest <= 4 * TERSE || clause.cues.has_any(MEETING) || clause.cues.has_any(WHEN);
        } else if token.is(Cue::Person) {
            self.has_bare_name = clause.rest == 0;
        } else if token.is(Cue::Part) {
            self.hour = token.number % 100;
        } else if token.is(Cue::Topic) && self.topic == 0 && (self.is_aside || !clause.cues.has(Cue::Aside)) {
            self.topic = token.number;
            if self.hour == 0 {
                self.hour = token.number % 100;
            }
        }
    }

    /// Whether a day (0), a time (1) or a place (2) from this clause is better than the one that it has.
    #[inline(never)]
    fn prefers(&mut self, detail: usize, clause: Clause, doubt: i32) -> bool {
        let (distance, best) = (distance(clause) + doubt, &mut self.distances[detail]);
        let is_better =
            distance < *best || (clause.cues.has_any(CHANGING) && distance <= TERSE.max(*best) && doubt == 0);
        if is_better {
            *best = distance;
        }
        is_better
    }
}
