//! The weights of a tagger that is being fitted. Of all the blocks that features and tags could have, few are ever
//! used, so the others take four bytes each.

use wide::f32x16;

use crate::tagger::LANES;

/// Blocks are allocated this many at a time, so that growing never copies them.
const CHUNK: usize = 1 << 10;
/// The slot of every block that is not in use. Its weights stay zero.
const UNUSED: u32 = 0;

/// A block of weights, with what FTRL keeps for them.
#[derive(Clone, Copy, Default)]
pub(super) struct Block {
    pub weights: f32x16,
    /// FTRL's *z*: the sum of the gradients, adjusted for the falling learning rate.
    pub gradient_sum: f32x16,
    /// The root of the summed squares of the gradients.
    pub gradient_norm: f32x16,
    /// The mean of the weights after each of the later passes.
    pub mean: f32x16,
}

/// A sparse table of blocks.
pub(super) struct Parameters {
    /// For each block of the table, its place in `chunks`.
    slots: Vec<u32>,
    chunks: Vec<Box<[Block]>>,
    used: usize,
    /// For each slot, 1 for each weight that may leave zero. Without it all may, and so may blocks not yet in use.
    mask: Option<Vec<f32x16>>,
}

impl Parameters {
    /// A table of so many blocks of zeros. If `free` is given, only the weights at those places can change.
    pub fn new(length: usize, free: Option<&[usize]>) -> Self {
        let mut parameters = Self { slots: vec![UNUSED; length], chunks: Vec::new(), used: 0, mask: None };
        parameters.allocate();
        if let Some(places) = free {
            let mut mask = vec![f32x16::ZERO];
            for same_block in places.chunk_by(|first, second| first / LANES == second / LANES) {
                parameters.slots[same_block[0] / LANES] = parameters.allocate();
                let mut lanes = [0.0; LANES];
                same_block.iter().for_each(|place| lanes[place % LANES] = 1.0);
                mask.push(f32x16::from_array(lanes));
            }
            parameters.mask = Some(mask);
        }
        parameters
    }

    /// A block, if it is in use.
    pub fn get(&self, index: usize) -> Option<&Block> {
        (self.slots[index] != UNUSED).then(|| self.at(self.slots[index]))
    }

    /// A block, and 1 for each of its weights that may change. One that is not in use is only given if it `is_wanted`.
    #[inline(always)]
    pub fn get_mut(&mut self, index: usize, is_wanted: bool) -> Option<(&mut Block, f32x16)> {
        if self.slots[index] == UNUSED {
            if !is_wanted || self.mask.is_some() {
                return None;
            }
            self.slots[index] = self.allocate();
        }
        let slot = self.slots[index] as usize;
        let is_free = self.mask.as_ref().map_or(f32x16::ONE, |mask| mask[slot]);
        Some((&mut self.chunks[slot / CHUNK][slot % CHUNK], is_free))
    }

    /// Adds the weights of the blocks from `first` on to `sums`.
    #[inline(always)]
    pub fn add_to(&self, sums: &mut [f32x16], first: usize) {
        sums.iter_mut().zip(&self.slots[first..]).for_each(|(sum, &slot)| *sum += self.at(slot).weights);
    }

    /// All the blocks that have memory.
    pub fn blocks_mut(&mut self) -> impl Iterator<Item = &mut Block> {
        self.chunks.iter_mut().flatten()
    }

    #[inline(always)]
    fn at(&self, slot: u32) -> &Block {
        &self.chunks[slot as usize / CHUNK][slot as usize % CHUNK]
    }

    #[cold]
    fn allocate(&mut self) -> u32 {
        if self.used == self.chunks.len() * CHUNK {
            self.chunks.push(vec![Block::default(); CHUNK].into());
        }
        self.used += 1;
        self.used as u32 - 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_wanted_or_free_blocks_get_memory() {
        let mut open = Parameters::new(1_000_000, None);
        assert!(open.get_mut(7, false).is_none());
        open.get_mut(7, true).unwrap().0.weights = f32x16::ONE;
        let mut sums = [f32x16::ZERO; 3];
        open.add_to(&mut sums, 6);
        assert_eq!((sums, open.chunks.len()), ([f32x16::ZERO, f32x16::ONE, f32x16::ZERO], 1));

        let mut masked = Parameters::new(10, Some(&[LANES + 1, LANES + 2]));
        assert!(masked.get_mut(0, true).is_none());
        assert_eq!(masked.get_mut(1, false).unwrap().1.as_array()[..4], [0.0, 1.0, 1.0, 0.0]);
    }
}
