//! Weights as a learner leaves them, and their way into a model: pruned to fit, and rounded.

use wide::f32x16;

use super::base;
use super::dataset::Dataset;
use super::independent::{lanes, lanes_mut};
use crate::format::table::Packed;
use crate::tagger::LANES;
use crate::tagger::weights::{FORBIDDEN, SCALE, Weight, Weights};

/// Stored weights are multiples of this score, or of the coarser one if they are pruned: more of them then fit.
const STEP: u8 = 2;
const PRUNED_STEP: u8 = 4;
/// No stored weight is more steps than this from zero.
const MOST_STEPS: f32 = 999.0;
/// See [`Packed::key_bits_for`].
const SPARE_BITS: u8 = 11;
/// A feature's key takes about as many bits as this many weights, so its weights must make up for that too.
const KEY_COST: f32 = 1.3;
/// The range in which the least saliency is sought, and how often that range is halved.
const SALIENCIES: (f32, f32) = (1e-3, 1e5);
const BISECTIONS: usize = 14;

/// One weight of a feature.
#[derive(Clone, Copy, Debug)]
pub struct FittedWeight {
    /// Where it is in a [`Dataset`]'s table, counted in lanes.
    pub place: usize,
    /// In nats.
    pub value: f32,
    /// How much the loss turns on it: the root of the summed squares of its gradients.
    pub gradient_norm: f32,
}

impl FittedWeight {
    /// About how much the loss would grow without it.
    fn saliency(self) -> f32 {
        self.value.abs() * self.gradient_norm
    }

    fn steps(self, step: u8) -> i16 {
        (self.value * SCALE / f32::from(step)).round().clamp(-MOST_STEPS, MOST_STEPS) as i16
    }
}

/// A tagger's weights.
#[derive(Clone, Debug, Default)]
pub struct Fitted {
    /// Those of the features that are not zero, in order of place.
    pub weights: Vec<FittedWeight>,
    /// For each tag, a row for the tags after it, in nats.
    pub transitions: Vec<f32x16>,
}

impl Fitted {
    /// The weights of a learner that keeps whole tables, and has no transitions.
    pub fn from_tables(dataset: &Dataset, values: &[f32x16], gradient_norms: &[f32x16]) -> Self {
        let weights = (lanes(values).iter().zip(lanes(gradient_norms)).enumerate())
            .map(|(place, (&value, &gradient_norm))| FittedWeight { place, value, gradient_norm });
        Self {
            weights: weights.filter(|weight| weight.value != 0.0).collect(),
            transitions: vec![f32x16::ZERO; dataset.tags.count() * dataset.blocks()],
        }
    }

    /// The features' weights as a whole table.
    pub fn table(&self, dataset: &Dataset) -> Vec<f32x16> {
        let mut table = vec![f32x16::ZERO; dataset.row_count * dataset.blocks()];
        self.weights.iter().for_each(|weight| lanes_mut(&mut table)[weight.place] = weight.value);
        table
    }

    /// The mean of one or more fits, which is steadier than any of them.
    pub fn mean(fits: Vec<Self>) -> Self {
        let (share, mut mean) = (1.0 / fits.len() as f32, Self::default());
        for Self { weights, transitions } in fits {
            let scaled = |weight: FittedWeight| FittedWeight { value: weight.value * share, ..weight };
            mean.weights.extend(weights.into_iter().map(scaled));
            mean.transitions.resize(transitions.len(), f32x16::ZERO);
            mean.transitions.iter_mut().zip(transitions).for_each(|(mean, scores)| *mean += scores * share);
        }
        mean.weights.sort_by_key(|weight| weight.place);
        mean.weights.dedup_by(|next, sum| {
            if next.place == sum.place {
                sum.value += next.value;
                sum.gradient_norm = sum.gradient_norm.max(next.gradient_norm);
            }
            next.place == sum.place
        });
        mean
    }

    /// The least saliency that a weight must have to be kept, if the weights are to be stored in `most_bytes`.
    pub fn least_saliency(&self, dataset: &Dataset, most_bytes: usize) -> f32 {
        let fits = |least_saliency: f32| self.stored(dataset, least_saliency).features.size() <= most_bytes;
        if fits(0.0) {
            return 0.0;
        }
        let (mut low, mut high) = SALIENCIES;
        for _ in 0..BISECTIONS {
            let middle = (low * high).sqrt();
            *(if fits(middle) { &mut high } else { &mut low }) = middle;
        }
        high
    }

    /// The places of the weights of at least this saliency.
    pub fn places(&self, least_saliency: f32) -> Vec<usize> {
        self.kept(least_saliency).map(|weight| weight.place).collect()
    }

    /// The weights of at least this saliency, as a model stores them.
    pub fn stored(&self, dataset: &Dataset, least_saliency: f32) -> Weights {
        let (width, tag_count, step) = (dataset.blocks() * LANES, dataset.tags.count(), step(least_saliency));
        let mut kept = self.kept(least_saliency).filter(|weight| weight.place % width < tag_count).peekable();
        let (mut weights, mut features) = (Vec::new(), Vec::new());
        for feature in &dataset.features {
            let (start, window, mut saliency) = (weights.len(), feature.template.window(), 0.0);
            let end = (feature.row as usize + window.len()) * width;
            while let Some(weight) = kept.next_if(|weight| weight.place < end) {
                weights.push(Weight {
                    row: (window.start + weight.place / width - feature.row as usize) as u8,
                    tag: (weight.place % width) as u8,
                    score: weight.steps(step) * i16::from(step),
                });
                saliency += weight.saliency();
            }
            if saliency < least_saliency * (KEY_COST + (weights.len() - start) as f32) {
                weights.truncate(start);
            }
            if weights.len() > start {
                features.push((saliency, feature.key, start..weights.len()));
            }
        }
        features.sort_by(|first, second| second.0.total_cmp(&first.0));
        let key_bits = Packed::key_bits_for(features.len(), SPARE_BITS);
        let transitions = lanes(&self.transitions).chunks_exact(width).flat_map(|row| &row[..tag_count]);
        let transitions = transitions.map(|score| ((score * SCALE).round() as i16).max(FORBIDDEN)).collect();
        let features = features.into_iter().map(|(_, key, range)| (key, &weights[range]));
        match &dataset.base {
            Some(base) => base::add(base, features, step, transitions),
            None => Weights::new(features.collect(), key_bits, step, transitions),
        }
    }

    fn kept(&self, least_saliency: f32) -> impl Iterator<Item = FittedWeight> {
        self.weights
            .iter()
            .copied()
            .filter(move |weight| weight.saliency() >= least_saliency && weight.steps(step(least_saliency)) != 0)
    }
}

fn step(least_saliency: f32) -> u8 {
    if least_saliency > 0.0 { PRUNED_STEP } else { STEP }
}
