//! The features of Korean syllables in their context. Spaces are only evidence, since many messages have none.

use super::{EDGE, Evidence, Sink, Template, identity};
use crate::format::hash::join;
use crate::tagger::lists::ClassId;
use crate::text::{Case, Gap, UnitKind, Units, hangul_at};

/// Of a longer word between spaces, only this many syllables from each end are read as a run.
const LONGEST_RUN: usize = 6;
/// A message with fewer spaces than one in so many units is typed without them.
const UNITS_FOR_A_SPACE: usize = 9;

pub(super) fn features(evidence: Evidence, classes: &[ClassId], sink: &mut impl Sink) {
    let units = evidence.units;
    let is_spaced = units.iter().filter(|unit| unit.gap != Gap::None).count() * UNITS_FOR_A_SPACE >= units.len();
    let (mut before, mut pair_before, mut sound_before) = (EDGE, EDGE, 0);
    for (index, &listed) in classes.iter().enumerate() {
        let syllable = identity(units, index);
        let pair = join(before, syllable);
        sink(index, Template::Pair, pair);
        sink(index, Template::Triple, join(pair_before, syllable));
        let shapes =
            [index.wrapping_sub(1), index, index + 1, index + 2].iter().fold(0, |all, &at| all << 8 | shape(units, at));
        sink(index, Template::Shapes, shapes << 1 | u64::from(is_spaced));
        let sound = sound(units, index);
        sink(index, Template::Jamo, sound_before << 16 | sound);
        evidence.phrase_features(sink, index, listed, shape(units, index) << 1 | u64::from(is_spaced));
        (before, pair_before, sound_before) = (syllable, pair, sound);
    }
    if is_spaced {
        let mut start = 0;
        for word in units.chunk_by(|_, next| next.gap == Gap::None) {
            spaced_word_features(units, start, start + word.len(), sink);
            start += word.len();
        }
    }
}

/// The features of the syllables between two spaces.
fn spaced_word_features(units: &Units, start: usize, end: usize, sink: &mut impl Sink) {
    let at = |index: usize| identity(units, index);
    let word_before = join(at(start.wrapping_sub(2)), at(start.wrapping_sub(1)));
    let word_after = join(at(end), at(end + 1));
    let (mut from_start, mut to_end) = (0, 0);
    for (distance, index) in (start..end).enumerate() {
        sink(index, Template::SpacedSyllable, join(at(index), super::place(distance, end - start)));
        if distance < LONGEST_RUN {
            let from_end = end - 1 - distance;
            (from_start, to_end) = (join(from_start, at(index)), join(to_end, at(from_end)));
            if distance > 0 {
                sink(index, Template::WordStart, from_start);
                sink(from_end, Template::WordEnd, to_end);
            }
            sink(index, Template::WordBefore, word_before);
            sink(index, Template::WordAfter, word_after);
        }
    }
}

/// A unit's kind, and whether a space stands before it, in a byte.
#[inline]
fn shape(units: &Units, index: usize) -> u64 {
    units.get(index).map_or(0, |unit| {
        let look = if unit.kind == UnitKind::Word && unit.case != Case::None { 7 } else { 1 + unit.kind as u64 };
        look << 1 | u64::from(unit.gap != Gap::None)
    })
}

/// A syllable's first consonant and whether it has a last one, on which the form of a particle after it depends.
#[inline]
fn sound(units: &Units, index: usize) -> u64 {
    match hangul_at(units.folded().as_bytes(), units[index].folded().start) {
        Some(syllable) => {
            let code = u64::from(syllable) - 0xac00;
            (1 + code / 588) << 1 | u64::from(code % 28 != 0)
        }
        None => 0,
    }
}
