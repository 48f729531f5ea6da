//! Christina, Kavila, Sravani and Avinash: a CRF against a decision tree, scored tag by tag.

use std::collections::BTreeMap;

use super::Setup;
use super::report::{Cell, Chart, Table};
use super::statistics::mean;
use super::tree::Tree;
use super::trial::{self, Found};
use crate::Result;
use crate::tagger::example::{Example, Span};
use crate::text::Units;
use crate::train::independent::Cases;
use crate::train::score::Counts;
use crate::train::{Learner, TrainOptions};

const OUTSIDE: &str = "O";

pub fn run(setup: &Setup) -> Result<Vec<Table>> {
    let options = TrainOptions { rules: None, fits: 1, ..setup.options(Learner::Crf) };
    let crf =
        setup.tested("CRF", |training, test| trial::find(trial::train_varied(setup, training, &options)?, test))?;
    let tree = setup.tested("decision tree", |training, test| find_by_tree(training, test, &options))?;
    let mut summary = Table::new(
        "Systems",
        "The tree has the CRF's features, but for topics.",
        &["System", "Macro F1 over tags", "Exact span F1"],
    );
    let mut reports = Vec::new();
    for (name, found) in [("CRF", crf), ("Decision tree", tree)] {
        let counts = count_tags(setup.tested_texts(), &found.concat());
        summary.row(
            name,
            [mean(counts.values().map(Counts::f1)), trial::scores(setup, &found).exact().f1()].map(Cell::percent),
        );
        reports.push(by_tag(name, &counts));
    }
    Ok([summary.with(Chart::Bars(1..3))].into_iter().chain(reports).collect())
}

fn find_by_tree(training: &[Example], test: &[Example], options: &TrainOptions) -> Result<Found> {
    let (model, dataset) = trial::featurised(&[training, test].concat(), options)?;
    let tree = Tree::grow(&Cases::new(&dataset, &Vec::from_iter(0..training.len())));
    let find = |(instance, example): (usize, &Example)| {
        let cases = Cases::new(&dataset, &[instance]);
        let tags: Vec<_> = cases.all.iter().map(|case| tree.tag(cases.rows(case))).collect();
        trial::spans(&Units::of(&example.text, model.segmentation), &tags, &model.tags)
    };
    Ok((training.len()..).zip(test).map(find).collect())
}

/// The BIO tag of each token between spaces. Our own units are finer, and would make I tags of `#name` and `@name`.
fn token_tags(text: &str, spans: &[Span]) -> Vec<String> {
    let (mut end, mut begun, mut spans) = (0, None, spans.iter().peekable());
    let tokens = text.split_inclusive(char::is_whitespace).filter_map(|piece| {
        let token = end..end + piece.trim_end().len();
        end += piece.len();
        while spans.next_if(|span| span.bytes.end <= token.start).is_some() {}
        (!token.is_empty()).then(|| match spans.peek().filter(|span| span.bytes.start < token.end) {
            Some(&span) if begun.replace(span) == Some(span) => format!("I-{}", span.label),
            Some(span) => format!("B-{}", span.label),
            None => OUTSIDE.into(),
        })
    });
    tokens.collect()
}

/// For each tag that the texts have, its tokens.
fn count_tags(examples: &[Example], found: &Found) -> BTreeMap<String, Counts> {
    let mut counts: BTreeMap<String, Counts> = BTreeMap::new();
    for (example, spans) in examples.iter().zip(found) {
        let known: Vec<Span> = spans.iter().filter(|span| example.knows(&span.label)).cloned().collect();
        for (gold, predicted) in
            token_tags(&example.text, &example.spans).into_iter().zip(token_tags(&example.text, &known))
        {
            let right = usize::from(gold == predicted);
            let of_gold = counts.entry(gold).or_default();
            (of_gold.gold, of_gold.found) = (of_gold.gold + 1, of_gold.found + right);
            let of_predicted = counts.entry(predicted).or_default();
            (of_predicted.predicted, of_predicted.correct) = (of_predicted.predicted + 1, of_predicted.correct + right);
        }
    }
    counts.retain(|_, counts| counts.gold > 0);
    counts
}

fn by_tag(name: &str, counts: &BTreeMap<String, Counts>) -> Table {
    let note = "Tokens are what stands between spaces. The means are over all tags, O included.";
    let mut table = Table::new(name, note, &["Tag", "Precision", "Recall", "F1", "Tokens"]);
    let all: Counts = counts.values().copied().sum();
    for (tag, &counts) in counts.iter().map(|(tag, counts)| (tag.as_str(), counts)).chain([("Micro mean", &all)]) {
        table.row(tag, trial::precision_recall_f1(counts).into_iter().chain([Cell::count(counts.gold)]));
    }
    let mut add_mean = |name: &str, weight: &dyn Fn(&Counts) -> f64| {
        let weighted =
            |figure: fn(&Counts) -> f64| Cell::percent(counts.values().map(|tag| weight(tag) * figure(tag)).sum());
        table.row(
            name,
            [weighted(Counts::precision), weighted(Counts::recall), weighted(Counts::f1), Cell::count(all.gold)],
        );
    };
    add_mean("Macro mean", &|_| 1.0 / counts.len() as f64);
    add_mean("Weighted mean", &|tag| tag.gold as f64 / all.gold as f64);
    table
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_has_one_tag_however_many_units_it_has() {
        let spans = [1..5, 7..18, 19..22].map(|bytes| Span { bytes, label: "PER".into() });
        assert_eq!(token_tags("#Modi  Virat Kohli Raj, ji", &spans), ["B-PER", "B-PER", "I-PER", "B-PER", "O"]);
    }
}
