//! A linear SVM for each tag against the rest, with squared hinge loss, by dual coordinate descent (Hsieh and others
//! 2008): LIBLINEAR's default solver. Its scores are then scaled so that they give probabilities.

use std::ops::Range;

use wide::f32x16;

use super::{Cases, lanes_mut};
use crate::train::fitted::Fitted;

/// What an error costs against the width of the margin: LIBLINEAR's C.
const COST: f32 = 0.1;
/// One case in this many is kept back for the first half of the passes, to calibrate on.
const HELD_OUT_EVERY: usize = 10;
/// Scores are scaled by 2 to the power of one of these quarters.
const SCALES: Range<i8> = 0..15;

struct Dual<'a> {
    cases: &'a Cases<'a>,
    mask: Option<&'a [f32x16]>,
    weights: Vec<f32x16>,
    /// A row for each case, with its multiplier in each tag's problem.
    multipliers: Vec<f32x16>,
    random: fastrand::Rng,
}

/// Fits the weights, and calls `on_pass` after each pass.
pub fn fit(cases: &Cases, passes: usize, mask: Option<&[f32x16]>, seed: u64, on_pass: &dyn Fn()) -> Fitted {
    let (count, random) = (cases.all.len(), fastrand::Rng::with_seed(seed));
    let multipliers = vec![f32x16::ZERO; count * cases.dataset.blocks()];
    let mut dual = Dual { cases, mask, weights: cases.table(), multipliers, random };
    let first_held_out = count - count.div_ceil(HELD_OUT_EVERY);
    dual.descend(first_held_out, passes / 2, on_pass);
    let scale = dual.best_scale(first_held_out);
    dual.descend(count, passes - passes / 2, on_pass);
    cases.fitted(dual.weights.into_iter().map(|weights| weights * scale).collect())
}

impl Dual<'_> {
    /// Makes passes over the first `count` cases.
    fn descend(&mut self, count: usize, passes: usize, on_pass: &dyn Fn()) {
        const DIAGONAL: f32 = 0.5 / COST;
        let (cases, blocks) = (self.cases, self.cases.dataset.blocks());
        let (mut row, mut signs) = (vec![f32x16::ZERO; blocks], vec![f32x16::ZERO; blocks]);
        let mut order: Vec<usize> = (0..count).collect();
        for _ in 0..passes {
            self.random.shuffle(&mut order);
            for &index in &order {
                let case = &cases.all[index];
                let squared_length: usize = cases.rows(case).chunk_by(u32::eq).map(|same| same.len().pow(2)).sum();
                signs.iter_mut().zip(cases.rivals(case)).for_each(|(signs, &rivals)| *signs = -rivals);
                lanes_mut(&mut signs)[case.tag.index()] = 1.0;
                cases.score(case, &self.weights, &mut row);
                // Each block of scores makes way for the change in its weights.
                for ((block, &signs), multipliers) in
                    row.iter_mut().zip(&signs).zip(&mut self.multipliers[index * blocks..])
                {
                    let slope = signs * *block - signs.abs() + *multipliers * DIAGONAL;
                    let moved = (*multipliers - slope / (squared_length as f32 + DIAGONAL)).fast_max(f32x16::ZERO);
                    *block = (moved - std::mem::replace(multipliers, moved)) * signs;
                }
                if row.iter().any(|&change| change != f32x16::ZERO) {
                    cases.scatter(case, &row, self.mask, &mut self.weights);
                }
            }
            on_pass();
        }
    }

    /// The factor under which the scores of the cases from `first` on are likeliest (temperature scaling).
    fn best_scale(&self, first: usize) -> f32 {
        let (cases, blocks) = (self.cases, self.cases.dataset.blocks());
        let mut losses: Vec<(f32, f64)> = SCALES.map(|quarters| ((f32::from(quarters) / 4.0).exp2(), 0.0)).collect();
        let (mut scores, mut scaled) = (vec![f32x16::ZERO; blocks], vec![f32x16::ZERO; blocks]);
        for case in &cases.all[first..] {
            cases.score(case, &self.weights, &mut scores);
            for (scale, loss) in &mut losses {
                scaled.iter_mut().zip(&scores).for_each(|(scaled, &scores)| *scaled = scores * *scale);
                *loss += cases.softmax(case, &mut scaled);
            }
        }
        losses.into_iter().min_by(|first, second| first.1.total_cmp(&second.1)).map_or(1.0, |(scale, _)| scale)
    }
}
