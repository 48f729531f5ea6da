//! Korean names stand right before their particles, and often among other words with no space between.

use std::ops::Range;

use crate::text::{Gap, Units, hangul_at};

/// The particles, forms of address and endings that can follow a name.
const FOLLOWERS: &str = "이 가 은 는 을 를 랑 와 과 의 도 만 에 께 네 로 아 야 씨 님 쌤 형 한테 하고 으로 부터 까지 보다 처럼 \
    오빠 언니 누나 선배 선생 대리 팀장 부장 사장 입니 인데 예요 라고";

/// A longer run of syllables is taken for several words, typed without spaces.
const LONGEST_WORD: usize = 5;

/// Whether a unit is a syllable of Hangul.
pub(super) fn is_syllable(units: &Units, index: usize) -> bool {
    units.get(index).is_some_and(|unit| hangul_at(units.folded().as_bytes(), unit.folded().start).is_some())
}

/// Whether a unit is a syllable that goes on from the one before it.
pub(super) fn is_glued(units: &Units, index: usize) -> bool {
    is_syllable(units, index) && units[index].gap == Gap::None && is_syllable(units, index.wrapping_sub(1))
}

/// Whether a particle or a form of address starts at this unit, in the middle of a word.
pub(super) fn is_follower(units: &Units, index: usize) -> bool {
    goes_on_with(units, index, FOLLOWERS)
}

/// Whether a word goes on at this unit with one of some endings, which have spaces between them.
pub(super) fn goes_on_with(units: &Units, index: usize, endings: &str) -> bool {
    let follows = |ending: &[u8]| units.folded().as_bytes()[units[index].folded().start..].starts_with(ending);
    is_glued(units, index) && endings.as_bytes().split(|&byte| byte == b' ').any(follows)
}

/// The chance that the tagger must give a name for it to count here, given the syllables that touch it.
/// `is_certain` says that the name cannot be the end of another word, as `엄마` cannot.
pub(super) fn least_chance(units: &Units, Range { start, end }: Range<usize>, is_certain: bool) -> f32 {
    let before = (0..LONGEST_WORD).take_while(|&step| is_glued(units, start.wrapping_sub(step))).count();
    let after = (0..LONGEST_WORD).take_while(|&step| is_glued(units, end + step)).count();
    let (runs_in, runs_on) = (before > 0 && !is_certain, after > 0 && !is_follower(units, end));
    // With no more around it than a word has, it is part of that word: `성수기라`, `완성수준`.
    let is_in_word = before + end - start + after <= LONGEST_WORD;
    match end - start {
        _ if runs_on && after == 1 => 0.5,
        1 if before > 0 || runs_on => 0.5,
        2 if is_certain => 0.0,
        2 if (runs_in || runs_on) && is_in_word => 0.3,
        2 if runs_in || runs_on => 0.02,
        _ => 0.0,
    }
}
