//! A table from the hash of a phrase, a context or a message to the notes that a profile has on it.

use rustc_hash::FxHashMap;

use super::context::Context;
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
    /// A place where a rule would have fixed the tagger's answer.
    Fixed,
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
    /// The words around a span.
    pub context: Context,
}

impl Note {
    pub fn new(kind: Kind, label: u8, amount: f32) -> Self {
        Self { kind, label, source: 0, amount, context: Context::default() }
    }
}

/// The notes on each key, in order of source. A key with no notes is the start of a longer phrase.
#[derive(Debug, Default)]
pub(super) struct Index(FxHashMap<u64, Vec<Note>>);

impl Index {
    /// The latest notes on a key, if it is known.
    pub fn get(&self, key: u64) -> Option<&[Note]> {
        self.0.get(&key).map(|notes| &notes[notes.len().saturating_sub(REMEMBERED)..])
    }

    /// All the notes on a key, which is known from now on.
    pub fn entry(&mut self, key: u64) -> &mut Vec<Note> {
        self.0.entry(key).or_default()
    }

    /// Adds a note on a key. Most keys have just one, and get no room for more.
    pub fn add(&mut self, key: u64, note: Note) {
        let notes = self.entry(key);
        notes.reserve_exact(usize::from(notes.is_empty()));
        notes.push(note);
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
        notes.drain(
            notes.partition_point(|note| note.source < source)..notes.partition_point(|note| note.source <= source),
        );
    }
}

/// The key of one or more units: the hash of their folded text, which is the same however a model cuts it.
pub(super) fn phrase_key(folded: &str, units: &[Unit]) -> u64 {
    match units {
        [first, .., last] => hash::bytes(&folded.as_bytes()[first.folded().start..last.folded().end]),
        _ => units[0].hash,
    }
}
