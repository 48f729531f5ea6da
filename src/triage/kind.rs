//! Classifies one message, by its words, its pairs of words, and its cues and entities.

use super::cue::{Cue, Cues};
use super::outline::Outline;
use crate::format::hash;
use crate::tagger::classifier::Classifier;
use crate::text::{UnitKind, Units};

/// The entities whose own words would only mislead.
const UNREAD: Cues =
    Cues::of(&[Cue::Day, Cue::PastDay, Cue::Time, Cue::Place, Cue::Organisation, Cue::Person, Cue::Phone, Cue::Entity]);
/// The entities that say when a meeting could be.
const WHEN: Cues = Cues::of(&[Cue::Day, Cue::VagueDay, Cue::Time, Cue::VagueTime]);
/// How many bytes of a word stand for its stem.
const STEM: usize = 4;

/// What a message asks of its reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Neither of the others.
    Other,
    /// It proposes, confirms or moves a meeting, a booking or a visit, and says when.
    Appointment,
    /// It asks the reader to call.
    Callback,
}

impl Kind {
    /// In the order of the classifier's classes.
    pub const ALL: [Self; 3] = [Self::Other, Self::Appointment, Self::Callback];

    /// `other`, `appointment` or `callback`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Other => "other",
            Self::Appointment => "appointment",
            Self::Callback => "callback",
        }
    }

    pub(super) fn of(classifier: &Classifier, outline: &Outline, units: &Units) -> Self {
        let mut scores = [0; Self::ALL.len()];
        features(outline, units, &mut |key| classifier.add(key, &mut scores));
        match scores {
            [_, appointment, callback] if appointment > 0 && appointment >= callback => Self::Appointment,
            [_, _, callback] if callback > 0 => Self::Callback,
            _ => Self::Other,
        }
    }
}

/// Reports the key of each feature of a message, once.
pub(super) fn features(outline: &Outline, units: &Units, found: &mut dyn FnMut(u32)) {
    let mut features = Features { seen: [0; 256], found };
    let says_when = outline.cues.has_any(WHEN).into();
    features.add(0, says_when, 0);
    features.add(1, (outline.length + 1).ilog2().into(), says_when);

    let (mut tokens, mut index) = (outline.tokens.iter().filter(|token| token.is_any(UNREAD)).peekable(), 0);
    let (mut last, mut before_last) = (0, 0);
    while index < outline.length {
        let (unit, text) = (units[index], units.word(index).as_bytes());
        let entity = tokens.next_if(|token| token.units.start == index);
        index = entity.map_or(index + 1, |entity| entity.units.end);
        let word = match (entity, unit.kind) {
            (Some(entity), _) => entity.kind.into(),
            (_, UnitKind::Number) => 100 + text.len() as u64,
            (_, UnitKind::Emoji) => 100,
            _ => {
                if text.len() >= STEM {
                    features.add(2, hash::bytes(&text[..STEM]), 0);
                }
                unit.hash
            }
        };
        features.add(3, word, 0);
        features.add(4, word, last);
        features.add(5, word, before_last);
        (last, before_last) = (word, last);
    }
    features.add(4, 0, last);

    let mut previous = 0;
    for token in &outline.tokens {
        let (kind, clause) = (token.kind.into(), outline.clauses[token.clause]);
        features.add(6, kind, 0);
        features.add(7, kind, says_when);
        features.add(8, kind, clause.cues.has_any(WHEN).into());
        features.add(9, kind, previous);
        features.add(10, kind, (clause.rest / 3).min(3) as u64);
        previous = kind;
    }
}

struct Features<'a> {
    /// The last key with each first byte, which catches nearly every repeat.
    seen: [u32; 256],
    found: &'a mut dyn FnMut(u32),
}

impl Features<'_> {
    #[inline(never)]
    fn add(&mut self, template: u64, first: u64, second: u64) {
        let key = hash::key(hash::join(hash::join(template, first), second));
        if std::mem::replace(&mut self.seen[key as usize >> 24], key) != key {
            (self.found)(key);
        }
    }
}
