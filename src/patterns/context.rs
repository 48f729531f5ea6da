//! A scanned text, and the questions that patterns ask about the surroundings of a span.

use std::ops::Range;

use super::Patterns;
use super::atoms::{Atom, Atoms, Kind, kind};
use super::tense::{self, Tense};
use crate::text::{Gap, UnitKind, Units};

/// How many units away a cue can be.
const CUE_REACH: usize = 20;

#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub patterns: &'a Patterns,
    pub units: &'a Units,
    pub atoms: &'a Atoms,
}

impl<'a> Context<'a> {
    /// A unit's folded text, which is empty past either end.
    pub fn text(&self, unit: usize) -> &'a [u8] {
        self.units.get(unit).map_or(&[], |unit| &self.units.folded().as_bytes()[unit.folded()])
    }

    /// The one ASCII character that a unit consists of, or 0.
    pub fn mark(&self, unit: usize) -> u8 {
        if let [mark] = *self.text(unit) { mark } else { 0 }
    }

    pub fn is_number(&self, unit: usize) -> bool {
        self.units.get(unit).is_some_and(|unit| unit.kind == UnitKind::Number)
    }

    /// Whether a unit touches the one before it.
    pub fn is_glued(&self, unit: usize) -> bool {
        unit > 0 && self.units.get(unit).is_some_and(|unit| unit.gap == Gap::None)
    }

    pub fn starts_line(&self, unit: usize) -> bool {
        unit == 0 || self.units.get(unit).is_none_or(|unit| unit.gap == Gap::Line)
    }

    /// Whether a unit is a word in a script that puts spaces between words.
    pub fn is_spaced_word(&self, unit: usize) -> bool {
        self.text(unit).first().is_some_and(u8::is_ascii_alphabetic)
    }

    /// Whether a unit is neither a word nor a number.
    pub fn is_pause(&self, unit: usize) -> bool {
        self.units.get(unit).is_none_or(|unit| !matches!(unit.kind, UnitKind::Word | UnitKind::Number))
    }

    /// Whether a unit is one of `marks`, with a number touching it on either side.
    #[inline(never)]
    pub fn joins_numbers(&self, unit: usize, marks: &[u8]) -> bool {
        self.is_glued(unit)
            && self.is_number(unit - 1)
            && self.is_number(unit + 1)
            && self.is_glued(unit + 1)
            && marks.contains(&self.mark(unit))
    }

    /// Whether an atom of this kind ends just before `unit`, on its line.
    pub fn is_after(&self, unit: usize, wanted: Kind) -> bool {
        match wanted {
            kind::PAUSE => self.starts_line(unit) || self.is_pause(unit - 1),
            _ => !self.starts_line(unit) && self.atoms.ending_before(unit).any(|atom| atom.kind == wanted),
        }
    }

    /// Whether an atom of this kind starts at `unit`, on the line of the unit before it.
    pub fn is_before(&self, unit: usize, wanted: Kind) -> bool {
        match wanted {
            kind::PAUSE => self.starts_line(unit) || self.is_pause(unit),
            _ => !self.starts_line(unit) && self.atoms.starting_at(unit).iter().any(|atom| atom.kind == wanted),
        }
    }

    /// The units around a span, up to the nearest of the `stops` or line breaks on either side.
    pub fn surroundings(&self, span: &Range<usize>, stops: &[u8]) -> Range<usize> {
        // The marks in `1,903.27` and `Rs. 500` end nothing.
        let is_stop = |unit: usize| {
            let mark = self.text(unit).first().copied().unwrap_or_default();
            stops.contains(&mark)
                && !(self.is_number(unit + 1)
                    && (self.is_glued(unit + 1)
                        || self.mark(unit) == b'.' && self.text(unit.wrapping_sub(1)).len() <= 3))
        };
        let Range { mut start, mut end } = *span;
        while span.start - start < CUE_REACH && !self.starts_line(start) && !is_stop(start - 1) {
            start -= 1;
        }
        while end - span.end < CUE_REACH && !self.starts_line(end) && !is_stop(end) {
            end += 1;
        }
        start..end
    }

    pub fn clause(&self, span: &Range<usize>) -> Range<usize> {
        self.surroundings(span, b".!?;,")
    }

    pub fn sentence(&self, span: &Range<usize>) -> Range<usize> {
        self.surroundings(span, b".!?;")
    }

    /// Reports the cues that start within `units`, in order. The longest wins, so that `was hoping` hides `was`.
    pub fn cues(&self, units: Range<usize>, found: &mut dyn FnMut(Atom)) {
        let readers = [&self.patterns.cues, &self.patterns.endings].map(|lexicon| lexicon.reader(self.units));
        let mut start = units.start;
        while start < units.end {
            let (mut longest, mut count) = ([Atom::default(); 4], 0);
            for reader in readers.iter().flatten() {
                if count == 0 {
                    reader.find(start, |cue| {
                        count = if cue.end > longest[0].end { 1 } else { longest.len().min(count + 1) };
                        longest[count - 1] = cue;
                    });
                }
            }
            longest[..count].iter().copied().for_each(&mut *found);
            start = (start + 1).max(longest[0].end as usize);
        }
    }

    /// The cues of these kinds, within `bounds`, that are nearest before a span and nearest after it.
    #[inline(never)]
    pub fn nearest_cues(&self, span: &Range<usize>, bounds: Range<usize>, kinds: &[Kind]) -> [Option<Atom>; 2] {
        let (mut before, mut after) = (None, None);
        self.cues(bounds, &mut |cue| match cue.start as usize {
            _ if !kinds.contains(&cue.kind) => {}
            start if start < span.start => before = Some(cue),
            _ if cue.end as usize > span.end && after.is_none() => after = Some(cue),
            _ => {}
        });
        [before, after]
    }

    /// Whether a span's clause has a cue of this kind. Of those for tense, only the deciding one counts.
    pub fn has_cue(&self, span: &Range<usize>, wanted: Kind) -> bool {
        match wanted {
            kind::PAST => tense::around(*self, span) == Tense::Past,
            _ => self.nearest_cues(span, self.clause(span), &[wanted]).iter().any(Option::is_some),
        }
    }
}
