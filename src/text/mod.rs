//! Cuts a text into units: words, or for Korean syllables.
//!
//! The text itself is never rewritten. Each unit points both into it and into a *folded* copy, which features and
//! patterns read: lower case, accents and Hangul composed, digits and quotes in ASCII, one space for any run of them.

mod address;
mod character;
mod chat_marks;
mod emoticon;
pub mod offsets;
mod split;

use std::ops::{Deref, Range};

use serde::{Deserialize, Serialize};

use crate::format::hash;
pub(crate) use character::hangul_at;

/// What a unit is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Segmentation {
    /// A word.
    #[default]
    Words,
    /// A syllable of Hangul or a Chinese character. Runs of other letters, and of digits, stay whole.
    Syllables,
}

impl Segmentation {
    /// Syllables for Korean, which is often typed without spaces, and otherwise words.
    pub fn of_language(lang: &str) -> Self {
        if lang == "ko" { Self::Syllables } else { Self::Words }
    }
}

/// What a unit is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnitKind {
    /// Letters, or the name after `@` or `#`.
    Word,
    /// Digits.
    Number,
    /// One mark, or a run of `.`, `!` or `?`.
    Symbol,
    /// A run of emoji, or an emoticon.
    Emoji,
    /// A web address.
    Url,
    /// An e-mail address.
    Email,
}

/// What stands between a unit and the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    /// Nothing.
    None,
    /// White space within a line.
    Space,
    /// A line break, or the start of the text.
    Line,
}

/// How a unit uses capitals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Case {
    /// It has no letters that could be capitals.
    None,
    /// `sara`.
    Lower,
    /// `Sara`, `I`.
    Title,
    /// `SARA`.
    Upper,
    /// `McDonald`, `iPhone`.
    Mixed,
}

impl Case {
    /// The case of a word with so many small letters and capitals.
    #[inline(always)]
    fn of(lowers: u32, uppers: u32, starts_upper: bool) -> Self {
        match (lowers, uppers) {
            (0, 0) => Self::None,
            (_, 0) => Self::Lower,
            (_, 1) if starts_upper => Self::Title,
            (0, _) => Self::Upper,
            _ => Self::Mixed,
        }
    }
}

/// One word or syllable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unit {
    start: u32,
    end: u32,
    folded_start: u32,
    folded_end: u32,
    /// The hash of its folded text.
    pub hash: u64,
    /// What it is made of.
    pub kind: UnitKind,
    /// What stands before it.
    pub gap: Gap,
    /// How it uses capitals.
    pub case: Case,
}

impl Unit {
    /// Where it is in the text.
    #[inline]
    pub fn bytes(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// Where it is in [`Units::folded`].
    #[inline]
    pub fn folded(&self) -> Range<usize> {
        self.folded_start as usize..self.folded_end as usize
    }
}

/// The units of one text. Reuse it, and splitting allocates nothing.
#[derive(Clone, Debug, Default)]
pub struct Units {
    units: Vec<Unit>,
    text: String,
    folded: String,
}

impl Units {
    /// The units of a text of under 4 GB.
    pub fn of(text: &str, segmentation: Segmentation) -> Self {
        let mut units = Self::default();
        units.split(text, segmentation);
        units
    }

    /// The text as it was typed.
    #[inline]
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether a line break or a chat mark stands before a unit.
    pub fn is_set_apart(&self, index: usize) -> bool {
        let before = index.checked_sub(1).map_or(0, |before| self.units[before].bytes().end);
        let between = self.text.as_bytes().get(before..self.units[index].bytes().start).unwrap_or_default();
        self.units[index].gap == Gap::Line || between.iter().any(|&byte| chat_marks::is_mark(byte))
    }

    /// The folded copy of the whole text.
    #[inline]
    pub fn folded(&self) -> &str {
        &self.folded
    }

    /// The folded text of one unit.
    #[inline]
    pub fn word(&self, index: usize) -> &str {
        &self.folded[self.units[index].folded()]
    }

    /// Where a run of one or more units is in the text.
    pub fn bytes(&self, units: Range<usize>) -> Range<usize> {
        self.units[units.start].bytes().start..self.units[units.end - 1].bytes().end
    }

    /// The units that overlap some bytes of the text.
    pub fn covering(&self, bytes: Range<usize>) -> Range<usize> {
        let start = self.units.partition_point(|unit| unit.bytes().end <= bytes.start);
        start..self.units.partition_point(|unit| unit.bytes().start < bytes.end).max(start)
    }

    /// Widens the units from `first` on to just these bytes, so that they take in the blanks around them.
    pub(crate) fn stretch(&mut self, first: usize, bytes: Range<usize>) {
        if let Some(last) = self.units[first..].last_mut() {
            last.end = bytes.end as u32;
            self.units[first].start = bytes.start as u32;
        }
    }

    /// Ends a unit, whose folded text has been written from `folded_start` on.
    #[inline]
    fn push(&mut self, bytes: Range<usize>, folded_start: usize, kind: UnitKind, gap: Gap, case: Case) {
        self.units.push(Unit {
            start: bytes.start as u32,
            end: bytes.end as u32,
            folded_start: folded_start as u32,
            folded_end: self.folded.len() as u32,
            hash: hash::bytes(&self.folded.as_bytes()[folded_start..]),
            kind,
            gap,
            case,
        });
    }
}

impl Deref for Units {
    type Target = [Unit];

    #[inline]
    fn deref(&self) -> &[Unit] {
        &self.units
    }
}

#[cfg(test)]
mod tests;
