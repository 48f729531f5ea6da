//! Trains a classifier: logistic regression, refitted on fewer and fewer features until it is small enough.

use rayon::iter::{IntoParallelIterator, ParallelIterator};
use rustc_hash::FxHashMap;

use super::STEPS;
use crate::format::table::Packed;

const PASSES: usize = 12;
/// The weights are the mean of so many fits, which leaves little to the luck of one.
const FITS: u64 = 4;
/// The share of the features that each round keeps, at least.
const KEPT_SHARE: f64 = 0.5;
/// Each round aims at this share of the budget, since rows differ in size.
const AIMED_SHARE: f64 = 0.98;

/// One text to learn from.
#[derive(Clone, Debug)]
pub struct Sample {
    /// The keys of its features.
    pub keys: Vec<u32>,
    /// Its class.
    pub class: usize,
    /// How much it counts.
    pub weight: f32,
}

/// What to learn, and how.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// How many classes there are.
    pub classes: usize,
    /// The most bytes that the weights may take.
    pub most_bytes: usize,
    /// How many bits of each key are kept. Fewer make room for more features, and mistake more unseen ones for them.
    pub key_bits: u8,
    /// The share of a text's features that each visit hides, so that no answer rests on one word.
    pub dropout: f32,
    /// The first step of each weight.
    pub rate: f32,
}

/// A number for each class.
type Row = Vec<f32>;

/// The weights for a [`Classifier`](super::Classifier). The same samples give the same weights.
pub fn learn(samples: &[Sample], options: Options) -> Packed {
    let mut counts: FxHashMap<u32, f32> = FxHashMap::default();
    for sample in samples {
        sample.keys.iter().for_each(|key| *counts.entry(options.cut(*key)).or_default() += sample.weight);
    }
    let mut keys: Vec<u32> = counts.keys().copied().collect();
    keys.sort_unstable();
    loop {
        let mut rows: Vec<(u32, Row)> = keys.iter().copied().zip(mean_fit(samples, &keys, options)).collect();
        let packed = pack(&rows, options);
        if packed.size() <= options.most_bytes {
            return packed;
        }
        let worth =
            |(key, row): &(u32, Row)| row.iter().map(|weight| weight * weight).sum::<f32>() * counts[key].sqrt();
        rows.sort_by(|a, b| worth(b).total_cmp(&worth(a)));
        let share = (AIMED_SHARE * options.most_bytes as f64 / packed.size() as f64).max(KEPT_SHARE);
        keys = rows[..(rows.len() as f64 * share) as usize].iter().map(|(key, _)| *key).collect();
    }
}

impl Options {
    fn cut(self, key: u32) -> u32 {
        key & !(u32::MAX >> self.key_bits)
    }
}

fn mean_fit(samples: &[Sample], keys: &[u32], options: Options) -> Vec<Row> {
    let fits: Vec<Vec<Row>> = (1..=FITS).into_par_iter().map(|seed| fit(samples, keys, options, seed)).collect();
    let mean = |feature: usize, class: usize| fits.iter().map(|rows| rows[feature][class]).sum::<f32>() / FITS as f32;
    (0..keys.len()).map(|feature| (0..options.classes).map(|class| mean(feature, class)).collect()).collect()
}

/// A row of weights for each of `keys`, by AdaGrad.
fn fit(samples: &[Sample], keys: &[u32], options: Options, seed: u64) -> Vec<Row> {
    let indexes: FxHashMap<u32, usize> = keys.iter().copied().zip(0..).collect();
    let known =
        |sample: &Sample| sample.keys.iter().filter_map(|key| indexes.get(&options.cut(*key)).copied()).collect();
    let mut samples: Vec<(&Sample, Vec<usize>)> = samples.iter().map(|sample| (sample, known(sample))).collect();
    let (mut rows, mut squares) = (vec![vec![0.0; options.classes]; keys.len()], vec![1f32; keys.len()]);
    let (mut random, mut shown) = (fastrand::Rng::with_seed(seed), Vec::new());
    for _ in 0..PASSES {
        random.shuffle(&mut samples);
        for (sample, features) in &samples {
            shown.clear();
            shown.extend(features.iter().copied().filter(|_| random.f32() >= options.dropout));
            let mut errors = probabilities(shown.iter().map(|&feature| &rows[feature]), options);
            errors[sample.class] -= 1.0;
            errors.iter_mut().for_each(|error| *error *= sample.weight);
            let square: f32 = errors.iter().map(|error| error * error).sum();
            for &feature in &shown {
                squares[feature] += square;
                let step = options.rate / squares[feature].sqrt();
                rows[feature].iter_mut().zip(&errors).for_each(|(weight, error)| *weight -= step * error);
            }
        }
    }
    rows
}

fn probabilities<'a>(rows: impl Iterator<Item = &'a Row>, options: Options) -> Row {
    let mut scores = vec![0.0; options.classes];
    for row in rows {
        scores.iter_mut().zip(row).for_each(|(score, weight)| *score += weight);
    }
    let best = scores.iter().copied().fold(f32::NEG_INFINITY, f32::max);
    scores.iter_mut().for_each(|score| *score = ((*score - best) / (1.0 - options.dropout)).exp());
    let total: f32 = scores.iter().sum();
    scores.into_iter().map(|odds| odds / total).collect()
}

fn pack(rows: &[(u32, Row)], options: Options) -> Packed {
    let steps = |row: &Row| -> Vec<i8> {
        row[1..].iter().map(|weight| ((weight - row[0]) * STEPS as f32).round() as i8).collect()
    };
    let entries = rows.iter().map(|(key, row)| (*key, steps(row)));
    let entries = entries.filter(|(_, steps)| steps.iter().any(|&step| step != 0));
    Packed::new(options.key_bits, entries.collect(), |writer, steps| {
        for &step in steps {
            writer.gamma(2 * u32::from(step.unsigned_abs()) + u32::from(step <= 0));
        }
    })
}

#[cfg(test)]
mod tests {
    use super::super::Classifier;
    use super::*;
    use crate::format::hash;

    #[test]
    fn the_telling_features_survive_a_tight_budget() {
        let key = |number: usize| hash::key(hash::join(1, number as u64));
        let sample =
            |index: usize| Sample { keys: vec![key(index % 9), key(100 + index)], class: index % 9, weight: 1.0 };
        let options = Options { classes: 9, most_bytes: 150, key_bits: 20, dropout: 0.1, rate: 0.5 };
        let weights = learn(&(0..300).map(sample).collect::<Vec<_>>(), options);
        assert!(weights.size() <= 150);
        let classifier = Classifier::new(&weights, 9).unwrap();
        for class in 0..9 {
            let mut scores = [0; 9];
            classifier.add(key(class), &mut scores);
            assert_eq!((0..9).max_by_key(|&class| scores[class]), Some(class));
        }
    }
}
