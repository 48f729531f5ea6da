//! What the tagger sees of a text. A feature is a hashed key at one unit, with a row of weights for each unit of a
//! window around it, so a word is looked up once however many units it bears on.
//!
//! Changing what a key means changes the model format.

mod spelling;
mod syllables;
mod template;
mod words;

pub use spelling::Word;
#[cfg(feature = "train")]
pub use template::Group;
pub use template::Template;

use crate::format::hash::join;
use crate::patterns::{Certainty, Scan};
use crate::tagger::lists::{ClassId, ListIndex};
use crate::text::{Segmentation, Unit, UnitKind, Units};

/// No feature bears on a unit further from its own than this.
pub const REACH: usize = 3;
/// The most units that a feature bears on.
pub const WINDOW: usize = 2 * REACH + 1;
/// A text is cut into passages of this many units, each with a [`Template::Topic`] of its own.
pub const PASSAGE: usize = 32;

/// Stands for the units before the first and after the last.
const EDGE: u64 = 1;

/// Takes each feature of a text: its unit, its kind and its value.
pub trait Sink: FnMut(usize, Template, u64) {}

impl<F: FnMut(usize, Template, u64)> Sink for F {}

/// All that features are drawn from.
#[derive(Clone, Copy, Debug)]
pub struct Evidence<'a> {
    /// The text.
    pub units: &'a Units,
    /// How it was cut.
    pub segmentation: Segmentation,
    /// What the patterns found in it.
    pub scan: &'a Scan,
    /// The model's word lists.
    pub lists: &'a ListIndex,
}

impl<'a> Evidence<'a> {
    /// A unit apart from its context, which has the rest of its features.
    #[inline]
    pub fn word(self, index: usize) -> Word<'a> {
        Word { units: self.units, index, lists: self.lists }
    }

    /// Gives `sink` the features that the units have from their context. `classes` has that of each one's word.
    pub fn context_features(self, classes: &[ClassId], sink: &mut impl Sink) {
        match self.segmentation {
            Segmentation::Words => words::features(self, classes, sink),
            Segmentation::Syllables => syllables::features(self, classes, sink),
        }
        self.pattern_features(sink);
    }

    fn pattern_features(self, sink: &mut impl Sink) {
        let Self { units, scan, .. } = self;
        for unit in 0..units.len() {
            let kind = scan.atom_kind(unit).into();
            if kind != 0 {
                sink(unit, Template::Atom, kind);
                let (before, after) = (identity(units, unit.wrapping_sub(1)), identity(units, unit + 1));
                sink(unit, Template::WordThenAtom, join(before, kind));
                sink(unit, Template::AtomThenWord, join(kind, after));
            }
        }
        for candidate in scan.candidates().iter().filter(|candidate| candidate.certainty != Certainty::Certain) {
            let verdict = join(candidate.label.into(), candidate.certainty as u64);
            for (index, unit) in candidate.units.clone().enumerate() {
                sink(unit, Template::Candidate, join(verdict, place(index, candidate.units.len())));
            }
        }
    }

    /// The features of the longest list entry of several units that starts at `start`.
    #[inline(always)]
    fn phrase_features(self, sink: &mut impl Sink, start: usize, first: ClassId, context: u64) {
        if let Some((length, class)) = self.lists.longest(&self.units[start..], first, self.segmentation) {
            self.entry_features(sink, start, length, class, context);
        }
    }

    fn entry_features(self, sink: &mut impl Sink, start: usize, length: usize, class: ClassId, context: u64) {
        let phrase = join(self.lists.summary(class), length.min(5) as u64);
        for index in 0..length {
            sink(start + index, Template::Phrase, join(phrase, place(index, length)));
            sink(start + index, Template::PhraseInContext, join(join(phrase, context), place(index, length)));
        }
        sink(start + length - 1, Template::PhraseThenWord, join(phrase, identity(self.units, start + length)));
    }
}

/// What a unit counts as in a pair with others. Numbers of one length are alike, and so are addresses and emoji.
#[inline]
fn identity(units: &[Unit], index: usize) -> u64 {
    units.get(index).map_or(EDGE, |unit| match unit.kind {
        UnitKind::Word | UnitKind::Symbol => unit.hash,
        UnitKind::Number => 16 + unit.folded().len().min(8) as u64,
        kind => 8 + kind as u64,
    })
}

/// Whether a unit is the first, the last, both or neither of `length`.
fn place(index: usize, length: usize) -> u64 {
    u64::from(index == 0) + 2 * u64::from(index + 1 == length)
}
