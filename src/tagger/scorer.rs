//! Adds up the weights of a text's features.

use std::hint::select_unpredictable;

use wide::i16x16;

use super::LANES;
use super::weights::Weights;
use crate::features::{Evidence, PASSAGE, REACH, Sink, Template, WINDOW, Word};
use crate::hash;
use crate::lists::ClassId;
use crate::table::Table;

/// No model spreads out to more blocks than this, which take 512 MB.
const MOST_BLOCKS: usize = 1 << 24;
/// The cache holds two to the power of this many words.
const CACHE_BITS: u32 = 14;
/// The rows that the cache keeps for a word: those of its window, and one for its topic.
const WORD_ROWS: usize = WINDOW + 1;

/// Every feature's weights as whole rows, from the first unit that it bears on to the last.
#[derive(Clone, Debug)]
pub(super) struct Rows {
    pub blocks: usize,
    /// For each key: where its rows start, then three bits for its first row and three for how many it has.
    table: Table,
    /// The first is all zeros.
    rows: Vec<i16x16>,
}

impl Rows {
    pub fn new(weights: &Weights, tag_count: usize) -> Option<Self> {
        let blocks = tag_count.div_ceil(LANES);
        let mut rows = vec![i16x16::ZERO; blocks];
        let table = weights.features.spread(|reader| {
            let (start, mut first_row, mut row_count) = (rows.len(), None, 0);
            weights.read_feature(reader, tag_count, |weight| {
                let row = usize::from(weight.row - *first_row.get_or_insert(weight.row));
                row_count = row + 1;
                rows.resize(start + row_count * blocks, i16x16::ZERO);
                bytemuck::cast_slice_mut(&mut rows[start + row * blocks..])[usize::from(weight.tag)] = weight.score;
            })?;
            (start < MOST_BLOCKS && row_count <= WINDOW)
                .then_some((start << 6 | usize::from(first_row?) << 3 | row_count) as u32)
        })?;
        Some(Self { blocks, table, rows })
    }

    /// Adds a feature's rows to a window of scores.
    #[inline(never)]
    fn add(&self, template: Template, value: u64, window: &mut [i16x16]) {
        let found = self.table.get(hash::key(template.hash(value))) as usize;
        let (start, first_row, row_count) = (found >> 6, found >> 3 & 7, found & 7);
        if self.blocks > 1 {
            return add_rows(
                window.get_mut(first_row * self.blocks..).unwrap_or_default(),
                &self.rows[start..start + row_count * self.blocks],
            );
        }
        // Adding zeros for the rows that it lacks costs less than a branch that cannot be foreseen.
        let mut row = template.window().start.wrapping_sub(first_row);
        for score in &mut window[template.window()] {
            *score = score.saturating_add(self.rows[select_unpredictable(row < row_count, start.wrapping_add(row), 0)]);
            row = row.wrapping_add(1);
        }
    }
}

#[inline(always)]
fn add_rows(scores: &mut [i16x16], rows: &[i16x16]) {
    for (score, row) in scores.iter_mut().zip(rows) {
        *score = score.saturating_add(*row);
    }
}

/// The summed rows of words seen lately. A word has some thirty features of its own, and most words come again.
#[derive(Debug, Default)]
pub(super) struct WordCache {
    /// For each slot: its word's fingerprint and class, and where its window is in `windows`, counted from 1.
    slots: Vec<(u64, ClassId, u32)>,
    windows: Vec<i16x16>,
    /// A row for each passage of the text at hand: the sum of its words' topics.
    topics: Vec<i16x16>,
}

/// Fills `scores` with a row for each unit, and [`REACH`] more at each end.
pub(super) fn score(evidence: Evidence, rows: &Rows, cache: &mut WordCache, scores: &mut Vec<i16x16>) {
    let (count, blocks) = (evidence.units.len(), rows.blocks);
    for (buffer, length) in [(&mut *scores, count + 2 * REACH), (&mut cache.topics, count.div_ceil(PASSAGE))] {
        buffer.clear();
        buffer.resize(length * blocks, i16x16::ZERO);
    }
    cache.slots.resize(1 << CACHE_BITS, Default::default());
    evidence.features(&mut Scorer { rows, cache, scores });
    for unit in 0..count {
        add_rows(&mut scores[(REACH + unit) * blocks..], &cache.topics[unit / PASSAGE * blocks..][..blocks]);
    }
}

struct Scorer<'a> {
    rows: &'a Rows,
    cache: &'a mut WordCache,
    scores: &'a mut [i16x16],
}

impl Scorer<'_> {
    #[cold]
    fn remember(&mut self, slot: usize, word: Word) {
        let (size, WordCache { slots, windows, .. }) = (WORD_ROWS * self.rows.blocks, &mut *self.cache);
        let mut place = slots[slot].2 as usize;
        if place == 0 {
            windows.resize(windows.len() + size, i16x16::ZERO);
            place = windows.len() / size;
        }
        let window = &mut windows[(place - 1) * size..place * size];
        window.fill(i16x16::ZERO);
        let class = word.features(&mut |template, value| self.rows.add(template, value, window));
        slots[slot] = (word.fingerprint() | 1, class, place as u32);
    }
}

impl Sink for Scorer<'_> {
    #[inline]
    fn add(&mut self, unit: usize, template: Template, value: u64) {
        self.rows.add(template, value, &mut self.scores[unit * self.rows.blocks..]);
    }

    #[inline]
    fn add_word(&mut self, unit: usize, word: Word) -> ClassId {
        let fingerprint = word.fingerprint() | 1;
        let slot = (fingerprint >> (64 - CACHE_BITS)) as usize;
        if self.cache.slots[slot].0 != fingerprint {
            self.remember(slot, word);
        }
        let (blocks, (_, class, place)) = (self.rows.blocks, self.cache.slots[slot]);
        let rows = &self.cache.windows[(place as usize - 1) * WORD_ROWS * blocks..][..WORD_ROWS * blocks];
        let (window, topic) = rows.split_at(WINDOW * blocks);
        add_rows(&mut self.scores[unit * blocks..], window);
        add_rows(&mut self.cache.topics[unit / PASSAGE * blocks..], topic);
        class
    }
}
