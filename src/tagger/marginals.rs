//! The probability of each tag at each unit, over all sequences of tags (forward-backward).

use wide::f32x16;

use super::LANES;
use super::lanes::all_f32;

/// A tag is never less likely at a unit, by its own score, than *e* to the minus this. It keeps products from
/// vanishing, and floats out of their slow range.
const DEEPEST: f32 = 25.0;
/// A transition with a lower score is impossible.
const IMPOSSIBLE: f32 = -80.0;

/// What each tag after each other multiplies the odds of a sequence by.
#[derive(Clone, Debug, Default)]
pub struct Chain {
    tag_count: usize,
    /// For each tag, a row for the tags after it.
    from: Vec<f32x16>,
    /// For each tag, a row for the tags before it.
    into: Vec<f32x16>,
    /// A row with 0 for each tag, and very much less for the lanes beyond them.
    padding: Vec<f32x16>,
}

impl Chain {
    /// Takes the scores, in nats, of the tags after each tag in turn.
    pub fn set(&mut self, tag_count: usize, scores: impl Iterator<Item = f32x16>) {
        let width = tag_count.next_multiple_of(LANES);
        self.tag_count = tag_count;
        self.from.clear();
        self.from
            .extend(scores.map(|score| score.simd_gt(all_f32(IMPOSSIBLE)) & odds(score.fast_min(all_f32(DEEPEST)))));
        self.into.clear();
        self.into.resize(self.from.len(), f32x16::ZERO);
        let (from, into): (&[f32], &mut [f32]) =
            (bytemuck::cast_slice(&self.from), bytemuck::cast_slice_mut(&mut self.into));
        for (before, row) in from.chunks_exact(width).enumerate() {
            (0..tag_count).for_each(|after| into[after * width + before] = row[after]);
        }
        self.padding.clear();
        self.padding.resize(self.blocks(), f32x16::ZERO);
        bytemuck::cast_slice_mut(&mut self.padding)[tag_count..].fill(f32::MIN);
    }

    /// For each tag, a row with the factor of each tag after it.
    pub fn factors(&self) -> &[f32x16] {
        &self.from
    }

    fn blocks(&self) -> usize {
        self.tag_count.div_ceil(LANES)
    }
}

/// *e* to the power of scores of at most [`DEEPEST`], to five digits. It is several times as fast as `exp`, and the
/// same on every machine.
#[inline(always)]
fn odds(score: f32x16) -> f32x16 {
    // Adding this rounds to a whole number, and leaves that number in the lowest bits.
    const ROUNDER: f32x16 = f32x16::splat((3 << 22) as f32);
    const SERIES: [f32; 4] = [0.693_121, 0.240_223_5, 0.055_921_98, 0.009_666_368];
    let power = score.fast_max(all_f32(-DEEPEST)) * all_f32(std::f32::consts::LOG2_E);
    let whole = power + ROUNDER;
    let rest = power - (whole - ROUNDER);
    let term = |index: usize, higher: f32x16| (higher + all_f32(SERIES[index])) * rest;
    let near_one = term(0, term(1, term(2, rest * all_f32(SERIES[3])))) + f32x16::ONE;
    f32x16::from_bits(near_one.to_bits() + (whole.to_bits() << 23))
}

/// The probabilities of one text. Reuse it, and solving allocates nothing.
#[derive(Debug, Default)]
pub struct Marginals {
    blocks: usize,
    /// A row for each unit: what each tag multiplies the odds of a sequence by there. Zero rules a tag out.
    pub odds: Vec<f32x16>,
    /// A row for the `O` before the text, then one for each unit.
    probabilities: Vec<f32x16>,
    /// Two rows for the backward pass.
    scratch: Vec<f32x16>,
}

impl Marginals {
    /// Takes a row of scores, in nats, for each unit.
    pub fn load(&mut self, chain: &Chain, scores: impl Iterator<Item = f32x16>) {
        self.blocks = chain.blocks();
        self.odds.clear();
        self.odds.extend(scores);
        for row in self.odds.chunks_exact_mut(self.blocks) {
            let padded = row.iter().zip(&chain.padding).map(|(&score, &padding)| score + padding);
            let highest = all_f32(padded.fold(all_f32(f32::MIN), f32x16::fast_max).fast_reduce_max());
            row.iter_mut().for_each(|score| *score = odds((*score - highest).fast_min(f32x16::ZERO)));
        }
    }

    /// Takes the odds that another has loaded.
    #[cfg(feature = "train")]
    pub fn clone_odds(&mut self, other: &Self) {
        self.blocks = other.blocks;
        self.odds.clone_from(&other.odds);
    }

    /// A row of probabilities for each unit, once solved.
    pub fn rows(&self) -> &[f32x16] {
        &self.probabilities[self.blocks..]
    }

    /// Works out the probabilities.
    ///
    /// `on_pair` is called for each pair of neighbours, the `O` at each end included, with a row for each. Their
    /// product and the chain's factor give the probability of any two tags there.
    pub fn solve(&mut self, chain: &Chain, on_pair: impl FnMut(&[f32], &[f32x16])) {
        match self.blocks {
            1 => self.solve_in_blocks(1, chain, on_pair),
            blocks => self.solve_in_blocks(blocks, chain, on_pair),
        }
    }

    #[inline(always)]
    fn solve_in_blocks(&mut self, blocks: usize, chain: &Chain, mut on_pair: impl FnMut(&[f32], &[f32x16])) {
        let Self { odds, probabilities, scratch, .. } = self;
        for (rows, length) in [(&mut *probabilities, odds.len() + blocks), (&mut *scratch, 2 * blocks)] {
            rows.clear();
            rows.resize(length, f32x16::ZERO);
            rows[0].as_mut_array()[0] = 1.0;
        }
        for (unit, odds) in odds.chunks_exact(blocks).enumerate() {
            let (before, row) = probabilities[unit * blocks..][..2 * blocks].split_at_mut(blocks);
            multiply(before, &chain.from, row);
            let scale = inverse_product(row, odds);
            row.iter_mut().zip(odds).for_each(|(tags, &odds)| *tags *= odds * scale);
        }
        // `after` weighs each tag of the next unit by all that follows from it, and `here` each tag of this one.
        let (after, here) = scratch[..2 * blocks].split_at_mut(blocks);
        for (position, row) in probabilities.chunks_exact_mut(blocks).enumerate().rev() {
            multiply(after, &chain.into, here);
            let scale = inverse_product(row, here);
            after.iter_mut().for_each(|tags| *tags *= scale);
            on_pair(bytemuck::cast_slice(row), after);
            let Some(unit) = position.checked_sub(1) else { break };
            for block in 0..blocks {
                row[block] *= here[block] * scale;
                after[block] = odds[unit * blocks + block] * here[block] * scale;
            }
        }
    }
}

/// A row times a matrix.
#[inline(always)]
fn multiply(row: &[f32x16], matrix: &[f32x16], product: &mut [f32x16]) {
    let blocks = product.len();
    for (block, product) in product.iter_mut().enumerate() {
        let terms = bytemuck::cast_slice::<_, f32>(row).iter().zip(matrix.chunks_exact(blocks));
        *product = terms.fold(f32x16::ZERO, |sum, (&value, factors)| sum + all_f32(value) * factors[block]);
    }
}

/// One over the inner product of two rows.
#[inline(always)]
fn inverse_product(first: &[f32x16], second: &[f32x16]) -> f32x16 {
    let sum = first.iter().zip(second).fold(f32x16::ZERO, |sum, (&first, &second)| sum + first * second);
    all_f32(1.0 / sum.reduce_add().max(1e-30))
}
