//! Orders texts by how much a model stands to learn from their labels.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use crate::pipeline::{Analysis, Pipeline};

/// A word that the tagger doubts less than this is passed over.
const LEAST_DOUBT: f32 = 0.005;
/// A word counts for no less than this, however often it has been asked about. It bounds the work of ranking.
const LEAST_WEIGHT: f32 = 1.0 / 64.0;

/// The indexes of all the texts, the one that the model is least sure of first.
///
/// A text's doubt is the number of its units that the tagger expects to have wrong. A word counts half as much each
/// time that it has come up in the texts before, so that the user is not asked the same thing again and again.
pub fn rank<'a>(pipeline: &Pipeline, texts: impl IntoIterator<Item = &'a str>) -> Vec<u32> {
    let (mut analysis, mut words) = (Analysis::default(), FxHashMap::default());
    let doubts_of = |text| -> Vec<(usize, f32)> {
        pipeline.tag(text, &mut analysis);
        pipeline.compute_marginals(&mut analysis);
        let Analysis { units, tagging, .. } = &analysis;
        let doubts = tagging.tags.iter().enumerate().map(|(unit, tag)| 1.0 - tagging.probabilities(unit)[tag.index()]);
        let doubted = units.iter().zip(doubts).filter(|&(_, doubt)| doubt >= LEAST_DOUBT);
        let numbered = doubted.map(|(unit, doubt)| {
            let next = words.len();
            (*words.entry(unit.hash).or_insert(next), doubt)
        });
        numbered.collect()
    };
    let doubts: Vec<_> = texts.into_iter().map(doubts_of).collect();
    order(&doubts, vec![1.0; words.len()])
}

/// Takes the most doubted text again and again. Doubt only falls, so only the head of the queue needs a second look.
fn order(doubts: &[Vec<(usize, f32)>], mut weights: Vec<f32>) -> Vec<u32> {
    // The bits of floats that are not negative have their order.
    let total = |text: usize, weights: &[f32]| {
        doubts[text].iter().fold(0.0, |sum: f32, &(word, doubt)| sum + doubt * weights[word]).to_bits()
    };
    let mut queue: BinaryHeap<_> = (0..doubts.len()).map(|text| (total(text, &weights), Reverse(text))).collect();
    let mut order = Vec::with_capacity(doubts.len());
    while let Some((before, Reverse(text))) = queue.pop() {
        let now = total(text, &weights);
        if now < before {
            queue.push((now, Reverse(text)));
        } else {
            order.push(text as u32);
            doubts[text].iter().for_each(|&(word, _)| weights[word] = (weights[word] / 2.0).max(LEAST_WEIGHT));
        }
    }
    order
}
