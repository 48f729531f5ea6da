//! Whether the words around a date speak of the past or of the future.

use std::ops::Range;

use super::atoms::kind;
use super::context::Context;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tense {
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
        let (start, end) = (cue.start as usize, cue.end as usize);
        is_planned |= cue.kind == kind::PLAN;
        is_over |= cue.kind == kind::PAST && cue.number == 1;
        let tense = match cue.kind {
            kind::PAST => Tense::Past,
            kind::FUTURE => Tense::Future,
            kind::TOWARDS => return is_aimed_at |= if cue.number == 1 { start == span.end } else { end == span.start },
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
