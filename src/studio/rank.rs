//! Orders texts by how much a model stands to learn from their labels.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use crate::pipeline::{Analysis, Pipeline};

/// A word that the tagger doubts less than this is passed over.
const LEAST_DOUBT: f32 = 0.005;

/// The indexes of all the texts, the one that the model is least sure of first.
pub fn rank<'a>(pipeline: &Pipeline, texts: impl IntoIterator<Item = &'a str>) -> Vec<u32> {
    let mut analysis = Analysis::default();
    let (mut numbers, mut counts) = (FxHashMap::default(), Vec::<f32>::new());
    let mut doubts: Vec<Vec<(usize, f32)>> = Vec::new();
    let count = pipeline.model().tags.count();
    for text in texts {
        pipeline.tag(text, &mut analysis);
        pipeline.weigh(&mut analysis);
        let mut own = Vec::new();
        for (index, unit) in analysis.units.iter().enumerate() {
            let p = &analysis.tagging.probabilities(index)[..count];
            let doubt = match crate::knob!("MEASURE", 0.0) as u8 {
                0 => 1.0 - p[analysis.tagging.tags[index].index()],
                1 => p.iter().map(|&p| -p * p.max(1e-9).ln()).sum(),
                _ => 1.0 - p[0],
            };
            let doubt = doubt.max(0.0).powf(crate::knob!("POW", 1.0));
            if doubt >= LEAST_DOUBT {
                let number = *numbers.entry(unit.hash).or_insert(counts.len());
                counts.resize(counts.len().max(number + 1), 0.0);
                counts[number] += doubt;
                own.push((number, doubt));
            }
        }
        doubts.push(own);
    }
    let mut weights: Vec<f32> = counts.iter().map(|count| (1.0 + count).powf(crate::knob!("DENSE", 0.0))).collect();
    let worth = |text: usize, weights: &[f32]| {
        doubts[text].iter().fold(0.0, |sum: f32, &(word, doubt)| sum + doubt * weights[word]).to_bits()
    };
    let mut queue: BinaryHeap<_> = (0..doubts.len()).map(|text| (worth(text, &weights), Reverse(text))).collect();
    let mut order = Vec::new();
    while let Some((was, Reverse(text))) = queue.pop() {
        let now = worth(text, &weights);
        if now < was {
            queue.push((now, Reverse(text)));
            continue;
        }
        order.push(text as u32);
        doubts[text].iter().for_each(|&(word, _)| weights[word] *= crate::knob!("FADE", 0.5));
    }
    order
}
