//! A scanned text, and the questions that patterns ask about the surroundings of a span.

use std::ops::Range;

use super::atoms::{Atom, Atoms, Kind, PAUSE};
use super::{Certainty, FieldId, LabelId, Path, Patterns, Tense, tense};
use crate::text::{Gap, UnitKind, Units};

/// How many units away a cue can be.
const CUE_REACH: usize = 20;

/// A text with its atoms.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub patterns: &'a Patterns,
    pub units: &'a Units,
    pub(super) atoms: &'a Atoms,
}

impl<'a> Context<'a> {
    /// A unit's folded text, which is empty past either end.
    pub fn text(&self, unit: usize) -> &'a [u8] {
        self.units.get(unit).map_or(&[], |unit| &self.units.folded().as_bytes()[unit.folded()])
    }

    /// The folded text of one or more units.
    pub fn folded(&self, units: Range<usize>) -> &'a str {
        &self.units.folded()[self.units[units.start].folded().start..self.units[units.end - 1].folded().end]
    }

    /// A unit as it was typed.
    pub fn typed(&self, unit: usize) -> &'a str {
        &self.units.text()[self.units[unit].bytes()]
    }

    /// The digits of a span that is nothing else.
    pub fn lone_number(&self, units: &Range<usize>) -> Option<&'a [u8]> {
        (units.len() == 1 && self.is_number(units.start)).then(|| self.text(units.start))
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
    pub fn joins_numbers(&self, unit: usize, marks: &[u8]) -> bool {
        self.is_glued(unit)
            && self.is_number(unit - 1)
            && self.is_number(unit + 1)
            && self.is_glued(unit + 1)
            && marks.contains(&self.mark(unit))
    }

    /// The atoms whose first unit is `unit`.
    pub fn atoms_at(&self, unit: usize) -> &'a [Atom] {
        self.atoms.starting_at(unit)
    }

    /// The atom of the kind with this name that starts at `unit`, the longest if there are several.
    pub fn atom_at(&self, unit: usize, kind: &str) -> Option<&'a Atom> {
        self.atoms_at(unit).iter().rfind(|atom| self.kind_of(atom) == kind)
    }

    /// The atom of the kind with this name that ends just before `unit`, the longest if there are several.
    pub fn atom_before(&self, unit: usize, kind: &str) -> Option<&'a Atom> {
        self.atoms.ending_before(unit).find(|atom| self.kind_of(atom) == kind)
    }

    /// The name of the kind of an atom or a cue.
    pub fn kind_of(&self, atom: &Atom) -> &'a str {
        self.patterns.kinds.get(usize::from(atom.kind)).map_or("", String::as_str)
    }

    /// What an atom says, whichever rule takes it.
    pub fn fields_of(&self, atom: &Atom) -> &'a [(FieldId, i16)] {
        self.patterns.words.fields(atom)
    }

    /// Reports each way in which the rules for a label match just these units, with how surely they propose it.
    pub fn parse(self, units: &Range<usize>, label: LabelId, found: &mut dyn FnMut(Option<Certainty>, Path<'a, '_>)) {
        self.patterns.grammar.walk(self, units.start, &mut |outcomes, matched, path| {
            if let Some(outcome) = outcomes.iter().find(|outcome| matched == *units && outcome.label() == Some(label)) {
                found(outcome.certainty(), path);
            }
        });
    }

    /// Whether an atom of this kind ends just before `unit`, on its line.
    pub(super) fn is_after_kind(&self, unit: usize, wanted: Kind) -> bool {
        match wanted {
            PAUSE => self.starts_line(unit) || self.is_pause(unit - 1),
            _ => !self.starts_line(unit) && self.atoms.ending_before(unit).any(|atom| atom.kind == wanted),
        }
    }

    /// Whether an atom of this kind starts at `unit`, on the line of the unit before it.
    pub(super) fn is_before_kind(&self, unit: usize, wanted: Kind) -> bool {
        match wanted {
            PAUSE => self.starts_line(unit) || self.is_pause(unit),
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

    /// The units of a span's clause.
    pub fn clause(&self, span: &Range<usize>) -> Range<usize> {
        self.surroundings(span, b".!?;,")
    }

    /// The units of a span's sentence.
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
    pub fn nearest_cues(&self, span: &Range<usize>, bounds: Range<usize>, kinds: &[&str]) -> [Option<Atom>; 2] {
        let (mut before, mut after) = (None, None);
        self.cues(bounds, &mut |cue| match cue.start as usize {
            _ if !kinds.contains(&self.kind_of(&cue)) => {}
            start if start < span.start => before = Some(cue),
            _ if cue.end as usize > span.end && after.is_none() => after = Some(cue),
            _ => {}
        });
        [before, after]
    }

    /// Whether the words around a span speak of the past or of the future.
    pub fn tense(self, span: &Range<usize>) -> Tense {
        tense::around(self, span)
    }

    /// Whether a span's clause has a cue of the kind with this name.
    pub fn has_cue(&self, span: &Range<usize>, kind: &str) -> bool {
        self.nearest_cues(span, self.clause(span), &[kind]).iter().any(Option::is_some)
    }

    /// As a rule asks it: of the cues for tense, only the deciding one counts.
    pub(super) fn has_cue_of_kind(&self, span: &Range<usize>, kind: Kind) -> bool {
        match self.kind_of(&Atom { kind, ..Atom::default() }) {
            tense::PAST => self.tense(span) == Tense::Past,
            name => self.has_cue(span, name),
        }
    }
}
