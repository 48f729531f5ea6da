//! The tagger: one linear model over hashed features, with a score for each tag after each other.
//!
//! Every learner gives this same table. Scores are whole numbers, so that native code and wasm agree exactly.

mod best_path;
pub mod classifier;
#[cfg(feature = "train")]
pub mod example;
pub mod features;
mod lanes;
pub mod lists;
pub mod marginals;
mod rows;
mod scorer;
pub mod tags;
#[cfg(test)]
mod tests;
pub mod weights;
mod word_cache;

use std::ops::Range;

use wide::{f32x16, i16x16, i32x16};

use crate::tagger::features::{Evidence, REACH};
use crate::tagger::tags::{Tag, TagSet};
use best_path::Transitions;
use lanes::{all_f32, all_i16};
use marginals::{Chain, Marginals};
use rows::Rows;
use scorer::Scorer;
use weights::{SCALE, Weights};

/// How many tags are scored at once. A *row* holds a score for every tag, in as many *blocks* of these as it takes.
pub const LANES: usize = 16;
/// Where `O` leads by this many nats, taking it for certain seldom moves a confidence in its third decimal.
const CLEAR_LEAD: i16 = 9 * SCALE as i16;

/// A tagger, ready to run.
#[derive(Clone, Debug)]
pub struct Tagger {
    rows: Rows,
    transitions: Transitions,
    chain: Chain,
}

/// What a tagger made of one text. Reuse it with the same tagger, and tagging allocates nothing.
#[derive(Debug, Default)]
pub struct Tagging {
    scorer: Scorer,
    /// A row for each unit, and [`REACH`] more at each end.
    scores: Vec<i16x16>,
    paths: Vec<i16x16>,
    marginals: Marginals,
    /// A row for each unit, and whether it is worked out yet. The second is empty until one is asked for.
    probabilities: Vec<f32x16>,
    has_marginals: Vec<bool>,
    blocks: usize,
    /// The best tag of each unit.
    pub tags: Vec<Tag>,
}

impl Tagging {
    /// The score of each tag at a unit.
    #[cfg(feature = "train")]
    pub fn scores(&self, unit: usize) -> &[i16] {
        bytemuck::cast_slice(&self.scores[(REACH + unit) * self.blocks..][..self.blocks])
    }

    /// The probability of each tag at a unit, once [`Tagger::compute_marginals`] has worked them out.
    #[inline]
    pub fn probabilities(&self, unit: usize) -> &[f32] {
        debug_assert!(self.has_marginals[unit]);
        bytemuck::cast_slice(&self.probabilities[unit * self.blocks..][..self.blocks])
    }

    /// Whether a unit is so surely outside any entity that what stands before it says nothing of what stands after.
    pub fn divides(&self, unit: usize) -> bool {
        let rows = &self.paths[unit * self.blocks..self.tags.len().min(unit + 2) * self.blocks];
        let near_best = |row: &i16x16| row.simd_gt(all_i16(-CLEAR_LEAD)).to_bitmask().count_ones() as usize;
        self.tags[unit] == Tag::OUTSIDE && rows.iter().map(near_best).sum::<usize>() * self.blocks == rows.len()
    }
}

impl Tagger {
    /// Unpacks stored weights, unless they are damaged.
    pub fn new(weights: &Weights, tags: &TagSet) -> Option<Self> {
        let tag_count = tags.count();
        if weights.transitions.len() != tag_count * tag_count {
            return None;
        }
        let transitions = Transitions::new(&weights.transitions, tag_count);
        let mut chain = Chain::default();
        chain.set(tag_count, transitions.rows.iter().map(in_nats));
        Some(Self { rows: Rows::new(weights, tag_count)?, transitions, chain })
    }

    /// Finds the best tags of a text.
    pub fn tag(&self, evidence: Evidence, tagging: &mut Tagging) {
        let Tagging { scorer, scores, paths, tags, has_marginals, .. } = tagging;
        let blocks = self.rows.blocks;
        tagging.blocks = blocks;
        scorer.score(evidence, &self.rows, scores);
        best_path::find(&scores[REACH * blocks..scores.len() - REACH * blocks], &self.transitions, paths, tags);
        has_marginals.clear();
    }

    /// Works out the probabilities at some units of the text that was last tagged, if that is not done yet. Only the
    /// uncertain stretches that hold them are solved.
    pub fn compute_marginals(&self, tagging: &mut Tagging, units: Range<usize>) {
        let (count, blocks) = (tagging.tags.len(), self.rows.blocks);
        if tagging.has_marginals.is_empty() {
            tagging.has_marginals.resize(count, false);
            tagging.probabilities.resize(count * blocks, f32x16::ZERO);
        }
        for unit in units {
            if tagging.has_marginals[unit] {
                continue;
            }
            let (mut start, mut end) = (unit, unit + 1);
            if !tagging.divides(unit) {
                while start > 0 && !tagging.divides(start - 1) {
                    start -= 1;
                }
                while end < count && !tagging.divides(end) {
                    end += 1;
                }
            }
            let Tagging { scores, marginals, probabilities, has_marginals, .. } = tagging;
            marginals.load(&self.chain, scores[REACH * blocks..][start * blocks..end * blocks].iter().map(in_nats));
            marginals.solve(&self.chain, |_, _| {});
            probabilities[start * blocks..end * blocks].copy_from_slice(marginals.rows());
            has_marginals[start..end].fill(true);
        }
    }
}

#[inline]
fn in_nats(scores: &i16x16) -> f32x16 {
    f32x16::from_i32x16(i32x16::from_i16x16(*scores)) * all_f32(1.0 / SCALE)
}
