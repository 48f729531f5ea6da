//! The thesis's merge of its classifier with its regular expressions.

use crate::Result;
use crate::papers::Setup;
use crate::papers::trial::{self, Found};
use crate::tagger::example::Span;
use crate::train::{self, Learner, TrainOptions};

/// What the language's patterns find, with no tagger, in the texts that are tested on.
pub fn patterns(setup: &Setup) -> Result<Found> {
    let options = TrainOptions {
        labels: Some(Vec::new()),
        pattern_labels: Some(setup.labels()),
        lists: Vec::new(),
        ..setup.options(Learner::default())
    };
    trial::find(train::blank_model(&[], &options)?, setup.tested_texts())
}

pub fn merged(classified: &Found, patterns: &Found) -> Found {
    let merge = |(classified, patterns): (&Vec<Span>, &Vec<Span>)| {
        let overlap =
            |first: &Span, second: &Span| first.bytes.start < second.bytes.end && second.bytes.start < first.bytes.end;
        let mut spans = patterns.clone();
        spans.retain(|pattern| !classified.iter().any(|span| span.label == "PER" && overlap(span, pattern)));
        let unopposed: Vec<_> =
            classified.iter().filter(|span| !spans.iter().any(|pattern| overlap(span, pattern))).collect();
        spans.extend(unopposed.into_iter().cloned());
        spans.sort_by_key(|span| span.bytes.start);
        spans
    };
    classified.iter().zip(patterns).map(merge).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_classifier_wins_only_for_people() {
        let spans = |spans: &[(usize, &str)]| {
            vec![spans.iter().map(|&(start, label)| Span { bytes: start..start + 3, label: label.into() }).collect()]
        };
        let classified = spans(&[(0, "PER"), (10, "LOC"), (20, "LOC")]);
        let patterns = spans(&[(1, "DATE"), (11, "TIME"), (15, "DATE")]);
        assert_eq!(merged(&classified, &patterns), spans(&[(0, "PER"), (11, "TIME"), (15, "DATE"), (20, "LOC")]));
    }
}
