//! A tagger's weights unpacked into rows, and how they are looked up: many at a time, so that the waits for memory
//! overlap.

use wide::{i16x16, u32x8};

use super::LANES;
use super::lanes::{ByteLanes, all_i16, all_u32};
use super::weights::Weights;
use crate::format::table::{BloomFilter, KeyTable};

/// A feature's blocks are counted in so many bits. The rest of a `u32` says where they start.
const COUNT_BITS: u32 = 8;
/// How many features are looked up together.
const BATCH: usize = 256;
/// How many blocks of a feature are listed in one step.
const STRIDE: usize = 8;

/// Every feature's weights, as those blocks of its rows that are not all zero.
#[derive(Clone, Debug)]
pub(super) struct Rows {
    /// How many blocks a row has.
    pub blocks: usize,
    /// For each key, where its blocks start and how many they are.
    table: KeyTable,
    filter: BloomFilter,
    /// In multiples of `step`. A weight that is too large for a byte goes on in another block of the same place.
    weights: Vec<ByteLanes>,
    /// For each of those blocks, its place in its feature's window.
    places: Vec<u8>,
    step: i16,
}

impl Rows {
    pub fn new(stored: &Weights, tag_count: usize) -> Option<Self> {
        let blocks = tag_count.div_ceil(LANES);
        // A block has two or three weights, which are stored in about four bytes.
        let room = stored.features.size() / 2;
        let (mut weights, mut places) = (Vec::with_capacity(room), Vec::with_capacity(room));
        let table = stored.features.unpack(|reader| {
            let start = weights.len();
            stored.read_feature(reader, tag_count, |weight| {
                let (tag, mut rest) = (usize::from(weight.tag), weight.score / i16::from(stored.step.max(1)));
                let place = (usize::from(weight.row) * blocks + tag / LANES) as u8;
                let mut block = weights.len() - places[start..].iter().rev().take_while(|&&own| own == place).count();
                while rest != 0 {
                    if block == weights.len() {
                        weights.push(ByteLanes::default());
                        places.push(place);
                    }
                    let part = rest.clamp(i8::MIN.into(), i8::MAX.into());
                    weights[block].set(tag % LANES, part as i8);
                    (block, rest) = (block + 1, rest - part);
                }
            })?;
            let count = u8::try_from(weights.len() - start).ok()?;
            u32::try_from(start).ok()?.checked_mul(1 << COUNT_BITS).map(|start| start | u32::from(count))
        })?;
        Some(Self { blocks, filter: BloomFilter::of(&table), table, weights, places, step: stored.step.into() })
    }
}

/// Features whose rows are yet to be added.
#[derive(Debug)]
pub(super) struct Batch {
    count: usize,
    /// Each feature's key, and the row of scores at which its window starts.
    features: [(u32, u32); BATCH],
    /// For each block that they have, where its window starts, and where it is.
    windows: Vec<u32>,
    sources: Vec<u32>,
}

impl Default for Batch {
    fn default() -> Self {
        Self { count: 0, features: [(0, 0); BATCH], windows: Vec::new(), sources: Vec::new() }
    }
}

impl Batch {
    #[inline(always)]
    pub fn push(&mut self, key: u32, window: usize, rows: &Rows, scores: &mut [i16x16]) {
        self.features[self.count % BATCH] = (key, window as u32);
        self.count += 1;
        if self.count == BATCH {
            self.flush(rows, scores);
        }
    }

    /// Adds the rows. Each step is a loop of its own, with hardly a branch that depends on what was found.
    #[inline(never)]
    pub fn flush(&mut self, Rows { blocks, table, filter, weights, places, step }: &Rows, scores: &mut [i16x16]) {
        let mut kept = 0;
        // Most features have no weights. The next one then takes the place, which needs no branch.
        for index in 0..std::mem::take(&mut self.count) {
            let feature = self.features[index % BATCH];
            self.features[kept % BATCH] = feature;
            kept += usize::from(filter.passes(feature.0));
        }
        let (features, mut total) = (&mut self.features[..kept], 0);
        for (key, _) in &mut *features {
            *key = table.get(*key);
            total += usize::from(*key as u8);
        }
        if self.sources.len() < total + STRIDE {
            self.sources.resize(total + STRIDE, 0);
            self.windows.resize(total + STRIDE, 0);
        }
        let (offsets, mut end) = (u32x8::from_array([0, 1, 2, 3, 4, 5, 6, 7]), 0);
        for &(found, window) in &*features {
            let (mut next, mut source) = (end, found >> COUNT_BITS);
            end += usize::from(found as u8);
            loop {
                self.windows[next..next + STRIDE].copy_from_slice(all_u32(window * *blocks as u32).as_array());
                self.sources[next..next + STRIDE].copy_from_slice((all_u32(source) + offsets).as_array());
                (next, source) = (next + STRIDE, source + STRIDE as u32);
                if next >= end {
                    break;
                }
            }
        }
        let step = all_i16(*step);
        for (&window, &source) in self.windows.iter().zip(&self.sources[..total]) {
            // A key that is taken for another's can reach past the last unit.
            if let Some(score) = scores.get_mut(window as usize + usize::from(places[source as usize])) {
                *score = score.saturating_add(weights[source as usize].widen() * step);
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

#[cfg(all(test, feature = "train"))]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::tagger::weights::Weight;

    const TAGS: usize = 37;

    proptest! {
        #![proptest_config(crate::seeded(64))]

        #[test]
        fn a_feature_adds_just_its_weights_however_large(
            steps in prop::collection::btree_map((0u8..8, 0..TAGS as u8), prop_oneof![-999i16..0, 1i16..999], 1..60),
        ) {
            let weights = Vec::from_iter(steps.iter().map(|(&(row, tag), &steps)| Weight { row, tag, score: 2 * steps }));
            let rows = Rows::new(&Weights::new(vec![(7, &weights)], 32, 2, vec![0; TAGS * TAGS]), TAGS).unwrap();
            let (mut batch, mut scores) = (Batch::default(), vec![i16x16::ZERO; 9 * rows.blocks]);
            let mut expected = vec![0; scores.len() * LANES];
            for Weight { row, tag, score } in weights {
                expected[(1 + usize::from(row)) * rows.blocks * LANES + usize::from(tag)] = score;
            }
            batch.push(7, 1, &rows, &mut scores);
            batch.push(8, 0, &rows, &mut scores);
            batch.flush(&rows, &mut scores);
            prop_assert_eq!(bytemuck::cast_slice::<_, i16>(&scores), expected);
        }
    }
}
