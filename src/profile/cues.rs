//! Signs around a name that tell whether a person is meant.

use std::ops::Range;

use super::hangul;
use crate::text::{Case, Gap, UnitKind, Units, is_among};

/// How many times as likely a sign makes a person.
const STRENGTH: f32 = 30.0;

const WORDS_BEFORE_A_PERSON: &str =
    "with ask tell call text meet saw thanks hi med ring fråga hälsa hos si ni kay sina nina kina";
const PARTICLES_OF_A_PERSON: &str = "한테 에게 께 씨 님 이가 이랑 이는";
const PARTICLES_OF_A_PLACE: &str = "에서 으로 역";

/// What to multiply the tagger's chance of a person by. A tagger that has seen `will` as a verb a thousand times
/// gives it little chance even in `dinner with Will`.
pub(super) fn for_a_person(units: &Units, Range { start, end }: Range<usize>) -> f32 {
    let is_in_sentence = start > 0 && units[start].gap == Gap::Space && units[start - 1].kind == UnitKind::Word;
    if hangul::goes_on_with(units, end, PARTICLES_OF_A_PLACE) {
        1.0 / STRENGTH
    } else if hangul::goes_on_with(units, end, PARTICLES_OF_A_PERSON)
        || (is_in_sentence
            && (units[start].case == Case::Title || is_among(units.word(start - 1).as_bytes(), WORDS_BEFORE_A_PERSON)))
    {
        STRENGTH
    } else {
        1.0
    }
}
