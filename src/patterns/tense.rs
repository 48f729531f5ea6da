//! Whether the words around a date speak of the past or of the future.

use std::ops::Range;

use super::context::Context;

/// A cue that its clause speaks of the past. With the number 1, not even a [`PLAN`] outweighs it.
pub(super) const PAST: &str = "past";
const FUTURE: &str = "future";
/// A cue that only the span after it is in the future: `until`, `for`. With the number 1, the span before it.
const TOWARDS: &str = "towards";
/// A cue that something was arranged, so that its day is to come even if the arranging is past: `booking`.
const PLAN: &str = "plan";

/// What a clause speaks of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tense {
    Past,
    Future,
    Unstated,
}

/// The tense of the nearest cue in a span's clause, on the side where the language puts its verbs if there is one.
pub(super) fn around(context: Context, span: &Range<usize>) -> Tense {
    let mut clause = context.clause(span);
    // A date that stands alone between commas belongs to the rest of its sentence.
    if clause.len() <= span.len() + 2 {
        clause = context.sentence(span);
    }
    let (mut before, mut after) = (None, None);
    let (mut is_aimed_at, mut is_planned, mut is_over) = (false, false, false);
    context.cues(clause, &mut |cue| {
        let (Range { start, end }, kind) = (cue.units(), context.kind_of(&cue));
        is_planned |= kind == PLAN;
        is_over |= kind == PAST && cue.number == 1;
        let tense = match kind {
            PAST => Tense::Past,
            FUTURE => Tense::Future,
            TOWARDS => return is_aimed_at |= if cue.number == 1 { start == span.end } else { end == span.start },
            _ => return,
        };
        if start < span.start {
            before = Some(tense);
        } else if end > span.end {
            after = after.or(Some(tense));
        }
    });
    let nearest = if context.patterns.verb_last { after.or(before) } else { before.or(after) };
    if is_aimed_at || (is_planned && !is_over) { Tense::Future } else { nearest.unwrap_or(Tense::Unstated) }
}
