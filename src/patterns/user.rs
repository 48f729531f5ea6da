//! The user's own regular expressions.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::atoms::Atom;
use super::lexicon::{Lexicon, Reader};
use crate::text::Units;

/// An expression with a capture group has four senses, numbered from a multiple of this: the whole, what comes before
/// the group, the group, and what comes after. Any other has one, numbered 0.
pub(super) const SENSES_OF_A_GROUP: i16 = 4;

/// In both lexicons, an atom's kind is its label's index.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct UserPatterns {
    /// Those that ignore letter case, which read the folded text.
    pub any_case: Lexicon,
    pub labels: Vec<String>,
    /// The others, which read the text as it was typed.
    pub exact_case: Lexicon,
}

impl UserPatterns {
    pub fn is_sound(&self) -> bool {
        let is_sound = |lexicon: &Lexicon| {
            lexicon.is_sound() && lexicon.senses.iter().all(|sense| usize::from(sense.kind) < self.labels.len())
        };
        is_sound(&self.any_case) && is_sound(&self.exact_case)
    }

    /// Reports the span and the label of the longest match from each unit.
    pub fn find(&self, units: &Units, mut found: impl FnMut(Range<usize>, u8)) {
        let readers = [self.exact_case.reader(units).map(Reader::on_typed_text), self.any_case.reader(units)];
        for reader in readers.iter().flatten() {
            for start in 0..units.len() {
                let mut longest = Atom::default();
                reader.find(start, |atom| {
                    if atom.end > longest.end && atom.number % i32::from(SENSES_OF_A_GROUP) == 0 {
                        longest = atom;
                    }
                });
                if let Some(span) = Some(longest).filter(|atom| atom.end > 0).and_then(|atom| marked(reader, atom)) {
                    found(span, longest.kind);
                }
            }
        }
    }
}

/// The units of a match that its capture group marks, unless the group starts or ends within a unit.
fn marked(reader: &Reader, whole: Atom) -> Option<Range<usize>> {
    let units = whole.start as usize..whole.end as usize;
    if whole.number == 0 {
        return Some(units);
    }
    let all = reader.bytes(units.clone());
    let mut groups = units.clone().flat_map(|start| (start + 1..=units.end).rev().map(move |end| start..end));
    groups.find(|group| {
        let inner = reader.bytes(group.clone());
        let parts = [all.start..inner.start, inner.clone(), inner.end..all.end];
        (whole.number + 1..).zip(parts).all(|(number, bytes)| reader.has_sense(bytes, number))
    })
}
