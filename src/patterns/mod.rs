//! Finds dates, times, phone numbers and addresses by pattern, and works out their values.
//!
//! A language's regular expressions find *atoms*: a weekday, a month, a word for `pm`. A grammar joins atoms into
//! *candidates*, and copies what they say into *fields*, from which a [`Value`] is worked out. Both
//! are data, compiled when a model is built; `docs/adding-a-language.md` describes their source.

mod atoms;
#[cfg(feature = "train")]
mod compile;
mod context;
mod field;
mod grammar;
mod graph;
mod lexicon;
mod numbering;
mod phone;
mod phrases;
mod scan;
mod tense;
#[cfg(all(test, feature = "train"))]
mod tests;
mod value;

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::format::Section;

use crate::entities::setting::Region;
use crate::{Error, Result};
use grammar::Grammar;
use lexicon::Lexicon;
use numbering::Plan;
pub use phrases::Phrases;
pub use scan::Scan;
pub use value::{TimeValue, Value};

/// One language's compiled patterns. The default has none, and finds nothing.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Patterns {
    /// The atoms that the grammar joins.
    words: Lexicon,
    /// Words that tell about a span from elsewhere in its clause: its tense, a meal, "call".
    cues: Lexicon,
    /// Cues known by their ending alone. Kept apart, since they would multiply the states of `cues`.
    endings: Lexicon,
    /// The user's own regular expressions. An atom's kind is its label's index.
    custom: Lexicon,
    custom_labels: Vec<String>,
    grammar: Grammar,
    /// For each holiday that follows the moon, its days as `YYYYMMDD`.
    almanac: Vec<Vec<i32>>,
    plans: Vec<Plan>,
    home_region: Option<Region>,
    /// Whether a clause ends with its verb, so that the tense is best looked for after a date.
    verb_last: bool,
}

/// What a pattern can find.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Label {
    /// A day or a span of days.
    Date,
    /// A time of day.
    Time,
    /// A number to call or text.
    Phone,
    /// An e-mail address.
    Email,
    /// A web address.
    Url,
    /// A label of the user's own; see [`Patterns::label_name`].
    Custom(u8),
}

/// How far a candidate stands without the tagger's view of its context.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Certainty {
    /// Often something else: `may`, `sat`, a bare `7`.
    Doubtful,
    /// Seldom anything else: `at 7`, `12/3`.
    Likely,
    /// Nothing else, outside a name: `tomorrow`, `6pm`.
    Sure,
}

/// A stretch of units that a pattern found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidate {
    /// The indexes of its units.
    pub units: Range<usize>,
    /// What it is taken for.
    pub label: Label,
    /// How surely.
    pub certainty: Certainty,
}

/// A stretch of units that was finally given a label, by a pattern or by the tagger.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    /// The indexes of its units.
    pub units: Range<usize>,
    /// What it is.
    pub label: Label,
}

impl Section for Patterns {
    const NAME: &str = "patterns";
    const VERSION: u16 = 1;
}

impl Patterns {
    /// Refuses a table that was damaged in storage. One that passes can neither panic nor loop.
    pub fn check(&self) -> Result<()> {
        let sound = [&self.words, &self.cues, &self.endings, &self.custom].iter().all(|lexicon| lexicon.is_sound())
            && self.custom.kinds().all(|kind| usize::from(kind) < self.custom_labels.len())
            && self.grammar.is_sound();
        if sound { Ok(()) } else { Err(Error::BadModel("its pattern tables are damaged".into())) }
    }

    /// The region that the language's messages come from, unless the caller says otherwise.
    pub fn home_region(&self) -> Option<Region> {
        self.home_region
    }

    /// The name of a label, such as `DATE`.
    pub fn label_name(&self, label: Label) -> &str {
        match label {
            Label::Date => "DATE",
            Label::Time => "TIME",
            Label::Phone => "PHONE",
            Label::Email => "EMAIL",
            Label::Url => "URL",
            Label::Custom(index) => self.custom_labels.get(usize::from(index)).map_or("", String::as_str),
        }
    }
}
