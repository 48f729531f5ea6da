//! MaxEnt by generalised iterative scaling, with a Gaussian prior and no correction feature (Curran and Clark 2003).

use wide::f32x16;

use super::{Cases, lanes, lanes_mut};
use crate::train::fitted::Fitted;

/// Scaling takes short steps, so it makes this many for each pass of another learner.
const STEPS_IN_A_PASS: usize = 5;
const NEWTON_STEPS: usize = 3;
/// The variance of the prior on each weight.
const VARIANCE: f32 = 2.0;

/// The negative log-likelihood of some cases, with a prior. A feature has a weight only for the tags it is seen with.
#[derive(Debug)]
pub struct Likelihood<'a> {
    cases: &'a Cases<'a>,
    /// For each weight, its place among a table's lanes and how often it is observed.
    observed: Vec<(usize, f32)>,
}

impl<'a> Likelihood<'a> {
    /// With `mask`, only the places where that has 1 get a weight.
    pub fn new(cases: &'a Cases, mask: Option<&[f32x16]>) -> Self {
        let is_free = |&(place, count): &(usize, f32)| count > 0.0 && mask.is_none_or(|mask| lanes(mask)[place] > 0.0);
        Self { cases, observed: lanes(&cases.observed()).iter().copied().enumerate().filter(is_free).collect() }
    }

    /// The weights to start from.
    pub fn zeros(&self) -> Vec<f32> {
        vec![0.0; self.observed.len()]
    }

    /// The loss at some weights, and its gradient.
    pub fn loss(&self, weights: &[f32]) -> (f64, Vec<f32>) {
        let (loss, mut gradient) = self.expect(weights);
        for ((slope, weight), (_, observed)) in gradient.iter_mut().zip(weights).zip(&self.observed) {
            *slope += weight / VARIANCE - observed;
        }
        (loss, gradient)
    }

    /// Takes one step of scaling, which never raises the loss. Gives the loss before it.
    pub fn scale(&self, weights: &mut [f32]) -> f64 {
        let most_active = self.cases.all.iter().map(|case| case.rows.len()).max().unwrap_or(1) as f32;
        let (loss, expected) = self.expect(weights);
        for ((weight, expected), &(_, observed)) in weights.iter_mut().zip(expected).zip(&self.observed) {
            // Solves observed = expected * exp(most_active * step) + (weight + step) / variance, from the plain step.
            let mut step = ((observed - *weight / VARIANCE).max(expected * 0.1) / expected).ln() / most_active;
            for _ in 0..NEWTON_STEPS {
                let scaled = expected * (most_active * step).exp();
                step -= (scaled + (*weight + step) / VARIANCE - observed) / (most_active * scaled + 1.0 / VARIANCE);
            }
            *weight += step;
        }
        loss
    }

    /// Weights, ready to prune and store.
    pub fn fitted(&self, weights: &[f32]) -> Fitted {
        self.cases.fitted(self.table(weights))
    }

    fn table(&self, weights: &[f32]) -> Vec<f32x16> {
        let mut table = self.cases.table();
        self.observed.iter().zip(weights).for_each(|(&(place, _), &weight)| lanes_mut(&mut table)[place] = weight);
        table
    }

    /// The loss, and how often the model expects to observe each weight.
    fn expect(&self, weights: &[f32]) -> (f64, Vec<f32>) {
        let (cases, table) = (self.cases, self.table(weights));
        let (mut expected, mut row) = (cases.table(), vec![f32x16::ZERO; cases.dataset.blocks()]);
        let mut loss: f64 = weights.iter().map(|weight| f64::from(weight * weight / VARIANCE / 2.0)).sum();
        for case in &cases.all {
            cases.score(case, &table, &mut row);
            loss += cases.softmax(case, &mut row);
            cases.scatter(case, &row, None, &mut expected);
        }
        (loss, self.observed.iter().map(|&(place, _)| lanes(&expected)[place]).collect())
    }
}

/// Fits the weights, and calls `on_pass` after each pass.
pub fn fit(cases: &Cases, passes: usize, mask: Option<&[f32x16]>, on_pass: &dyn Fn()) -> Fitted {
    let likelihood = Likelihood::new(cases, mask);
    let mut weights = likelihood.zeros();
    for _ in 0..passes {
        for _ in 0..STEPS_IN_A_PASS {
            likelihood.scale(&mut weights);
        }
        on_pass();
    }
    likelihood.fitted(&weights)
}
