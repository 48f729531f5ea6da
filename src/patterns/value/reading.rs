//! Reads a span with the grammar, and gathers what its atoms say.

use std::ops::Range;

use crate::entities::setting::Setting;
use crate::patterns::atoms::{Atom, kind};
use crate::patterns::context::Context;
use crate::patterns::field::{Field, Frame};
use crate::patterns::grammar::{Action, Outcome, Path};
use crate::patterns::{Candidate, Label, Span};

/// A text with its final spans.
pub(super) struct Message<'a> {
    pub context: Context<'a>,
    pub candidates: &'a [Candidate],
    pub spans: &'a [Span],
    pub setting: Setting,
}

/// What one span says.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub start: Frame,
    /// The end of a range.
    pub end: Option<Frame>,
}

impl Message<'_> {
    /// Reads `spans[index]`. Where the tagger drew other edges than the grammar would, reads the candidate there,
    /// unless that leaves out something that has a meaning.
    pub fn read(&self, index: usize) -> Option<Reading> {
        let Span { units, label } = &self.spans[index];
        let first = self.candidates.partition_point(|candidate| candidate.units.end <= units.start);
        let overlapping = self.candidates[first..].iter().take_while(|candidate| candidate.units.start < units.end);
        let leaves_out_nothing = |found: &Range<usize>| {
            let mut left_out = (units.start..found.start).chain(found.end..units.end);
            left_out.clone().count() <= 3
                && !left_out.any(|unit| self.context.atoms.starting_at(unit).iter().any(|atom| self.has_meaning(atom)))
        };
        let candidate = overlapping
            .filter(|candidate| candidate.label == *label)
            .map(|candidate| &candidate.units)
            .find(|found| leaves_out_nothing(found));
        let reading = self.read_exactly(candidate.unwrap_or(units), *label)?;
        // One end of a range that the tagger cut in two stands for itself alone.
        let is_cut = reading.end.is_some() && candidate.is_some_and(|found| self.is_shared(found, index));
        if is_cut { self.read_exactly(units, *label) } else { Some(reading) }
    }

    /// The indexes of the spans with this label near `spans[index]`, each with how many units lie between, nearest first.
    pub fn neighbours(&self, index: usize, label: Label) -> impl Iterator<Item = (usize, usize)> {
        const REACH: usize = 4;
        let own = &self.spans[index].units;
        let distance = |other: usize| {
            let Span { units, label: other_label } = self.spans.get(other)?;
            let distance =
                if other < index { own.start.checked_sub(units.end)? } else { units.start.checked_sub(own.end)? };
            (*other_label == label && units.end <= self.context.units.len()).then_some((other, distance))
        };
        let before = (1..=REACH).find_map(|step| distance(index.checked_sub(step)?));
        let after = (1..=REACH).find_map(|step| distance(index + step));
        let after_is_nearer = before.zip(after).is_some_and(|(before, after)| after.1 < before.1);
        (if after_is_nearer { [after, before] } else { [before, after] }).into_iter().flatten()
    }

    pub fn share_sentence(&self, index: usize, other: usize) -> bool {
        self.context.sentence(&self.spans[index].units).contains(&self.spans[other].units.start)
    }

    /// Whether the span before or after `spans[index]` is also among these units.
    fn is_shared(&self, units: &Range<usize>, index: usize) -> bool {
        let mut beside = [index.wrapping_sub(1), index + 1].into_iter().filter_map(|other| self.spans.get(other));
        beside.any(|other| other.units.start < units.end && units.start < other.units.end)
    }

    fn has_meaning(&self, atom: &Atom) -> bool {
        atom.kind == kind::DIGITS || atom.number != 0 || !self.context.patterns.words.fields(atom).is_empty()
    }

    fn read_exactly(&self, units: &Range<usize>, label: Label) -> Option<Reading> {
        let wanted = if label == Label::Date { Outcome::DATES } else { Outcome::TIMES };
        let (mut best, mut reading) = (None, None);
        self.context.patterns.grammar.walk(self.context, units.start, &mut |outcomes, end, path| {
            let outcome = Outcome::best(outcomes & wanted);
            if end != units.end || outcome.is_none() || outcome < best {
                return;
            }
            // Words that can also be read with no value get none: Filipino `ngayong linggo` is a Sunday or a week.
            let read = self.gather(path);
            if outcome > best || read.start.has(Field::Vague) {
                (best, reading) = (outcome, Some(read));
            }
        });
        reading
    }

    fn gather(&self, path: &Path) -> Reading {
        let mut reading = Reading { start: Frame::EMPTY, end: None };
        for (step, atom) in path.iter().flatten() {
            if step.field == Field::Until {
                reading.end = Some(Frame::EMPTY);
            }
            let frame = reading.end.as_mut().unwrap_or(&mut reading.start);
            if let Some(atom) = atom {
                frame.record(step.field, atom.number, atom.digits);
                for &(field, value) in self.regional(self.context.patterns.words.fields(atom)) {
                    frame.record(field, value.into(), 0);
                }
            } else if step.action == Action::Set {
                frame.record(step.field, step.least.into(), 0);
            }
        }
        reading
    }

    /// The fields that hold in the message's region: Mother's Day is not the same day everywhere.
    fn regional<'f>(&self, fields: &'f [(Field, i16)]) -> &'f [(Field, i16)] {
        let is_region = |(field, _): &(Field, i16)| *field == Field::In;
        let here =
            fields.iter().position(|entry| is_region(entry) && i32::from(entry.1) == self.setting.region.number());
        let mut from_here = fields[here.unwrap_or_default()..].split(is_region);
        from_here.find(|fields| here.is_none() || !fields.is_empty()).unwrap_or_default()
    }
}
