//! Korean names stand right before their particles, and often among other words with no space between.

use std::ops::Range;

use crate::text::{Gap, Units};

/// The particles, forms of address and endings that can follow a name.
const FOLLOWERS: &str = "이 가 은 는 을 를 랑 와 과 의 도 만 에 께 네 로 아 야 씨 님 쌤 형 한테 하고 으로 부터 까지 보다 처럼 \
    오빠 언니 누나 선배 선생 대리 팀장 부장 사장 입니 인데 예요 라고";

/// Whether a unit is a syllable of Hangul.
#[inline(never)]
pub(super) fn is_syllable(units: &Units, index: usize) -> bool {
    index < units.len() && units.word(index).starts_with(|first| matches!(first, '가'..='힣'))
}

/// Whether a unit is a syllable that goes on from the one before it.
pub(super) fn is_glued(units: &Units, index: usize) -> bool {
    is_syllable(units, index) && units[index].gap == Gap::None && is_syllable(units, index.wrapping_sub(1))
}

/// Whether a particle or a form of address starts at this unit, in the middle of a word.
#[inline(never)]
pub(super) fn is_follower(units: &Units, index: usize) -> bool {
    let follows = |follower: &[u8]| units.folded().as_bytes()[units[index].folded().start..].starts_with(follower);
    is_glued(units, index) && FOLLOWERS.as_bytes().split(|&byte| byte == b' ').any(follows)
}

/// The chance that the tagger must give a name for it to count here, given the syllables that touch it.
pub(super) fn least_chance(units: &Units, Range { start, end }: Range<usize>) -> f32 {
    let runs_in = is_glued(units, start);
    let runs_on = is_glued(units, end) && !is_follower(units, end);
    // One more syllable makes another word: `성수기`, `완성수`.
    let is_in_word = (runs_on && !is_glued(units, end + 1)) || (runs_in && runs_on && end - start == 1);
    match end - start {
        _ if is_in_word => 0.5,
        1 if runs_in || runs_on => 0.3,
        1 => 0.0,
        2 if runs_in && runs_on => 0.02,
        2 if runs_in || runs_on => 0.005,
        _ => 0.0,
    }
}
