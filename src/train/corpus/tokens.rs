//! From tagged tokens, in any scheme, to a text with spans, and back.

use std::ops::Range;

use super::Record;
use super::draft::{Draft, DraftSpan};
use crate::text::{Segmentation, Units};

/// A tag as a file spells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark<'a> {
    Outside,
    /// A label with no prefix: neighbours with the same one are one entity.
    Bare(&'a str),
    Prefixed {
        label: &'a str,
        begins: bool,
        ends: bool,
    },
}

impl<'a> Mark<'a> {
    pub fn of(tag: &'a str) -> Self {
        if matches!(tag, "O" | "o" | "0" | "Other") {
            return Self::Outside;
        }
        let (begins, ends) = match tag.as_bytes() {
            [b'B' | b'b', b'-', ..] => (true, false),
            [b'I' | b'i' | b'M', b'-', ..] => (false, false),
            [b'E' | b'e' | b'L' | b'l', b'-', ..] => (false, true),
            [b'S' | b's' | b'U' | b'u', b'-', ..] => (true, true),
            _ => return Self::Bare(tag),
        };
        Self::Prefixed { label: &tag[2..], begins, ends }
    }

    pub fn is_bare(self) -> bool {
        matches!(self, Self::Bare(_))
    }
}

/// The text is `raw` if that is the tokens with nothing but spaces between, and else the tokens joined by `separator`.
pub(super) fn draft(tokens: &[(&str, Mark)], raw: Option<&str>, separator: &str) -> Draft {
    let words = || tokens.iter().map(|&(word, _)| word);
    let is_spelled_by = |raw: &&str| {
        let rest = words().try_fold(*raw, |rest, word| rest.trim_start().strip_prefix(word.trim()));
        rest.is_some_and(|rest| rest.trim().is_empty())
    };
    let text = raw.filter(is_spelled_by).map_or_else(|| words().collect::<Vec<_>>().join(separator), str::to_owned);

    let mut spans: Vec<DraftSpan> = Vec::new();
    let (mut rest, mut end, mut is_open) = (text.as_str(), 0, false);
    // A space that is tagged `B` still parts two entities, though none starts or ends with a space.
    for (word, mark) in tokens.iter().map(|&(word, mark)| (word.trim(), mark)) {
        let gap = rest.len() - rest.trim_start().len();
        let start = end + rest[..gap].chars().count();
        (rest, end) = (&rest[gap + word.len()..], start + word.chars().count());
        let (label, begins, ends) = match mark {
            Mark::Outside => ("", true, true),
            Mark::Bare(label) => (label, false, false),
            Mark::Prefixed { label, begins, ends } => (label, begins, ends),
        };
        is_open &= !begins;
        if mark != Mark::Outside && !word.is_empty() {
            match spans.last_mut() {
                Some(span) if is_open && span.label == label => span.end = end,
                _ => spans.push(DraftSpan { start, end, label: label.into(), ..DraftSpan::default() }),
            }
            is_open = true;
        }
        is_open &= !ends;
    }
    Draft { record: Record { text, confirmed: true, ..Record::default() }, spans, ..Draft::default() }
}

/// The bytes of a record's tokens: its units, cut wherever a span starts or ends within one.
pub(super) fn of(record: &Record, segmentation: Segmentation) -> Vec<Range<usize>> {
    let mut edges = record.spans().flat_map(|span| [span.bytes.start, span.bytes.end]).peekable();
    let mut tokens = Vec::new();
    for Range { mut start, end } in Units::of(&record.text, segmentation).iter().map(|unit| unit.bytes()) {
        while let Some(edge) = edges.next_if(|&edge| edge < end) {
            if edge > start {
                tokens.push(std::mem::replace(&mut start, edge)..edge);
            }
        }
        tokens.push(start..end);
    }
    tokens
}

/// The indexes of the tokens within some bytes.
pub(super) fn within(tokens: &[Range<usize>], bytes: &Range<usize>) -> Range<usize> {
    tokens.partition_point(|token| token.start < bytes.start)..tokens.partition_point(|token| token.end <= bytes.end)
}
