//! A profile as it is stored, and its limits.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::format::{PROFILE, Section, Sections};
use crate::text::{Segmentation, Units};
use crate::{Error, Result};

/// The labels that every profile starts with, for its people and its places.
const FIRST_LABELS: [&str; 2] = ["PER", "LOC"];
pub(super) const PERSON: u8 = 0;
const MOST_LABELS: usize = 100;
const LONGEST_LABEL: usize = 100;
const MOST_BYTES: usize = 16_000_000;
/// What a name, a message or a span counts as, besides its text.
const BYTES_AN_ITEM: usize = 16;

/// An entry of a phonebook or of a list of places.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KnownName {
    /// As the user wrote it.
    pub name: String,
    /// How often the user calls or visits it.
    pub count: u32,
}

impl From<&str> for KnownName {
    fn from(name: &str) -> Self {
        Self { name: name.into(), count: 1 }
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Stored {
    /// The people, then the places.
    pub names: [Vec<KnownName>; 2],
    pub labels: Vec<String>,
    /// Oldest first.
    pub corrections: Vec<Correction>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub(super) struct Correction {
    pub text: String,
    /// The language of the model that was corrected.
    pub lang: String,
    /// The right spans, in order.
    pub spans: Vec<Span>,
    /// What was found in the text, and is wrong. It stays wrong under a model that no longer finds it here.
    pub removed: Vec<Span>,
    /// Rises from each correction to the next.
    #[serde(skip)]
    pub number: u32,
    /// The keys that it has left notes on.
    #[serde(skip)]
    pub keys: Vec<u64>,
}

/// A span, in bytes.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Span {
    pub start: usize,
    pub end: usize,
    /// Among the profile's labels.
    pub label: u8,
    /// Whether it had been found before the user spoke.
    pub was_found: bool,
}

impl Default for Stored {
    fn default() -> Self {
        Self { names: Default::default(), labels: FIRST_LABELS.map(String::from).into(), corrections: Vec::new() }
    }
}

impl Section for Stored {
    const NAME: &str = "names and corrections";
    const VERSION: u16 = 1;
}

impl Stored {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        check_size(bytes.len() / 2)?;
        let stored: Self = PROFILE.open(bytes)?.take(&PROFILE)?;
        let is_sound = |Correction { text, spans, removed, .. }: &Correction| {
            check_spans(text, spans).is_ok()
                && check_spans(text, removed).is_ok()
                && spans.iter().all(|span| usize::from(span.label) < stored.labels.len())
        };
        let has_labels = (FIRST_LABELS.len()..=MOST_LABELS).contains(&stored.labels.len());
        if has_labels && stored.corrections.iter().all(is_sound) { Ok(stored) } else { Err(PROFILE.damaged()) }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut sections = Sections::default();
        sections.put(self);
        PROFILE.seal(&sections)
    }
}

impl Correction {
    /// What it counts towards the limit.
    pub fn size(&self) -> usize {
        self.text.len() + BYTES_AN_ITEM * (1 + self.spans.len() + self.removed.len())
    }
}

impl Span {
    pub fn bytes(&self) -> Range<usize> {
        self.start..self.end
    }
}

pub(super) fn size_of_names<'a>(lists: impl IntoIterator<Item = &'a Vec<KnownName>>) -> usize {
    lists.into_iter().flatten().map(|known| known.name.len() + BYTES_AN_ITEM).sum()
}

pub(super) fn check_size(size: usize) -> Result<()> {
    if size <= MOST_BYTES { Ok(()) } else { Err(Error::TooLarge("a profile can hold at most 16 MB".into())) }
}

/// The index of a label, which is added if it is new.
pub(super) fn intern(labels: &mut Vec<String>, label: &str) -> Result<u8> {
    let index = find_label(labels, label).map_or(labels.len(), usize::from);
    if label.is_empty() {
        return Err(Error::BadSpan("a span has an empty label".into()));
    }
    if index == MOST_LABELS || label.len() > LONGEST_LABEL {
        return Err(Error::TooLarge("a profile can hold at most 100 labels, of 100 bytes each".into()));
    }
    if index == labels.len() {
        labels.push(label.into());
    }
    Ok(index as u8)
}

pub(super) fn find_label(labels: &[String], label: &str) -> Option<u8> {
    labels.iter().take(u8::MAX.into()).position(|known| known == label).map(|index| index as u8)
}

/// Refuses spans that are not stretches of the text, one after another.
pub(super) fn check_spans(text: &str, spans: &[Span]) -> Result<()> {
    let mut end = 0;
    for span in spans {
        let words = text.get(span.bytes());
        let fault = match words {
            None => "is outside its text, or cuts a character in two",
            Some(words) if Units::of(words, Segmentation::Words).is_empty() => "is blank",
            Some(_) if span.start < end => "overlaps another",
            Some(_) => {
                end = span.end;
                continue;
            }
        };
        let span = words.map_or("a span".into(), |words| format!("the span \"{words}\""));
        return Err(Error::BadSpan(format!("{span} {fault}")));
    }
    Ok(())
}
