//! Word lists drawn from training data: its common words, its names, and what comes before its names.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::tagger::example::Example;
use crate::tagger::lists::WordList;
use crate::text::{Segmentation, Units};

/// Up to this many units before an entity make a cue for it.
const LONGEST_CUE: usize = 3;

/// The lists of all that is seen at least `cut_off` times, most common first.
pub fn draw(examples: &[Example], segmentation: Segmentation, cut_off: usize) -> Vec<WordList> {
    let mut counts: BTreeMap<(&str, &str), BTreeMap<String, usize>> = BTreeMap::new();
    for example in examples {
        let units = Units::of(&example.text, segmentation);
        let mut count = |list, start: usize, end: usize| {
            let entry = &units.folded()[units[start].folded().start..units[end - 1].folded().end];
            *counts.entry(list).or_default().entry(entry.into()).or_default() += 1;
        };
        (0..units.len()).for_each(|unit| count(("WORD", "common"), unit, unit + 1));
        for span in &example.spans {
            let covered = units.covering(span.bytes.clone());
            covered.clone().for_each(|unit| count((&span.label, "names"), unit, unit + 1));
            for start in covered.start.saturating_sub(LONGEST_CUE)..covered.start {
                count((&span.label, "cues"), start, covered.start);
            }
        }
    }
    let list = |((label, name), counts): ((&str, &str), BTreeMap<String, usize>)| {
        let mut entries: Vec<_> = counts.into_iter().filter(|&(_, count)| count >= cut_off).collect();
        entries.sort_by_key(|&(_, count)| Reverse(count));
        WordList {
            label: label.into(),
            name: name.into(),
            entries: entries.into_iter().map(|(entry, _)| entry).collect(),
        }
    };
    counts.into_iter().map(list).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tagger::example::Span;

    #[test]
    fn only_what_reaches_the_cut_off_is_listed() {
        let examples = ["åk till Lund", "gå till Ystad", "åk till lund"].map(|text| Example {
            text: text.into(),
            spans: vec![Span { bytes: 9..text.len(), label: "LOC".into() }],
            labels: None,
        });
        let entries: Vec<_> = draw(&examples, Segmentation::Words, 2).into_iter().map(|list| list.entries).collect();
        assert_eq!(entries, [vec!["till", "åk till"], vec!["lund"], vec!["till", "lund", "åk"]]);
    }
}
