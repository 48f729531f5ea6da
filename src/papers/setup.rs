//! The data of an experiment, and how it is split.

use std::collections::BTreeSet;

use rayon::prelude::*;

use crate::patterns::Patterns;
use crate::tagger::example::Example;
use crate::tagger::lists::WordList;
use crate::train::{Learner, TrainOptions};
use crate::{Error, Result};

pub(super) const FOLDS: usize = 5;
/// With fewer labelled texts, a fold may have nothing to learn from.
const FEWEST_TEXTS: usize = 20;

/// What an experiment runs on.
pub struct Setup<'a> {
    /// What the report calls the corpus.
    pub name: String,
    /// Decides the units.
    pub lang: String,
    /// The patterns, for the systems that use them.
    pub patterns: Patterns,
    /// The corpus. Folds are runs of it, so it is best shuffled.
    pub examples: Vec<Example>,
    /// Texts to test on. Without any, the corpus is cross-validated.
    pub test: Vec<Example>,
    /// Held-out texts, for the systems that are tuned as `train` tunes them.
    pub dev: Vec<Example>,
    /// Word lists, for the systems that use them.
    pub lists: Vec<WordList>,
    /// Texts whose spans are words with their parts of speech, for the systems that use those.
    pub treebank: Vec<Example>,
    /// Is told the name of each step as it starts.
    pub on_step: &'a (dyn Fn(&str) + Sync),
}

impl Setup<'_> {
    pub(super) fn check(&self) -> Result<()> {
        let labelled = self.examples.iter().filter(|example| !example.spans.is_empty()).count();
        if labelled < FEWEST_TEXTS {
            let message =
                format!("an experiment needs {FEWEST_TEXTS} texts with entities, and {} has {labelled}", self.name);
            return Err(Error::BadCorpus(message));
        }
        Ok(())
    }

    pub(super) fn data(&self) -> String {
        let spans: usize = self.examples.iter().map(|example| example.spans.len()).sum();
        format!("{}: {} texts with {spans} entities ({}).", self.name, self.examples.len(), self.labels().join(", "))
    }

    pub(super) fn method(&self) -> String {
        match self.test.len() {
            0 => "Five-fold cross-validation, with the folds' counts added up.".into(),
            count => format!("Tested on {count} other texts."),
        }
    }

    pub(super) fn labels(&self) -> Vec<String> {
        let labels = self.examples.iter().flat_map(|example| &example.spans).map(|span| &span.label);
        labels.collect::<BTreeSet<_>>().into_iter().cloned().collect()
    }

    /// The default training, with the lists and the patterns.
    pub(super) fn options(&self, learner: Learner) -> TrainOptions {
        TrainOptions {
            learner,
            labels: Some(self.labels()),
            lists: self.lists.clone(),
            patterns: Some(self.patterns.clone()),
            ..TrainOptions::new(&self.lang)
        }
    }

    /// The training of a tagger and nothing else: one fit, with no lists, patterns, rules or tuning.
    pub(super) fn bare_options(&self, learner: Learner) -> TrainOptions {
        TrainOptions {
            lists: Vec::new(),
            patterns: Some(Patterns::default()),
            pattern_labels: Some(Vec::new()),
            rules: None,
            recall_bias: Some(0),
            fits: 1,
            ..self.options(learner)
        }
    }

    /// What a system finds in each text that is tested on. It is given the texts to train on, then those to tag.
    pub(super) fn tested<T: Send>(
        &self,
        step: &str,
        system: impl Fn(&[Example], &[Example]) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        (self.on_step)(step);
        if !self.test.is_empty() {
            return Ok(vec![system(&self.examples, &self.test)?]);
        }
        let run = |fold| {
            let (training, test) = split(&self.examples, fold, FOLDS);
            system(&training, test)
        };
        (0..FOLDS).into_par_iter().map(run).collect()
    }

    /// The texts that [`Setup::tested`] tests on, in order.
    pub(super) fn tested_texts(&self) -> &[Example] {
        if self.test.is_empty() { &self.examples } else { &self.test }
    }
}

/// The examples outside one of so many folds, and those in it.
pub(super) fn split(examples: &[Example], fold: usize, folds: usize) -> (Vec<Example>, &[Example]) {
    let (start, end) = (examples.len() * fold / folds, examples.len() * (fold + 1) / folds);
    ([&examples[..start], &examples[end..]].concat(), &examples[start..end])
}
