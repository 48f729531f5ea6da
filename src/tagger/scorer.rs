//! Adds up the weights of a text's features.

use wide::i16x16;

use super::rows::{Batch, Rows, add_rows};
use super::word_cache::{WORD_ROWS, WordCache};
use crate::format::hash;
use crate::tagger::features::{Evidence, PASSAGE, REACH, WINDOW};
use crate::tagger::lists::ClassId;

/// What scoring keeps from one text to the next.
#[derive(Debug, Default)]
pub(super) struct Scorer {
    cache: WordCache,
    /// The class of each unit of the text at hand.
    classes: Vec<ClassId>,
    batch: Box<Batch>,
}

impl Scorer {
    /// Fills `scores` with a row for each unit, and [`REACH`] more at each end.
    pub fn score(&mut self, evidence: Evidence, rows: &Rows, scores: &mut Vec<i16x16>) {
        let count = evidence.units.len();
        scores.clear();
        scores.resize((count + 2 * REACH) * rows.blocks, i16x16::ZERO);
        self.classes.clear();
        for first in (0..count).step_by(PASSAGE) {
            self.add_words(evidence, first, rows, &mut scores[first * rows.blocks..]);
        }
        let Self { classes, batch, .. } = self;
        evidence.context_features(classes, &mut |unit, template, value| {
            batch.push(hash::key(template.hash(value)), unit, rows, scores);
        });
        batch.flush(rows, scores);
    }

    /// Adds what the words of the passage from unit `first` say by themselves. `scores` start with that unit's window.
    fn add_words(&mut self, evidence: Evidence, first: usize, rows: &Rows, scores: &mut [i16x16]) {
        let (blocks, mut places) = (rows.blocks, [0; PASSAGE]);
        let places = &mut places[..PASSAGE.min(evidence.units.len() - first)];
        self.cache.make_room(places.len(), rows);
        for (unit, place) in (first..).zip(&mut *places) {
            let class;
            (*place, class) = self.cache.find(evidence.word(unit), rows);
            self.classes.push(class);
        }
        let sums = self.cache.sums(rows);
        let rows_at = |place: usize| sums[place * WORD_ROWS * blocks..][..WORD_ROWS * blocks].split_at(WINDOW * blocks);
        for (unit, &place) in places.iter().enumerate() {
            add_rows(&mut scores[unit * blocks..], rows_at(place).0);
        }
        for block in 0..blocks {
            let topic = places.iter().fold(i16x16::ZERO, |sum, &place| sum.saturating_add(rows_at(place).1[block]));
            for unit in REACH..REACH + places.len() {
                scores[unit * blocks + block] = scores[unit * blocks + block].saturating_add(topic);
            }
        }
    }
}
