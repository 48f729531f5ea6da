//! The features that a unit has whatever its context.

use std::ops::Range;

use super::Template;
use crate::format::hash::{self, join};
use crate::tagger::lists::{ClassId, ListIndex};
use crate::text::{Case, Unit, UnitKind, Units};

/// Of a longer word, only this many letters from the start, and its ending, are read.
const MOST_LETTERS: usize = 24;
/// A part of a word is only looked up from this many bytes.
const SHORTEST_PART: usize = 3;
/// The most bytes that are taken off a word to find its stem.
const LONGEST_ENDING: usize = 2;

/// One unit, apart from its context.
#[derive(Clone, Copy, Debug)]
pub struct Word<'a> {
    pub(super) units: &'a Units,
    pub(super) index: usize,
    pub(super) lists: &'a ListIndex,
}

impl Word<'_> {
    /// A hash of all that its features depend on.
    #[inline]
    pub fn fingerprint(self) -> u64 {
        let unit = &self.units[self.index];
        join(unit.hash, (unit.kind as u64) << 8 | unit.case as u64)
    }

    /// Gives its features to `add`, and returns its class in the lists.
    pub fn features(self, add: &mut impl FnMut(Template, u64)) -> ClassId {
        let (unit, text) = (&self.units[self.index], self.units.word(self.index));
        let length = text.chars().take(MOST_LETTERS).count();
        add(Template::Bias, 0);
        add(Template::Shape, join((unit.kind as u64) << 8 | unit.case as u64, length.min(8) as u64));
        match unit.kind {
            UnitKind::Url | UnitKind::Email | UnitKind::Emoji => return ClassId::default(),
            UnitKind::Number if length > 2 => {
                add(Template::Prefix, join(length as u64, hash::bytes(&text.as_bytes()[..2])));
                return ClassId::default();
            }
            _ => add(Template::Unit, unit.hash),
        }
        let class = self.lists.word(unit.hash);
        if unit.kind != UnitKind::Word {
            return class;
        }
        add(Template::Class, self.lists.summary(class));
        self.lists.class(class).members().for_each(|member| add(Template::Listed, member));
        if unit.case != Case::None {
            add(Template::CasedUnit, self.fingerprint());
        }
        if length > 1 {
            add(Template::Topic, unit.hash);
            letter_features(text, add);
            self.part_features(text, add);
        }
        class.in_cluster(self.cluster_features(unit, text, add))
    }

    /// Gives the features of its cluster, and returns that.
    fn cluster_features(self, unit: &Unit, text: &str, add: &mut impl FnMut(Template, u64)) -> u8 {
        let cluster = self.lists.cluster(unit.hash);
        if cluster != 0 {
            add(Template::Cluster, cluster.into());
            add(Template::CasedCluster, join(cluster.into(), unit.case as u64));
            return cluster;
        }
        // As in `kristerssons` or `modiji`.
        let ends = (SHORTEST_PART..text.len()).rev().take(LONGEST_ENDING);
        let mut stems = ends.map(|end| self.lists.cluster(hash::bytes(&text.as_bytes()[..end])));
        if let Some(stem) = stems.find(|&stem| stem != 0) {
            add(Template::StemCluster, stem.into());
        }
        0
    }

    /// A listed word at either end, as in `annas`, `kungsgatan` or `@sara_lee`.
    fn part_features(self, text: &str, add: &mut impl FnMut(Template, u64)) {
        let mut add_longest = |side: u64, part: &dyn Fn(usize) -> Range<usize>| {
            let listed = (SHORTEST_PART..text.len().min(MOST_LETTERS)).rev().find_map(|length| {
                Some((length, self.lists.summary(self.lists.word(hash::bytes(text.get(part(length))?.as_bytes())))))
                    .filter(|found| found.1 != 0)
            });
            if let Some((length, summary)) = listed {
                let rest = (text.len() - length).min(3);
                add(Template::ListedPart, join(summary, side << 16 | (length.min(6) << 8 | rest) as u64));
            }
        };
        add_longest(0, &|length| 0..length);
        add_longest(1, &|length| text.len() - length..text.len());
    }
}

fn letter_features(text: &str, add: &mut impl FnMut(Template, u64)) {
    let extend = |run: u64, letter: char| join(run, letter.into());
    let mut suffix = 0;
    for (letter, length) in text.chars().rev().zip(1..=5) {
        suffix = extend(suffix, letter);
        add(if length <= 3 { Template::ShortSuffix } else { Template::Suffix }, suffix);
    }
    // The runs of one to five letters that end with the current one.
    let mut runs = [0; 5];
    let (mut consonants, mut last) = (0, ' ');
    for (index, letter) in text.chars().take(MOST_LETTERS).enumerate() {
        runs = [0, runs[0], runs[1], runs[2], runs[3]].map(|run| extend(run, letter));
        if let Some(&prefix) = runs.get(index) {
            add(Template::Prefix, prefix);
        }
        runs.iter().take(index + 1).skip(2).for_each(|&run| add(Template::Letters, run));
        if index == 0 || (letter != last && !matches!(letter, 'a' | 'e' | 'i' | 'o' | 'u' | 'y' | 'h')) {
            (consonants, last) = (extend(consonants, letter), letter);
        }
    }
    add(Template::Consonants, consonants);
}
