//! A tagger's weights unpacked into rows, and how they are looked up: many at a time, so that the waits for memory
//! overlap.

use wide::{i16x16, u32x8};

use super::LANES;
use super::lanes::all_u32;
use super::weights::Weights;
use crate::format::table::{BloomFilter, KeyTable};
use crate::tagger::features::WINDOW;

/// No model unpacks to more blocks than this, which take 512 MB.
const MOST_BLOCKS: usize = 1 << 24;
/// How many features are looked up together.
const BATCH: usize = 128;

/// Every feature's weights as whole rows, from the first unit that it bears on to the last.
#[derive(Clone, Debug)]
pub(super) struct Rows {
    pub blocks: usize,
    /// For each key: where its rows start, then three bits for its first row and three for how many it has.
    table: KeyTable,
    filter: BloomFilter,
    rows: Vec<i16x16>,
}

impl Rows {
    pub fn new(weights: &Weights, tag_count: usize) -> Option<Self> {
        let blocks = tag_count.div_ceil(LANES);
        let mut rows = Vec::new();
        let table = weights.features.unpack(|reader| {
            let (start, mut first_row, mut row_count) = (rows.len(), None, 0);
            weights.read_feature(reader, tag_count, |weight| {
                let row = usize::from(weight.row - *first_row.get_or_insert(weight.row));
                if row >= row_count {
                    row_count = row + 1;
                    rows.resize(start + row_count * blocks, i16x16::ZERO);
                }
                let tag = usize::from(weight.tag);
                rows[start + row * blocks + tag / LANES].as_mut_array()[tag % LANES] = weight.score;
            })?;
            let found = start << 6 | usize::from(first_row?) << 3 | row_count;
            (start < MOST_BLOCKS && row_count <= WINDOW).then_some(found as u32)
        })?;
        Some(Self { blocks, filter: BloomFilter::of(&table), table, rows })
    }
}

/// Features whose rows are yet to be added.
#[derive(Debug)]
pub(super) struct Batch {
    count: usize,
    /// Each feature's key, and the row of scores at which its window starts.
    features: [(u32, u32); BATCH],
    /// For each row that they have, where it is added, and where it is.
    targets: [u32; BATCH * 8],
    sources: [u32; BATCH * 8],
}

impl Default for Batch {
    fn default() -> Self {
        Self { count: 0, features: [(0, 0); BATCH], targets: [0; BATCH * 8], sources: [0; BATCH * 8] }
    }
}

impl Batch {
    #[inline(always)]
    pub fn push(&mut self, key: u32, window: usize, rows: &Rows, scores: &mut [i16x16]) {
        self.features[self.count % BATCH] = (key, window as u32);
        // Most features have no weights. The next one then takes the place, which needs no branch.
        self.count += usize::from(rows.filter.passes(key));
        if self.count == BATCH {
            self.flush(rows, scores);
        }
    }

    /// Adds the rows. Each step is a loop of its own, with no branch that depends on what was found.
    #[inline(never)]
    pub fn flush(&mut self, Rows { blocks, table, rows, .. }: &Rows, scores: &mut [i16x16]) {
        let features = &mut self.features[..std::mem::take(&mut self.count)];
        for feature in &mut *features {
            feature.0 = table.get(feature.0);
        }
        let (steps, mut total) = (u32x8::from_array([0, 1, 2, 3, 4, 5, 6, 7]), 0);
        for &(found, window) in &*features {
            let (source, target, count) = (found >> 6, window + (found >> 3 & 7), found as usize & 7);
            if *blocks > 1 {
                let scores = scores.get_mut(target as usize * blocks..).unwrap_or_default();
                add_rows(scores, &rows[source as usize..][..count * blocks]);
                continue;
            }
            self.targets[total..total + 8].copy_from_slice((all_u32(target) + steps).as_array());
            self.sources[total..total + 8].copy_from_slice((all_u32(source) + steps).as_array());
            total += count;
        }
        for index in 0..total {
            // A key that is taken for another's can reach past the last unit.
            if let Some(score) = scores.get_mut(self.targets[index] as usize) {
                *score = score.saturating_add(rows[self.sources[index] as usize]);
            }
        }
    }
}

#[inline(always)]
pub(super) fn add_rows(scores: &mut [i16x16], rows: &[i16x16]) {
    for index in 0..rows.len().min(scores.len()) {
        scores[index] = scores[index].saturating_add(rows[index]);
    }
}
