//! The 65 shapes that a rule's conditions can have (Seon et al. 2011, table 2). Their order is part of the model format.

use std::ops::RangeInclusive;

/// The offsets from a unit at any of which a word may stand.
pub(super) type Window = RangeInclusive<isize>;

const WORD_CONTEXTS: [&[Window]; 12] = [
    &[0..=0],
    &[-1..=-1],
    &[1..=1],
    &[-2..=-2],
    &[2..=2],
    &[-1..=-1, 0..=0],
    &[0..=0, 1..=1],
    &[-1..=-1, 1..=1],
    &[-2..=-2, -1..=-1],
    &[1..=1, 2..=2],
    &[-3..=-1],
    &[1..=3],
];
const TAG_CONTEXTS: [&[isize]; 5] = [&[0], &[-1, 0], &[0, 1], &[-2, -1], &[1, 2]];
const TAGS_ALONE: [&[isize]; 5] = [&[-1, 0], &[0, 1], &[-2, -1, 0], &[-1, 0, 1], &[0, 1, 2]];

/// Where a rule looks for words and for tags.
#[derive(Clone, Copy, Debug)]
pub(super) struct Template {
    pub words: &'static [Window],
    pub tags: &'static [isize],
}

impl Template {
    pub const COUNT: u8 = (TAGS_ALONE.len() + WORD_CONTEXTS.len() * TAG_CONTEXTS.len()) as u8;

    /// Simpler templates have lower numbers.
    pub fn numbered(number: u8) -> Self {
        let number = usize::from(number % Self::COUNT);
        match number.checked_sub(TAGS_ALONE.len()) {
            None => Self { words: &[], tags: TAGS_ALONE[number] },
            Some(rest) => {
                Self { words: WORD_CONTEXTS[rest / TAG_CONTEXTS.len()], tags: TAG_CONTEXTS[rest % TAG_CONTEXTS.len()] }
            }
        }
    }
}
