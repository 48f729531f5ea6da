//! Adds up the weights of a text's features.

use wide::i16x16;

use super::rows::{Batch, Rows, add_rows};
use crate::format::hash;
use crate::tagger::features::{Evidence, PASSAGE, REACH, Sink, Template, WINDOW, Word};
use crate::tagger::lists::ClassId;

/// The cache has two to the power of this many slots, and is emptied when half are taken.
const CACHE_BITS: u32 = 15;
const SLOTS: usize = 1 << CACHE_BITS;
/// The rows that the cache keeps for a word: those of its window, and one for its topic.
const WORD_ROWS: usize = WINDOW + 1;

/// What scoring keeps from one text to the next.
#[derive(Debug, Default)]
pub(super) struct Memory {
    /// The cache of words seen lately: a word has some thirty features of its own, and most words come again.
    /// A slot has a word's fingerprint, or 0; its class; and where its summed rows are in `word_rows`.
    slots: Vec<(u64, ClassId, u32)>,
    word_rows: Vec<i16x16>,
    /// The units whose words are yet to be added, each with where its rows are.
    words: Vec<(u32, u32)>,
    /// A row for each passage of the text at hand: the sum of its words' topics.
    topics: Vec<i16x16>,
    batch: Box<Batch>,
}

/// Fills `scores` with a row for each unit, and [`REACH`] more at each end.
pub(super) fn score(evidence: Evidence, rows: &Rows, memory: &mut Memory, scores: &mut Vec<i16x16>) {
    let (count, blocks) = (evidence.units.len(), rows.blocks);
    for (buffer, length) in [(&mut *scores, count + 2 * REACH), (&mut memory.topics, count.div_ceil(PASSAGE))] {
        buffer.clear();
        buffer.resize(length * blocks, i16x16::ZERO);
    }
    memory.slots.resize(SLOTS, Default::default());
    // Reading each word's slot once, all together, brings them near before each is needed.
    let homes = evidence.units.iter().map(|unit| memory.slots[home(Word::fingerprint_of(unit))].2);
    std::hint::black_box(homes.fold(0, |all, start| all | start));
    let mut scorer = Scorer { rows, memory, scores };
    evidence.features(&mut scorer);
    scorer.add_waiting();
    for unit in 0..count {
        add_rows(&mut scores[(REACH + unit) * blocks..], &memory.topics[unit / PASSAGE * blocks..][..blocks]);
    }
}

#[inline(always)]
fn home(fingerprint: u64) -> usize {
    (fingerprint >> (64 - CACHE_BITS)) as usize
}

struct Scorer<'a> {
    rows: &'a Rows,
    memory: &'a mut Memory,
    scores: &'a mut [i16x16],
}

impl Scorer<'_> {
    fn add_waiting(&mut self) {
        let (blocks, Memory { word_rows, words, topics, batch, .. }) = (self.rows.blocks, &mut *self.memory);
        batch.flush(self.rows, self.scores);
        for &(unit, start) in &*words {
            let (window, topic) = word_rows[start as usize..][..WORD_ROWS * blocks].split_at(WINDOW * blocks);
            add_rows(&mut self.scores[unit as usize * blocks..], window);
            add_rows(&mut topics[unit as usize / PASSAGE * blocks..], topic);
        }
        words.clear();
    }

    /// Sums a new word's rows into a free slot. A full cache is emptied instead, and the word must be sought again.
    #[cold]
    fn remember(&mut self, slot: usize, word: Word) {
        self.add_waiting();
        let (size, Memory { slots, word_rows, batch, .. }) = (WORD_ROWS * self.rows.blocks, &mut *self.memory);
        let start = word_rows.len();
        if start >= SLOTS / 2 * size {
            slots.fill(Default::default());
            return word_rows.clear();
        }
        word_rows.resize(start + size, i16x16::ZERO);
        let sums = &mut word_rows[start..];
        let class =
            word.features(&mut |template, value| batch.push(hash::key(template.hash(value)), 0, self.rows, sums));
        batch.flush(self.rows, sums);
        slots[slot] = (word.fingerprint() | 1, class, start as u32);
    }
}

impl Sink for Scorer<'_> {
    #[inline(always)]
    fn add(&mut self, unit: usize, template: Template, value: u64) {
        self.memory.batch.push(hash::key(template.hash(value)), unit, self.rows, self.scores);
    }

    #[inline(always)]
    fn add_word(&mut self, unit: usize, word: Word) -> ClassId {
        let fingerprint = word.fingerprint() | 1;
        let home = home(fingerprint);
        let mut slot = home;
        loop {
            match self.memory.slots[slot] {
                (found, class, start) if found == fingerprint => {
                    self.memory.words.push((unit as u32, start));
                    return class;
                }
                (0, ..) => {
                    self.remember(slot, word);
                    slot = home;
                }
                _ => slot = (slot + 1) % SLOTS,
            }
        }
    }
}
