//! A message as triage sees it: its cues and its entities in order, clause by clause.

use std::ops::Range;

use super::cue::{Cue, Cues};
use super::statement::When;
use crate::entities::setting::Setting;
use crate::patterns::Phrases;
use crate::pipeline::{Analysis, Pipeline, Valued};
use crate::text::{Gap, UnitKind};

/// Only so many units of a message are read. What it asks for is said by then.
const UNITS_READ: usize = 600;

/// A cue or an entity.
#[derive(Clone, Debug, Default)]
pub(super) struct Token {
    /// A [`Cue`], or a further kind of the language's own.
    pub kind: u8,
    /// A cue's number.
    pub number: i32,
    pub units: Range<usize>,
    pub bytes: Range<usize>,
    /// The value of a day or a time.
    pub when: When,
    /// The index of its clause.
    pub clause: usize,
    /// The cue that has ruled it out, if one has.
    pub struck_by: Option<u8>,
}

impl Token {
    pub fn is(&self, cue: Cue) -> bool {
        self.kind == cue as u8
    }

    pub fn is_any(&self, cues: Cues) -> bool {
        cues.0 >> (self.kind % 64) & 1 != 0
    }

    pub fn text<'a>(&self, message: &'a str) -> &'a str {
        message.get(self.bytes.clone()).unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Clause {
    pub cues: Cues,
    /// How much else it says: two for each word that is neither a cue nor an entity, and one for each syllable.
    pub rest: i32,
}

#[derive(Debug, Default)]
pub(super) struct Outline {
    pub tokens: Vec<Token>,
    pub clauses: Vec<Clause>,
    pub cues: Cues,
    /// How many units were read.
    pub length: usize,
}

impl Outline {
    pub fn new(phrases: &Phrases, pipeline: &Pipeline, analysis: &mut Analysis, setting: &Setting) -> Self {
        let zone = crate::zone::TimeZone::UTC;
        let valued = pipeline.values(analysis, setting, &zone, None);
        let (entities, units) = (entities(pipeline, valued, setting), valued.units());
        let mut outline = Self { length: units.len().min(UNITS_READ), ..Self::default() };
        let (mut clause, mut meanings) = (Clause::default(), Vec::new());
        let (mut entities, mut candidates) = (&entities[..], valued.candidates());
        let (mut cue_end, mut entity_end) = (0, 0);
        for (index, unit) in units[..outline.length].iter().enumerate() {
            let (mark, is_free) = (units.word(index).as_bytes(), index >= entity_end.max(cue_end));
            let ends_clause = matches!(mark, [b'.' | b',' | b';' | b'!' | b'?', ..]) || unit.kind == UnitKind::Emoji;
            if is_free && mark.starts_with(b"?") {
                outline.push(&mut clause, Token { kind: Cue::Question as u8, ..Token::default() });
            }
            meanings.clear();
            if index >= cue_end {
                phrases.longest(units, index, &mut meanings);
            }
            let breaks = meanings.iter().any(|cue| cue.kind == Cue::Break as u8 || cue.kind == Cue::Also as u8);
            if is_free && (ends_clause || breaks || unit.gap == Gap::Line) {
                outline.clauses.push(std::mem::take(&mut clause));
            }
            for cue in &meanings {
                cue_end = cue.end;
                let (bytes, units) = (units.bytes(index..cue.end), index..cue.end);
                let token = Token { kind: cue.kind, number: cue.number, units, bytes, ..Token::default() };
                outline.push(&mut clause, token);
            }
            while candidates.first().is_some_and(|candidate| candidate.units.start < index) {
                candidates = &candidates[1..];
            }
            let next_entity = entities.first().map_or(usize::MAX, |entity| entity.units.start);
            let mut entity = None;
            if next_entity == index {
                entity = entities.split_off_first().cloned();
            } else if is_free && index >= cue_end {
                // Only the thread can tell whether a bare number is an hour.
                let candidate = candidates.first().filter(|candidate| candidate.units.start == index);
                let end = candidate.map_or(index + 1, |candidate| candidate.units.end);
                let is_short = unit.kind == UnitKind::Number && mark.len() <= 2;
                // A longer one that runs into a name is a house number.
                if (is_short && end <= next_entity) || (candidate.is_some() && end < next_entity) {
                    let when = When::of(valued.as_time(index..end));
                    let hour = Token { kind: Cue::Hour as u8, units: index..end, when, ..Token::default() };
                    entity = when.is_known().then_some(hour);
                }
            }
            if let Some(entity) = entity {
                entity_end = entity.units.end;
                outline.push(&mut clause, entity);
            } else if index >= entity_end.max(cue_end) && matches!(unit.kind, UnitKind::Word | UnitKind::Number) {
                clause.rest += if matches!(mark, [0xe0..=0xef, _, _]) { 1 } else { 2 };
            }
        }
        outline.clauses.push(clause);
        outline
    }

    #[inline(never)]
    fn push(&mut self, clause: &mut Clause, token: Token) {
        clause.cues.add(token.kind);
        self.cues.add(token.kind);
        self.tokens.push(Token { clause: self.clauses.len(), ..token });
    }
}

fn entities(pipeline: &Pipeline, valued: Valued, setting: &Setting) -> Vec<Token> {
    let mut tokens = Vec::new();
    for (bytes, found, value) in valued.entities().take(UNITS_READ) {
        let when = When::of(value.cloned());
        let cue = match (pipeline.labels().get(usize::from(found.label)).map_or("", String::as_str), when.day) {
            (_, Some(day)) if day < setting.now.date => Cue::PastDay,
            (_, Some(_)) => Cue::Day,
            _ if when.time.is_some() => Cue::Time,
            ("DATE", _) => Cue::VagueDay,
            ("TIME", _) => Cue::VagueTime,
            ("LOC", _) => Cue::Place,
            ("ORG", _) => Cue::Organisation,
            ("PER", _) => Cue::Person,
            ("PHONE", _) => Cue::Phone,
            _ => Cue::Entity,
        };
        tokens.push(Token { kind: cue as u8, units: found.units.clone(), bytes, when, ..Token::default() });
    }
    tokens
}
