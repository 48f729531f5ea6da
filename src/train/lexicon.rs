//! A lexicon as a table of weights: each word gets its most frequent tag, and an unknown word `O`.

use wide::f32x16;

use super::dataset::Dataset;
use super::fitted::Fitted;
use super::independent::lanes_mut;
use crate::tagger::LANES;
use crate::tagger::features::{REACH, Template};

/// How far, in nats, `O` leads for an unknown word, and another tag leads `O` for a word that has it.
const LEAD: f32 = 5.0;

/// Counts the tags of each word in some instances, as they were given. Where `O` ties with another tag, it wins.
pub fn fit(dataset: &Dataset, instances: &[usize]) -> Fitted {
    let (blocks, width) = (dataset.blocks(), dataset.blocks() * LANES);
    let own_row = |first_row: u32, template: Template| first_row as usize + REACH - template.window().start;
    let mut counts = vec![f32x16::ZERO; dataset.row_count * blocks];
    for sentence in instances.iter().map(|&instance| &dataset.instances[instance].0[0]) {
        for word in dataset.occurrences(sentence).filter(|occurrence| occurrence.template == Template::Unit) {
            // An `O` among labels that nobody looked for counts for each of those too.
            for tag in dataset.tags.all().filter(|&tag| sentence.gold.allows(word.unit as usize, tag, &dataset.tags)) {
                lanes_mut(&mut counts)[own_row(word.row, word.template) * width + tag.index()] += 1.0;
            }
        }
    }
    let mut rows = vec![f32x16::ZERO; counts.len()];
    for feature in &dataset.features {
        let start = own_row(feature.row, feature.template) * width;
        let counts = &mut lanes_mut(&mut counts)[start..start + width];
        let commonest = (0..width).rev().max_by(|&first, &second| counts[first].total_cmp(&counts[second]));
        if feature.template == Template::Bias {
            (lanes_mut(&mut rows)[start], counts[0]) = (LEAD, instances.len() as f32);
        } else if let Some(tag @ 1..) = commonest {
            lanes_mut(&mut rows)[start + tag] = 2.0 * LEAD;
        }
    }
    Fitted::from_tables(dataset, &rows, &counts)
}
