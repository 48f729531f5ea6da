//! Tells which of the shipped languages a text is in. It needs no model.
//!
//! A language with a script of its own goes by that. For the rest, a classifier says of each word how likely it is to be
//! one of each language, or of none, as a name or `ok` is. A text in any language is then taken for a mixture of that
//! language's words, English ones and those of none, and the likeliest mixture wins.

#[cfg(feature = "cli")]
pub mod learn;
mod words;

use serde::{Deserialize, Serialize};

use crate::text::{Case, Gap, Segmentation, UnitKind, Units};
use words::{StoredWords, WordClassifier};

/// The classifier's class for words of no language. Each language's is its index plus one.
const NEUTRAL: usize = 0;
/// The index of the language that the others borrow from.
const ENGLISH: usize = 0;
/// The start of a text tells as much as all of it.
const BYTES_READ: usize = 1000;
/// A text with no more words than this is only given a language that it has a word of.
const SHORT: usize = 4;
/// A word is one of a language if that is so many times as likely as its being English or neutral.
const CLEAR_ODDS: f32 = 3.0;
/// The same for a word with a capital, which may be a name that looks foreign.
const CLEAR_ODDS_OF_CAPITALISED: f32 = 40.0;
/// The share of neutral words in any text.
const NEUTRAL_SHARE: f32 = 0.15;
/// The least share of English words in any other language, some of whose own look English: `ring mig`.
const LEAST_ENGLISH_SHARE: f32 = 0.2;
/// The likelihood of any word in any language, so that no one word decides.
const LEAST_LIKELIHOOD: f32 = 0.005;
/// The log-odds for English before any word is read, so that one odd word in an English sentence changes nothing.
const ENGLISH_PRIOR: f32 = 2.0;
/// How many messages on each side help with a short one.
const NEIGHBOURS: usize = 2;

/// What `models/detect.bin` holds.
#[derive(Serialize, Deserialize)]
struct Stored<'a> {
    /// The hash of the files that it was learned from.
    inputs: u64,
    /// Those that the classifier knows come first, from English on.
    #[serde(borrow)]
    languages: Vec<Language<'a>>,
    words: StoredWords,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Language<'a> {
    name: &'a str,
    /// The first and the last of each run of characters in the script that only it has.
    script: Vec<[u32; 2]>,
    /// The share of English words in its texts.
    english_share: f32,
}

/// Tells languages apart.
///
/// ```
/// let mut detector = whowhen::detect::Detector::default();
/// assert_eq!(detector.detect("ses vi imorgon?"), "sv");
/// assert_eq!(detector.choose("ses vi imorgon?", ["ko", "sv"]), 1);
/// ```
#[derive(Clone, Debug)]
pub struct Detector {
    languages: Vec<Language<'static>>,
    classifier: WordClassifier,
    units: Units,
}

/// What some texts say for each language.
struct Evidence {
    /// How many words they have outside the languages' own scripts.
    words: usize,
    tallies: Vec<Tally>,
}

#[derive(Clone, Copy, Default)]
struct Tally {
    /// How many units are in its script.
    in_script: usize,
    has_word: bool,
    log_likelihood: f32,
}

impl Default for Detector {
    fn default() -> Self {
        Self::from_bytes(include_bytes!("../../models/detect.bin")).expect("the shipped table is whole")
    }
}

impl Detector {
    /// A detector with any table. Nothing if it is damaged.
    pub(crate) fn from_bytes(bytes: &'static [u8]) -> Option<Self> {
        let Stored { languages, words, .. } = postcard::from_bytes(bytes).ok()?;
        Some(Self { languages, classifier: WordClassifier::new(&words)?, units: Units::default() })
    }

    /// The likeliest of the shipped languages. A short text with no word of another is taken for English.
    pub fn detect(&mut self, text: &str) -> &'static str {
        let names: Vec<&str> = self.languages.iter().map(|language| language.name).collect();
        names[self.choose(text, names.iter().copied())]
    }

    /// The index of the likeliest of some languages. A short text with no word of any goes to the first, and nothing
    /// else depends on their order.
    pub fn choose<'a>(&mut self, text: &str, languages: impl IntoIterator<Item = &'a str>) -> usize {
        self.choose_in_thread(&[text], 0, languages)
    }

    /// The same for `thread[place]`, where `thread` is in order of time. A short message with no word but English
    /// ones goes with its neighbours.
    pub fn choose_in_thread<'a>(
        &mut self,
        thread: &[impl AsRef<str>],
        place: usize,
        languages: impl IntoIterator<Item = &'a str>,
    ) -> usize {
        let mut evidence = Evidence { words: 0, tallies: vec![Tally::default(); self.languages.len()] };
        self.read(thread[place].as_ref(), &mut evidence);
        evidence.tallies[ENGLISH].log_likelihood += ENGLISH_PRIOR;
        let is_foreign = evidence.tallies[ENGLISH + 1..].iter().any(|tally| tally.has_word || tally.in_script > 0);
        if evidence.words <= SHORT && !is_foreign {
            let nearby = place.saturating_sub(NEIGHBOURS)..thread.len().min(place + NEIGHBOURS + 1);
            nearby.filter(|&other| other != place).for_each(|other| self.read(thread[other].as_ref(), &mut evidence));
        }
        let (mut best, mut best_rank) = (0, None);
        for (index, name) in languages.into_iter().enumerate() {
            let rank = Some(self.rank(name, &evidence));
            if rank > best_rank {
                (best, best_rank) = (index, rank);
            }
        }
        best
    }

    /// What speaks for a language, the weightiest first: its script, its words, and being able to read the words at all.
    fn rank(&self, name: &str, Evidence { words, tallies }: &Evidence) -> (usize, Option<f32>, bool) {
        let Some(index) = self.languages.iter().position(|language| language.name == name) else {
            return Default::default();
        };
        let Tally { in_script, has_word, log_likelihood } = tallies[index];
        let (is_classified, has_any_word) =
            (index + 1 < self.classifier.classes(), tallies.iter().any(|tally| tally.has_word));
        let may_be = is_classified && (has_word || *words > SHORT || (index == ENGLISH && has_any_word));
        // Such languages borrow English words freely, and English borrows none of their letters.
        let in_script = if 2 * in_script > *words { in_script } else { 0 };
        (in_script, may_be.then_some(log_likelihood), is_classified && has_any_word)
    }

    fn read(&mut self, text: &str, evidence: &mut Evidence) {
        self.units.split(&text[..text.floor_char_boundary(BYTES_READ)], Segmentation::Syllables);
        for (word, case) in words(&self.units) {
            if let Some(index) = self.languages.iter().position(|language| language.writes(word)) {
                evidence.tallies[index].in_script += 1;
                continue;
            }
            evidence.words += 1;
            let probabilities = self.classifier.probabilities(word);
            let (neutral, english) = (probabilities[NEUTRAL], probabilities[ENGLISH + 1]);
            for (index, &own) in probabilities[NEUTRAL + 1..].iter().enumerate() {
                let (tally, share) = (&mut evidence.tallies[index], self.languages[index].english_share);
                let share = if index == ENGLISH { share } else { share.max(LEAST_ENGLISH_SHARE) };
                let likelihood = (1.0 - share - NEUTRAL_SHARE) * own + share * english + NEUTRAL_SHARE * neutral;
                tally.log_likelihood += (likelihood + LEAST_LIKELIHOOD).ln();
                tally.has_word |= word.len() > 1 && is_word_of(index, probabilities, case);
            }
        }
    }
}

impl Language<'_> {
    /// Whether a word is in its own script.
    fn writes(&self, word: &str) -> bool {
        let letter = word.chars().next().map_or(0, u32::from);
        self.script.iter().any(|&[first, last]| (first..=last).contains(&letter))
    }
}

/// The words of a text, folded, with their case. The letters of `3pm` or `10km` are written so in any language.
fn words(units: &Units) -> impl Iterator<Item = (&str, Case)> {
    let follows_digit =
        |index: usize| index > 0 && units[index].gap == Gap::None && units[index - 1].kind == UnitKind::Number;
    (0..units.len())
        .filter(move |&index| {
            units[index].kind == UnitKind::Word && !(follows_digit(index) && units.word(index).is_ascii())
        })
        .map(|index| (units.word(index), units[index].case))
}

/// Whether a word with these probabilities is clearly one of the language with this index.
fn is_word_of(language: usize, probabilities: &[f32], case: Case) -> bool {
    let own = probabilities[language + 1];
    if language == ENGLISH {
        return own > 0.5;
    }
    let clear_odds = if case == Case::Title { CLEAR_ODDS_OF_CAPITALISED } else { CLEAR_ODDS };
    own > clear_odds * (probabilities[NEUTRAL] + probabilities[ENGLISH + 1])
}

#[cfg(test)]
mod tests;
