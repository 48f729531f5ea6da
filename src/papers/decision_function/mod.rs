//! Seon, Yoo, Kim, Kim and Seo (2011): a statistical tagger, correction rules, and a decision function between them.

mod tables;

use rayon::prelude::*;

use super::report::Table;
use super::setup::{FOLDS, split};
use super::{Setup, trial};
use crate::rules::{Decision, Margins, RuleOptions, Rules, Sample};
use crate::tagger::example::Example;
use crate::tagger::features::Group;
use crate::tagger::tags::Scheme;
use crate::train::score::Counts;
use crate::train::{self, Learner, TrainOptions, tuning};
use crate::{Model, Result};

const TRAINING_FOLDS: usize = FOLDS - 2;
/// Some hundred taggers are trained, so each makes few passes.
const PASSES: Option<usize> = Some(12);
/// Rules that start from a lexicon have all the work to do.
const MOST_RULES_ALONE: usize = 10_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Features {
    /// Unigrams and bigrams, BIEO tags, and the texts as they are.
    Paper,
    /// All that `whowhen train` has, with one fit.
    Full,
}

/// What is put after the tagger. An [`Outcome`] has them in this order.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Correction {
    None,
    /// The rules that help on the held-out fold, with the decision function.
    Pruned,
    /// All the rules that the tagger's out-of-fold errors teach.
    Always,
    Threshold,
    /// All the rules that its errors on its own training data teach, as in the paper.
    OwnAlways,
    OwnThreshold,
    /// No rules, but a penalty on `O` that is tuned on the held-out fold.
    Eager,
}

/// One system in one turn of the folds.
struct Measure {
    counts: Counts,
    /// On the setup's own test texts.
    extra: Counts,
    rules: usize,
    bytes: usize,
}

/// One tagger in one turn of the folds.
struct Outcome {
    measures: Vec<Measure>,
    /// Those of its out-of-fold rules, on the held-out fold.
    margins: Margins,
}

/// One tagger in every turn of the folds.
struct Series {
    name: &'static str,
    training_folds: usize,
    outcomes: Vec<Outcome>,
}

pub fn run(setup: &Setup, features: Features) -> Result<Vec<Table>> {
    let series = |name, learner, training_folds| -> Result<Series> {
        (setup.on_step)(&format!("{name} on {training_folds} of {FOLDS} folds"));
        let turn = |turn| outcome(setup, features, learner, turn, training_folds);
        Ok(Series { name, training_folds, outcomes: (0..FOLDS).into_par_iter().map(turn).collect::<Result<_>>()? })
    };
    let taggers = |folds| Ok([series("ME", Learner::Maxent, folds)?, series("CRF", Learner::Crf, folds)?]);
    let alone = (features == Features::Paper).then(|| series("TBL", Learner::Lexicon, TRAINING_FOLDS)).transpose()?;
    let fewest = if features == Features::Paper { 1 } else { TRAINING_FOLDS };
    let by_size = (fewest..=TRAINING_FOLDS).map(taggers).collect::<Result<Vec<_>>>()?;
    let whole = &by_size[by_size.len() - 1];
    let mut all = vec![
        tables::systems(alone.as_ref(), whole, !setup.test.is_empty()),
        tables::folds(whole),
        tables::decisions(whole),
        tables::control(whole),
    ];
    all.extend(whole.iter().map(tables::margins));
    if by_size.len() > 1 {
        all.extend(tables::sizes(&by_size));
    }
    Ok(all)
}

fn outcome(setup: &Setup, features: Features, learner: Learner, turn: usize, training_folds: usize) -> Result<Outcome> {
    let fold = |offset: usize| split(&setup.examples, (turn + offset) % FOLDS, FOLDS).1;
    let training: Vec<Example> = (0..training_folds).flat_map(fold).cloned().collect();
    let (held_out, test) = (fold(TRAINING_FOLDS), fold(TRAINING_FOLDS + 1));
    let tagger = |examples: &[Example]| match features {
        Features::Paper => {
            let (scheme, without) = (Scheme::Bieo, Group::all_but(&[Group::Unigrams, Group::Bigrams]));
            trial::train_unvaried(
                examples,
                &TrainOptions { scheme, without, passes: PASSES, ..setup.bare_options(learner) },
            )
        }
        Features::Full => {
            let options = TrainOptions { rules: None, fits: 1, passes: PASSES, ..setup.options(learner) };
            trial::train_varied(setup, examples, &options)
        }
    };
    let model = tagger(&training)?;
    let options = match learner {
        Learner::Lexicon => {
            RuleOptions { decision: Decision::Always, most_rules: MOST_RULES_ALONE, ..RuleOptions::default() }
        }
        _ => RuleOptions::default(),
    };
    let (tags, judged) = (&model.tags, trial::samples(&model, held_out)?);
    let judged = Vec::from_iter(&judged);
    let choose = |samples: Vec<Sample>| Rules::chosen(&Vec::from_iter(&samples), tags, &options);
    let chosen = choose(trial::out_of_fold(&training, tagger)?);
    let with = |rules| Model { rules, ..model.clone() };
    let mut models = vec![model.clone(), with(chosen.pruned(&judged, tags, options.decision))];
    if learner != Learner::Lexicon && training_folds == TRAINING_FOLDS {
        for rules in [&chosen, &choose(trial::samples(&model, &training)?)] {
            models.extend([rules.clone(), rules.with_threshold(&judged, tags)].map(with));
        }
        let mut eager = model.clone();
        tuning::add_recall_bias(&mut eager, tuning::recall_bias(&model, held_out)?);
        models.push(eager);
    }
    let measure = |(place, model): (usize, Model)| {
        let (rules, bytes) = (model.rules.len(), model.to_bytes().len());
        let is_headline = training_folds == TRAINING_FOLDS && place <= Correction::Pruned as usize;
        let extra = train::evaluate(model.clone(), if is_headline { &setup.test } else { &[] })?.exact();
        Ok(Measure { counts: train::evaluate(model, test)?.exact(), extra, rules, bytes })
    };
    let measures = models.into_iter().enumerate().map(measure).collect::<Result<_>>()?;
    Ok(Outcome { measures, margins: Margins::of(&chosen, &judged, tags) })
}
