//! Settles, on held-out examples, what training cannot.

use super::in_parallel;
use crate::entities::type_of;
use crate::rules::Rules;
use crate::tagger::example::Example;
use crate::tagger::weights::FORBIDDEN;
use crate::train::score::Scores;
use crate::{Extractor, Model, Result};

/// The scores that may be taken from every `O`. A tagger fitted for likelihood misses more than F1 would like.
const RECALL_BIASES: [i16; 7] = [0, 8, 16, 24, 32, 48, 64];
/// The one to take where there is too little to tell by.
const USUAL_RECALL_BIAS: i16 = 16;
const FEWEST_SPANS: usize = 100;

/// How well a model finds the spans of some examples.
pub fn evaluate(model: Model, examples: &[Example]) -> Result<Scores> {
    let (mut extractor, mut scores) = (Extractor::new(model)?, Scores::default());
    for example in examples {
        scores.add(example, &extractor.spans(&example.text)?);
    }
    Ok(scores)
}

/// The score to take from every `O` for the best F1.
pub(crate) fn recall_bias(model: &Model, dev: &[Example]) -> Result<i16> {
    if dev.iter().map(|example| example.spans.len()).sum::<usize>() < FEWEST_SPANS {
        return Ok(USUAL_RECALL_BIAS);
    }
    let f1 = |index: usize| {
        let mut model = model.clone();
        add_recall_bias(&mut model, RECALL_BIASES[index]);
        Ok(evaluate(model, dev)?.exact().f1())
    };
    let scores: Vec<f64> = in_parallel(RECALL_BIASES.len(), f1).into_iter().collect::<Result<_>>()?;
    // Each is judged with its neighbours, since a lone peak is luck.
    let smoothed = |index: usize| {
        scores[index.saturating_sub(1)] + 2.0 * scores[index] + scores[(index + 1).min(scores.len() - 1)]
    };
    Ok((0..scores.len())
        .rev()
        .max_by(|&first, &second| smoothed(first).total_cmp(&smoothed(second)))
        .map_or(0, |best| RECALL_BIASES[best]))
}

pub(crate) fn add_recall_bias(model: &mut Model, recall_bias: i16) {
    let into_outside = model.weights.transitions.iter_mut().step_by(model.tags.count());
    into_outside.filter(|score| **score > FORBIDDEN).for_each(|score| *score -= recall_bias);
}

/// The labels for which merging the patterns does no harm: a corpus may draw its dates differently. They are among the
/// tagger's and, if it `adds_labels`, those that need no examples.
pub(super) fn pattern_labels(model: &Model, dev: &[Example], adds_labels: bool) -> Result<Vec<String>> {
    let f1 = |pattern_labels| Ok(evaluate(Model { pattern_labels, ..model.clone() }, dev)?.exact().f1());
    let (mut labels, mut best) = (Vec::new(), f1(Vec::new())?);
    let is_wanted = |label: &&String| {
        model.tags.find_label(label).is_some()
            || adds_labels && type_of(label).is_some_and(|known| known.needs_no_examples())
    };
    for label in model.patterns.declared_labels().iter().filter(is_wanted) {
        let tried = [&labels[..], std::slice::from_ref(label)].concat();
        let score = f1(tried.clone())?;
        if score >= best {
            (labels, best) = (tried, score);
        }
    }
    Ok(labels)
}

/// Gives the model as many of the rules as there is room for, unless they do harm on `dev`.
pub(super) fn adopt_rules(model: &mut Model, rules: Rules, dev: &[Example], most_bytes: usize) -> Result<()> {
    let mut with_rules = Model { rules, ..model.clone() };
    while with_rules.to_bytes().len() > most_bytes && !with_rules.rules.is_empty() {
        with_rules.rules.truncate(with_rules.rules.len() * 9 / 10);
    }
    if evaluate(with_rules.clone(), dev)?.exact().f1() >= evaluate(model.clone(), dev)?.exact().f1() {
        *model = with_rules;
    }
    Ok(())
}
