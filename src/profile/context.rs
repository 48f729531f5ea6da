//! The words around a span, and how like those around another they are.
//!
//! Words are compared outwards from the span, and count until the first that differs. After
//! `tomorrow never dies is on tv`, the `tomorrow` of `seen tomorrow never dies?` scores 2 for `never` and 6 for `dies`,
//! so its context is like that one. That of `tomorrow never works` scores 2.

use std::ops::Range;

use super::hangul;
use crate::pipeline::{Analysis, Pipeline};
use crate::tagger::lists::Role;
use crate::text::{UnitKind, Units};

/// How many units count before a span, and after it, where a title or a name mostly goes on.
const BEFORE: usize = 2;
const AFTER: usize = 3;
/// Stands for what is past the edge of the text.
const EDGE: u32 = 0;

/// Contexts are alike from this score.
const ALIKE: u8 = 6;
/// What a shared unit scores: a very common word, a syllable, a mark or the end of the text; a word that is part of
/// another entity, as the `night` of `saturday night live` is; and any other word.
const COMMON_SCORE: u8 = 2;
const ENTITY_SCORE: u8 = 4;
const RARE_SCORE: u8 = ALIKE;

/// The hashes of the units around a span, the nearest first.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Context {
    pub before: [u32; BEFORE],
    pub after: [u32; AFTER],
}

/// What two contexts have in common.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Likeness {
    pub follows_same_word: bool,
    /// How many of the two nearest units are the same, where an edge of the text counts as one.
    pub same_neighbours: u8,
    /// Whether either of those is a unit, and no edge.
    pub shares_a_word: bool,
    pub is_alike: bool,
}

impl Context {
    pub fn of(units: &Units, Range { start, end }: Range<usize>) -> Self {
        let word = |index: usize| units.get(index).map_or(EDGE, |unit| unit.hash as u32);
        Self {
            before: std::array::from_fn(|step| word(start.wrapping_sub(step + 1))),
            after: std::array::from_fn(|step| word(end + step)),
        }
    }

    /// How like this one the context of a span in another text is.
    pub fn likeness(&self, pipeline: &Pipeline, analysis: &Analysis, span: Range<usize>) -> Likeness {
        let (other, units) = (Self::of(&analysis.units, span.clone()), &analysis.units);
        let shared = |own: &[u32], other: &[u32]| own.iter().zip(other).take_while(|(own, other)| own == other).count();
        let (before, after) = (shared(&self.before, &other.before), shared(&self.after, &other.after));
        let (words_before, words_after) = (before.min(span.start), after.min(units.len() - span.end));
        let mut score = COMMON_SCORE * u8::from(after > words_after);
        for index in (span.start - words_before..span.start).chain(span.end..span.end + words_after) {
            // The `dinner` of `dinner at 7 eleven` is no reason why `7` is no time.
            score += if index + 1 < span.start { COMMON_SCORE } else { score_of(pipeline, analysis, index) };
        }
        let is_whole_text = span.len() == units.len() && before > 0 && after > 0;
        Likeness {
            follows_same_word: before > 0,
            same_neighbours: u8::from(before > 0) + u8::from(after > 0),
            shares_a_word: words_before + words_after > 0,
            is_alike: score >= ALIKE || is_whole_text,
        }
    }
}

fn score_of(pipeline: &Pipeline, Analysis { units, found, .. }: &Analysis, index: usize) -> u8 {
    let lists = pipeline.lists();
    let next = found.get(found.partition_point(|entity| entity.units.end <= index));
    let is_in_entity = next.is_some_and(|entity| entity.units.contains(&index));
    let is_rare = units[index].kind == UnitKind::Word
        && lists.has_common_words
        && lists.band(Role::Common, &units[index..=index]) != Some(0);
    match (is_in_entity, is_rare) {
        _ if hangul::is_syllable(units, index) => COMMON_SCORE,
        (true, _) => ENTITY_SCORE,
        (false, true) => RARE_SCORE,
        (false, false) => COMMON_SCORE,
    }
}
