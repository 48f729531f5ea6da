//! A message as triage sees it: its cues and its entities in order, clause by clause.

use std::ops::Range;

use super::cue::{AGAINST, Cue, Cues, Side, WHEN};
use super::when::When;
use crate::entities::calendar::Date;
use crate::entities::{Moment, Value};
use crate::format::hash;
use crate::patterns::Phrases;
use crate::pipeline::Valued;
use crate::text::{Gap, UnitKind, Units};

/// Only so many units of a message are read. What it asks for is said by then.
const UNITS_READ: usize = 600;
/// What a word adds to the rest of a clause. A syllable adds 1.
pub(super) const WORD: i32 = 2;

/// A cue or an entity.
#[derive(Clone, Debug, Default)]
pub(super) struct Token {
    /// A [`Cue`], or a further kind of the language's own.
    pub kind: u16,
    /// A cue's number; for a day, the hour of the part of it that it names, or 0; for other entities, a hash of the label.
    pub number: i32,
    pub units: Range<usize>,
    /// The value of a day or a time.
    pub when: When,
    /// The index of its clause.
    pub clause: usize,
}

impl Token {
    fn new(cue: Cue, units: Range<usize>) -> Self {
        Self { kind: cue as u16, units, ..Self::default() }
    }

    pub fn is(&self, cue: Cue) -> bool {
        self.kind == cue as u16
    }

    pub fn is_any(&self, cues: Cues) -> bool {
        cues.has_any(Cues::only(self.kind))
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.units.start < other.units.end && other.units.start < self.units.end
    }

    /// Whether this cue speaks of some units, with at most `gap` others between them.
    pub fn points_at(&self, units: &Range<usize>, gap: usize) -> bool {
        let (first, second) =
            if self.number == Side::Before as i32 { (units, &self.units) } else { (&self.units, units) };
        (first.end..=first.end + gap).contains(&second.start)
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Clause {
    pub units: Range<usize>,
    /// The indexes of its tokens.
    pub tokens: Range<usize>,
    pub cues: Cues,
    /// How much else it says, in words that are neither cues nor entities; see [`WORD`].
    pub rest: i32,
}

pub(super) struct Outline<'a> {
    pub text: &'a str,
    pub units: &'a Units,
    pub tokens: Vec<Token>,
    pub clauses: Vec<Clause>,
    pub cues: Cues,
    /// How many units were read.
    pub length: usize,
}

impl<'a> Outline<'a> {
    /// `labels` are those that the entities of `valued` number.
    pub fn new(phrases: &Phrases, text: &'a str, valued: Valued<'a>, labels: &[String], today: Date) -> Self {
        let (units, length) = (valued.units(), valued.units().len().min(UNITS_READ));
        let mut outline = Self { text, units, tokens: Vec::new(), clauses: Vec::new(), cues: Cues::default(), length };
        let mut entities = entities(valued, labels, today).into_iter().peekable();
        let (mut clause, mut meanings) = (Clause::default(), Vec::new());
        let (mut cue_end, mut entity_end) = (0, 0);
        for (index, unit) in units[..length].iter().enumerate() {
            let (mark, is_free) = (units.word(index).as_bytes(), index >= entity_end.max(cue_end));
            meanings.clear();
            if index >= cue_end {
                phrases.longest(units, index, &mut meanings);
            }
            let mut entity = entities.next_if(|entity| entity.units.start == index);
            let mut here = Cues::default();
            meanings.iter().for_each(|cue| here.add(Cues::only(cue.kind.into())));
            entity.iter().for_each(|entity| here.add(Cues::only(entity.kind)));
            let joins_people =
                outline.tokens.last().is_some_and(|last| last.is(Cue::Person) && last.units.end == index)
                    && entities.peek().is_some_and(|next| next.is(Cue::Person) && next.units.start == index + 1);
            let is_break = clause.ends_before(here) && !joins_people;
            if is_free && (unit.gap == Gap::Line || unit.kind == UnitKind::Emoji || is_break) {
                outline.close(&mut clause, index);
            }
            for cue in &meanings {
                cue_end = cue.end;
                outline.push(
                    &mut clause,
                    Token { kind: cue.kind.into(), number: cue.number, units: index..cue.end, ..Token::default() },
                );
            }
            if is_free && here == Cues::default() {
                entity = bare_hour(valued, index, entities.peek().map_or(usize::MAX, |next| next.units.start));
            }
            if let Some(entity) = entity {
                entity_end = entity.units.end;
                outline.push(&mut clause, entity);
            } else if index >= entity_end.max(cue_end) {
                match (unit.kind, mark) {
                    (UnitKind::Word, [0xe0..=0xef, _, _]) => clause.rest += 1,
                    (UnitKind::Word | UnitKind::Number, _) => clause.rest += WORD,
                    (_, [b'?', ..]) => outline.push(&mut clause, Token::new(Cue::Question, index..index + 1)),
                    _ => {}
                }
                if matches!(mark, [b'.' | b',' | b';' | b'!' | b'?', ..]) {
                    outline.close(&mut clause, index + 1);
                }
            }
        }
        outline.close(&mut clause, length);
        outline
    }

    /// Some units as they were written.
    pub fn written(&self, units: &Range<usize>) -> &'a str {
        self.text.get(self.units.bytes(units.clone())).unwrap_or_default()
    }

    pub fn tokens_of(&self, clause: &Clause) -> &[Token] {
        &self.tokens[clause.tokens.clone()]
    }

    fn push(&mut self, clause: &mut Clause, token: Token) {
        // "Sam can't come" is not about its sender, but "sorry Sam can't come" is.
        let is_subject = |last: &Token| last.is(Cue::Person) && last.units == (clause.units.start..token.units.start);
        if (token.is(Cue::Refuse) || token.is(Cue::Aside)) && self.tokens.last().is_some_and(is_subject) {
            clause.cues.add(Cues::of(&[Cue::Others]));
        }
        clause.cues.add(Cues::only(token.kind));
        self.tokens.push(Token { clause: self.clauses.len(), ..token });
    }

    /// Ends a clause before a unit, unless it would be empty, and starts the next.
    fn close(&mut self, clause: &mut Clause, end: usize) {
        if end > clause.units.start {
            let next = Clause { units: end..end, tokens: self.tokens.len()..self.tokens.len(), ..Clause::default() };
            (clause.units.end, clause.tokens.end) = (end, self.tokens.len());
            self.cues.add(clause.cues);
            self.clauses.push(std::mem::replace(clause, next));
        }
    }
}

impl Clause {
    /// Whether these cues start another. People leave out the comma of "cant do friday, how about saturday".
    fn ends_before(&self, next: Cues) -> bool {
        let is_whole_refusal = self.cues.has_any(AGAINST) && self.cues.has_any(WHEN) && !self.cues.has(Cue::Move);
        next.has_any(Cues::of(&[Cue::Break, Cue::Also]))
            || is_whole_refusal
                && (next.has(Cue::Offer) || next.has(Cue::Day) && self.cues.has(Cue::Day) && !self.cues.has(Cue::Or))
    }
}

/// A number that could be an hour. Only the thread can tell whether it is.
fn bare_hour(valued: Valued, index: usize, next_entity: usize) -> Option<Token> {
    let units = valued.units();
    let candidates = valued.candidates();
    let candidate = candidates[candidates.partition_point(|candidate| candidate.units.start < index)..].first();
    let end = match candidate.filter(|candidate| candidate.units.start == index) {
        // A longer number that runs into a name is a house number.
        Some(candidate) if candidate.units.end < next_entity => candidate.units.end,
        _ if units[index].kind == UnitKind::Number && units.word(index).len() <= 2 => index + 1,
        _ => return None,
    };
    let Value::Time(value) = valued.as_time(index..end)? else { return None };
    let when = When { time: Some(value.time), until: value.until, is_guessed: value.is_guessed, ..When::default() };
    Some(Token { when, ..Token::new(Cue::Hour, index..end) })
}

/// A token for each entity. A day and a time take their values from the moment that they are part of.
fn entities(valued: Valued, labels: &[String], today: Date) -> Vec<Token> {
    let (moments, mut tokens) = (valued.moments(), Vec::new());
    let mut moments = &moments[..];
    for (bytes, found, value) in valued.entities().take(UNITS_READ) {
        while moments.first().is_some_and(|moment| moment.bytes.end <= bytes.start) {
            moments = &moments[1..];
        }
        let is_to_come = |moment: &&Moment| !moment.names_day || moment.until.unwrap_or(moment.start).date >= today;
        let moment = moments.first().filter(|moment| moment.bytes.start <= bytes.start).filter(is_to_come);
        let label = labels.get(usize::from(found.label)).map_or("", String::as_str);
        let (day, mut number) = (moment.map(When::day_of).unwrap_or_default(), 0);
        let (cue, when) = match (value, label) {
            (Some(Value::Date(value)), _) if value.until.unwrap_or(value.date) < today => {
                (Cue::PastDay, When::default())
            }
            (Some(Value::Date(value)), _) => {
                number = value.part.unwrap_or(0);
                (if value.is_period { Cue::VagueDay } else { Cue::Day }, day)
            }
            (Some(Value::Repeat(_)), _) => (Cue::Day, day),
            (Some(Value::Time(value)), _) => {
                (Cue::Time, When { is_countdown: value.date.is_some(), ..moment.map(When::of).unwrap_or_default() })
            }
            (_, "DATE") => (Cue::VagueDay, When::default()),
            (_, "TIME") => (Cue::VagueTime, When::default()),
            (_, "LOC") => (Cue::Place, When::default()),
            (_, "ORG") => (Cue::Organisation, When::default()),
            (_, "PER") => (Cue::Person, When::default()),
            (_, "PHONE") => (Cue::Phone, When::default()),
            _ => {
                number = hash::bytes(label.as_bytes()) as i32;
                (Cue::Entity, When::default())
            }
        };
        tokens.push(Token { number, when, ..Token::new(cue, found.units.clone()) });
    }
    tokens
}
