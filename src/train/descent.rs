//! Fits a CRF or a MaxEnt tagger one sentence at a time, by FTRL-Proximal (McMahan and others, 2013): each weight has
//! a learning rate of its own, and L1 holds most at exactly zero.

use wide::f32x16;

use super::dataset::{Dataset, Occurrence, Sentence};
use super::fitted::Fitted;
use super::gradient::Gradient;
use crate::tagger::LANES;
use crate::tagger::features::{Group, PASSAGE, REACH, Template};
use crate::tagger::marginals::Chain;
use crate::tagger::tags::Tag;
use crate::tagger::weights::{FORBIDDEN, SCALE};
use crate::text::Segmentation;

/// A unit whose gradient is smaller than this for every tag changes no weights. Most units soon are.
const NEGLIGIBLE: f32 = 0.01;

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
    rate: f32,
    /// A margin makes a tagger surer than it should be, and scaling its weights by this takes that back.
    calm: f32,
}

impl Margin {
    /// Close to plain likelihood, which gives the truest probabilities.
    pub const NARROW: Self = Self { nats: 1.0, rate: 0.2, calm: 1.0 };
    /// Finds more in corpora whose labels are noisy, as those by many hands are.
    pub const WIDE: Self = Self { nats: 3.5, rate: 0.12, calm: 0.7 };

    /// The one for a user's corpus. A margin counts at each unit, so names of several syllables need no wide one.
    pub fn for_corpus(lang: &str) -> Self {
        match Segmentation::of_language(lang) {
            Segmentation::Words => Self::WIDE,
            Segmentation::Syllables => Self::NARROW,
        }
    }
}

/// What FTRL keeps for a block of weights.
#[derive(Clone, Copy, Default)]
struct History {
    pull: f32x16,
    /// The root of the summed squares of the gradients.
    spread: f32x16,
}

struct Learning<'a> {
    descent: Descent,
    dataset: &'a Dataset,
    /// If given, 1 for each weight that may leave zero, and otherwise 0.
    mask: Option<&'a [f32x16]>,
    /// The features' rows, then those of the transitions.
    weights: Vec<f32x16>,
    history: Vec<History>,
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
    matters: Vec<bool>,
    dropouts: Vec<u32>,
}

impl Descent {
    /// Fits the weights to some of a dataset's lessons, and calls `on_pass` after each pass.
    pub fn fit(
        self,
        dataset: &Dataset,
        lessons: &[usize],
        mask: Option<&[f32x16]>,
        seed: u64,
        on_pass: &dyn Fn(),
    ) -> Fitted {
        let mut learning = Learning::new(self, dataset, mask, seed);
        // The weights after each of the later passes are averaged, which steadies them.
        let averaged = self.passes.div_ceil(2);
        let mut mean = vec![f32x16::ZERO; learning.weights.len()];
        let mut turns: Vec<usize> =
            dataset.lessons.iter().map(|(variants, _)| learning.random.usize(..variants.len())).collect();
        for pass in 0..self.passes {
            let mut order = Vec::new();
            for &lesson in lessons {
                order.extend(std::iter::repeat_n(lesson, (dataset.lessons[lesson].1 + learning.random.f32()) as usize));
            }
            learning.random.shuffle(&mut order);
            for lesson in order {
                let variants = &dataset.lessons[lesson].0;
                turns[lesson] += 1;
                learning.visit(&variants[turns[lesson] % variants.len()]);
            }
            if pass + averaged >= self.passes {
                mean.iter_mut()
                    .zip(&learning.weights)
                    .for_each(|(mean, &weights)| *mean += weights * (self.margin.calm / averaged as f32));
            }
            on_pass();
        }
        // No feature is hidden from the finished tagger, so each counts for less.
        for feature in &dataset.features {
            let rows = &mut mean[feature.row as usize * dataset.blocks()..]
                [..feature.template.window().len() * dataset.blocks()];
            rows.iter_mut()
                .for_each(|weights| *weights *= f32x16::splat(1.0 - dropout(feature.template, self.dropout)));
        }
        let mut transitions = mean.split_off(dataset.row_count * dataset.blocks());
        transitions.iter_mut().zip(&learning.barriers).for_each(|(scores, &barriers)| *scores += barriers);
        Fitted {
            leverage: learning.history[..mean.len()].iter().map(|history| history.spread).collect(),
            rows: mean,
            transitions,
        }
    }

    #[inline(always)]
    fn step(self, weights: &mut f32x16, history: &mut History, gradient: f32x16) {
        let spread = (history.spread * history.spread + gradient * gradient).sqrt();
        history.pull += gradient - (spread - history.spread) * *weights * (1.0 / self.margin.rate);
        history.spread = spread;
        let l1 = f32x16::splat(self.l1);
        *weights = (history.pull.fast_max(-l1).fast_min(l1) - history.pull) * self.margin.rate / (spread + SMOOTHING);
    }
}

impl<'a> Learning<'a> {
    fn new(descent: Descent, dataset: &'a Dataset, mask: Option<&'a [f32x16]>, seed: u64) -> Self {
        let (tags, blocks) = (&dataset.tags, dataset.blocks());
        let mut barriers = vec![f32x16::ZERO; tags.count() * blocks];
        for (row, before) in
            bytemuck::cast_slice_mut::<_, f32>(&mut barriers).chunks_exact_mut(blocks * LANES).zip(tags.all())
        {
            for after in tags.all().filter(|&after| descent.chained && !tags.may_follow(before, after)) {
                row[after.index()] = f32::from(FORBIDDEN) / SCALE;
            }
        }
        let rows = bytemuck::cast_slice_mut::<_, f32>(&mut barriers).chunks_exact_mut(blocks * LANES);
        for (row, scores) in rows.zip(dataset.base.iter().flat_map(|base| base.transitions.chunks_exact(tags.count())))
        {
            row.iter_mut().zip(scores).for_each(|(barrier, &score)| *barrier += f32::from(score) / SCALE);
        }
        let size = (dataset.row_count + tags.count()) * blocks;
        let mut dropouts = vec![0; 256];
        for feature in &dataset.features {
            dropouts[feature.template as usize] = (dropout(feature.template, descent.dropout) * u32::MAX as f32) as u32;
        }
        Self {
            descent,
            dataset,
            mask,
            weights: vec![f32x16::ZERO; size],
            history: vec![History::default(); size],
            barriers,
            random: fastrand::Rng::with_seed(seed),
            chain: Chain::default(),
            gradient: Gradient::default(),
            shown: Vec::new(),
            shown_topics: Vec::new(),
            passages: Vec::new(),
            scores: Vec::new(),
            matters: Vec::new(),
            dropouts,
        }
    }

    fn visit(&mut self, sentence: &Sentence) {
        let (tags, blocks) = (&self.dataset.tags, self.dataset.blocks());
        let first_transition = self.dataset.row_count * blocks;
        self.score(sentence);
        let transitions = self.weights[first_transition..].iter().zip(&self.barriers);
        self.chain.set(tags.count(), transitions.map(|(&scores, &barriers)| scores + barriers));
        self.gradient.find(
            &self.scores[REACH * blocks..self.scores.len() - REACH * blocks],
            &self.chain,
            &sentence.gold,
            tags,
        );

        self.matters.clear();
        let matters = |row: &[f32x16]| row.iter().any(|block| block.abs().simd_gt(f32x16::splat(NEGLIGIBLE)).any());
        self.matters.extend(
            [false; REACH]
                .into_iter()
                .chain(self.gradient.units.chunks_exact(blocks).map(matters))
                .chain([false; REACH]),
        );
        if !self.matters.contains(&true) {
            return;
        }
        let Self { descent, mask, weights, history, .. } = self;
        let mut learn = |row: usize, gradient: &[f32x16]| {
            for (block, &gradient) in (row * blocks..).zip(&gradient[..blocks]) {
                let gradient = mask.map_or(gradient, |mask| gradient * mask[block]);
                descent.step(&mut weights[block], &mut history[block], gradient);
            }
        };
        for occurrence in &self.shown {
            for (row, position) in (occurrence.row as usize..).zip(occurrence.window()) {
                if self.matters[position] {
                    learn(row, &self.gradient.units[(position - REACH) * blocks..]);
                }
            }
        }
        self.passages.fill(f32x16::ZERO);
        for (unit, gradient) in self.gradient.units.chunks_exact(blocks).enumerate() {
            add(&mut self.passages[unit / PASSAGE * blocks..], gradient);
        }
        for topic in &self.shown_topics {
            learn(topic.row as usize, &self.passages[topic.unit as usize / PASSAGE * blocks..]);
        }
        if self.descent.chained {
            for (block, &gradient) in (first_transition..).zip(&self.gradient.transitions) {
                self.descent.step(&mut self.weights[block], &mut self.history[block], gradient);
            }
        }
    }

    /// Chooses the features that are shown, and adds up their weights.
    fn score(&mut self, Sentence { occurrences, topics, gold, base_scores }: &Sentence) {
        let blocks = self.dataset.blocks();
        for (shown, all) in [(&mut self.shown, occurrences), (&mut self.shown_topics, topics)] {
            shown.clone_from(all);
            let mut count = 0;
            for occurrence in all {
                shown[count] = *occurrence;
                count += usize::from(self.random.u32(..) >= self.dropouts[occurrence.template as usize]);
            }
            shown.truncate(count);
        }
        self.scores.clone_from(base_scores);
        self.scores.resize((gold.tags.len() + 2 * REACH) * blocks, f32x16::ZERO);
        for occurrence in &self.shown {
            let window = occurrence.window();
            add(
                &mut self.scores[window.start * blocks..window.end * blocks],
                &self.weights[occurrence.row as usize * blocks..],
            );
        }
        self.passages.clear();
        self.passages.resize(gold.tags.len().div_ceil(PASSAGE) * blocks, f32x16::ZERO);
        for topic in &self.shown_topics {
            add(
                &mut self.passages[topic.unit as usize / PASSAGE * blocks..],
                &self.weights[topic.row as usize * blocks..][..blocks],
            );
        }
        for unit in 0..gold.tags.len() {
            add(&mut self.scores[(REACH + unit) * blocks..], &self.passages[unit / PASSAGE * blocks..][..blocks]);
        }
        let rows = bytemuck::cast_slice_mut::<_, f32>(&mut self.scores).chunks_exact_mut(blocks * LANES).skip(REACH);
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
