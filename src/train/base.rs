//! Training that goes on from a base model. Its scores are held fixed, and only what they get wrong is learned, so
//! that whatever the new texts do not touch stays as it was.

use super::TrainOptions;
use super::dataset::{Dataset, Instance};
use crate::format::MODEL;
use crate::pipeline::{Analysis, Pipeline};
use crate::rules::Rules;
use crate::tagger::tags::TagSet;
use crate::tagger::weights::{FORBIDDEN, Weight, Weights};
use crate::{Model, Result};

/// What it costs at first to begin an entity with a new label, so that it takes nothing from the old ones unasked.
const NEW_LABEL: i16 = -96;

/// The base model without its rules, and with room for `labels`, which start with its own.
pub(super) fn widen(base: &Model, labels: Vec<String>, options: &TrainOptions) -> Result<Model> {
    let (tags, old_count) = (TagSet::new(base.tags.scheme(), labels), base.tags.count());
    let pairs = tags.all().flat_map(|before| tags.all().map(move |after| (before, after)));
    let transitions = pairs.map(|(before, after)| match (before.index(), after.index()) {
        (from, to) if from.max(to) < old_count => base.weights.transitions.get(from * old_count + to).copied(),
        _ if !tags.may_follow(before, after) => Some(FORBIDDEN),
        (_, to) if to >= old_count && tags.label_of(before) != tags.label_of(after) => Some(NEW_LABEL),
        _ => Some(0),
    });
    let transitions = transitions.collect::<Option<_>>().ok_or_else(|| MODEL.damaged())?;
    let weights = unpack(&base.weights, old_count).ok_or_else(|| MODEL.damaged())?;
    Ok(Model {
        inputs: 0,
        weights: pack(weights, base.weights.features.key_bits(), base.weights.step, transitions),
        tags,
        rules: Rules::default(),
        patterns: options.patterns.as_ref().unwrap_or(&base.patterns).clone(),
        pattern_labels: options.pattern_labels.as_ref().unwrap_or(&base.pattern_labels).clone(),
        ..base.clone()
    })
}

/// Gives a dataset the scores of the widened base model, whose first `tag_count` tags alone have any.
pub(super) fn score(dataset: &mut Dataset, instances: &[Instance], base: &Pipeline, tag_count: usize) {
    let mut analysis = Analysis::default();
    let sentences = dataset.instances.iter_mut().flat_map(|(sentences, _)| sentences);
    for (sentence, example) in sentences.zip(instances.iter().flat_map(|instance| &instance.variants)) {
        base.tag(&example.text, &mut analysis);
        let rows = (0..analysis.units.len()).map(|unit| &analysis.tagging.scores(unit)[..tag_count]);
        sentence.base_scores = rows.flatten().copied().collect();
    }
    dataset.base = Some(base.model().weights.clone());
}

/// The weights of the widened base model plus those of `features`, which are multiples of `step`.
pub(super) fn add<'a>(
    base: &Weights,
    features: impl Iterator<Item = (u32, &'a [Weight])>,
    step: u8,
    transitions: Vec<i16>,
) -> Weights {
    let mut weights = unpack(base, transitions.len().isqrt()).unwrap_or_default();
    // An empty table puts no limit on the keys.
    let key_bits = if weights.is_empty() { 32 } else { base.features.key_bits() };
    let kept = !u32::MAX.checked_shr(key_bits.into()).unwrap_or(0);
    weights.extend(features.flat_map(|(key, weights)| weights.iter().map(move |&weight| (key & kept, weight))));
    pack(weights, key_bits, if base.step.is_multiple_of(step) { step } else { 1 }, transitions)
}

/// Every weight with its feature's key, unless they are damaged.
fn unpack(stored: &Weights, tag_count: usize) -> Option<Vec<(u32, Weight)>> {
    let mut weights = Vec::new();
    stored.features.read(|key, reader| stored.read_feature(reader, tag_count, |weight| weights.push((key, weight))))?;
    Some(weights)
}

/// Packs weights, and adds up those that share a place.
fn pack(mut weights: Vec<(u32, Weight)>, key_bits: u8, step: u8, transitions: Vec<i16>) -> Weights {
    let place = |&(key, weight): &(u32, Weight)| (key, weight.row, weight.tag);
    weights.sort_by_key(place);
    weights.dedup_by(|next, sum| {
        let is_same = place(next) == place(sum);
        if is_same {
            sum.1.score = sum.1.score.checked_add(next.1.score).unwrap_or(sum.1.score);
        }
        is_same
    });
    let (keys, weights): (Vec<u32>, Vec<Weight>) = weights.into_iter().filter(|(_, weight)| weight.score != 0).unzip();
    let mut rest = &weights[..];
    let features = keys.chunk_by(u32::eq).filter_map(|same| Some((same[0], rest.split_off(..same.len())?)));
    Weights::new(features.collect(), key_bits.max(1), step, transitions)
}
