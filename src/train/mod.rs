//! Trains a model: varies the texts, fits the tagger, prunes it to size, and learns rules from its errors.

pub mod agreement;
mod base;
pub mod corpus;
pub mod dataset;
pub mod descent;
pub mod fitted;
pub mod gradient;
pub mod independent;
mod lexicon;
mod options;
mod parameters;
mod progress;
pub mod score;
pub mod studio;
pub(crate) mod tuning;
mod variation;

use std::collections::BTreeSet;

pub use crate::tagger::example::{Example, Span};
use dataset::{Dataset, Instance, Selection};
use descent::Descent;
use fitted::Fitted;
use independent::{Cases, gis, svm};
pub(crate) use options::check_language;
pub use options::{Corpus, Learner, TrainOptions};
use progress::Progress;
pub use tuning::evaluate;
pub use variation::Variation;
use variation::Varier;

use crate::patterns::Patterns;
use crate::pipeline::{Analysis, Pipeline};
use crate::rules::{self, RuleOptions, Rules, Sample};
use crate::tagger::lists::Lists;
use crate::tagger::tags::{MOST_LABELS, TagSet};
use crate::text::Segmentation;
use crate::{Error, Model, Result};

/// The most that each part may take of a model whose size is capped. The tagger gets the rest.
const PATTERN_SHARE: f32 = 0.25;
const LIST_SHARE: f32 = 0.4;
const RULE_SHARE: f32 = 0.03;
/// The room that is kept for rules, however large the model. Few that help take more.
const MOST_RULE_BYTES: usize = 4_000;
/// From this many bytes of instances, a feature that only one of them has is not worth its memory.
const MUCH_TEXT: usize = 3_500_000;
/// The most bytes of text to train on. Each takes up to 200 bytes of memory.
const MOST_TEXT: usize = 50_000_000;
/// Passes are made until about this many units have been visited, within the bounds on passes.
const UNIT_VISITS: f32 = 4e6;
const PASSES: (f32, f32) = (9.0, 24.0);
const L1: f32 = 0.3;
/// With no dev data, this many training texts settle which patterns are merged.
const TEXTS_FOR_PATTERNS: usize = 2_000;
/// Rules are judged as if a tag that is less likely than this had no chance, so that many labels take no more memory.
const LEAST_PROBABILITY: f32 = 0.005;
/// Lengths in the file take up to this many bytes more as the weights grow.
const LENGTH_BYTES: usize = 64;

/// Trains a model. The same input always gives the same model, however many cores there are.
///
/// `dev` is held out, and settles what training cannot: the tagger's bias towards recall, which patterns are merged, and
/// whether the rules stay. `on_progress` is told the part that is done, from 0 to 1.
///
/// ```
/// use whowhen::train::{Corpus, Example, Span, TrainOptions, train};
///
/// let examples = ["tea", "soup", "rice", "cake"].map(|food| Example {
///     text: format!("we ate {food} there"),
///     spans: vec![Span { bytes: 7..7 + food.len(), label: "FOOD".into() }],
///     labels: None,
/// });
/// let model = train(&[Corpus::new(examples.into(), "en")], &[], &TrainOptions::new("en"), &|_| {})?;
/// assert_eq!(whowhen::Extractor::new(model)?.spans("we ate figs there")?[0].bytes, 7..11);
/// # Ok::<(), whowhen::Error>(())
/// ```
pub fn train(
    corpora: &[Corpus],
    dev: &[Example],
    options: &TrainOptions,
    on_progress: &(dyn Fn(f32) + Sync),
) -> Result<Model> {
    let options = &options.suited_to_learner();
    refuse_too_much(corpora)?;
    let mut model = blank_model(corpora, options)?;
    let mut instances = instances(corpora, options);
    let blank = Pipeline::new(model.clone())?;
    let bytes: usize = instances.iter().flat_map(|instance| &instance.variants).map(|variant| variant.text.len()).sum();
    let least_instances = 1 + u32::from(bytes > MUCH_TEXT && options.learner != Learner::Lexicon);
    let mut dataset =
        Dataset::new(&instances, &model, blank.lists(), Selection { without: &options.without, least_instances });
    if let Some(base) = &options.base {
        base::score(&mut dataset, &instances, &blank, base.tags.count());
    }
    // From here on, only the texts as they were given are needed.
    instances.iter_mut().for_each(|instance| instance.variants = instance.variants[..1].into());
    let descent = descent(&dataset, options);
    let rounds = options.fits * (1 + usize::from(options.most_bytes.is_some()))
        + options.folds * usize::from(options.rules.is_some() && options.rule_examples.is_empty());
    let training = Training {
        options,
        instances,
        dataset,
        descent,
        progress: Progress::new(rounds * descent.passes, on_progress),
    };

    let least_saliency = training.fit_tagger(&mut model)?;
    let recall_bias = options.recall_bias.map_or_else(|| tuning::recall_bias(&model, dev), Ok)?;
    tuning::add_recall_bias(&mut model, recall_bias);
    if options.pattern_labels.is_none() {
        let seen: Vec<Example> =
            training.instances.iter().take(TEXTS_FOR_PATTERNS).map(|instance| instance.variants[0].clone()).collect();
        model.pattern_labels =
            tuning::pattern_labels(&model, if dev.is_empty() { &seen } else { dev }, options.labels.is_none())?;
    }
    if let Some(rule_options) = &options.rules {
        let rules = if options.rule_examples.is_empty() {
            training.learn_rules(&model, least_saliency, recall_bias, rule_options)?
        } else {
            adapting_rules(&model, &options.rule_examples, dev, rule_options)?
        };
        tuning::adopt_rules(&mut model, rules, dev, options.most_bytes.unwrap_or(usize::MAX))?;
    }
    if let Some(base) = &options.base {
        model.rules.extend(&base.rules);
    }
    on_progress(1.0);
    Ok(model)
}

fn refuse_too_much(corpora: &[Corpus]) -> Result<()> {
    let bytes: usize = corpora.iter().flat_map(|corpus| &corpus.examples).map(|example| example.text.len()).sum();
    if bytes > MOST_TEXT {
        let [found, most] = [bytes, MOST_TEXT].map(|bytes| bytes.div_ceil(1_000_000));
        return Err(Error::TooLarge(format!(
            "the training data has {found} MB of text, and at most {most} can be trained on"
        )));
    }
    Ok(())
}

struct Training<'a> {
    options: &'a TrainOptions,
    instances: Vec<Instance>,
    dataset: Dataset,
    descent: Descent,
    progress: Progress<'a>,
}

impl Training<'_> {
    /// Gives the model its weights. Returns the least saliency of those that there was room for.
    fn fit_tagger(&self, model: &mut Model) -> Result<f32> {
        let Self { options, dataset, .. } = self;
        let all: Vec<usize> = (0..dataset.instances.len()).collect();
        let fit_all =
            |mask: Option<&[usize]>| Fitted::mean(in_parallel(options.fits, |seed| self.fit(&all, mask, seed)));
        let fitted = fit_all(None);
        let Some(most_bytes) = options.most_bytes else {
            model.weights = fitted.stored(dataset, 0.0);
            return Ok(0.0);
        };
        model.weights = fitted.stored(dataset, f32::INFINITY);
        // Each transition may take one more byte once it is fitted.
        let fixed = model.to_bytes().len() + LENGTH_BYTES + model.weights.transitions.len();
        let for_rules = if options.rules.is_some() { share(most_bytes, RULE_SHARE).min(MOST_RULE_BYTES) } else { 0 };
        let Some(room) = most_bytes.checked_sub(fixed + for_rules) else {
            let least = (fixed * 2).div_ceil(1000);
            return Err(Error::BadArgument(format!(
                "{} kB leaves no room for a tagger; allow at least {least} kB",
                most_bytes / 1000
            )));
        };
        let least_saliency = fitted.least_saliency(dataset, room);
        // What is left of a pruned tagger is fitted again, to make up for what went.
        let fitted = if least_saliency > 0.0 { fit_all(Some(&fitted.places(least_saliency))) } else { fitted };
        model.weights = fitted.stored(dataset, fitted.least_saliency(dataset, room));
        Ok(least_saliency)
    }

    fn fit(&self, instances: &[usize], mask: Option<&[usize]>, seed: usize) -> Fitted {
        let on_pass = || self.progress.advance();
        self.options.learner.fit(&self.dataset, self.descent, instances, mask, seed as u64, &on_pass)
    }

    /// Learns rules from out-of-fold tags, since a tagger makes next to no errors on what it was trained on.
    fn learn_rules(
        &self,
        model: &Model,
        least_saliency: f32,
        recall_bias: i16,
        options: &RuleOptions,
    ) -> Result<Rules> {
        let count = self.instances.len();
        let fold = |fold: usize| -> Result<Vec<Sample>> {
            let (held_out, others): (Vec<usize>, Vec<usize>) =
                (0..count).partition(|instance| instance * self.options.folds / count == fold);
            let mut model =
                Model { weights: self.fit(&others, None, fold).stored(&self.dataset, least_saliency), ..model.clone() };
            tuning::add_recall_bias(&mut model, recall_bias);
            samples(model, held_out.iter().map(|&instance| &self.instances[instance].variants[0]))
        };
        // Two folds at a time bound the memory, however many cores there are.
        let mut samples = Vec::new();
        for first in (0..self.options.folds).step_by(2) {
            for part in in_parallel(2, |offset| fold(first + offset)) {
                samples.extend(part?);
            }
        }
        Ok(rules::learn(&samples, &model.tags, options))
    }
}

impl Learner {
    /// Fits the weights to some of a dataset's instances, in as many passes as `descent` makes.
    pub(crate) fn fit(
        self,
        dataset: &Dataset,
        descent: Descent,
        instances: &[usize],
        mask: Option<&[usize]>,
        seed: u64,
        on_pass: &dyn Fn(),
    ) -> Fitted {
        match self {
            Self::Crf | Self::Maxent => descent.fit(dataset, instances, mask, seed, on_pass),
            Self::Gis | Self::Svm => {
                let cases = Cases::new(dataset, instances);
                let mask = mask.map(|places| cases.mask(places));
                if self == Self::Gis {
                    gis::fit(&cases, descent.passes, mask.as_deref(), on_pass)
                } else {
                    svm::fit(&cases, descent.passes, mask.as_deref(), seed, on_pass)
                }
            }
            Self::Lexicon => lexicon::fit(dataset, instances),
        }
    }
}

/// Rules from a finished tagger's errors on texts that it has not seen. Few help a strong tagger, so each must do so on `dev`.
fn adapting_rules(model: &Model, examples: &[Example], dev: &[Example], options: &RuleOptions) -> Result<Rules> {
    let (training, dev) = (samples(model.clone(), examples.iter())?, samples(model.clone(), dev.iter())?);
    Ok(Rules::chosen(&Vec::from_iter(&training), &model.tags, options).validated(&Vec::from_iter(&dev), &model.tags))
}

fn samples<'a>(model: Model, examples: impl Iterator<Item = &'a Example>) -> Result<Vec<Sample>> {
    let (pipeline, mut analysis) = (Pipeline::new(model)?, Analysis::default());
    Ok(examples.map(|example| sample(&pipeline, example, &mut analysis)).collect())
}

/// What a pipeline's tagger makes of an example, to learn rules from.
pub fn sample(pipeline: &Pipeline, example: &Example, analysis: &mut Analysis) -> Sample {
    let tags = &pipeline.model().tags;
    pipeline.tag(&example.text, analysis);
    pipeline.compute_marginals(analysis);
    let Analysis { units, tagging, .. } = analysis;
    let of_unit =
        |unit: usize| tags.all().zip(tagging.probabilities(unit)).map(move |(tag, &own)| (unit as u32, tag, own));
    let probabilities = (0..units.len()).flat_map(of_unit).filter(|own| own.2 >= LEAST_PROBABILITY).collect();
    Sample { gold: example.gold(units, tags), units: units.clone(), predicted: tagging.tags.clone(), probabilities }
}

/// A model with its units, tags, patterns and lists, and a tagger that finds only what the base model does, if any.
pub fn blank_model(corpora: &[Corpus], options: &TrainOptions) -> Result<Model> {
    let spans = corpora.iter().flat_map(|corpus| &corpus.examples).flat_map(|example| &example.spans);
    let labels = options
        .labels
        .clone()
        .unwrap_or_else(|| spans.map(|span| &span.label).collect::<BTreeSet<_>>().into_iter().cloned().collect());
    if labels.is_empty() && options.labels.is_none() {
        return Err(Error::BadCorpus("the training data has no labelled spans".into()));
    }
    let kept = options.base.as_ref().map_or(&[][..], |base| base.tags.labels());
    let labels: Vec<String> =
        kept.iter().cloned().chain(labels.into_iter().filter(|label| !kept.contains(label))).collect();
    if labels.len() > MOST_LABELS {
        return Err(Error::TooLarge(format!(
            "a model can have at most {MOST_LABELS} labels, and the training data has {}",
            labels.len()
        )));
    }
    if let Some(base) = &options.base {
        return base::widen(base, labels, options);
    }
    let (segmentation, most_bytes) =
        (Segmentation::of_language(&options.lang), options.most_bytes.unwrap_or(usize::MAX));
    let mut model = Model {
        lang: options.lang.clone(),
        segmentation,
        clusters: options.clusters.clone(),
        tags: TagSet::new(options.scheme, labels),
        patterns: options.patterns.clone().map_or_else(|| crate::entities::compile(&options.lang, None, &[]), Ok)?,
        pattern_labels: options.pattern_labels.clone().unwrap_or_default(),
        ..Model::default()
    };
    if options.patterns.is_none() && model.to_bytes().len() > share(most_bytes, PATTERN_SHARE) {
        model.patterns = Patterns::default();
    }
    let list_bytes = options.most_list_bytes.unwrap_or(share(most_bytes, LIST_SHARE));
    model.lists = Lists::build(&options.lists, segmentation, list_bytes);
    model.weights.transitions = vec![0; model.tags.count().pow(2)];
    Ok(model)
}

/// Each example of the corpora with its variants.
pub fn instances(corpora: &[Corpus], options: &TrainOptions) -> Vec<Instance> {
    let mut varier = Varier::new(&options.lists, Segmentation::of_language(&options.lang));
    let mut instances = Vec::new();
    for Corpus { examples, variation, visits } in corpora {
        varier.draw_on(examples);
        instances.extend(
            examples.iter().map(|example| Instance { variants: varier.variants(example, *variation), visits: *visits }),
        );
    }
    // Folds are runs of instances, and each must have its share of every corpus.
    fastrand::Rng::with_seed(1).shuffle(&mut instances);
    instances
}

pub(crate) fn descent(dataset: &Dataset, options: &TrainOptions) -> Descent {
    let units: f32 =
        dataset.instances.iter().map(|(variants, visits)| variants[0].gold.tags.len() as f32 * visits).sum();
    Descent {
        chained: options.learner == Learner::Crf,
        passes: options.passes.unwrap_or((UNIT_VISITS / units).clamp(PASSES.0, PASSES.1) as usize),
        l1: L1,
        dropout: options.dropout,
        margin: options.margin,
    }
}

fn share(bytes: usize, share: f32) -> usize {
    (bytes as f64 * f64::from(share)) as usize
}

/// The results of so many jobs, in order, on all cores where there are threads.
fn in_parallel<T: Send>(count: usize, job: impl Fn(usize) -> T + Sync + Send) -> Vec<T> {
    #[cfg(feature = "cli")]
    let jobs = rayon::iter::IntoParallelIterator::into_par_iter(0..count);
    #[cfg(feature = "cli")]
    use rayon::iter::ParallelIterator;
    #[cfg(not(feature = "cli"))]
    let jobs = 0..count;
    jobs.map(job).collect()
}
