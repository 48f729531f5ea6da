//! Matches a language's patterns against a text. It knows nothing of what they stand for.
//!
//! Regular expressions find *atoms*: a weekday, a month, a word for `pm`. A grammar joins atoms into *candidates*,
//! and copies what they say into *fields*. Labels, kinds of atom and fields are all known by the names that the
//! pattern files give them; `docs/adding-a-language.md` describes those files.

mod atoms;
#[cfg(feature = "train")]
mod compile;
mod context;
mod double_array;
mod grammar;
mod graph;
mod lexicon;
mod phrases;
mod scan;
mod tense;
mod user;

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::format::Section;
use crate::{Error, Result};
pub use atoms::{Atom, DIGITS};
#[cfg(feature = "train")]
pub use compile::{Literal, Schema};
pub use context::Context;
use grammar::Grammar;
pub use grammar::{Outcome, Path};
use lexicon::Lexicon;
pub use phrases::Phrases;
pub use scan::{Match, Scan};
pub use tense::Tense;
use user::UserPatterns;

/// The place of a field's name in [`Patterns::fields`]. The first stands for no field.
pub type FieldId = u8;
/// The place of a label's name in [`Patterns::labels`].
pub type LabelId = u16;

/// One language's compiled patterns. The default has none, and finds nothing.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Patterns {
    /// The atoms that the grammar joins.
    words: Lexicon,
    /// Words that tell about a span from elsewhere in its clause: its tense, a meal, "call".
    cues: Lexicon,
    /// Cues known by their ending alone. Kept apart, since they would multiply the states of `cues`.
    endings: Lexicon,
    user: UserPatterns,
    grammar: Grammar,
    /// The labels that the pattern files declare.
    labels: Vec<String>,
    /// The name of each kind of atom or cue. Those that a rule spells out in quotes have none.
    kinds: Vec<String>,
    fields: Vec<String>,
    /// The values of fields that are no numbers. Such a field holds a place in this list.
    texts: Vec<String>,
    home_region: Option<[u8; 2]>,
    /// Whether a clause ends with its verb, so that the tense is best looked for after a date.
    verb_last: bool,
}

impl Section for Patterns {
    const NAME: &str = "patterns";
    const VERSION: u16 = 2;
}

/// How far a candidate stands without the tagger's view of its context.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Certainty {
    /// Often something else: `may`, `sat`, a bare `7`.
    Doubtful,
    /// Seldom anything else: `at 7`, `12/3`.
    Likely,
    /// Nothing else, outside a name: `tomorrow`, `6pm`.
    Sure,
    /// Not for the tagger to judge: a web address, or a match of the user's own pattern.
    Certain,
}

/// A stretch of units that a pattern found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidate {
    /// The indexes of its units.
    pub units: Range<usize>,
    /// What it is taken for.
    pub label: LabelId,
    /// How surely.
    pub certainty: Certainty,
}

impl Patterns {
    /// Refuses a table that was damaged in storage. One that passes can neither panic nor loop.
    pub fn check(&self) -> Result<()> {
        let sound = [&self.words, &self.cues, &self.endings].iter().all(|lexicon| lexicon.is_sound())
            && self.labels.len() <= u8::MAX.into()
            && self.user.is_sound()
            && self.grammar.is_sound(self.labels.len());
        if sound { Ok(()) } else { Err(Error::BadModel("its pattern tables are damaged".into())) }
    }

    /// The code of the region that the language's messages come from, unless the caller says otherwise.
    pub fn home_region(&self) -> Option<[u8; 2]> {
        self.home_region
    }

    /// The labels that the pattern files declare.
    pub fn declared_labels(&self) -> &[String] {
        &self.labels
    }

    /// The declared labels, and then those of the user's own patterns.
    pub fn labels(&self) -> impl Iterator<Item = &String> {
        self.labels.iter().chain(&self.user.labels)
    }

    /// The names of the fields.
    pub fn fields(&self) -> &[String] {
        &self.fields
    }

    /// The text that the value of a field stands for.
    pub fn text(&self, value: i32) -> Option<&str> {
        self.texts.get(usize::try_from(value).ok()?).map(String::as_str)
    }
}
