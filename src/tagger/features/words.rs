//! The features of words in their context.

use super::{EDGE, Evidence, Sink, Template, identity};
use crate::format::hash::join;
use crate::tagger::lists::ClassId;
use crate::text::{Case, Gap, Unit, UnitKind, Units};

pub(super) fn features(evidence: Evidence, classes: &[ClassId], sink: &mut impl Sink) {
    let Evidence { units, lists, .. } = evidence;
    let style = style(units) as u64;
    let (mut word_before, mut class_before, mut family_before) = (EDGE, EDGE, 0);
    let mut shapes = join(EDGE, 0) << 8 | shape(units, 0);
    for (index, (unit, &listed)) in units.iter().zip(classes).enumerate() {
        let (word, word_after) = (identity(units, index), identity(units, index + 1));
        let own_shape = shapes & 0xff;
        shapes = (shapes << 8 | shape(units, index + 1)) & 0xff_ffff;
        sink(index, Template::WordPair, join(word_before, word));
        sink(index, Template::Shapes, shapes << 8 | style);
        let mut class = word;
        if unit.kind == UnitKind::Word {
            class = join(lists.summary_with_family(listed), unit.case as u64);
            sink(index, Template::StyledClass, join(class, own_shape << 8 | style));
            sink(index, Template::WordThenClass, join(word_before, class));
            sink(index, Template::Classes, join(class_before, class));
            sink(index, Template::Frame, join(word_before, word_after));
        }
        if family_before != 0 && listed.family() == family_before {
            sink(index, Template::SameFamily, u64::from(family_before) << 8 | own_shape);
        }
        if class_before != word_before {
            sink(index, Template::ClassThenWord, join(class_before, word));
        }
        evidence.phrase_features(sink, index, listed, own_shape << 8 | style);
        (word_before, class_before, family_before) = (word, class, listed.family());
    }
}

/// How a message uses capitals, which decides what one capital, or its absence, is worth.
enum Style {
    /// None, or only where a keyboard puts them by itself.
    Careless,
    /// Some.
    Careful,
    /// On most words.
    Titled,
    /// Throughout.
    Shouted,
}

fn style(units: &Units) -> Style {
    let (mut lower, mut title, mut upper) = (0, 0, 0);
    for (index, unit) in units.iter().enumerate() {
        match unit.case {
            Case::Lower => lower += 1,
            Case::Title if unit.folded().len() > 1 && !starts_sentence(units, index) => title += 1,
            Case::Upper => upper += 1,
            _ => {}
        }
    }
    match () {
        () if upper > lower + title => Style::Shouted,
        () if title > lower.max(2) => Style::Titled,
        () if title > 0 => Style::Careful,
        () => Style::Careless,
    }
}

/// A unit's kind, its use of capitals and how it joins the one before it, in a byte.
#[inline]
fn shape(units: &Units, index: usize) -> u64 {
    let Some(&Unit { kind, case, gap, .. }) = units.get(index) else { return 0 };
    let start = match gap {
        _ if case != Case::None && starts_sentence(units, index) => 3,
        gap => gap as u64,
    };
    let look = if kind == UnitKind::Word { 1 + case as u64 } else { 5 + kind as u64 };
    look << 2 | start
}

#[inline]
fn starts_sentence(units: &Units, index: usize) -> bool {
    units[index].gap == Gap::Line
        || matches!(units.folded().as_bytes()[units[index - 1].folded().start], b'.' | b'!' | b'?')
}
