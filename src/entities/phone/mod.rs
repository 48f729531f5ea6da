//! PHONE: a number to call or text. Rules find the short codes, since only words can tell them from other numbers.

mod numbering;
mod plans;
mod shape;

use std::ops::Range;

use super::setting::Region;
use super::{EntityType, Finding, Message, Value};
use crate::patterns::Context;
use shape::Written;

const FEWEST_DIGITS: usize = 3;

#[derive(Debug)]
pub struct Phones;

impl EntityType for Phones {
    fn label(&self) -> &'static str {
        "PHONE"
    }

    fn needs_no_examples(&self) -> bool {
        true
    }

    fn find(&self, context: Context, start: usize) -> Option<Finding> {
        shape::find(context, start).map(|(end, certainty)| Finding { end, certainty })
    }

    fn is_possible(&self, context: Context, units: &Range<usize>) -> bool {
        context.lone_number(units).is_none_or(|digits| digits.len() >= FEWEST_DIGITS)
    }

    fn value(&self, message: &Message, index: usize) -> Option<Value> {
        let (context, units) = (message.context, message.spans[index].units.clone());
        // A code for the network itself, such as `*143#`, is dialled as it is written.
        if context.mark(units.start) == b'*' {
            return Some(Value::Phone(context.folded(units).replace(' ', "")));
        }
        let written = Written::within(context, units)?;
        let mut regions = message.dialled_from.into_iter().chain([message.setting.region]);
        regions.find_map(|region| numbering::canonical(written.digits(), written.has_plus, region)).map(Value::Phone)
    }
}

/// The region of a number that is written with its `+`. Nothing for any other text.
pub fn region_of_number(text: &str) -> Option<Region> {
    let digits: Vec<u8> = text.trim_start().strip_prefix('+')?.bytes().filter(u8::is_ascii_digit).collect();
    numbering::read(&digits, true, None)?.0.region
}
