//! Runs of letters and digits that stand for something, such as `482913`, `G-5512` and `1Z999AA1`.

use std::ops::Range;

use crate::patterns::{Atom, Context};
use crate::text::{Case, UnitKind};

/// No identifier has more units.
const MOST_UNITS: usize = 40;
/// A word or a mark that may stand between an identifier and what it is called: `is`, `no.`, `#`.
const LINK: &str = "link";

pub(super) struct Identifier {
    pub units: Range<usize>,
    pub digits: usize,
    pub letters: usize,
    /// Whether any letter is small.
    pub has_small_letters: bool,
}

impl Identifier {
    /// The one that starts at a unit, unless that is within a word, a number, an amount or a masked card number.
    pub fn at(context: Context, start: usize) -> Option<Self> {
        let is_part = |unit: usize| {
            context.is_number(unit) || context.is_spaced_word(unit) && context.units[unit].kind == UnitKind::Word
        };
        let is_cut = context.is_glued(start)
            && (context.is_number(start - 1)
                || context.mark(start - 1) == b'*'
                || context.joins_numbers(start - 1, b".,:/-"));
        if !is_part(start) || is_cut {
            return None;
        }
        let mut found = Self { units: start..start, digits: 0, letters: 0, has_small_letters: false };
        let mut next = start;
        while next < start + MOST_UNITS && (next == start || context.is_glued(next)) {
            if is_part(next) {
                let count = if context.is_number(next) { &mut found.digits } else { &mut found.letters };
                *count += context.text(next).len();
                found.has_small_letters |=
                    !context.is_number(next) && context.typed(next).bytes().any(|letter| letter.is_ascii_lowercase());
                found.units.end = next + 1;
            } else if !(context.mark(next) == b'*'
                || context.mark(next) == b'-' && goes_on_after_hyphen(context, next + 1))
            {
                break;
            }
            next += 1;
        }
        let end = found.units.end;
        (!context.joins_numbers(end, b".,:/") && context.mark(end) != b'%').then_some(found)
    }

    pub fn len(&self) -> usize {
        self.digits + self.letters
    }

    /// Takes in the groups of digits that follow with a space between, as in `482 913`. The last of many may be short.
    pub fn with_spaced_groups(mut self, context: Context, most_digits: usize) -> Self {
        let size = context.text(self.units.end - 1).len();
        while self.letters == 0
            && (3..=4).contains(&size)
            && !context.starts_line(self.units.end)
            && let Some(next) = Self::at(context, self.units.end)
            && next.letters == 0
            && (next.digits == size || next.digits < size && self.units.len() > 2)
            && self.digits + next.digits <= most_digits
        {
            (self.units.end, self.digits) = (next.units.end, self.digits + next.digits);
        }
        self
    }

    /// The last cue of these kinds before it, in its sentence or at the end of the line above.
    pub fn cue_before(&self, context: Context, kinds: &[&str]) -> Option<Atom> {
        let introduction = self.introduction(context);
        let last = introduction.checked_sub(1)?;
        let bounds = context.sentence(&(last..introduction)).start..self.units.start;
        context.nearest_cues(&self.units, bounds, kinds)[0]
    }

    /// Whether only marks and linking words stand between a cue and it.
    pub fn is_named_by(&self, context: Context, cue: Atom) -> bool {
        cue.units().end >= self.introduction(context)
    }

    /// Whether a linking word or a colon comes before it.
    pub fn is_introduced(&self, context: Context) -> bool {
        (self.introduction(context)..self.units.start).any(|unit| context.atom_at(unit, LINK).is_some())
    }

    /// The first of the marks and linking words that come just before it.
    fn introduction(&self, context: Context) -> usize {
        const LONGEST: usize = 6;
        let mut start = self.units.start;
        while start > 0 && self.units.start - start < LONGEST {
            match context.atom_before(start, LINK) {
                Some(link) => start = link.units().start,
                None if context.is_pause(start - 1) && !matches!(context.mark(start - 1), b',' | b'!' | b'?') => {
                    start -= 1
                }
                None => break,
            }
        }
        start
    }
}

/// A hyphen joins `AB-12` and `507-240`, but not `123456-Thanks`.
fn goes_on_after_hyphen(context: Context, unit: usize) -> bool {
    let has_digits = context.is_number(unit) || context.is_glued(unit + 1) && context.is_number(unit + 1);
    has_digits || context.units.get(unit).is_some_and(|next| next.case == Case::Upper && next.folded().len() > 2)
}
