//! Every atom of a text. They may overlap: which of them count is for the grammar to say.

use super::lexicon::Lexicon;
use crate::text::{UnitKind, Units};

/// What sort of atom: a weekday, a month. Pattern files name all but these two.
pub type Kind = u8;

/// A run of digits.
pub const DIGITS: Kind = 1;
/// No atom, but the place of one: punctuation, an emoji, or the edge of a line.
pub const PAUSE: Kind = 2;

/// A longer run of digits is no [`DIGITS`] atom.
const MOST_DIGITS: usize = 8;

/// A word or a phrase that a lexicon knows, or a run of digits.
#[derive(Clone, Copy, Debug, Default)]
pub struct Atom {
    /// Its first unit, and the one after its last.
    pub start: u32,
    pub end: u32,
    pub number: i32,
    /// Its index among its lexicon's senses.
    pub sense: u16,
    pub kind: Kind,
    /// How many digits it has, if it is nothing but digits.
    pub digits: u8,
}

impl Atom {
    /// The indexes of its units.
    pub fn units(&self) -> std::ops::Range<usize> {
        self.start as usize..self.end as usize
    }
}

#[derive(Debug, Default)]
pub(super) struct Atoms {
    /// In order of start, then of end.
    all: Vec<Atom>,
    /// For each unit and one more, how many atoms start before it.
    before: Vec<u32>,
    /// For each unit and one more, the kinds that start there.
    kinds: Vec<Kinds>,
}

/// A set of kinds, which may hold more than were put in.
pub(super) type Kinds = u64;
/// It is among the kinds that start at every unit.
pub(super) const ANYWHERE: Kinds = 1;

#[inline(always)]
pub(super) fn just(kind: Kind) -> Kinds {
    1 << (kind % 64)
}

impl Atoms {
    pub fn find(&mut self, words: &Lexicon, units: &Units) {
        let Self { all, before, kinds } = self;
        all.clear();
        before.clear();
        let reader = words.reader(units);
        for (index, unit) in units.iter().enumerate() {
            before.push(all.len() as u32);
            let mut digits = Atom::default();
            if unit.kind == UnitKind::Number && unit.folded().len() <= MOST_DIGITS {
                let text = &units.folded().as_bytes()[unit.folded()];
                let number = text.iter().fold(0, |sum, digit| sum * 10 + i32::from(digit & 15));
                let start = index as u32;
                digits =
                    Atom { start, end: start + 1, number, sense: u16::MAX, kind: DIGITS, digits: text.len() as u8 };
                all.push(digits);
            }
            let Some(reader) = &reader else { continue };
            // An atom that is just a run of digits, such as `730`, stands for that number.
            reader.find(index, |atom| {
                all.push(if atom.end == digits.end {
                    Atom { kind: atom.kind, sense: atom.sense, ..digits }
                } else {
                    atom
                });
            });
        }
        before.push(all.len() as u32);
        kinds.clear();
        kinds.resize(before.len(), ANYWHERE);
        for atom in all {
            kinds[atom.start as usize] |= just(atom.kind);
        }
    }

    #[inline(always)]
    pub fn kinds_at(&self, unit: usize) -> Kinds {
        self.kinds[unit]
    }

    pub fn all(&self) -> &[Atom] {
        &self.all
    }

    /// The atoms whose first unit is `unit`.
    #[inline(always)]
    pub fn starting_at(&self, unit: usize) -> &[Atom] {
        match self.before.get(unit..unit + 2) {
            Some(&[first, last]) => &self.all[first as usize..last as usize],
            _ => &[],
        }
    }

    /// The atoms, of up to a few words, that end just before `unit`.
    pub fn ending_before(&self, unit: usize) -> impl Iterator<Item = &Atom> {
        const REACH: usize = 5;
        let nearby = self.before[unit.saturating_sub(REACH)] as usize..self.before[unit] as usize;
        self.all[nearby].iter().filter(move |atom| atom.end as usize == unit)
    }
}
