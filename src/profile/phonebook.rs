//! Reads the phonebook and the places as people write them: `Dave Plumber`, `Mom ❤️`, `Dr. Rao`, `김민수 (회사)`.

use std::ops::Range;

use super::index::{Index, Kind, LONGEST_PHRASE, Note};
use super::stored::PERSON;
use super::{Profile, hangul};
use crate::text::{Segmentation, UnitKind, Units, is_among};

/// Words that say which of a contact's numbers an entry is for.
const QUALIFIERS: &str = "work home mobile mob cell office new old mobil jobb hem ny";

impl Profile {
    pub(super) fn learn_names(&mut self) {
        self.names = Index::default();
        let mut units = Units::default();
        for (label, names) in (PERSON..).zip(&self.stored.names) {
            for known in names {
                let mut entry = Entry { index: &mut self.names, label, count: known.count as f32 };
                units.split(&known.name, Segmentation::Syllables);
                entry.add_forms(&units);
                if hangul::is_syllable(&units, 0) {
                    let unspaced: String = units.folded().chars().filter(|&each| each != ' ').collect();
                    units.split(&unspaced, Segmentation::Syllables);
                    entry.add(&units, bare_name(&units), Kind::Name);
                }
            }
        }
    }
}

/// One entry on its way into the index.
struct Entry<'a> {
    index: &'a mut Index,
    label: u8,
    count: f32,
}

impl Entry<'_> {
    /// Adds the ways in which a message may speak of it.
    fn add_forms(&mut self, units: &Units) {
        let Range { mut start, end } = bare_name(units);
        self.add(units, start..end, Kind::Name);
        if self.label != PERSON {
            if start < end && units.word(start) == "the" {
                self.add(units, start + 1..end, Kind::Name);
            }
            return;
        }
        let (first, mut kind) = (start, Kind::FirstName);
        while start < end {
            if start > first
                && (units[start].kind == UnitKind::Number || is_among(units.word(start).as_bytes(), QUALIFIERS))
            {
                return self.add(units, first..start, Kind::Name);
            }
            let length = 1 + (start + 1..end).take_while(|&next| hangul::is_glued(units, next)).count();
            if units[start].kind == UnitKind::Word && units.word(start) != "'s" && units.word(start).len() > 1 {
                self.add_word(units, start..start + length, kind);
                kind = Kind::LaterName;
            }
            start += length;
        }
    }

    /// Adds a word of a contact's name. Of `김민수` and `민수형` that is `민수` too.
    fn add_word(&mut self, units: &Units, Range { start, end }: Range<usize>, kind: Kind) {
        self.add(units, start..end, kind);
        let has_surname = end - start == 3 || (end - start > 3 && hangul::is_follower(units, start + 3));
        if has_surname {
            self.add(units, start..start + 3, kind);
            self.add(units, start + 1..start + 3, kind);
        } else if end - start == 4 {
            self.add(units, start + 2..end, Kind::LaterName);
        }
        if end - start > 2 && hangul::is_follower(units, start + 2) {
            self.add(units, start..start + 2, Kind::LaterName);
        }
    }

    fn add(&mut self, units: &Units, phrase: Range<usize>, kind: Kind) {
        if (1..=LONGEST_PHRASE).contains(&phrase.len()) {
            let key = self.index.phrase(units.folded(), &units[phrase]);
            let notes = self.index.entry(key);
            match notes.iter_mut().find(|note| note.kind == kind && note.label == self.label) {
                Some(same) => same.amount = same.amount.max(self.count),
                None => notes.push(Note::new(kind, self.label, self.count)),
            }
        }
    }
}

/// An entry without the emoji and marks around it, or a remark in brackets. Empty if it has no letters.
fn bare_name(units: &Units) -> Range<usize> {
    let (mut name, mut has_letters) = (0..0, false);
    for (index, unit) in units.iter().enumerate() {
        if matches!(unit.kind, UnitKind::Word | UnitKind::Number) {
            name = if name.is_empty() { index } else { name.start }..index + 1;
            has_letters |= unit.kind == UnitKind::Word;
        } else if has_letters && (unit.kind == UnitKind::Emoji || units.word(index) == "(") {
            break;
        }
    }
    if has_letters { name } else { 0..0 }
}
