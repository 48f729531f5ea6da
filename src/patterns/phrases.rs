//! Phrases that another stage looks for, written and compiled as the cues of a pattern file are.

use serde::{Deserialize, Serialize};

use super::lexicon::Lexicon;
use crate::text::Units;

/// Regular expressions, each with a kind and a number. The default has none.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Phrases(pub(super) Lexicon);

/// One meaning of a phrase.
#[derive(Clone, Copy, Debug, Default)]
pub struct Phrase {
    /// The unit after its last.
    pub end: usize,
    /// Its kind, counted from 0 in the order that it was compiled with.
    pub kind: u8,
    /// Its `n`.
    pub number: i32,
}

impl Phrases {
    /// Whether they survived storage. Phrases that did can neither panic nor loop.
    pub fn are_sound(&self) -> bool {
        self.0.is_sound()
    }

    /// Replaces `found` with the meanings of the longest phrase that starts with unit `start`.
    pub fn longest(&self, units: &Units, start: usize, found: &mut Vec<Phrase>) {
        found.clear();
        let Some(reader) = self.0.reader(units) else { return };
        reader.find(start, |atom| {
            let end = atom.end as usize;
            if found.first().is_some_and(|shorter| shorter.end < end) {
                found.clear();
            }
            found.push(Phrase { end, kind: atom.kind, number: atom.number });
        });
    }
}
