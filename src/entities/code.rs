//! CODE: a one-time code or a PIN, known by what its sentence calls it.

use std::ops::RangeInclusive;

use super::identifier::Identifier;
use super::{EntityType, Finding, Message, Value};
use crate::patterns::{Certainty, Context};
use crate::text::UnitKind;

const LENGTHS: RangeInclusive<usize> = 4..=8;
/// A cue that names a code.
const SECRET: &str = "secret";
/// Its number if it names nothing else, as `OTP` does; and if it names a code only in digits, as `use code` does.
const ONLY_SECRET: i32 = 1;
const ONLY_IN_DIGITS: i32 = 2;
/// A cue that what stands just before it is a code, if the sentence then names one: `is your`. With the number 1,
/// even if it does not: `to log in`.
const SECRET_AFTER: &str = "secret_after";
/// A cue that the message is an advert, whose codes are keywords.
const PROMOTION: &str = "promotion";
/// The cues that call a number something else.
const OTHER_NAMES: [&str; 3] = ["code", "reference", "call"];

#[derive(Debug)]
pub struct Codes;

impl EntityType for Codes {
    fn label(&self) -> &'static str {
        "CODE"
    }

    fn find(&self, context: Context, start: usize) -> Option<Finding> {
        let found = Identifier::at(context, start)?.with_spaced_groups(context, *LENGTHS.end());
        // The sender's initial before a hyphen is not typed: `G-482913`.
        let has_initial =
            context.text(start).len() <= 2 && context.mark(start + 1) == b'-' && !context.is_number(start);
        let is_within_word =
            context.is_glued(start) && context.is_spaced_word(start - 1) && context.text(start - 1).len() <= 2;
        if found.digits == 0 || !LENGTHS.contains(&found.len()) || has_initial || is_within_word {
            return None;
        }
        let certainty = judge(context, &found)?;
        Some(Finding { end: found.units.end, certainty: Some(certainty) })
    }

    fn value(&self, message: &Message, index: usize) -> Option<Value> {
        let context = message.context;
        let typed = message.spans[index].units.clone().map(|unit| match context.units[unit].kind {
            UnitKind::Number => context.units.word(unit),
            UnitKind::Word => context.typed(unit),
            _ => "",
        });
        Some(Value::Code(typed.collect()))
    }
}

fn judge(context: Context, found: &Identifier) -> Option<Certainty> {
    let (span, sentence) = (&found.units, context.sentence(&found.units));
    let name = found.cue_before(context, &[SECRET]);
    let [_, name_after] = context.nearest_cues(span, span.end..sentence.end, &[SECRET]);
    let [_, link_after] = context.nearest_cues(span, span.end..sentence.end, &[SECRET_AFTER]);
    let link_after = link_after.filter(|link| (span.end..link.units().start).all(|unit| context.is_pause(unit)));
    if name.is_none() && link_after.is_none() {
        return None;
    }
    let is_plainly_secret = [name, name_after].iter().flatten().any(|cue| cue.number == ONLY_SECRET);
    let is_advert = || context.nearest_cues(span, sentence.clone(), &[PROMOTION]).iter().any(Option::is_some);
    let is_named = name.is_some_and(|cue| found.is_named_by(context, cue));
    let may_be_keyword = found.has_small_letters
        || name.is_some_and(|cue| cue.number == ONLY_IN_DIGITS)
        || !found.is_introduced(context) && link_after.is_none();
    let is_keyword = found.letters > 0 && may_be_keyword && !(is_plainly_secret && (is_named || link_after.is_some()));
    if is_keyword || !is_plainly_secret && is_advert() {
        return None;
    }
    match link_after {
        _ if is_named => Some(Certainty::Sure),
        Some(link) if name_after.is_some() || link.number == 1 => Some(Certainty::Sure),
        // "The OTP for your order at Acme is 482913".
        _ if name.is_some() && found.is_introduced(context) && !names_it_otherwise(context, found) => {
            Some(Certainty::Likely)
        }
        _ => None,
    }
}

/// Whether what introduces it is a mark after another name, as in `Ref: 482913`, and not a verb.
fn names_it_otherwise(context: Context, found: &Identifier) -> bool {
    let name = found.cue_before(context, &OTHER_NAMES).filter(|&cue| found.is_named_by(context, cue));
    name.is_some_and(|cue| (cue.units().end..found.units.start).all(|unit| context.is_pause(unit)))
}
