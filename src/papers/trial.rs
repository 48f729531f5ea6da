//! Trains, runs and scores the systems of an experiment.

use super::Setup;
use super::report::{Cell, Table};
use super::setup::split;
use crate::pipeline::{Analysis, Pipeline};
use crate::rules::Sample;
use crate::tagger::example::{Example, Span};
use crate::tagger::tags::{Tag, TagSet};
use crate::text::Units;
use crate::train::dataset::{Dataset, Instance, Selection};
use crate::train::score::{Counts, Scores};
use crate::train::{self, Corpus, TrainOptions, Variation};
use crate::{Extractor, Model, Result};

/// A tagger's errors are found in this many folds of its training data.
const INNER_FOLDS: usize = 3;

/// The spans that a system found in each of some texts.
pub type Found = Vec<Vec<Span>>;

/// Texts with no variants made of them, as the papers train.
pub fn unvaried(examples: &[Example]) -> [Corpus; 1] {
    [Corpus { examples: examples.into(), variation: Variation::default(), visits: 1.0 }]
}

/// Trains on the texts and their variants, and tunes on the dev data.
pub fn train_varied(setup: &Setup, examples: &[Example], options: &TrainOptions) -> Result<Model> {
    train::train(&[Corpus::new(examples.into(), &setup.lang)], &setup.dev, options, &|_| {})
}

pub fn train_unvaried(examples: &[Example], options: &TrainOptions) -> Result<Model> {
    train::train(&unvaried(examples), &[], options, &|_| {})
}

/// A model with no weights, and the features of some texts in their order.
pub fn featurised(examples: &[Example], options: &TrainOptions) -> Result<(Model, Dataset)> {
    let model = train::blank_model(&[], options)?;
    let instances: Vec<_> =
        examples.iter().map(|example| Instance { variants: vec![example.clone()], visits: 1.0 }).collect();
    let selection = Selection { without: &options.without, least_instances: 1 };
    let dataset = Dataset::new(&instances, &model, Pipeline::new(model.clone())?.lists(), selection);
    Ok((model, dataset))
}

pub fn find(model: Model, examples: &[Example]) -> Result<Found> {
    let mut extractor = Extractor::new(model)?;
    examples.iter().map(|example| extractor.spans(&example.text)).collect()
}

/// The spans that tags stand for, once repaired.
pub fn spans(units: &Units, tags: &[Tag], set: &TagSet) -> Vec<Span> {
    let label = |index: u8| set.labels()[usize::from(index)].clone();
    set.chunks(tags).map(|chunk| Span { bytes: units.bytes(chunk.units), label: label(chunk.label) }).collect()
}

pub fn samples(model: &Model, examples: &[Example]) -> Result<Vec<Sample>> {
    let (pipeline, mut analysis) = (Pipeline::new(model.clone())?, Analysis::default());
    Ok(examples.iter().map(|example| train::sample(&pipeline, example, &mut analysis)).collect())
}

/// What taggers that were not trained on them make of some examples.
pub fn out_of_fold(examples: &[Example], tagger: impl Fn(&[Example]) -> Result<Model>) -> Result<Vec<Sample>> {
    let mut all = Vec::new();
    for (training, unseen) in (0..INNER_FOLDS).map(|fold| split(examples, fold, INNER_FOLDS)) {
        all.extend(samples(&tagger(&training)?, unseen)?);
    }
    Ok(all)
}

/// The scores of what a system found in each of a setup's tests.
pub fn scores<'a>(setup: &Setup, tests: impl IntoIterator<Item = &'a Found>) -> Scores {
    let mut scores = Scores::default();
    setup
        .tested_texts()
        .iter()
        .zip(tests.into_iter().flatten())
        .for_each(|(example, found)| scores.add(example, found));
    scores
}

pub fn precision_recall_f1(counts: Counts) -> Vec<Cell> {
    [counts.precision(), counts.recall(), counts.f1()].map(Cell::percent).into()
}

pub fn kilobytes(bytes: f64) -> Cell {
    Cell::Number(bytes / 1000.0, 1)
}

/// A row for each label and one for all.
pub fn by_label(title: &str, scores: &Scores) -> Table {
    let note = "Exact spans. The error rate is the share of found entities that are wrong.";
    let mut table = Table::new(title, note, &["Label", "Precision", "Recall", "F1", "Error rate", "Entities"]);
    for (label, counts) in scores.labels().map(|(label, scores)| (label, scores.exact)).chain([("All", scores.exact())])
    {
        let wrong = (counts.predicted - counts.correct) as f64 / counts.predicted.max(1) as f64;
        table.row(
            label,
            precision_recall_f1(counts).into_iter().chain([Cell::percent(wrong), Cell::count(counts.gold)]),
        );
    }
    table
}
