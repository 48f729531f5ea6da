//! Every learner, with and without its correction rules.

use clap::ValueEnum;

use super::report::{Cell, Chart, Table};
use super::statistics::mean;
use super::{Setup, trial};
use crate::rules::Rules;
use crate::train::Learner;
use crate::{Model, Result};

pub fn run(setup: &Setup) -> Result<Vec<Table>> {
    let columns = ["Learner", "F1 without rules", "F1 with rules", "Rules", "Model kB"];
    let mut table =
        Table::new("Learners", "Exact spans. Rules are kept only where they help on held-out texts.", &columns);
    for &learner in Learner::value_variants() {
        let name = format!("{learner:?}").to_lowercase();
        let tests = setup.tested(&name, |training, test| {
            let model = trial::train_varied(setup, training, &setup.options(learner))?;
            let plain = Model { rules: Rules::default(), ..model.clone() };
            let sizes = [model.rules.len() as f64, model.to_bytes().len() as f64];
            Ok(([trial::find(plain, test)?, trial::find(model, test)?], sizes))
        })?;
        let f1 =
            |system: usize| Cell::percent(trial::scores(setup, tests.iter().map(|test| &test.0[system])).exact().f1());
        let size = |kind: usize| mean(tests.iter().map(|test| test.1[kind]));
        table.row(&name, [f1(0), f1(1), Cell::Number(size(0), 0), trial::kilobytes(size(1))]);
    }
    Ok(vec![table.with(Chart::Bars(1..3))])
}
