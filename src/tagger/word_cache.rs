//! The words seen lately, each with the sum of its own features' rows. A word has some thirty such features, and most
//! words come again.

use wide::i16x16;

use super::rows::{Batch, Rows};
use crate::format::hash;
use crate::tagger::features::{WINDOW, Word};
use crate::tagger::lists::ClassId;

/// The rows of a word: those of its window, and one for its topic.
pub(super) const WORD_ROWS: usize = WINDOW + 1;
/// The rows of all the words take at most so many blocks, or 4 MB.
const MOST_BLOCKS: usize = 1 << 17;
/// Four times as many slots as there can be words, so that few are ever shared.
const SLOT_BITS: u32 = 16;
const FREE: u16 = 0;

#[derive(Debug, Default)]
pub(super) struct WordCache {
    /// An open-addressed table of places in `words`, counted from 1.
    slots: Vec<u16>,
    /// Each word's fingerprint and class, in order of first sight, which keeps the common ones close together.
    words: Vec<(u64, ClassId)>,
    sums: Vec<i16x16>,
    batch: Box<Batch>,
}

impl WordCache {
    /// Makes sure that so many more words fit. The earliest stay, since they tend to be the commonest.
    pub fn make_room(&mut self, count: usize, rows: &Rows) {
        let size = WORD_ROWS * rows.blocks;
        if !self.slots.is_empty() && self.sums.len() + count * size <= MOST_BLOCKS {
            return;
        }
        self.words.truncate(self.words.len() / 2);
        self.sums.truncate(self.words.len() * size);
        self.sums.reserve_exact(MOST_BLOCKS - self.sums.len());
        self.slots = vec![FREE; 1 << SLOT_BITS];
        for place in 0..self.words.len() {
            let slot = self.slot(self.words[place].0);
            self.slots[slot] = place as u16 + 1;
        }
    }

    /// A word's place and class. Its rows are whole only after [`Self::sums`].
    #[inline(always)]
    pub fn find(&mut self, word: Word, rows: &Rows) -> (usize, ClassId) {
        let slot = self.slot(word.fingerprint());
        if self.slots[slot] == FREE {
            self.insert(slot, word, rows);
        }
        let place = usize::from(self.slots[slot]) - 1;
        (place, self.words[place].1)
    }

    /// [`WORD_ROWS`] rows for each place.
    pub fn sums(&mut self, rows: &Rows) -> &[i16x16] {
        self.batch.flush(rows, &mut self.sums);
        &self.sums
    }

    /// The slot that holds a word, or else the free one where it would go.
    #[inline(always)]
    fn slot(&self, fingerprint: u64) -> usize {
        let mut slot = (fingerprint >> (u64::BITS - SLOT_BITS)) as u16;
        let word_at = |slot: u16| self.words.get(usize::from(self.slots[usize::from(slot)]).wrapping_sub(1));
        while word_at(slot).is_some_and(|word| word.0 != fingerprint) {
            slot = slot.wrapping_add(1);
        }
        slot.into()
    }

    #[cold]
    fn insert(&mut self, slot: usize, word: Word, rows: &Rows) {
        let Self { slots, words, sums, batch } = self;
        let window = words.len() * WORD_ROWS;
        sums.resize((window + WORD_ROWS) * rows.blocks, i16x16::ZERO);
        let class =
            word.features(&mut |template, value| batch.push(hash::key(template.hash(value)), window, rows, sums));
        words.push((word.fingerprint(), class));
        slots[slot] = words.len() as u16;
    }
}
