//! Finds phone numbers among runs of digits, by their shape and the words around them.

use std::ops::Range;

use super::numbering;
use crate::entities::setting::Region;
use crate::patterns::{Certainty, Context};

/// A cue that a number is to be called. With the number 1, its sentence is about a phone number whatever follows.
const CALL: &str = "call";
/// Cues that the number after them, or before them, is a code, an account or an amount.
const CODE: &str = "code";
const CODE_AFTER: &str = "code_after";

/// The most digits that are read as one number: E.164's 15, and an exit code.
const MOST_DIGITS: usize = 19;
const FEWEST_DIGITS: usize = 7;
/// A national number with this many digits is not continued after a space.
const FULL_LENGTH: usize = 10;
const MOST_GROUPS: usize = 8;

/// The digits of a phone number, as it is written.
#[derive(Clone, Copy, Default)]
pub(super) struct Written {
    digits: [u8; MOST_DIGITS],
    length: usize,
    pub has_plus: bool,
    /// The sizes of its groups, as the digits of a decimal number: 334 for `202 555 0147`.
    shape: u32,
    has_dot: bool,
    has_dash: bool,
    has_brackets: bool,
    end: usize,
}

impl Written {
    /// The digits among some units, whatever stands between them.
    pub fn within(context: Context, units: Range<usize>) -> Option<Self> {
        let mut written = Self::default();
        for unit in units {
            written.has_plus |= written.length == 0 && context.mark(unit) == b'+';
            if context.is_number(unit) {
                written.push(context.text(unit))?;
            } else if written.length > 0 && !context.is_pause(unit) {
                // The letters of `1-800-FLOWERS` or of an extension would make the digits another number.
                return None;
            }
        }
        Some(written)
    }

    pub fn digits(&self) -> &[u8] {
        &self.digits[..self.length]
    }

    fn push(&mut self, group: &[u8]) -> Option<()> {
        self.digits.get_mut(self.length..self.length + group.len())?.copy_from_slice(group);
        self.length += group.len();
        self.shape = self.shape.wrapping_mul(10).wrapping_add(group.len().min(9) as u32);
        Some(())
    }

    fn is_international(&self) -> bool {
        self.has_plus || self.digits().starts_with(b"00")
    }

    fn is_valid(&self, context: Context) -> bool {
        numbering::read(self.digits(), self.has_plus, context.patterns.home_region().map(Region::from_code)).is_some()
    }

    /// Whether it looks like a date, a range of times or years, an IP address or a decimal.
    fn looks_like_something_else(&self) -> bool {
        let is_year = |at: usize| matches!(self.digits[at..at + 2], [b'1', b'9'] | [b'2', b'0']);
        let is_date = match self.shape {
            411 | 412 | 421 | 422 | 4221 | 4222 | 4224 | 42222 => is_year(0),
            124 | 214 => is_year(3),
            224 | 2241 | 2242 | 2244 | 22422 => is_year(4),
            _ => false,
        };
        let is_round =
            |digits: &[u8]| digits[0] < b'3' && matches!(digits[2..4], [b'0' | b'3', b'0'] | [b'1' | b'4', b'5']);
        let is_range = self.shape == 44
            && (is_round(&self.digits) && is_round(&self.digits[4..]) || self.has_dash && is_year(0) && is_year(4));
        let is_dialled = matches!(self.shape, 334 | 1334) || (self.digits[0] == b'0' && self.shape > 99);
        !self.has_plus && ((is_date && (self.has_dash || self.has_dot)) || is_range || (self.has_dot && !is_dialled))
    }
}

/// The end of the number that starts at unit `start`, and how surely it is a phone number, if it may be one at all.
pub(super) fn find(context: Context, start: usize) -> Option<(usize, Option<Certainty>)> {
    let opens = context.is_number(start)
        || (matches!(context.mark(start), b'+' | b'(') && context.is_number(start + 1))
        || (context.mark(start) == b'(' && context.mark(start + 1) == b'+');
    if !opens || context.joins_numbers(start.wrapping_sub(1), b".:") {
        return None;
    }
    let written = read_groups(context, start)
        .filter(|written| written.length >= FEWEST_DIGITS && !written.looks_like_something_else())?;
    // A card or tracking number, which is too long to end where a phone number would.
    let is_group_of_four = |unit: usize| context.is_number(unit) && context.text(unit).len() == 4;
    if written.shape == 444 && is_group_of_four(written.end) {
        return Some(((written.end..).find(|&unit| !context.is_number(unit))?, None));
    }
    Some((written.end, judge(context, start, &written)))
}

/// Reads groups of digits for as long as they can belong to one number.
fn read_groups(context: Context, start: usize) -> Option<Written> {
    let (mut written, mut last_whole) = (Written::default(), None::<Written>);
    let (mut unit, mut in_brackets) = (start, false);
    for _ in 0..MOST_GROUPS {
        let after_group = unit;
        let (mut next, mut is_spaced) = (written, false);
        while !context.is_number(unit) && unit < after_group + 3 {
            match context.text(unit) {
                b"+" if written.length == 0 => next.has_plus = true,
                b"(" if written.length <= 3 + usize::from(written.is_international()) => in_brackets = true,
                b")" if in_brackets || unit == start + 1 => (in_brackets, next.has_brackets) = (false, true),
                b"." if context.is_glued(unit) && context.is_glued(unit + 1) => next.has_dot = true,
                b"-" => next.has_dash = true,
                // Some put a slash after the area code.
                b"/" if matches!(written.shape, 3..=5) && written.digits[0] == b'0' => {}
                b"/" if written.shape == 3 && context.text(unit + 1).len() == 3 && context.mark(unit + 2) == b'-' => {}
                _ => break,
            }
            is_spaced |= !context.is_glued(unit);
            unit += 1;
        }
        let group = context.text(unit);
        is_spaced |= !context.is_glued(unit);
        if !context.is_number(unit) || (after_group.max(start + 1)..=unit).any(|unit| context.starts_line(unit)) {
            break;
        }
        if written.length > 0 && is_spaced && !continues_after_space(context, &written, unit) {
            break;
        }
        if next.push(group).is_none() {
            break;
        }
        unit += 1;
        written = Written { end: unit, ..next };
        // An international number says by its code how long it is, which tells it from a number that follows.
        let keeps_last = written.is_international()
            && is_spaced
            && last_whole.is_some_and(|last| last.is_valid(context))
            && !written.is_valid(context);
        if !in_brackets && !keeps_last {
            last_whole = Some(written);
        }
    }
    last_whole
}

/// Whether the group at `unit` is more of a number, not the start of a time, an amount or another number.
fn continues_after_space(context: Context, written: &Written, unit: usize) -> bool {
    let size = context.text(unit).len();
    let mark = context.mark(unit + 1);
    let starts_something_else = context.joins_numbers(unit + 1, b":/.,")
        && ((size <= 2 && mark != b'/') || mark == b':' || context.text(unit + 2).len() <= 2)
        || (size <= 2 && context.is_glued(unit + 1) && (mark == b'%' || context.is_spaced_word(unit + 1)));
    if written.is_international() {
        return !starts_something_else
            && (written.length < FULL_LENGTH + 1 || !written.is_valid(context) || written.shape % 10 < 5 && size > 1);
    }
    let total = written.length + size;
    // `011` is North America's exit code, and an area code elsewhere.
    if written.digits().starts_with(b"011") && total <= MOST_DIGITS && !written.is_valid(context) {
        return !starts_something_else;
    }
    // A count or a price before a number is no part of it; a calling code without its `+` is.
    let follows_count =
        written.digits[0] != b'0' && size >= FEWEST_DIGITS && (written.length <= 2 || size >= FULL_LENGTH) && {
            let mut whole = *written;
            whole.push(context.text(unit)).is_none() || !whole.is_valid(context)
        };
    let fits = (written.length < FULL_LENGTH && total <= 13 && (size > 1 || written.length < FEWEST_DIGITS))
        || (total == 11 && written.shape == 4222);
    let follows_local_number =
        (written.shape == 8 && size > 3) || (written.shape == 44 && written.has_dash && written.digits[0] != b'0');
    fits && !starts_something_else && !follows_count && !follows_local_number
}

fn judge(context: Context, start: usize, written: &Written) -> Option<Certainty> {
    let span = start..written.end;
    let is_valid = written.is_valid(context);
    if written.has_plus {
        return Some(if is_valid {
            Certainty::Sure
        } else if written.length > 8 {
            Certainty::Likely
        } else {
            Certainty::Doubtful
        });
    }
    let sentence = context.sentence(&span);
    let [before, _] = context.nearest_cues(&span, sentence.start..start, &[CALL, CODE]);
    let [_, after] = context.nearest_cues(&span, span.end..sentence.end, &[CALL, CODE_AFTER]);
    // A number that is valid at home, with its prefix and in groups, is a code only if it is plainly called one.
    let reach = if is_valid && written.digits[0] == b'0' && written.shape > 9 { 1 } else { 3 };
    let has_national_look = matches!(written.digits, [b'0', b'1'..=b'9', ..]) && (9..=12).contains(&written.length);
    let is_about_phones = || {
        let [call, _] = context.nearest_cues(&span, sentence.start..start, &[CALL]);
        call.is_some_and(|cue| cue.number == 1 || has_national_look && written.shape > 9)
    };
    let is_code = before.is_some_and(|cue| {
        context.kind_of(&cue) == CODE
            && (cue.end as usize == start || !is_about_phones())
            && start <= cue.end as usize + reach
            && context.mark(start - 1) != b','
    }) || after
        .is_some_and(|cue| context.kind_of(&cue) == CODE_AFTER && cue.start as usize <= written.end + 1);
    let is_called = [before, after].iter().flatten().any(|cue| context.kind_of(cue) == CALL) || is_about_phones();
    let touches_letters = context.is_glued(start)
        && (context.is_spaced_word(start - 1)
            || (context.mark(start - 1) == b'-' && context.is_glued(start - 1) && context.is_spaced_word(start - 2)))
        && before.is_none_or(|cue| context.kind_of(&cue) != CALL || start > cue.end as usize + 1);
    let has_tail = context.is_glued(written.end)
        && (context.joins_numbers(written.end, b".")
            || context.mark(written.end) == b'@'
            || (1..=2).contains(&context.text(written.end).len())
                && context.is_spaced_word(written.end)
                && context.mark(written.end) != b'x');
    let has_american_look = matches!(written.shape, 334 | 1334);
    let has_area_code = written.has_brackets && written.shape > 99 && written.length >= 9;
    // Six digits and four are an identity number in the Nordic countries, and six and seven in Korea.
    let has_identity_look = matches!(written.shape, 64 | 84 | 67) && written.has_dash;
    let is_plausible = has_national_look || has_american_look || has_area_code || (is_valid && written.length >= 9);
    if is_code || written.length > 15 || (written.length > 13 && !is_valid) || (has_identity_look && !is_called) {
        return None;
    }
    Some(match (is_called, is_plausible) {
        _ if touches_letters || has_tail => Certainty::Doubtful,
        (true, true) => Certainty::Sure,
        (true, false)
            if is_valid
                || matches!(written.shape, 34 | 44)
                || before.is_some_and(|cue| start <= cue.end as usize + 2) =>
        {
            Certainty::Likely
        }
        (false, true) if is_valid && written.digits[0] == b'0' => Certainty::Sure,
        (false, true) => Certainty::Likely,
        // Singapore, Hong Kong and others have no prefix.
        (false, false) if written.shape == 44 && written.digits[0] >= b'6' => Certainty::Likely,
        _ => Certainty::Doubtful,
    })
}
