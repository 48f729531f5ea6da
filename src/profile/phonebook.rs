//! Reads the phonebook and the places as people write them: `Dave Plumber`, `Mom ❤️`, `Dr. Rao`, `김민수 (회사)`.

use std::ops::Range;

use super::cues::{Cue, Cues};
use super::index::{Index, Kind, LONGEST_PHRASE, Note};
use super::stored::{self, KnownName, PERSON};
use super::{LoadedModel, Profile, hangul};
use crate::Result;
use crate::text::{Segmentation, UnitKind, Units};

/// How many syllables a Korean given name mostly has, and a whole name.
const GIVEN_NAME: usize = 2;
const WHOLE_NAME: usize = 3;

impl Profile {
    /// Replaces the people and the places, each if it is given.
    pub fn personalize(&mut self, lists: [Option<Vec<KnownName>>; 2], models: &[LoadedModel]) -> Result<()> {
        let kept = self.stored.names.iter().zip(&lists).map(|(old, new)| new.as_ref().unwrap_or(old));
        let size = self.size + stored::size_of_names(kept) - stored::size_of_names(&self.stored.names);
        stored::check_size(size)?;
        for (old, new) in self.stored.names.iter_mut().zip(lists) {
            *old = new.unwrap_or_else(|| std::mem::take(old));
        }
        self.size = size;
        self.learn_names(models);
        Ok(())
    }

    /// Reads every entry with the cues of all the models, since it may be in any of their languages.
    pub(super) fn learn_names(&mut self, models: &[LoadedModel]) {
        self.names = Index::default();
        let (mut units, mut cues) = (Units::default(), Cues::default());
        models.iter().for_each(|model| cues.extend(model.cues));
        for (label, names) in (PERSON..).zip(&self.stored.names) {
            for known in names {
                let mut entry = Entry { index: &mut self.names, cues: &cues, label, count: known.count as f32 };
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
    cues: &'a Cues,
    label: u8,
    count: f32,
}

impl Entry<'_> {
    /// Adds the ways in which a message may speak of it.
    fn add_forms(&mut self, units: &Units) {
        let Range { mut start, end } = bare_name(units);
        self.add(units, start..end, Kind::Name);
        if self.label != PERSON {
            if start < end && self.cues.starts_at(Cue::Article, units, start) {
                self.add(units, start + 1..end, Kind::Name);
            }
            return;
        }
        let (first, mut kind) = (start, Kind::FirstName);
        while start < end {
            if start > first
                && (units[start].kind == UnitKind::Number || self.cues.starts_at(Cue::Qualifier, units, start))
            {
                return self.add(units, first..start, Kind::Name);
            }
            let length = 1 + (start + 1..end).take_while(|&next| hangul::is_attached(units, next)).count();
            if units[start].kind == UnitKind::Word
                && !self.cues.starts_at(Cue::Possessive, units, start)
                && units.word(start).len() > 1
            {
                self.add_word(units, start..start + length, kind);
                kind = Kind::LaterName;
            }
            start += length;
        }
    }

    /// Adds a word of a contact's name. Of `김민수` and `민수형` that is `민수` too.
    fn add_word(&mut self, units: &Units, Range { start, end }: Range<usize>, kind: Kind) {
        self.add(units, start..end, kind);
        let cues = self.cues;
        let has_ending_at = |index: usize| index < end && cues.starts_at(Cue::Ending, units, index);
        let name_end = start + WHOLE_NAME;
        if end == name_end || has_ending_at(name_end) {
            self.add(units, start..name_end, kind);
            self.add(units, name_end - GIVEN_NAME..name_end, kind);
        } else if end == name_end + 1 {
            self.add(units, end - GIVEN_NAME..end, Kind::LaterName);
        }
        if has_ending_at(start + GIVEN_NAME) {
            self.add(units, start..start + GIVEN_NAME, Kind::LaterName);
        }
    }

    fn add(&mut self, units: &Units, phrase: Range<usize>, kind: Kind) {
        if (1..=LONGEST_PHRASE).contains(&phrase.len()) {
            let key = self.index.phrase(units.folded(), &units[phrase]);
            match self.index.entry(key).iter_mut().find(|note| note.kind == kind && note.label == self.label) {
                Some(same) => same.amount = same.amount.max(self.count),
                None => self.index.add(key, Note::new(kind, self.label, self.count)),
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
