//! The learners that see each unit on its own and all of them at once: iterative scaling and a linear SVM.

pub mod gis;
pub mod svm;

use std::ops::Range;

use wide::f32x16;

use super::dataset::{Dataset, Sentence};
use super::fitted::Fitted;
use crate::tagger::LANES;
use crate::tagger::features::{REACH, Template};
use crate::tagger::tags::Tag;

/// One unit, as a case to classify.
#[derive(Clone, Debug)]
pub struct Case {
    /// Its right tag.
    pub tag: Tag,
    /// Its place in [`Cases::rows`].
    rows: Range<usize>,
    /// Its place in [`Cases::rivals`].
    rivals: usize,
}

/// The units of some sentences, each with the rows of weights that bear on it.
#[derive(Clone, Debug)]
pub struct Cases<'a> {
    /// Where they are from.
    pub dataset: &'a Dataset,
    /// In the order of their sentences.
    pub all: Vec<Case>,
    rows: Vec<u32>,
    /// Rows with 1 for each tag that a case is known to have or not to have, and 0 for the others.
    rivals: Vec<f32x16>,
}

impl<'a> Cases<'a> {
    /// The units of some instances. Every other instance is taken in a variant: all variants would be too many to hold.
    pub fn new(dataset: &'a Dataset, instances: &[usize]) -> Self {
        let mut cases = Self { dataset, all: Vec::new(), rows: Vec::new(), rivals: Vec::new() };
        cases.add_rivals(&[]);
        for &instance in instances {
            let variants = &dataset.instances[instance].0;
            cases.add(&variants[(instance % 2).min(variants.len() - 1)]);
        }
        cases
    }

    fn add(&mut self, sentence: &Sentence) {
        let gold = &sentence.gold;
        let mut by_unit = vec![Vec::new(); gold.tags.len() + 2 * REACH];
        for occurrence in self.dataset.occurrences(sentence).filter(|occurrence| occurrence.template != Template::Topic)
        {
            (occurrence.row..).zip(occurrence.window()).for_each(|(row, position)| by_unit[position].push(row));
        }
        let outside = if gold.unknown.is_empty() { 0 } else { self.add_rivals(&gold.unknown) };
        for (rows, &tag) in by_unit[REACH..].iter_mut().zip(&gold.tags) {
            rows.sort_unstable();
            let rivals = if tag == Tag::OUTSIDE { outside } else { 0 };
            self.all.push(Case { tag, rows: self.rows.len()..self.rows.len() + rows.len(), rivals });
            self.rows.append(rows);
        }
    }

    fn add_rivals(&mut self, unknown: &[u8]) -> usize {
        let (start, tags) = (self.rivals.len(), &self.dataset.tags);
        self.rivals.resize(start + self.dataset.blocks(), f32x16::ZERO);
        for (rival, tag) in lanes_mut(&mut self.rivals[start..]).iter_mut().zip(tags.all()) {
            *rival = if tags.label_of(tag).is_some_and(|label| unknown.contains(&label)) { 0.0 } else { 1.0 };
        }
        start
    }

    /// The rows that bear on a case, in order.
    pub fn rows(&self, case: &Case) -> &[u32] {
        &self.rows[case.rows.clone()]
    }

    /// A row with 1 for each tag that a case is known to have or not to have.
    fn rivals(&self, case: &Case) -> &[f32x16] {
        &self.rivals[case.rivals..][..self.dataset.blocks()]
    }

    /// A table of zeros, with the dataset's rows.
    pub fn table(&self) -> Vec<f32x16> {
        vec![f32x16::ZERO; self.dataset.row_count * self.dataset.blocks()]
    }

    /// A table with 1 at each of some places.
    pub fn mask(&self, places: &[usize]) -> Vec<f32x16> {
        let mut mask = self.table();
        places.iter().for_each(|&place| lanes_mut(&mut mask)[place] = 1.0);
        mask
    }

    /// Sets `scores` to the sum of a case's rows of `weights`.
    #[inline]
    pub fn score(&self, case: &Case, weights: &[f32x16], scores: &mut [f32x16]) {
        let blocks = scores.len();
        for (block, score) in scores.iter_mut().enumerate() {
            *score =
                self.rows(case).iter().fold(f32x16::ZERO, |sum, &row| sum + weights[row as usize * blocks + block]);
        }
    }

    /// Adds a row of `amounts` to each of a case's rows of `table`, times its row of `mask` if there is one.
    #[inline]
    fn scatter(&self, case: &Case, amounts: &[f32x16], mask: Option<&[f32x16]>, table: &mut [f32x16]) {
        for (block, &amount) in amounts.iter().enumerate() {
            for place in self.rows(case).iter().map(|&row| row as usize * amounts.len() + block) {
                table[place] += mask.map_or(amount, |mask| amount * mask[place]);
            }
        }
    }

    /// Turns a case's scores into probabilities, and gives the negative logarithm of that of its right tag.
    fn softmax(&self, case: &Case, scores: &mut [f32x16]) -> f64 {
        let right = lanes(scores)[case.tag.index()];
        let rivals = lanes(scores).iter().zip(lanes(self.rivals(case))).filter(|(_, rival)| **rival > 0.0);
        let highest = rivals.fold(right, |highest, (&score, _)| highest.max(score));
        for (score, &rivals) in scores.iter_mut().zip(self.rivals(case)) {
            // The floor keeps floats out of their slow range.
            *score = (*score - highest).fast_max(f32x16::splat(-30.0)).fast_min(f32x16::ZERO).exp() * rivals;
        }
        let sum: f32 = scores.iter().map(|odds| odds.reduce_add()).sum();
        scores.iter_mut().for_each(|odds| *odds *= f32x16::splat(1.0 / sum));
        f64::from(sum.ln() + highest - right)
    }

    /// For each row, how many cases of each tag have it.
    pub fn observed(&self) -> Vec<f32x16> {
        let (mut counts, width) = (self.table(), self.dataset.blocks() * LANES);
        for case in &self.all {
            self.rows(case)
                .iter()
                .for_each(|&row| lanes_mut(&mut counts)[row as usize * width + case.tag.index()] += 1.0);
        }
        counts
    }

    /// Weights that these cases taught, ready to prune and store.
    pub fn fitted(&self, rows: Vec<f32x16>) -> Fitted {
        let (mut gradient_norms, blocks) = (self.observed(), self.dataset.blocks());
        for row in gradient_norms.chunks_exact_mut(blocks) {
            row.fill(f32x16::splat(lanes(row).iter().sum::<f32>().sqrt()));
        }
        Fitted::from_tables(self.dataset, &rows, &gradient_norms)
    }
}

/// Blocks as plain numbers.
pub fn lanes(blocks: &[f32x16]) -> &[f32] {
    bytemuck::cast_slice(blocks)
}

/// Blocks as plain numbers, to change.
pub fn lanes_mut(blocks: &mut [f32x16]) -> &mut [f32] {
    bytemuck::cast_slice_mut(blocks)
}
