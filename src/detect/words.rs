//! Tells how likely one word is to be of each language, or of none.

use serde::{Deserialize, Serialize};

use super::NEUTRAL;
use crate::format::hash;
use crate::format::table::{KeyTable, Packed};
use crate::tagger::classifier::{Classifier, STEPS};

/// Softens what spelling says, which is less often right about a rare word than it is sure.
const TEMPERATURE: f32 = 1.3;

/// The odds that a listed word which is a name too is meant as that. Only with a capital do they cast doubt on it.
const NAMESAKE_ODDS: f32 = 0.1;

/// A [`WordClassifier`] as it is stored.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct StoredWords {
    pub classes: u8,
    pub weights: Packed,
    /// The common words that the weights are unsure of or wrong about, each with a bit for every class that it has.
    pub exceptions: Packed,
}

/// Goes by a word's spelling, unless it is listed as an exception.
#[derive(Clone, Debug)]
pub(super) struct WordClassifier {
    by_spelling: Classifier,
    exceptions: KeyTable,
    scores: Vec<i32>,
    probabilities: Vec<f32>,
}

impl WordClassifier {
    /// Nothing if it is damaged.
    pub fn new(stored: &StoredWords) -> Option<Self> {
        let classes = usize::from(stored.classes);
        Some(Self {
            by_spelling: Classifier::new(&stored.weights, classes)?,
            exceptions: stored.exceptions.unpack(|reader| reader.gamma())?,
            scores: vec![0; classes],
            probabilities: vec![0.0; classes],
        })
    }

    pub fn classes(&self) -> usize {
        self.scores.len()
    }

    /// The probability of each class, for a folded word.
    pub fn probabilities(&mut self, word: &str) -> &[f32] {
        let listed = self.exceptions.get(key_of(word));
        self.scores.fill(0);
        if listed == 0 {
            features(word, |key| self.by_spelling.add(key, &mut self.scores));
        }
        let best = self.scores.iter().copied().max().unwrap_or_default();
        for (class, (odds, score)) in self.probabilities.iter_mut().zip(&self.scores).enumerate() {
            let is_possible = listed == 0 || listed >> class & 1 == 1;
            *odds = if is_possible { ((score - best) as f32 / (STEPS as f32 * TEMPERATURE)).exp() } else { 0.0 };
        }
        if listed != 0 {
            self.probabilities[NEUTRAL] *= NAMESAKE_ODDS;
        }
        let total: f32 = self.probabilities.iter().sum();
        self.probabilities.iter_mut().for_each(|odds| *odds /= total);
        &self.probabilities
    }
}

pub(super) fn key_of(word: &str) -> u32 {
    hash::key(hash::join(0, hash::bytes(word.as_bytes())))
}

/// Reports a key that every word has, and that of each run of two to four of its bytes, with a space at each end.
pub(super) fn features(word: &str, mut found: impl FnMut(u32)) {
    found(0);
    let mut last = u32::from(b' ');
    for byte in word.bytes().chain([b' ']) {
        last = last << 8 | u32::from(byte);
        for (length, run) in [(2, last & 0xffff), (3, last & 0xff_ffff), (4, last)] {
            if run >> (8 * length - 8) != 0 {
                found(hash::key(hash::join(length, run.into())));
            }
        }
    }
}
