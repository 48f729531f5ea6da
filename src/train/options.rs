//! What to train on, and how.

use super::Variation;
use super::descent::Margin;
use crate::patterns::Patterns;
use crate::rules::{Decision, RuleOptions};
use crate::tagger::example::Example;
use crate::tagger::features::Group;
use crate::tagger::lists::{Clusters, WordList};
use crate::tagger::tags::Scheme;
use crate::text::Segmentation;
use crate::{Error, Model, Result};

/// Variants are made until they have about this many bytes. A large corpus is varied enough as it is.
const VARIED_BYTES: usize = 20_000_000;

/// Labelled texts from one source.
#[derive(Clone, Debug)]
pub struct Corpus {
    /// The texts.
    pub examples: Vec<Example>,
    /// How they are varied.
    pub variation: Variation,
    /// How often each is visited in a pass, on average.
    pub visits: f32,
}

impl Corpus {
    /// Texts that are varied enough for a model not to depend on capitals or spaces.
    pub fn new(examples: Vec<Example>, lang: &str) -> Self {
        let (copies, careless) = match Segmentation::of_language(lang) {
            Segmentation::Words => (5, 0.4),
            Segmentation::Syllables => (2, 0.5),
        };
        let bytes: usize = examples.iter().map(|example| example.text.len()).sum();
        let copies = (VARIED_BYTES / bytes.max(1)).clamp(1, copies);
        let variation = Variation { copies, swapped: 0.3, careless, ..Variation::default() };
        Self { examples, variation, visits: 1.0 }
    }
}

/// A way to learn the tagger's weights.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Learner {
    /// A linear-chain conditional random field.
    #[default]
    Crf,
    /// Maximum entropy, which tags each unit on its own.
    Maxent,
    /// Maximum entropy, by generalised iterative scaling.
    Gis,
    /// A linear support vector machine, with calibrated scores.
    Svm,
    /// Each word's most frequent tag.
    Lexicon,
}

/// How a model is trained.
#[derive(Clone, Debug)]
pub struct TrainOptions {
    /// Decides the units and the shipped patterns.
    pub lang: String,
    /// A model for the CRF to go on from. Its units, scheme and lists stay, and what is learned is added to its weights and rules.
    pub base: Option<Model>,
    /// How the tagger is learned.
    pub learner: Learner,
    /// How entities are tagged.
    pub scheme: Scheme,
    /// The tagger's labels. By default, those of the examples.
    pub labels: Option<Vec<String>>,
    /// Word lists, for features and for names to swap in.
    pub lists: Vec<WordList>,
    /// The most bytes that the lists may take. By default, a share of `most_bytes`.
    pub most_list_bytes: Option<usize>,
    /// Clusters of like words, for features.
    pub clusters: Clusters,
    /// Features to leave out.
    pub without: Vec<Group>,
    /// The patterns. By default, those that ship for the language.
    pub patterns: Option<Patterns>,
    /// The labels that patterns may give. By default, those of the tagger's for which that helps.
    pub pattern_labels: Option<Vec<String>>,
    /// How correction rules are learned, if they are.
    pub rules: Option<RuleOptions>,
    /// Texts for the rules to be learned on, and not the tagger. The dev data then says which of them stay.
    pub rule_examples: Vec<Example>,
    /// With none of those, rules are learned from what taggers make of texts that they did not see, in this many folds.
    pub folds: usize,
    /// The most bytes that the model's file may have.
    pub most_bytes: Option<usize>,
    /// How many passes the tagger makes. By default, more for fewer texts.
    pub passes: Option<usize>,
    /// How much the CRF and MaxEnt are asked to win by.
    pub margin: Margin,
    /// The share of features that they do not see at each visit. More texts need less.
    pub dropout: f32,
    /// How many taggers are fitted side by side and averaged.
    pub fits: usize,
    /// The score that is taken from every `O`, for recall. By default, what does best on the dev data.
    pub recall_bias: Option<i16>,
}

impl TrainOptions {
    /// The defaults for a language.
    pub fn new(lang: &str) -> Self {
        Self {
            lang: lang.into(),
            base: None,
            learner: Learner::default(),
            scheme: Scheme::default(),
            labels: None,
            lists: Vec::new(),
            most_list_bytes: None,
            clusters: Clusters::default(),
            without: Vec::new(),
            patterns: None,
            pattern_labels: None,
            rules: Some(RuleOptions::default()),
            rule_examples: Vec::new(),
            folds: 4,
            most_bytes: None,
            passes: None,
            recall_bias: None,
            margin: Margin::NARROW,
            dropout: 0.4,
            fits: 2,
        }
    }

    /// The defaults for going on from a model. Its patterns stay merged, and it has its bias towards recall already.
    pub fn from_base(base: Model) -> Self {
        let defaults = Self::new(&base.lang);
        Self { pattern_labels: Some(base.pattern_labels.clone()), recall_bias: Some(0), base: Some(base), ..defaults }
    }

    /// The same, less what the learner has no use for.
    pub(super) fn suited_to_learner(&self) -> Self {
        let mut options = self.clone();
        if !matches!(self.learner, Learner::Crf | Learner::Maxent) {
            // The others arrive at the same weights every time.
            options.fits = 1;
        }
        if self.learner == Learner::Lexicon {
            options.lists.clear();
            options.without = Group::all_but(&[Group::Unigrams]);
            options.recall_bias = Some(0);
            options.rules.iter_mut().for_each(|rules| rules.decision = Decision::Always);
        }
        options
    }
}

/// Refuses what is no language's code. As in BCP 47, one has two or three letters before any hyphen.
pub(crate) fn check_language(lang: &str) -> Result<()> {
    let code = lang.split(['-', '_']).next().unwrap_or_default();
    if matches!(code.len(), 2 | 3) && code.bytes().all(|byte| byte.is_ascii_lowercase()) {
        return Ok(());
    }
    Err(Error::BadArgument(format!("lang takes a language's code, such as en or de, not \"{lang}\"")))
}
