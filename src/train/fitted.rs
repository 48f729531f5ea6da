//! Weights as a learner leaves them, and their way into a model: pruned to fit, and rounded.

use wide::f32x16;

use super::base;
use super::dataset::Dataset;
use crate::format::table::Packed;
use crate::tagger::LANES;
use crate::tagger::weights::{FORBIDDEN, SCALE, Weight, Weights};

/// Stored weights are multiples of this score.
const STEP: u8 = 2;

/// A tagger's weights in nats, laid out as a [`Dataset`]'s rows.
#[derive(Clone, Debug, Default)]
pub struct Fitted {
    /// The features' rows.
    pub rows: Vec<f32x16>,
    /// For each of those weights, how much the loss turns on it: the root of the summed squares of its gradients.
    pub leverage: Vec<f32x16>,
    /// For each tag, a row for the tags after it.
    pub transitions: Vec<f32x16>,
}

impl Fitted {
    /// The mean of one or more fits, which is steadier than any of them.
    pub fn mean(fits: Vec<Self>) -> Self {
        let mut fits = fits.into_iter();
        let mut mean = fits.next().unwrap_or_default();
        for (fit, count) in fits.zip(2u8..) {
            for (means, values) in [
                (&mut mean.rows, fit.rows),
                (&mut mean.leverage, fit.leverage),
                (&mut mean.transitions, fit.transitions),
            ] {
                means.iter_mut().zip(values).for_each(|(mean, value)| *mean += (value - *mean) / f32::from(count));
            }
        }
        mean
    }

    /// The least worth that a weight must have to be kept, if the weights are to be stored in `most_bytes`.
    pub fn least_worth(&self, dataset: &Dataset, most_bytes: usize) -> f32 {
        let fits = |least_worth: f32| self.stored(dataset, least_worth).features.size() <= most_bytes;
        if fits(0.0) {
            return 0.0;
        }
        let (mut low, mut high) = (1e-3f32, 1e5f32);
        for _ in 0..12 {
            let middle = (low * high).sqrt();
            *(if fits(middle) { &mut high } else { &mut low }) = middle;
        }
        high
    }

    /// For each weight, 1 if it has this worth, and otherwise 0.
    pub fn mask(&self, least_worth: f32) -> Vec<f32x16> {
        (0..self.rows.len()).map(|block| self.kept(block, least_worth) & f32x16::ONE).collect()
    }

    /// The weights of at least this worth, as a model stores them.
    pub fn stored(&self, dataset: &Dataset, least_worth: f32) -> Weights {
        let (blocks, tag_count) = (dataset.blocks(), dataset.tags.count());
        let (mut weights, mut features) = (Vec::new(), Vec::new());
        for feature in &dataset.features {
            let (start, mut worth) = (weights.len(), 0.0);
            for (index, row) in (feature.row as usize..).zip(feature.template.window()) {
                for (block, first_tag) in (index * blocks..).zip((0..tag_count).step_by(LANES)) {
                    let kept = self.kept(block, least_worth).to_bitmask();
                    for lane in (0..LANES.min(tag_count - first_tag))
                        .take_while(|lane| kept >> lane != 0)
                        .filter(|lane| kept >> lane & 1 == 1)
                    {
                        let steps =
                            (self.rows[block].as_array()[lane] * SCALE / f32::from(STEP)).round().clamp(-999.0, 999.0);
                        weights.push(Weight {
                            row: row as u8,
                            tag: (first_tag + lane) as u8,
                            score: steps as i16 * i16::from(STEP),
                        });
                        worth += self.worth(block).as_array()[lane];
                    }
                }
            }
            if weights.len() > start {
                features.push((worth, feature.key, start..weights.len()));
            }
        }
        features.sort_by(|first, second| second.0.total_cmp(&first.0));
        let key_bits = Packed::key_bits_for(features.len());
        let transitions = bytemuck::cast_slice::<_, f32>(&self.transitions)
            .chunks_exact(blocks * LANES)
            .flat_map(|row| &row[..tag_count]);
        let transitions = transitions.map(|score| ((score * SCALE).round() as i16).max(FORBIDDEN)).collect();
        let features = features.into_iter().map(|(_, key, range)| (key, &weights[range]));
        match &dataset.base {
            Some(base) => base::add(base, features, STEP, transitions),
            None => Weights::new(features.collect(), key_bits, STEP, transitions),
        }
    }

    /// About how much the loss would grow without each weight.
    fn worth(&self, block: usize) -> f32x16 {
        self.rows[block].abs() * self.leverage[block]
    }

    fn kept(&self, block: usize, least_worth: f32) -> f32x16 {
        let survives_rounding = self.rows[block].abs().simd_gt(f32x16::splat(0.5 * f32::from(STEP) / SCALE));
        survives_rounding & self.worth(block).simd_ge(f32x16::splat(least_worth))
    }
}
