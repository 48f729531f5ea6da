//! Rules that carry a user's corrections over to other words: "after this word, take the tagger's second choice".
//!
//! Wherever the tagger hesitates in a corrected message, the `d` of its second choice is noted under the word before
//! and the word after, with whether that choice was right. Each such rule has its own α: as in the decision function,
//! the mean of the mean `d` where it fixes and the mean `d` where it breaks.

use std::ops::Range;

use super::apply::override_with;
use super::context::Context;
use super::index::{Kind, Note};
use super::stored::Correction;
use super::{NO_LABEL, Profile, hangul};
use crate::format::hash;
use crate::pipeline::{Analysis, Found, Pipeline, Stage};
use crate::tagger::Tagging;
use crate::text::UnitKind;

/// A less likely second choice is not considered.
const LEAST_PROBABILITY: f32 = 0.01;
/// A rule is used once it would have gained this much, where a fixed answer gains 1.
const LEAST_GAIN: i32 = 2;
const BROKEN_GAIN: i32 = -2;
/// The confidence of an entity that a rule brings.
const CONFIDENCE: f32 = 0.6;
/// The probability of a label that the tagger lacks.
const UNKNOWN_PROBABILITY: f32 = 0.01;

/// The tagger's second choice for some units.
struct SecondChoice {
    units: Range<usize>,
    label: u8,
    d: f32,
    /// The rules that would take it: one by the word before, and one by the word after.
    rules: [u64; 2],
}

impl Profile {
    /// Notes how each rule would have done on a corrected message.
    pub(super) fn try_rules(
        &self,
        correction: &Correction,
        pipeline: &Pipeline,
        analysis: &mut Analysis,
        notes: &mut Vec<(u64, Note)>,
    ) {
        if pipeline.run(&correction.text, analysis).is_err() {
            return;
        }
        pipeline.compute_marginals(analysis);
        let labels = pipeline.model().label_names();
        for SecondChoice { units, label, d, rules } in second_choices(pipeline, analysis) {
            let bytes = analysis.units.bytes(units);
            let next = correction.spans.partition_point(|span| span.end <= bytes.start);
            let is_right = match correction.spans.get(next).filter(|span| span.start < bytes.end) {
                Some(span) => {
                    span.bytes() == bytes
                        && labels.get(usize::from(label)).is_some_and(|name| name == self.label_name(span.label))
                }
                None => label == NO_LABEL,
            };
            for rule in rules {
                notes.push((rule, Note::new(if is_right { Kind::Fixed } else { Kind::Broken }, NO_LABEL, d)));
            }
        }
    }

    /// The changes that the rules make, and that pass the decision function.
    pub(super) fn apply_rules(&self, pipeline: &Pipeline, analysis: &Analysis) -> Vec<Found> {
        let mut overrides = Vec::new();
        for SecondChoice { units, label, d, rules } in second_choices(pipeline, analysis) {
            if rules.iter().any(|&rule| self.learned.get(rule).and_then(alpha).is_some_and(|alpha| d < alpha)) {
                overrides.push(override_with(units, label, CONFIDENCE));
            }
        }
        overrides
    }
}

/// The α of a rule with this record, unless the rule gains too little.
pub(super) fn alpha(record: &[Note]) -> Option<f32> {
    let (mut sums, mut counts) = ([0.0, 0.0], [0.0, 0.0]);
    for note in record {
        let side = usize::from(note.kind == Kind::Broken);
        (sums[side], counts[side]) = (sums[side] + note.amount, counts[side] + 1.0);
    }
    // Until it has broken anything, it is taken to break where the tagger is certain.
    let broken = if counts[1] > 0.0 { sums[1] / counts[1] } else { 1.0 };
    let alpha = (sums[0] / counts[0] + broken) / 2.0;
    let taken = record.iter().filter(|note| note.amount < alpha);
    let gain: i32 = taken.map(|note| if note.kind == Kind::Fixed { 1 } else { BROKEN_GAIN }).sum();
    (gain >= LEAST_GAIN).then_some(alpha)
}

/// Where the tagger has a second choice: for each name that it found, and each word that it left out.
fn second_choices(pipeline: &Pipeline, Analysis { units, tagging, found, .. }: &Analysis) -> Vec<SecondChoice> {
    let (mut second_choices, mut end, mut next) = (Vec::new(), 0, 0);
    let lang = hash::bytes(pipeline.model().lang.as_bytes());
    while end < units.len() {
        let start = end;
        let entity = found.get(next).filter(|entity| entity.units.start == start);
        let first = entity.map_or(NO_LABEL, |entity| entity.label);
        (end, next) = entity.map_or((start + 1, next), |entity| (entity.units.end, next + 1));
        let own = probability(pipeline, tagging, start, first);
        if own > 1.0 - LEAST_PROBABILITY
            || units[start].kind != UnitKind::Word
            || entity.is_some_and(|entity| entity.stage == Stage::Pattern)
        {
            continue;
        }
        let (mut label, mut best) = (first, LEAST_PROBABILITY);
        for other in (0..pipeline.model().tags.labels().len() as u8).chain([NO_LABEL]) {
            let probability = probability(pipeline, tagging, start, other);
            if other != first && probability > best {
                (label, best) = (other, probability);
            }
        }
        let limit = found.get(next).map_or(units.len(), |entity| entity.units.start);
        while entity.is_none()
            && end < limit
            && hangul::is_attached(units, end)
            && probability(pipeline, tagging, end, label) > best / 2.0
        {
            end += 1;
        }
        if label != first {
            let change = hash::join(lang, u64::from(first) << 8 | u64::from(label));
            let Context { before: [before, ..], after: [after, ..] } = Context::of(units, start..end);
            let rules = [hash::join(change, before.into()), hash::join(!change, after.into())];
            second_choices.push(SecondChoice { units: start..end, label, d: own - best, rules });
        }
    }
    second_choices
}

/// The tagger's probability that a unit has a label, or with [`NO_LABEL`] none.
pub(super) fn probability(pipeline: &Pipeline, tagging: &Tagging, unit: usize, label: u8) -> f32 {
    match label {
        NO_LABEL => tagging.probabilities(unit)[0],
        _ => pipeline.probability(tagging, unit, label).unwrap_or(UNKNOWN_PROBABILITY),
    }
}
