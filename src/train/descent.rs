//! Fits a CRF or a MaxEnt tagger one sentence at a time, by FTRL-Proximal (McMahan and others, 2013): each weight has
//! a learning rate of its own, and L1 holds most at exactly zero.

use wide::f32x16;

use super::dataset::{Dataset, Occurrence, Sentence};
use super::fitted::{Fitted, FittedWeight};
use super::gradient::Gradient;
use super::independent::lanes_mut;
use super::parameters::{Block, Parameters};
use crate::tagger::LANES;
use crate::tagger::features::{Group, PASSAGE, REACH, Template};
use crate::tagger::marginals::Chain;
use crate::tagger::tags::Tag;
use crate::tagger::weights::{FORBIDDEN, SCALE};
use crate::text::Segmentation;

/// A unit whose gradient is smaller than this for every tag changes no weights. Most units soon are.
const NEGLIGIBLE: f32 = 0.01;
/// A block of weights is given memory only once it meets a gradient this large. Most never do.
const ADMISSION: f32 = 0.1;
/// Keeps a weight's first, small gradients from counting as much as large ones.
const SMOOTHING: f32 = 0.3;

/// How a tagger is fitted.
#[derive(Clone, Copy, Debug)]
pub struct Descent {
    /// Whether it learns which tag follows which, as a CRF does, or tags each unit on its own, as MaxEnt does.
    pub chained: bool,
    /// How many passes it makes.
    pub passes: usize,
    /// How much gradient a weight must gather before it leaves zero.
    pub l1: f32,
    /// The share of features hidden at each visit, so that none is relied on alone.
    pub dropout: f32,
    /// How much the right tags are asked to win by.
    pub margin: Margin,
}

/// How much the right tags are asked to win by (softmax-margin), with the settings that suit it.
#[derive(Clone, Copy, Debug)]
pub struct Margin {
    nats: f32,
    /// The first learning rate of each weight.
    learning_rate: f32,
    /// A margin makes a tagger surer than it should be, and scaling its weights by this takes that back.
    calibration: f32,
}

impl Margin {
    /// Close to plain likelihood, which gives the truest probabilities.
    pub const NARROW: Self = Self { nats: 1.0, learning_rate: 0.2, calibration: 1.0 };
    /// For a mix of clean and noisy labels, such as the shipped models learn from.
    pub const MEDIUM: Self = Self { nats: 2.0, learning_rate: 0.16, calibration: 0.85 };
    /// Finds more in corpora whose labels are noisy, as those by many hands are.
    pub const WIDE: Self = Self { nats: 3.5, learning_rate: 0.12, calibration: 0.7 };

    /// The one for a user's corpus. A margin counts at each unit, so names of several syllables need no wide one.
    pub fn for_corpus(lang: &str) -> Self {
        match Segmentation::of_language(lang) {
            Segmentation::Words => Self::WIDE,
            Segmentation::Syllables => Self::NARROW,
        }
    }
}

struct Learning<'a> {
    descent: Descent,
    dataset: &'a Dataset,
    parameters: Parameters,
    /// For each tag, a row for the tags after it.
    transitions: Vec<Block>,
    /// For each transition, its score in the base model or 0 if it is possible, or else what rules it out.
    barriers: Vec<f32x16>,
    random: fastrand::Rng,
    chain: Chain,
    gradient: Gradient,
    shown: Vec<Occurrence>,
    shown_topics: Vec<Occurrence>,
    /// A row for each passage: first the scores of its topics, then their gradient.
    passages: Vec<f32x16>,
    scores: Vec<f32x16>,
    /// For each block of `scores`, the largest size of its gradient.
    gradient_sizes: Vec<f32>,
    /// For each template, the random number below which a feature is hidden.
    dropouts: [u32; 1 << u8::BITS],
}

impl Descent {
    /// Fits the weights to some of a dataset's instances, and calls `on_pass` after each pass. With `mask`, only
    /// the weights at those places may leave zero.
    pub fn fit(
        self,
        dataset: &Dataset,
        instances: &[usize],
        mask: Option<&[usize]>,
        seed: u64,
        on_pass: &dyn Fn(),
    ) -> Fitted {
        let mut learning = Learning::new(self, dataset, mask, seed);
        // The weights after each of the later passes are averaged, which steadies them.
        let averaged = self.passes.div_ceil(2);
        let mut turns: Vec<usize> =
            dataset.instances.iter().map(|(variants, _)| learning.random.usize(..variants.len())).collect();
        for pass in 0..self.passes {
            let mut order = Vec::new();
            for &instance in instances {
                order.extend(std::iter::repeat_n(
                    instance,
                    (dataset.instances[instance].1 + learning.random.f32()) as usize,
                ));
            }
            learning.random.shuffle(&mut order);
            for instance in order {
                let variants = &dataset.instances[instance].0;
                turns[instance] += 1;
                learning.visit(&variants[turns[instance] % variants.len()]);
            }
            if pass + averaged >= self.passes {
                let share = self.margin.calibration / averaged as f32;
                let blocks = learning.parameters.blocks_mut().chain(&mut learning.transitions);
                blocks.for_each(|block| block.mean += block.weights * share);
            }
            on_pass();
        }
        learning.fitted()
    }

    #[inline(always)]
    fn step(self, block: &mut Block, gradient: f32x16) {
        let (rate, l1) = (self.margin.learning_rate, f32x16::splat(self.l1));
        let norm = (block.gradient_norm * block.gradient_norm + gradient * gradient).sqrt();
        block.gradient_sum += gradient - (norm - block.gradient_norm) * block.weights * (1.0 / rate);
        block.gradient_norm = norm;
        block.weights =
            (block.gradient_sum.fast_max(-l1).fast_min(l1) - block.gradient_sum) * rate / (norm + SMOOTHING);
    }
}

impl<'a> Learning<'a> {
    fn new(descent: Descent, dataset: &'a Dataset, mask: Option<&[usize]>, seed: u64) -> Self {
        let (tags, blocks) = (&dataset.tags, dataset.blocks());
        let mut barriers = vec![f32x16::ZERO; tags.count() * blocks];
        for (row, before) in lanes_mut(&mut barriers).chunks_exact_mut(blocks * LANES).zip(tags.all()) {
            for after in tags.all().filter(|&after| descent.chained && !tags.may_follow(before, after)) {
                row[after.index()] = f32::from(FORBIDDEN) / SCALE;
            }
        }
        let rows = lanes_mut(&mut barriers).chunks_exact_mut(blocks * LANES);
        for (row, scores) in rows.zip(dataset.base.iter().flat_map(|base| base.transitions.chunks_exact(tags.count())))
        {
            row.iter_mut().zip(scores).for_each(|(barrier, &score)| *barrier += f32::from(score) / SCALE);
        }
        let mut dropouts = [0; _];
        for feature in &dataset.features {
            dropouts[feature.template as usize] = (dropout(feature.template, descent.dropout) * u32::MAX as f32) as u32;
        }
        Self {
            descent,
            dataset,
            parameters: Parameters::new(dataset.row_count * blocks, mask),
            transitions: vec![Block::default(); barriers.len()],
            barriers,
            random: fastrand::Rng::with_seed(seed),
            chain: Chain::default(),
            gradient: Gradient::default(),
            shown: Vec::new(),
            shown_topics: Vec::new(),
            passages: Vec::new(),
            scores: Vec::new(),
            gradient_sizes: Vec::new(),
            dropouts,
        }
    }

    /// The averaged weights.
    fn fitted(self) -> Fitted {
        let (blocks, mut weights) = (self.dataset.blocks(), Vec::new());
        for feature in &self.dataset.features {
            // No feature is hidden from the finished tagger, so each counts for less.
            let shown = 1.0 - dropout(feature.template, self.descent.dropout);
            for index in (feature.row as usize * blocks..).take(feature.template.window().len() * blocks) {
                let Some(Block { mean, gradient_norm, .. }) = self.parameters.get(index) else { continue };
                let lanes = (index * LANES..).zip(mean.to_array()).zip(gradient_norm.to_array());
                let all = lanes.map(|((place, mean), gradient_norm)| FittedWeight {
                    place,
                    value: mean * shown,
                    gradient_norm,
                });
                weights.extend(all.filter(|weight| weight.value != 0.0));
            }
        }
        let transitions = self.transitions.iter().zip(&self.barriers).map(|(block, &barriers)| block.mean + barriers);
        Fitted { weights, transitions: transitions.collect() }
    }

    fn visit(&mut self, sentence: &Sentence) {
        let (tags, blocks) = (&self.dataset.tags, self.dataset.blocks());
        self.score(sentence);
        let transitions = self.transitions.iter().zip(&self.barriers);
        self.chain.set(tags.count(), transitions.map(|(block, &barriers)| block.weights + barriers));
        let scores = &self.scores[REACH * blocks..self.scores.len() - REACH * blocks];
        self.gradient.find(scores, &self.chain, &sentence.gold, tags);

        let Self { descent, parameters, gradient, gradient_sizes, .. } = self;
        let size = |gradient: &f32x16| gradient.abs().fast_reduce_max();
        gradient_sizes.clear();
        gradient_sizes.resize(self.scores.len(), 0.0);
        gradient_sizes[REACH * blocks..].iter_mut().zip(&gradient.units).for_each(|(own, unit)| *own = size(unit));
        if gradient_sizes.iter().all(|&size| size <= NEGLIGIBLE) {
            return;
        }
        let mut learn = |index: usize, gradient: f32x16, size: f32| {
            if let Some((block, is_free)) = parameters.get_mut(index, size > ADMISSION) {
                descent.step(block, gradient * is_free);
            }
        };
        for occurrence in &self.shown {
            let window = occurrence.window();
            for (index, position) in
                (occurrence.row as usize * blocks..).zip(window.start * blocks..window.end * blocks)
            {
                if gradient_sizes[position] > NEGLIGIBLE {
                    learn(index, gradient.units[position - REACH * blocks], gradient_sizes[position]);
                }
            }
        }
        self.passages.fill(f32x16::ZERO);
        for (unit, gradient) in gradient.units.chunks_exact(blocks).enumerate() {
            add(&mut self.passages[unit / PASSAGE * blocks..], gradient);
        }
        for topic in &self.shown_topics {
            let passage = &self.passages[topic.unit as usize / PASSAGE * blocks..][..blocks];
            (topic.row as usize * blocks..)
                .zip(passage)
                .for_each(|(index, gradient)| learn(index, *gradient, size(gradient)));
        }
        if descent.chained {
            self.transitions
                .iter_mut()
                .zip(&gradient.transitions)
                .for_each(|(block, &gradient)| descent.step(block, gradient));
        }
    }

    /// Chooses the features that are shown.
    fn drop_out(&mut self, sentence: &Sentence) {
        let Self { dataset, shown, shown_topics, random, dropouts, .. } = self;
        shown.clear();
        dataset.occurrences(sentence).for_each(|occurrence| shown.push(occurrence));
        // No processor could foresee a branch on the random number.
        let mut count = 0;
        for index in 0..shown.len() {
            shown[count] = shown[index];
            count += usize::from(random.u32(..) >= dropouts[shown[index].template as usize]);
        }
        shown.truncate(count);
        shown_topics.clear();
        shown_topics.extend(shown.extract_if(.., |occurrence| occurrence.template == Template::Topic));
    }

    /// Adds up the weights of the features that are shown, and takes the margin from the right tags.
    fn score(&mut self, sentence: &Sentence) {
        self.drop_out(sentence);
        let (blocks, gold) = (self.dataset.blocks(), &sentence.gold);
        self.scores.clear();
        self.scores.resize((gold.tags.len() + 2 * REACH) * blocks, f32x16::ZERO);
        let base_tags = (sentence.base_scores.len() / gold.tags.len().max(1)).max(1);
        let rows = lanes_mut(&mut self.scores).chunks_exact_mut(blocks * LANES).skip(REACH);
        for (row, base) in rows.zip(sentence.base_scores.chunks_exact(base_tags)) {
            row.iter_mut().zip(base).for_each(|(score, &base)| *score = f32::from(base) / SCALE);
        }
        for occurrence in &self.shown {
            let window = occurrence.window();
            self.parameters
                .add_to(&mut self.scores[window.start * blocks..window.end * blocks], occurrence.row as usize * blocks);
        }
        self.passages.clear();
        self.passages.resize(gold.tags.len().div_ceil(PASSAGE) * blocks, f32x16::ZERO);
        for topic in &self.shown_topics {
            let passage = &mut self.passages[topic.unit as usize / PASSAGE * blocks..][..blocks];
            self.parameters.add_to(passage, topic.row as usize * blocks);
        }
        for unit in 0..gold.tags.len() {
            add(&mut self.scores[(REACH + unit) * blocks..], &self.passages[unit / PASSAGE * blocks..][..blocks]);
        }
        let rows = lanes_mut(&mut self.scores).chunks_exact_mut(blocks * LANES).skip(REACH);
        for (row, &tag) in rows.zip(&gold.tags) {
            if tag != Tag::OUTSIDE {
                row[tag.index()] -= self.descent.margin.nats;
            } else {
                row[0] -= self.descent.margin.nats;
                for &label in &gold.unknown {
                    row[self.dataset.tags.tags_of(label)]
                        .iter_mut()
                        .for_each(|score| *score -= self.descent.margin.nats);
                }
            }
        }
    }
}

#[inline(always)]
fn add(sums: &mut [f32x16], terms: &[f32x16]) {
    sums.iter_mut().zip(terms).for_each(|(sum, &term)| *sum += term);
}

/// The share of a kind of feature that is hidden. Those that a new name will still have are hidden less.
fn dropout(template: Template, usual: f32) -> f32 {
    match template.group() {
        _ if template == Template::Bias => 0.0,
        Group::Shapes | Group::Lists | Group::Atoms | Group::Candidates => usual / 2.0,
        Group::Unigrams | Group::Bigrams | Group::Runs | Group::Topics | Group::Affixes => usual,
    }
}
