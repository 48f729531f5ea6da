//! The systems of five papers, each as a configuration of the one pipeline, compared on any corpus.

mod classifier_and_patterns;
mod crf_against_tree;
mod decision_function;
mod dynamic_lists;
mod iterative_scaling;
mod lbfgs;
mod learners;
mod lexicon_and_rules;
mod parts_of_speech;
mod report;
mod setup;
mod statistics;
mod tree;
mod trial;

pub use parts_of_speech::read_treebank;
pub use report::Report;
pub use setup::Setup;

use crate::Result;

/// A comparison of systems.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Experiment {
    /// Every learner of `whowhen train`, with and without correction rules
    Learners,
    /// Seon et al.: TBL, MaxEnt and a CRF on unigrams and bigrams, with correction rules and the decision function
    Seon,
    /// The same, with whowhen's own features and training
    SeonFull,
    /// Ek and Kirkegaard: logistic regression and an SVM, feature groups, and the merge with patterns
    Ek,
    /// Buco et al.: a lexicon, then transformation-based learning
    Buco,
    /// Eboña et al.: MaxEnt by generalised iterative scaling
    Ebona,
    /// Christina et al.: a CRF against a decision tree, tag by tag
    Christina,
}

impl Experiment {
    /// Runs it on all cores. The same setup always gives the same report.
    pub fn run(self, setup: &Setup) -> Result<Report> {
        setup.check()?;
        let (title, tables) = match self {
            Self::Learners => ("The learners, with and without rules", learners::run(setup)),
            Self::Seon => (
                "Correction rules, on unigrams and bigrams, after Seon et al.",
                decision_function::run(setup, decision_function::Features::Paper),
            ),
            Self::SeonFull => (
                "Correction rules, with all features",
                decision_function::run(setup, decision_function::Features::Full),
            ),
            Self::Ek => ("A classifier and patterns, after Ek and Kirkegaard", classifier_and_patterns::run(setup)),
            Self::Buco => ("A lexicon and TBL, after Buco et al.", lexicon_and_rules::run(setup)),
            Self::Ebona => ("MaxEnt by iterative scaling, after Eboña et al.", iterative_scaling::run(setup)),
            Self::Christina => ("A CRF and a decision tree, after Christina et al.", crf_against_tree::run(setup)),
        };
        let method = match self {
            Self::Seon | Self::SeonFull => {
                "Five folds in turn: three to train on, one held out, one to test on.".into()
            }
            _ => setup.method(),
        };
        Ok(Report { title: title.into(), about: format!("{} {method}", setup.data()), tables: tables? })
    }
}
