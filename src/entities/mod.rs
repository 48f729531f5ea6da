//! The types of entity that patterns find. Each has one module, which checks its candidates and works out their values.
//!
//! To add one, write its module, name it in [`TYPES`], and give it rules in `models/patterns`.

pub mod calendar;
mod code;
mod date;
mod duration;
mod field;
mod identifier;
mod link;
mod message;
mod moments;
mod money;
mod phone;
mod reference;
mod repeat;
#[cfg(feature = "train")]
mod schema;
pub mod setting;
#[cfg(all(test, feature = "train"))]
mod tests;
mod time;
pub mod timestamp;
mod value;
pub mod zone;

use std::ops::Range;

pub use date::DateValue;
pub use duration::{Duration, DurationValue};
use field::Field;
pub use message::{Message, Span};
pub use moments::{Moment, Point};
pub use money::{Amount, MoneyValue};
pub(crate) use phone::region_of_number;
pub use repeat::{Frequency, Repeat};
#[cfg(feature = "train")]
pub use schema::compile;
pub use time::TimeValue;
pub use value::Value;

use crate::patterns::{Certainty, Context, LabelId, Match, Outcome, Patterns, Scan};
use crate::text::{Case, Gap, UnitKind, Units};

/// Where two match the same units as surely, the later wins. A value may draw on those of earlier types.
pub const TYPES: [&dyn EntityType; 10] = [
    &date::Dates,
    &time::Times,
    &phone::Phones,
    &link::EMAILS,
    &link::URLS,
    &duration::Durations,
    &repeat::Repeats,
    &money::Amounts,
    &reference::References,
    &code::Codes,
];

/// What the engine knows about the entities of one label.
pub trait EntityType: Sync + std::fmt::Debug {
    /// Such as `DATE`.
    fn label(&self) -> &'static str;

    /// Whether its shape alone tells it, so that a model gives it even if it was trained on none.
    fn needs_no_examples(&self) -> bool {
        false
    }

    /// Finds a candidate that no rule can describe. It is asked where a number, an address or a code may start.
    fn find(&self, _context: Context, _start: usize) -> Option<Finding> {
        None
    }

    /// Whether some units that a tagger took for one can be one at all.
    fn is_possible(&self, _context: Context, _units: &Range<usize>) -> bool {
        true
    }

    /// What one of a message's spans stands for. No value is better than a wrong one.
    fn value(&self, _message: &Message, _index: usize) -> Option<Value> {
        None
    }
}

/// What [`EntityType::find`] found.
pub struct Finding {
    /// The unit after its last.
    end: usize,
    /// Nothing for what only looks like an entity, and holds none.
    certainty: Option<Certainty>,
}

/// The type that has a label, if any has.
pub fn type_of(label: &str) -> Option<&'static dyn EntityType> {
    TYPES.into_iter().find(|known| known.label() == label)
}

/// What the names in one model's patterns mean to this release.
#[derive(Debug)]
pub struct Vocabulary {
    /// The types that the patterns declare, each with its label there, the one that wins first.
    types: Vec<(LabelId, &'static dyn EntityType)>,
    /// For each field of the patterns.
    fields: Vec<Field>,
}

impl Vocabulary {
    /// Matches the names in some patterns to types and fields.
    pub fn of(patterns: &Patterns) -> Self {
        let declared = |known: &'static dyn EntityType| {
            let label = patterns.declared_labels().iter().position(|label| label == known.label())?;
            Some((label as LabelId, known))
        };
        Self {
            types: TYPES.into_iter().rev().filter_map(declared).collect(),
            fields: patterns.fields().iter().map(|name| Field::named(name).unwrap_or(Field::Nothing)).collect(),
        }
    }

    /// Finds the atoms and the candidates of a text.
    pub fn scan(&self, patterns: &Patterns, units: &Units, scan: &mut Scan) {
        // For each type, the end of what it last found, within which it need not look again.
        let mut found_until = [0; TYPES.len()];
        patterns.scan(units, scan, |context, start, matches| {
            if !may_start_finding(units, start) {
                return;
            }
            for (&(label, known), until) in
                self.types.iter().zip(&mut found_until).filter(|(_, until)| **until <= start)
            {
                let Some(Finding { end, certainty }) = known.find(context, start) else { continue };
                let outcome = certainty.map_or(Outcome::Neither, |certainty| Outcome::Proposes(label, certainty));
                matches.push(Match { units: start..end, outcome });
                if certainty != Some(Certainty::Doubtful) {
                    *until = end;
                }
            }
        });
    }

    fn label_of(&self, label: &str) -> Option<LabelId> {
        self.types.iter().find(|(_, known)| known.label() == label).map(|&(id, _)| id)
    }
}

/// Most units are plain words or punctuation, which no type need be asked about.
#[inline]
fn may_start_finding(units: &Units, start: usize) -> bool {
    let (unit, next) = (&units[start], units.get(start + 1));
    match unit.kind {
        UnitKind::Word => {
            unit.case == Case::Upper
                || next.is_some_and(|next| {
                    next.gap == Gap::None && (next.kind == UnitKind::Number || unit.case == Case::Title)
                })
        }
        UnitKind::Symbol => next.is_some_and(|next| matches!(next.kind, UnitKind::Number | UnitKind::Symbol)),
        UnitKind::Emoji => false,
        UnitKind::Number | UnitKind::Url | UnitKind::Email => true,
    }
}
