//! MaxEnt by L-BFGS, as a yardstick for iterative scaling.

use std::cell::RefCell;

use argmin::core::{CostFunction, Error, Executor, Gradient};
use argmin::solver::linesearch::MoreThuenteLineSearch;
use argmin::solver::quasinewton::LBFGS;

use crate::train::independent::gis::Likelihood;

/// How many past steps shape the next.
const MEMORY: usize = 8;

/// The best weights so far, and the way to them.
#[derive(Default)]
pub struct Search {
    pub weights: Vec<f32>,
    /// The least loss known after each pass over the data.
    pub losses: Vec<f64>,
    /// argmin asks for the loss and the gradient at one point apart, and one pass gives both.
    latest: (Vec<f32>, f64, Vec<f32>),
}

struct Problem<'a> {
    likelihood: &'a Likelihood<'a>,
    most_passes: usize,
    search: &'a RefCell<Search>,
}

impl Problem<'_> {
    fn at(&self, weights: &[f64]) -> Result<(f64, Vec<f64>), Error> {
        let (weights, mut search) =
            (Vec::from_iter(weights.iter().map(|&weight| weight as f32)), self.search.borrow_mut());
        if search.losses.is_empty() || search.latest.0 != weights {
            if search.losses.len() == self.most_passes {
                return Err(Error::msg("no passes are left"));
            }
            let (loss, gradient) = self.likelihood.loss(&weights);
            let least = search.losses.last().map_or(loss, |least| least.min(loss));
            if least == loss {
                search.weights.clone_from(&weights);
            }
            search.losses.push(least);
            search.latest = (weights, loss, gradient);
        }
        Ok((search.latest.1, search.latest.2.iter().map(|&slope| slope.into()).collect()))
    }
}

impl CostFunction for Problem<'_> {
    type Param = Vec<f64>;
    type Output = f64;

    fn cost(&self, weights: &Vec<f64>) -> Result<f64, Error> {
        Ok(self.at(weights)?.0)
    }
}

impl Gradient for Problem<'_> {
    type Param = Vec<f64>;
    type Gradient = Vec<f64>;

    fn gradient(&self, weights: &Vec<f64>) -> Result<Vec<f64>, Error> {
        Ok(self.at(weights)?.1)
    }
}

/// Searches until it has made so many passes over the data, or can get no lower.
pub fn minimise(likelihood: &Likelihood, most_passes: usize) -> Search {
    let search = RefCell::default();
    let start: Vec<f64> = likelihood.zeros().into_iter().map(f64::from).collect();
    let solver = LBFGS::new(MoreThuenteLineSearch::new(), MEMORY);
    let executor = Executor::new(Problem { likelihood, most_passes, search: &search }, solver);
    // Both endings reach us as a failed line search, and `search` holds the best weights either way.
    _ = executor.configure(|state| state.param(start).max_iters(most_passes as u64)).run();
    search.into_inner()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::papers::trial::featurised;
    use crate::tagger::example::{Example, Span};
    use crate::tagger::features::Group;
    use crate::train::TrainOptions;
    use crate::train::independent::Cases;

    #[test]
    fn iterative_scaling_reaches_the_likelihood_of_lbfgs() {
        let example = |text: &str, label: &str, known: Option<Vec<String>>| Example {
            text: text.into(),
            spans: vec![Span { bytes: 3..text.len(), label: label.into() }],
            labels: known,
        };
        let examples = [
            example("si ana", "PER", None),
            example("sa cebu", "LOC", None),
            example("sa ana", "PER", Some(vec!["PER".into()])),
            example("sa santa ana", "LOC", None),
            example("ni santa", "PER", None),
        ];
        let labels = Some(vec!["LOC".into(), "PER".into()]);
        let options = TrainOptions {
            labels,
            without: Group::all_but(&[Group::Unigrams]),
            patterns: Some(Default::default()),
            ..TrainOptions::new("fil")
        };
        let (_, dataset) = featurised(&examples, &options).unwrap();
        let cases = Cases::new(&dataset, &[0, 1, 2, 3, 4]);
        let likelihood = Likelihood::new(&cases, None);
        let mut weights = likelihood.zeros();
        let losses: Vec<f64> = (0..200).map(|_| likelihood.scale(&mut weights)).collect();
        let best = minimise(&likelihood, 100);
        let least = *best.losses.last().unwrap();
        assert!(losses.windows(2).all(|pair| pair[1] <= pair[0] + 1e-4));
        assert!(least < 0.6 * losses[0] && (losses[199] - least).abs() < 1e-4, "{} against {least}", losses[199]);
        assert!(weights.iter().zip(&best.weights).all(|(scaled, searched)| (scaled - searched).abs() < 0.01));
    }
}
