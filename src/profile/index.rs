//! A table from the hash of a phrase, a context or a message to the notes that a profile has on it.

use crate::format::hash;
use crate::text::Unit;

/// A longer name or span is not looked for in other messages.
pub(super) const LONGEST_PHRASE: usize = 24;

/// Only so many of the latest notes on one key count, which bounds the time that a lookup takes.
const REMEMBERED: usize = 64;

/// Where a note comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A whole entry of the phonebook or the places.
    Name,
    /// The first word of a contact's name.
    FirstName,
    /// A later word: a surname, or the `Plumber` of `Dave Plumber`.
    LaterName,
    /// A span that was found, and that the user kept.
    Kept,
    /// A span that the user added.
    Added,
    /// A span that the user removed.
    Removed,
    /// A corrected message.
    Message,
    /// A place where a rule would have mended the tagger's answer.
    Mended,
    /// A place where it would have made a wrong change.
    Broken,
}

/// One thing that the user told.
#[derive(Clone, Copy, Debug)]
pub(super) struct Note {
    pub kind: Kind,
    /// Among the profile's labels.
    pub label: u8,
    /// The number of the correction that it comes from.
    pub source: u32,
    /// For a name or a span its count, and for a rule the `d` of the decision function.
    pub amount: f32,
    /// The words before and after a span.
    pub neighbours: [u32; 2],
}

impl Note {
    pub fn new(kind: Kind, label: u8, amount: f32) -> Self {
        Self { kind, label, source: 0, amount, neighbours: [0; 2] }
    }
}

/// The words before and after some units, with 0 for the edge of the text.
pub(super) fn neighbours(units: &[Unit], start: usize, end: usize) -> [u32; 2] {
    let word = |index: usize| units.get(index).map_or(0, |unit| unit.hash as u32);
    [word(start.wrapping_sub(1)), word(end)]
}

/// Open addressing, at most half full. The standard map would add several kilobytes to the wasm module.
#[derive(Debug, Default)]
pub(super) struct Index {
    /// Each key with its place in `notes`, counted from 1.
    slots: Vec<(u64, usize)>,
    /// In order of source. A key with no notes is the start of a longer phrase.
    notes: Vec<Vec<Note>>,
}

impl Index {
    /// The latest notes on a key, if it is known.
    pub fn get(&self, key: u64) -> Option<&[Note]> {
        let (_, place) = self.slots.get(self.slot(key))?;
        let notes = self.notes.get(place.wrapping_sub(1))?;
        Some(&notes[notes.len().saturating_sub(REMEMBERED)..])
    }

    /// All the notes on a key, which is known from now on.
    pub fn entry(&mut self, key: u64) -> &mut Vec<Note> {
        if self.notes.len() * 2 >= self.slots.len() {
            let larger = vec![(0, 0); (self.slots.len() * 2).max(16)];
            for taken in std::mem::replace(&mut self.slots, larger).into_iter().filter(|&(_, place)| place != 0) {
                let slot = self.slot(taken.0);
                self.slots[slot] = taken;
            }
        }
        let slot = self.slot(key);
        if self.slots[slot].1 == 0 {
            self.notes.push(Vec::new());
            self.slots[slot] = (key, self.notes.len());
        }
        &mut self.notes[self.slots[slot].1 - 1]
    }

    /// Makes the way to a phrase known, unit by unit, and gives its key. `units` point into `folded`.
    pub fn phrase(&mut self, folded: &str, units: &[Unit]) -> u64 {
        let mut key = 0;
        for length in 1..=units.len() {
            key = phrase_key(folded, &units[..length]);
            self.entry(key);
        }
        key
    }

    /// Drops the notes that one correction made on a key.
    pub fn forget(&mut self, key: u64, source: u32) {
        let notes = self.entry(key);
        while let Some(last) = notes.partition_point(|note| note.source <= source).checked_sub(1)
            && notes[last].source == source
        {
            notes.remove(last);
        }
    }

    fn slot(&self, key: u64) -> usize {
        let mask = self.slots.len().wrapping_sub(1);
        let mut slot = hash::key(hash::join(0, key)) as usize & mask;
        while self.slots.get(slot).is_some_and(|&(taken, place)| place != 0 && taken != key) {
            slot = (slot + 1) & mask;
        }
        slot
    }
}

/// The key of one or more units: the hash of their folded text, which is the same however a model cuts it.
pub(super) fn phrase_key(folded: &str, units: &[Unit]) -> u64 {
    match units {
        [first, .., last] => hash::bytes(&folded.as_bytes()[first.folded().start..last.folded().end]),
        _ => units[0].hash,
    }
}
