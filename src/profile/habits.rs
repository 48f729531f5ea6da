//! Rules that carry a user's corrections over to other words: "after this word, take the tagger's second choice".
//!
//! Wherever the tagger hesitates in a corrected message, the `d` of its second choice is noted under the word before
//! and the word after, with whether that choice was right. Each such rule has its own α: as in the decision function,
//! the mean of the mean `d` where it mends and the mean `d` where it breaks.

use std::ops::Range;

use super::index::{Kind, Note, neighbours};
use super::settle::verdict;
use super::stored::Correction;
use super::{NO_LABEL, Profile, hangul};
use crate::Extractor;
use crate::format::hash;
use crate::pipeline::{Analysis, Found, Pipeline, Stage};
use crate::tagger::Tagging;
use crate::text::UnitKind;

/// A less likely second choice is not considered.
const LEAST_CHANCE: f32 = 0.01;
/// A rule is used once it would have gained this much. A mended answer gains 1, and a broken one loses 2.
const LEAST_GAIN: i32 = 2;
/// The chance of a label that the tagger lacks.
const UNKNOWN_CHANCE: f32 = 0.01;

/// The tagger's second choice for some units.
struct Doubt {
    units: Range<usize>,
    label: u8,
    d: f32,
    /// The rules that would take it: one by the word before, and one by the word after.
    rules: [u64; 2],
}

impl Profile {
    /// Notes how each rule would have done on a corrected message.
    pub(super) fn try_rules(&self, correction: &Correction, extractor: &mut Extractor, notes: &mut Vec<(u64, Note)>) {
        let Extractor { pipeline, analysis, labels, .. } = extractor;
        if pipeline.run(&correction.text, analysis).is_err() {
            return;
        }
        pipeline.compute_marginals(analysis);
        for Doubt { units, label, d, rules } in doubts(pipeline, analysis) {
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
                notes.push((rule, Note::new(if is_right { Kind::Mended } else { Kind::Broken }, NO_LABEL, d)));
            }
        }
    }

    /// The changes that the rules make, and that pass the decision function.
    pub(super) fn apply_rules(&self, pipeline: &Pipeline, analysis: &Analysis) -> Vec<Found> {
        let mut verdicts = Vec::new();
        for Doubt { units, label, d, rules } in doubts(pipeline, analysis) {
            if rules.iter().any(|&rule| self.lessons.get(rule).and_then(alpha).is_some_and(|alpha| d < alpha)) {
                verdicts.push(verdict(units, label, 0.6));
            }
        }
        verdicts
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
    let gain: i32 = taken.map(|note| if note.kind == Kind::Mended { 1 } else { -2 }).sum();
    (gain >= LEAST_GAIN).then_some(alpha)
}

/// Where the tagger has a second choice: for each name that it found, and each word that it left out.
fn doubts(pipeline: &Pipeline, Analysis { units, tagging, found, .. }: &Analysis) -> Vec<Doubt> {
    let (mut doubts, mut end, mut next) = (Vec::new(), 0, 0);
    let lang = hash::bytes(pipeline.model().lang.as_bytes());
    while end < units.len() {
        let start = end;
        let entity = found.get(next).filter(|entity| entity.units.start == start);
        let first = entity.map_or(NO_LABEL, |entity| entity.label);
        (end, next) = entity.map_or((start + 1, next), |entity| (entity.units.end, next + 1));
        let own = chance(pipeline, tagging, start, first);
        if own > 1.0 - LEAST_CHANCE
            || units[start].kind != UnitKind::Word
            || entity.is_some_and(|entity| entity.stage == Stage::Pattern)
        {
            continue;
        }
        let (mut label, mut best) = (first, LEAST_CHANCE);
        for other in (0..pipeline.model().tags.labels().len() as u8).chain([NO_LABEL]) {
            let chance = chance(pipeline, tagging, start, other);
            if other != first && chance > best {
                (label, best) = (other, chance);
            }
        }
        let limit = found.get(next).map_or(units.len(), |entity| entity.units.start);
        while entity.is_none()
            && end < limit
            && hangul::is_glued(units, end)
            && chance(pipeline, tagging, end, label) > best / 2.0
        {
            end += 1;
        }
        if label != first {
            let (change, [before, after]) =
                (hash::join(lang, u64::from(first) << 8 | u64::from(label)), neighbours(units, start, end));
            let rules = [hash::join(change, before.into()), hash::join(!change, after.into())];
            doubts.push(Doubt { units: start..end, label, d: own - best, rules });
        }
    }
    doubts
}

/// The tagger's chance that a unit has a label, or with [`NO_LABEL`] none.
pub(super) fn chance(pipeline: &Pipeline, tagging: &Tagging, unit: usize, label: u8) -> f32 {
    match label {
        NO_LABEL => tagging.probabilities(unit)[0],
        _ => pipeline.probability(tagging, unit, label).unwrap_or(UNKNOWN_CHANCE),
    }
}
