//! Every atom of a text. They may overlap: which of them count is for the grammar to say.

use super::lexicon::Lexicon;
use crate::text::{UnitKind, Units};

/// What sort of atom: a weekday, a month. Pattern files name their own, after those in [`kind`].
pub(super) type Kind = u8;

/// The kinds that the engine itself knows.
pub(super) mod kind {
    use super::Kind;

    /// A run of digits.
    pub const DIGITS: Kind = 1;
    /// No atom, but the place of one: punctuation, an emoji, or the edge of a line.
    pub const PAUSE: Kind = 2;
    /// A cue that its clause speaks of the past. With the number 1, not even a [`PLAN`] outweighs it.
    pub const PAST: Kind = 3;
    /// A cue that its clause speaks of the future.
    pub const FUTURE: Kind = 4;
    /// A cue that only the date beside it is in the future: `until`, `for`.
    pub const TOWARDS: Kind = 5;
    /// A cue for a part of the day: `dinner`.
    pub const HINT: Kind = 6;
    /// A cue that a number is to be called.
    pub const CALL: Kind = 7;
    /// A cue that a number is a code, an account or an amount.
    pub const CODE: Kind = 8;
    /// A cue that something is moved from one day or time to another.
    pub const MOVED: Kind = 9;
    /// A cue that something is done again and again, and so not just today: `every`.
    pub const HABIT: Kind = 10;
    /// A cue that the number before it is a code or an amount.
    pub const CODE_AFTER: Kind = 11;
    /// A cue that something was arranged, so that its day is to come even if the arranging is past: `booking`.
    pub const PLAN: Kind = 12;

    /// Their names in pattern files, from kind 1.
    #[cfg(feature = "train")]
    pub const NAMES: [&str; 12] = [
        "digits",
        "pause",
        "past",
        "future",
        "towards",
        "hint",
        "call",
        "code",
        "moved",
        "habit",
        "code_after",
        "plan",
    ];
}

/// More digits than this are no part of a date or a time.
const MOST_DIGITS: usize = 8;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Atom {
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
                digits = Atom {
                    start,
                    end: start + 1,
                    number,
                    sense: u16::MAX,
                    kind: kind::DIGITS,
                    digits: text.len() as u8,
                };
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
