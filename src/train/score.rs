//! Precision, recall and F1 of predicted spans against the right ones.

use std::collections::BTreeMap;
use std::iter::Sum;

use crate::tagger::example::{Example, Span};

/// How many spans there were, and how many of them matched.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// The right spans.
    pub gold: usize,
    /// The right spans that a prediction matches.
    pub found: usize,
    /// The predicted spans.
    pub predicted: usize,
    /// The predicted spans that match a right one.
    pub correct: usize,
}

impl Counts {
    /// The share of predictions that are right, from 0 to 1.
    pub fn precision(&self) -> f64 {
        self.correct as f64 / self.predicted.max(1) as f64
    }

    /// The share of right spans that were found, from 0 to 1.
    pub fn recall(&self) -> f64 {
        self.found as f64 / self.gold.max(1) as f64
    }

    /// The harmonic mean of precision and recall.
    pub fn f1(&self) -> f64 {
        let (precision, recall) = (self.precision(), self.recall());
        if self.found == 0 { 0.0 } else { 2.0 * precision * recall / (precision + recall) }
    }
}

impl Sum for Counts {
    fn sum<I: Iterator<Item = Self>>(counts: I) -> Self {
        counts.fold(Self::default(), |sum, next| Self {
            gold: sum.gold + next.gold,
            found: sum.found + next.found,
            predicted: sum.predicted + next.predicted,
            correct: sum.correct + next.correct,
        })
    }
}

/// The counts of one label.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LabelScores {
    /// Where a match has the same edges.
    pub exact: Counts,
    /// Where any overlap is a match.
    pub partial: Counts,
}

/// The scores of the examples added so far. A label that none of them uses is not scored.
#[derive(Clone, Debug, Default)]
pub struct Scores {
    labels: BTreeMap<String, LabelScores>,
    confusion: BTreeMap<(Option<String>, Option<String>), usize>,
}

impl Scores {
    /// Scores the predictions for one example, which are in order and do not overlap.
    /// Those with a label that the example does not know are skipped.
    pub fn add(&mut self, example: &Example, predicted: &[Span]) {
        self.add_with_optional(example, &[], predicted);
    }

    /// As [`Scores::add`], but a wrong prediction that touches an `optional` span is skipped too. Gives the others.
    pub fn add_with_optional(&mut self, example: &Example, optional: &[Span], predicted: &[Span]) -> Vec<Span> {
        let is_near = |spans: &[Span], span: &Span| touching(spans, span).iter().any(|other| other.label == span.label);
        let is_scored = |span: &&Span| {
            is_near(&example.spans, span) || (example.knows(&span.label) && touching(optional, span).is_empty())
        };
        let predicted: Vec<Span> = predicted.iter().filter(is_scored).cloned().collect();
        for span in &predicted {
            let golds = touching(&example.spans, span);
            let scores = self.labels.entry(span.label.clone()).or_default();
            scores.exact.predicted += 1;
            scores.partial.predicted += 1;
            scores.exact.correct += usize::from(golds.contains(span));
            scores.partial.correct += usize::from(is_near(golds, span));
            if golds.is_empty() {
                *self.confusion.entry((None, Some(span.label.clone()))).or_default() += 1;
            }
        }
        for span in &example.spans {
            let guesses = touching(&predicted, span);
            let scores = self.labels.entry(span.label.clone()).or_default();
            scores.exact.gold += 1;
            scores.partial.gold += 1;
            scores.exact.found += usize::from(guesses.contains(span));
            scores.partial.found += usize::from(is_near(guesses, span));
            let guess = guesses.iter().find(|guess| guess.label == span.label).or(guesses.first());
            *self.confusion.entry((Some(span.label.clone()), guess.map(|guess| guess.label.clone()))).or_default() += 1;
        }
        predicted
    }

    /// Over all labels, where a match has the same edges.
    pub fn exact(&self) -> Counts {
        self.labels().map(|(_, scores)| scores.exact).sum()
    }

    /// Over all labels, where any overlap is a match.
    pub fn partial(&self) -> Counts {
        self.labels().map(|(_, scores)| scores.partial).sum()
    }

    /// Each label that the examples use, in alphabetical order.
    pub fn labels(&self) -> impl Iterator<Item = (&str, LabelScores)> {
        self.labels.iter().filter(|(_, scores)| scores.exact.gold > 0).map(|(label, &scores)| (label.as_str(), scores))
    }

    /// The labels that were predicted, but that no example uses.
    pub fn unscored_labels(&self) -> impl Iterator<Item = &str> {
        self.labels.iter().filter(|(_, scores)| scores.exact.gold == 0).map(|(label, _)| label.as_str())
    }

    /// A cell of the confusion matrix: how many `gold` spans a `predicted` one overlaps. `None` is no span at all.
    pub fn confusion(&self, gold: Option<&str>, predicted: Option<&str>) -> usize {
        self.confusion.get(&(gold.map(str::to_owned), predicted.map(str::to_owned))).copied().unwrap_or(0)
    }
}

/// Those of `spans`, which are in order, that overlap `span`.
fn touching<'a>(spans: &'a [Span], span: &Span) -> &'a [Span] {
    let rest = &spans[spans.partition_point(|other| other.bytes.end <= span.bytes.start)..];
    &rest[..rest.partition_point(|other| other.bytes.start < span.bytes.end)]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spans(spans: &[(usize, usize, &str)]) -> Vec<Span> {
        spans.iter().map(|&(start, end, label)| Span { bytes: start..end, label: label.into() }).collect()
    }

    fn example(gold: &[(usize, usize, &str)]) -> Example {
        Example { spans: spans(gold), ..Example::default() }
    }

    #[test]
    fn counts_exact_and_partial_matches_and_confusions() {
        let mut scores = Scores::default();
        scores.add(
            &example(&[(0, 3, "PER"), (4, 12, "LOC"), (13, 15, "PER"), (20, 22, "LOC")]),
            &spans(&[(0, 3, "PER"), (4, 7, "LOC"), (8, 12, "LOC"), (13, 15, "LOC"), (16, 18, "PER")]),
        );
        assert_eq!(scores.exact(), Counts { gold: 4, found: 1, predicted: 5, correct: 1 });
        assert_eq!(scores.partial(), Counts { gold: 4, found: 2, predicted: 5, correct: 3 });
        assert_eq!((scores.partial().precision(), scores.partial().recall()), (0.6, 0.5));
        assert!((scores.exact().f1() - 2.0 / 9.0).abs() < 1e-12);
        let all = [Some("LOC"), Some("PER"), None];
        assert_eq!(all.map(|gold| all.map(|guess| scores.confusion(gold, guess))), [[1, 0, 1], [1, 1, 0], [0, 1, 0]]);
    }

    #[test]
    fn skips_what_nobody_can_judge() {
        let mut scores = Scores::default();
        scores.add(&example(&[(0, 3, "PER")]), &spans(&[(0, 3, "PER"), (4, 6, "DATE")]));
        scores.add(&Example { labels: Some(vec!["LOC".into()]), ..example(&[]) }, &spans(&[(0, 3, "PER")]));
        scores.add_with_optional(&example(&[]), &spans(&[(0, 5, "ORG")]), &spans(&[(2, 9, "PER")]));
        assert_eq!(scores.exact(), Counts { gold: 1, found: 1, predicted: 1, correct: 1 });
        assert_eq!(scores.unscored_labels().collect::<Vec<_>>(), ["DATE"]);
        assert_eq!(Scores::default().exact().f1(), 0.0);
    }
}
