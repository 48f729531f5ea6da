//! Buco, Capcap, Hermocilla, Yumul, Sagum and Pastrana (2013): a lexicon, then transformation-based learning.

use super::Setup;
use super::parts_of_speech::PartsOfSpeech;
use super::report::{Cell, Chart, Table};
use super::statistics::mean;
use super::trial::{self, Found};
use crate::rules::{RuleOptions, Rules};
use crate::tagger::example::{Example, Span};
use crate::train::{Learner, TrainOptions};
use crate::{Model, Result};

const RULES_SHOWN: usize = 12;
/// The labels that the proper-noun filter lets through.
const NOT_NAMES: [&str; 2] = ["DATE", "TIME"];

/// One split's models, and what each system found.
struct Outcome {
    model: Model,
    systems: Vec<(&'static str, Found)>,
}

pub fn run(setup: &Setup) -> Result<Vec<Table>> {
    let parts_of_speech = PartsOfSpeech::train(setup)?;
    let lexicon = setup.bare_options(Learner::Lexicon);
    let outcomes = setup.tested("lexicon and rules", |training, test| {
        let model =
            trial::train_unvaried(training, &TrainOptions { rules: Some(RuleOptions::default()), ..lexicon.clone() })?;
        let found = trial::find(model.clone(), test)?;
        let as_tagged =
            test.iter().zip(&found).map(|(example, spans)| Example { spans: spans.clone(), ..example.clone() });
        let updated = trial::train_unvaried(&[training, &Vec::from_iter(as_tagged)].concat(), &lexicon)?;
        let mut systems = vec![
            ("Lexicon", trial::find(Model { rules: Rules::default(), ..model.clone() }, test)?),
            ("Lexicon and rules", found.clone()),
            ("With the lexicon updated", trial::find(Model { rules: model.rules.clone(), ..updated }, test)?),
        ];
        systems.extend(
            parts_of_speech.as_ref().map(|tagger| ("With the proper-noun filter", filtered(found, test, tagger))),
        );
        Ok(Outcome { model, systems })
    })?;
    let scores = |system: usize| trial::scores(setup, outcomes.iter().map(|outcome| &outcome.systems[system].1));
    let note = format!(
        "Exact spans. The updated lexicon has also learned from what the system itself tagged in the test texts. The \
         filter keeps dates, times, and other entities that hold a proper noun. {}",
        PartsOfSpeech::note(parts_of_speech.as_ref())
    );
    let mut systems = Table::new("Systems", &note, &["System", "Precision", "Recall", "F1", "Rules"]);
    let rule_count = mean(outcomes.iter().map(|outcome| outcome.model.rules.len() as f64));
    for (system, (name, _)) in outcomes[0].systems.iter().enumerate() {
        let rules = Cell::Number(if system == 0 { 0.0 } else { rule_count }, 0);
        systems.row(name, trial::precision_recall_f1(scores(system).exact()).into_iter().chain([rules]));
    }
    let Model { rules, tags, .. } = &outcomes[0].model;
    let mut first =
        Table::new("The first rules", "In the order in which they were learned and apply.", &["Number", "Rule"]);
    for rule in 0..rules.len().min(RULES_SHOWN) {
        first.row(&(rule + 1).to_string(), [Cell::Text(rules.describe(rule, tags))]);
    }
    Ok(vec![systems.with(Chart::Bars(1..4)), trial::by_label("Lexicon and rules, by label", &scores(1)), first])
}

fn filtered(mut found: Found, test: &[Example], tagger: &PartsOfSpeech) -> Found {
    for (spans, parts) in found.iter_mut().zip(tagger.tag(test)) {
        spans.retain(|Span { bytes, label }| {
            NOT_NAMES.contains(&label.as_str())
                || parts.iter().any(|(unit, part)| *part == "PROPN" && bytes.contains(&unit.start))
        });
    }
    found
}
