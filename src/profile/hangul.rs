//! Korean names stand right before their particles, and often among other words with no space between.

use std::ops::Range;

use super::cues::{Cue, Cues};
use crate::text::{Gap, Units, hangul_at};

/// A longer run of syllables is taken for several words, typed without spaces.
const LONGEST_WORD: usize = 5;
/// The probability that a name needs where it has one syllable and touches others, or where just one more follows it.
const PART_OF_A_WORD: f32 = 0.5;
/// The same for a name of two syllables within what could be one word, and within a longer run.
const INSIDE_A_WORD: f32 = 0.3;
const AMONG_WORDS: f32 = 0.02;

/// Whether a unit is a syllable of Hangul.
pub(super) fn is_syllable(units: &Units, index: usize) -> bool {
    units.get(index).is_some_and(|unit| hangul_at(units.folded().as_bytes(), unit.folded().start).is_some())
}

/// Whether a unit is a syllable that goes on from the one before it.
pub(super) fn is_attached(units: &Units, index: usize) -> bool {
    is_syllable(units, index) && units[index].gap == Gap::None && is_syllable(units, index.wrapping_sub(1))
}

/// The probability that the tagger must give a name for it to count here, given the syllables that touch it.
/// `is_certain` says that the name cannot be the end of another word, as a word for kin cannot.
pub(super) fn least_probability(
    units: &Units,
    cues: &Cues,
    Range { start, end }: Range<usize>,
    is_certain: bool,
) -> f32 {
    let before = (0..LONGEST_WORD).take_while(|&step| is_attached(units, start.wrapping_sub(step))).count();
    let after = (0..LONGEST_WORD).take_while(|&step| is_attached(units, end + step)).count();
    let (runs_in, runs_on) = (before > 0 && !is_certain, after > 0 && !cues.starts_at(Cue::Ending, units, end));
    // With no more around it than a word has, it is part of that word: `성수기라`, `완성수준`.
    let is_in_word = before + end - start + after <= LONGEST_WORD;
    match end - start {
        _ if runs_on && after == 1 => PART_OF_A_WORD,
        1 if before > 0 || runs_on => PART_OF_A_WORD,
        2 if is_certain => 0.0,
        2 if (runs_in || runs_on) && is_in_word => INSIDE_A_WORD,
        2 if runs_in || runs_on => AMONG_WORDS,
        _ => 0.0,
    }
}
