//! REF: the number of an order, a booking, a parcel, a ticket or a transaction, known by what it is called.

use std::ops::RangeInclusive;

use super::identifier::Identifier;
use super::{EntityType, Finding};
use crate::patterns::{Certainty, Context};

const LENGTHS: RangeInclusive<usize> = 4..=34;
/// The lengths of a booking's reference in letters alone: `XKQPTZ`.
const LENGTHS_IN_LETTERS: RangeInclusive<usize> = 5..=8;
/// After a word such as `order`, a shorter number may be a count or a year.
const LEAST_UNMARKED_LENGTH: usize = 5;
/// A cue that names a reference. With the number 1 it names nothing else: `booking ref`, but not `order`.
const REFERENCE: &str = "reference";

#[derive(Debug)]
pub struct References;

impl EntityType for References {
    fn label(&self) -> &'static str {
        "REF"
    }

    fn find(&self, context: Context, start: usize) -> Option<Finding> {
        let found = Identifier::at(context, start)?.with_spaced_groups(context, *LENGTHS.end());
        let is_word = found.digits == 0 && (found.has_small_letters || !LENGTHS_IN_LETTERS.contains(&found.len()));
        if !LENGTHS.contains(&found.len()) || is_word || found.has_small_letters && found.digits < found.letters / 2 + 2
        {
            return None;
        }
        let name = found.cue_before(context, &[REFERENCE]).filter(|&cue| found.is_named_by(context, cue));
        let is_marked = found.is_introduced(context);
        let certainty = match name.map(|cue| cue.number == 1) {
            Some(true) if found.digits > 0 => Certainty::Sure,
            Some(true) if is_marked && is_among_small_letters(context, &found) => Certainty::Likely,
            Some(false) if found.digits > 2 && (is_marked || found.len() >= LEAST_UNMARKED_LENGTH) => Certainty::Sure,
            None if is_tracking_number(context, &found) => Certainty::Likely,
            _ => return None,
        };
        Some(Finding { end: found.units.end, certainty: Some(certainty) })
    }
}

/// In a message that is all capitals, a word in capitals is only a word.
fn is_among_small_letters(context: Context, found: &Identifier) -> bool {
    context.sentence(&found.units).any(|unit| context.typed(unit).bytes().any(|letter| letter.is_ascii_lowercase()))
}

/// The forms that need no name: the postal services' `RR123456789GB`, and UPS's `1Z` and sixteen more.
fn is_tracking_number(context: Context, found: &Identifier) -> bool {
    let sizes = || found.units.clone().map(|unit| context.text(unit).len());
    let is_ups = context.text(found.units.start) == b"1" && context.text(found.units.start + 1).starts_with(b"z");
    !found.has_small_letters && (found.letters == 4 && sizes().eq([2, 9, 2]) || is_ups && found.len() == 18)
}
