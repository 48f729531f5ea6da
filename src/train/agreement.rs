//! How far two annotators agree.

use std::collections::BTreeMap;

use crate::tagger::example::Span;
use crate::text::{Segmentation, Units};

/// The agreement over the texts added so far.
#[derive(Clone, Debug, Default)]
pub struct Agreement {
    spans: usize,
    shared_spans: usize,
    units: usize,
    shared_units: usize,
    /// How many units each annotator gave each label. No label is the empty one.
    usage: BTreeMap<String, [usize; 2]>,
}

impl Agreement {
    /// Adds both annotators' spans on one text, each in order.
    pub fn add(&mut self, text: &str, spans: [&[Span]; 2], segmentation: Segmentation) {
        let [first, second] = spans;
        let is_shared = |span: &&Span| {
            second
                .binary_search_by_key(&span.bytes.start, |other| other.bytes.start)
                .is_ok_and(|at| second[at] == **span)
        };
        self.spans += first.len() + second.len();
        self.shared_spans += 2 * first.iter().filter(is_shared).count();

        let units = Units::of(text, segmentation);
        let labels = spans.map(|spans| {
            let mut labels = vec![""; units.len()];
            spans.iter().for_each(|span| labels[units.covering(span.bytes.clone())].fill(&span.label));
            labels
        });
        self.units += units.len();
        self.shared_units += labels[0].iter().zip(&labels[1]).filter(|(first, second)| first == second).count();
        for (annotator, labels) in labels.into_iter().enumerate() {
            labels.into_iter().for_each(|label| self.usage.entry(label.into()).or_default()[annotator] += 1);
        }
    }

    /// Exact span F1 of one annotator against the other. With no spans at all, they agree.
    pub fn f1(&self) -> f64 {
        if self.spans == 0 { 1.0 } else { self.shared_spans as f64 / self.spans as f64 }
    }

    /// Cohen's κ over the labels of units: 1 where they always agree, and 0 where they do no better than chance.
    pub fn kappa(&self) -> f64 {
        if self.shared_units == self.units {
            return 1.0;
        }
        let share = |count: usize| count as f64 / self.units as f64;
        let chance: f64 = self.usage.values().map(|&[first, second]| share(first) * share(second)).sum();
        (share(self.shared_units) - chance) / (1.0 - chance)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn agreement(text: &str, spans: [&[(usize, usize, &str)]; 2]) -> (f64, f64) {
        let [first, second] = spans.map(|spans| {
            spans.iter().map(|&(start, end, label)| Span { bytes: start..end, label: label.into() }).collect::<Vec<_>>()
        });
        let mut agreement = Agreement::default();
        agreement.add(text, [&first, &second], Segmentation::Words);
        (agreement.f1(), agreement.kappa())
    }

    #[test]
    fn matches_a_worked_example_either_way_round() {
        // PER O O LOC LOC against PER O O LOC ORG: 4 of 5 agree, and chance gives (1 + 4 + 2) / 25.
        let first: &[_] = &[(0, 3, "PER"), (10, 18, "LOC")];
        let second: &[_] = &[(0, 3, "PER"), (10, 13, "LOC"), (14, 18, "ORG")];
        for spans in [[first, second], [second, first]] {
            let (f1, kappa) = agreement("Ana is in New York", spans);
            assert_eq!(f1, 0.4);
            assert!((kappa - (0.8 - 0.28) / (1.0 - 0.28)).abs() < 1e-12);
        }
    }

    #[test]
    fn finding_nothing_agrees_only_with_finding_nothing() {
        assert_eq!(agreement("ok then", [&[], &[]]), (1.0, 1.0));
        assert_eq!(agreement("", [&[], &[]]), (1.0, 1.0));
        assert_eq!(agreement("ok Ana", [&[], &[(3, 6, "PER")]]), (0.0, 0.0));
    }
}
