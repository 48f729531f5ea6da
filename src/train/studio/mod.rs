//! What an annotation tool needs: a model in seconds from whatever has been confirmed, and the texts to ask about next.

mod rank;
mod renaming;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

pub use rank::rank;
use renaming::Renaming;

use crate::patterns::Patterns;
use crate::rules::RuleOptions;
use crate::tagger::example::Example;
use crate::tagger::tags::{HIDDEN, TagSet};
use crate::text::{Segmentation, Units};
use crate::train::{self, Corpus, TrainOptions};
use crate::{Error, Model, Result};

/// About this many units are visited in one fit, within the bounds on passes.
const VISITS: f32 = 400_000.0;
const PASSES: (f32, f32) = (5.0, 30.0);
/// Variants are made until there are about this many units in all.
const VARIED_UNITS: usize = 200_000;
/// From this many units, rules are learned from two folds, which halves the time.
const MANY_UNITS: usize = 32_000;
/// More units than this may not fit in the memory of a wasm module.
const MOST_UNITS: usize = 1_500_000;
/// Fewer texts than this leave too few to judge a rule on.
const FEWEST_FOR_RULES: usize = 40;

/// What a model is made of, besides the examples.
#[derive(Clone, Debug, Default)]
pub struct Project {
    /// Decides the units and the shipped patterns, unless there is a base model.
    pub lang: String,
    /// The labels that the model gives. By default, those of the examples, the patterns and the base model.
    pub labels: Option<Vec<String>>,
    /// A model to go on from.
    pub base: Option<Model>,
    /// New names for labels of the base model. Labels that get the same name are merged.
    pub renamed: BTreeMap<String, String>,
    /// Labels, each with a regular expression for what gets it. If any, they replace those of the base model.
    pub patterns: Vec<(String, String)>,
}

/// Trains a model on any number of examples, none included. `on_progress` is told the part that is done, from 0 to 1.
pub fn train(mut examples: Vec<Example>, mut project: Project, on_progress: &(dyn Fn(f32) + Sync)) -> Result<Model> {
    let mut renaming = Renaming::of(&project);
    renaming.translate(&mut project, &mut examples);
    let Project { lang, labels, base, patterns, .. } = project;
    if base.is_none() {
        train::check_language(&lang)?;
    }
    let lang = base.as_ref().map_or(lang, |base| base.lang.clone());
    let is_wanted = |label: &String| labels.as_ref().is_none_or(|labels| labels.contains(label));
    let custom: Vec<(&str, &str)> =
        patterns.iter().filter(|(label, _)| is_wanted(label)).map(|(label, regex)| (&**label, &**regex)).collect();
    examples.iter_mut().for_each(|example| example.spans.retain(|span| is_wanted(&span.label)));
    // A label gets tags only once there is something to learn of it.
    let taught: BTreeSet<String> =
        examples.iter().flat_map(|example| &example.spans).map(|span| span.label.clone()).collect();

    let base = base.map(|mut base| {
        let is_given = |label: &str, was_given: bool| match &labels {
            Some(labels) => labels.iter().any(|wanted| wanted == label),
            None => was_given || taught.contains(label),
        };
        hide_labels(&mut base, is_given);
        base
    });
    if let Some(base) = base.as_ref().filter(|base| base.tags.labels().iter().any(|label| label.ends_with(HIDDEN))) {
        // Nobody looked for the hidden labels.
        let given: BTreeSet<_> =
            base.tags.labels().iter().chain(&taught).filter(|label| !label.ends_with(HIDDEN)).collect();
        for example in &mut examples {
            example.labels = Some(given.iter().copied().filter(|label| example.knows(label)).cloned().collect());
        }
    }

    // Compiling them takes as long as a small training.
    let needs_shipped_patterns = taught.iter().any(|label| crate::entities::type_of(label).is_some());
    let options = TrainOptions {
        labels: Some(taught.into_iter().collect()),
        patterns: Some(match &base {
            Some(base) if custom.is_empty() => base.patterns.clone(),
            Some(base) => base.patterns.clone().with_custom(&custom)?,
            None if needs_shipped_patterns => crate::entities::compile(&lang, None, &custom)?,
            None => Patterns::default().with_custom(&custom)?,
        }),
        rules: (examples.len() >= FEWEST_FOR_RULES).then(RuleOptions::default),
        ..base.map_or_else(|| TrainOptions::new(&lang), TrainOptions::from_base)
    };
    let mut model = train_briefly(examples, options, on_progress)?;
    for (label, _) in custom {
        if !model.pattern_labels.iter().any(|known| known == label) {
            model.pattern_labels.push(label.into());
        }
    }
    Ok(Model { renamed: renaming.into_names(), ..model })
}

/// Hides the labels that are not to be given, and shows the others. `is_given` is told whether each was so far.
fn hide_labels(model: &mut Model, is_given: impl Fn(&str, bool) -> bool) {
    let names = model.tags.labels().iter().map(|name| {
        let label = name.strip_suffix(HIDDEN).unwrap_or(name);
        [label, if is_given(label, label == name) { "" } else { HIDDEN }].concat()
    });
    model.tags = TagSet::new(model.tags.scheme(), names.collect());
    model.pattern_labels.retain(|label| is_given(label, true));
}

/// Spends about the same time on any number of texts up to a few thousand, with more passes for fewer.
fn train_briefly(examples: Vec<Example>, options: TrainOptions, on_progress: &(dyn Fn(f32) + Sync)) -> Result<Model> {
    let segmentation = Segmentation::of_language(&options.lang);
    let units = examples.iter().map(|example| Units::of(&example.text, segmentation).len()).sum::<usize>().max(1);
    if units > MOST_UNITS {
        return Err(Error::TooLarge(format!(
            "the examples have {units} words, and at most {MOST_UNITS} can be trained on here; use `whowhen train`"
        )));
    }
    let mut corpus = Corpus::new(examples, &options.lang);
    corpus.variation.copies = corpus.variation.copies.min(VARIED_UNITS / units);
    let passes = (VISITS / units as f32).clamp(PASSES.0, PASSES.1) as usize;
    let folds = if units > MANY_UNITS { 2 } else { options.folds };
    train::train(&[corpus], &[], &TrainOptions { passes: Some(passes), fits: 1, folds, ..options }, on_progress)
}

/// A model's correction rules in words, in the order in which they apply.
pub fn rules(model: &Model) -> Result<Vec<String>> {
    model.rules.check(&model.tags)?;
    Ok((0..model.rules.len()).map(|index| model.rules.describe(index, &model.tags)).collect())
}

/// A model without some rules. They go by their words, which stay the same when it is trained again.
pub fn without_rules(mut model: Model, unwanted: &[String]) -> Result<Model> {
    let (rules, unwanted) = (rules(&model)?, BTreeSet::from_iter(unwanted));
    model.rules.retain(|index| !unwanted.contains(&rules[index]));
    Ok(model)
}
