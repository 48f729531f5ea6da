//! Eboña, Llorca, Perez, Roldan, Domingo and Sagum (2013): MaxEnt by generalised iterative scaling.

use super::report::{Cell, Chart, Table};
use super::trial::{self, Found};
use super::{Setup, lbfgs};
use crate::train::Learner;
use crate::train::TrainOptions;
use crate::train::independent::Cases;
use crate::train::independent::gis::Likelihood;
use crate::{Model, Result};

/// The numbers of passes over the data after which the loss is reported.
const PASSES: [usize; 6] = [5, 10, 20, 40, 80, 160];

/// One way to fit the weights, on one split.
struct Fit {
    losses: Vec<f64>,
    found: Found,
}

pub fn run(setup: &Setup) -> Result<Vec<Table>> {
    let most_passes = PASSES[PASSES.len() - 1];
    let options = TrainOptions { pattern_labels: Some(Vec::new()), ..setup.options(Learner::Gis) };
    let splits = setup.tested("iterative scaling and L-BFGS", |training, test| {
        let (model, dataset) = trial::featurised(training, &options)?;
        let cases = Cases::new(&dataset, &Vec::from_iter(0..training.len()));
        let likelihood = Likelihood::new(&cases, None);
        let fit = |weights: &[f32], losses: Vec<f64>| {
            let model = Model { weights: likelihood.fitted(weights).stored(&dataset, 0.0), ..model.clone() };
            let losses = PASSES.iter().map(|&passes| losses[passes.min(losses.len()) - 1]).collect();
            Ok(Fit { losses, found: trial::find(model, test)? })
        };
        let mut weights = likelihood.zeros();
        let losses = (0..most_passes).map(|_| likelihood.scale(&mut weights)).collect();
        let search = lbfgs::minimise(&likelihood, most_passes);
        Ok([fit(&weights, losses)?, fit(&search.weights, search.losses)?])
    })?;
    let scores = |method: usize| trial::scores(setup, splits.iter().map(|fits| &fits[method].found));
    let note =
        "The negative log-likelihood of the training data, with a Gaussian prior. Both have the same least value.";
    let mut losses = Table::new("Loss", note, &["Passes over the data", "Iterative scaling", "L-BFGS"]);
    for (index, passes) in PASSES.iter().enumerate() {
        losses.row(&passes.to_string(), splits[0].iter().map(|fit| Cell::Number(fit.losses[index], 0)));
    }
    let scaling = trial::by_label("Iterative scaling", &scores(0)).with(Chart::Bars(1..5));
    Ok(vec![scaling, trial::by_label("L-BFGS", &scores(1)), losses.with(Chart::Lines(1..3))])
}
