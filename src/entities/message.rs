//! A text with its final spans, whose values bear on each other: the day decides which `9` is meant.

use std::ops::Range;

use super::field::{Field, Frame, Reading};
use super::setting::{Region, Setting};
use super::zone::TimeZone;
use super::{EntityType, TYPES, Value, Vocabulary};
use crate::patterns::{Atom, Candidate, Context, DIGITS, FieldId, Path};

/// How many spans away a neighbour can be.
const NEIGHBOUR_REACH: usize = 4;
/// The most units that a tagger's span may have beyond a candidate, and still be read as that candidate.
const MOST_UNITS_LEFT_OUT: usize = 3;

/// A stretch of units that was finally given a label, by a pattern or by the tagger.
#[derive(Clone, Debug)]
pub struct Span {
    /// The indexes of its units.
    pub units: Range<usize>,
    /// What it is.
    pub of: &'static dyn EntityType,
    /// From 0 to 1.
    pub confidence: f32,
    /// Nothing until [`Message::work_out_values`] has come to it.
    pub value: Option<Value>,
}

impl Span {
    pub(super) fn is(&self, label: &str) -> bool {
        self.of.label() == label
    }
}

/// All that values are worked out from.
#[derive(Clone, Copy)]
pub struct Message<'a> {
    pub context: Context<'a>,
    pub vocabulary: &'a Vocabulary,
    pub candidates: &'a [Candidate],
    /// In order.
    pub spans: &'a [Span],
    pub setting: Setting,
    /// The reader's.
    pub zone: &'a TimeZone,
    /// A region to try phone numbers in before the setting's.
    pub dialled_from: Option<Region>,
}

impl<'a> Message<'a> {
    /// Gives each of `spans`, which stand in for its own, its value: type by type, and then in order.
    pub fn work_out_values(self, spans: &mut [Span]) {
        if spans.is_empty() {
            return;
        }
        for label in TYPES.map(|known| known.label()) {
            for index in 0..spans.len() {
                if spans[index].is(label) {
                    spans[index].value = spans[index].of.value(&Message { spans, ..self }, index);
                }
            }
        }
    }

    /// Reads `spans[index]`. Where the tagger drew other edges than the grammar would, reads the candidate there,
    /// unless that leaves out something that has a meaning.
    pub(super) fn read(&self, index: usize) -> Option<Reading> {
        let Span { units, of, .. } = &self.spans[index];
        let label = self.vocabulary.label_of(of.label())?;
        let first = self.candidates.partition_point(|candidate| candidate.units.end <= units.start);
        let overlapping = self.candidates[first..].iter().take_while(|candidate| candidate.units.start < units.end);
        let leaves_out_nothing = |found: &Range<usize>| {
            let mut left_out = (units.start..found.start).chain(found.end..units.end);
            left_out.clone().count() <= MOST_UNITS_LEFT_OUT
                && !left_out.any(|unit| self.context.atoms_at(unit).iter().any(|atom| self.has_meaning(atom)))
        };
        let candidate = overlapping
            .filter(|candidate| candidate.label == label)
            .map(|candidate| &candidate.units)
            .find(|found| leaves_out_nothing(found));
        let reading = self.read_exactly(candidate.unwrap_or(units), of.label())?;
        // One end of a range that the tagger cut in two stands for itself alone.
        let is_cut = reading.end.is_some() && candidate.is_some_and(|found| self.is_shared(found, index));
        if is_cut { self.read_exactly(units, of.label()) } else { Some(reading) }
    }

    /// The nearest spans with this label before and after `spans[index]`, each with how many units lie between.
    pub(super) fn before_and_after(&self, index: usize, label: &str) -> [Option<(usize, usize)>; 2] {
        let own = &self.spans[index].units;
        let with_distance = |other: usize| {
            let units = &self.spans.get(other).filter(|span| span.is(label))?.units;
            Some((other, own.start.max(units.start).checked_sub(own.end.min(units.end))?))
        };
        let before = (1..=NEIGHBOUR_REACH).find_map(|step| with_distance(index.checked_sub(step)?));
        [before, (1..=NEIGHBOUR_REACH).find_map(|step| with_distance(index + step))]
    }

    /// The same, nearest first.
    pub(super) fn neighbours(&self, index: usize, label: &str) -> impl Iterator<Item = (usize, usize)> + use<> {
        let [before, after] = self.before_and_after(index, label);
        let after_is_nearer = before.zip(after).is_some_and(|(before, after)| after.1 < before.1);
        (if after_is_nearer { [after, before] } else { [before, after] }).into_iter().flatten()
    }

    pub(super) fn share_sentence(&self, index: usize, other: usize) -> bool {
        self.context.sentence(&self.spans[index].units).contains(&self.spans[other].units.start)
    }

    /// Reports each field that a match fills, in order, with its value and the atom that gave it.
    pub(super) fn fillings(&self, path: Path<'a, '_>, mut fill: impl FnMut(Field, i32, Option<&Atom>)) {
        for (filling, atom, own_fields) in path.steps() {
            fill(self.field(filling.field), filling.value, atom);
            for &(field, value) in self.regional(own_fields) {
                fill(self.field(field), value.into(), None);
            }
        }
    }

    /// Whether the span before or after `spans[index]` is also among these units.
    fn is_shared(&self, units: &Range<usize>, index: usize) -> bool {
        let mut beside = [index.wrapping_sub(1), index + 1].into_iter().filter_map(|other| self.spans.get(other));
        beside.any(|other| other.units.start < units.end && units.start < other.units.end)
    }

    fn has_meaning(&self, atom: &Atom) -> bool {
        atom.kind == DIGITS || atom.number != 0 || !self.context.fields_of(atom).is_empty()
    }

    fn read_exactly(&self, units: &Range<usize>, label: &str) -> Option<Reading> {
        let (mut best, mut reading) = (None, None);
        self.context.parse(units, self.vocabulary.label_of(label)?, &mut |certainty, path| {
            if Some(certainty) < best {
                return;
            }
            // Words that can also be read with no value get none: Filipino `ngayong linggo` is a Sunday or a week.
            let read = self.gather(path);
            if Some(certainty) > best || read.start.has(Field::Vague) {
                (best, reading) = (Some(certainty), Some(read));
            }
        });
        reading
    }

    fn gather(&self, path: Path<'a, '_>) -> Reading {
        let mut reading = Reading { start: Frame::EMPTY, end: None };
        self.fillings(path, |field, value, atom| {
            if field == Field::Until {
                reading.end = Some(Frame::EMPTY);
            }
            reading.end.as_mut().unwrap_or(&mut reading.start).record(field, value, atom.map_or(0, |atom| atom.digits));
        });
        // The start of `10-15 min ago` is counted as its end is.
        if let Some(end) = reading.end.filter(|_| reading.start.has(Field::Count)) {
            let (unit, size) = end.last_unit();
            reading.start.record(unit, size, 0);
            reading.start.borrow(&end, &[Field::Sign]);
        }
        reading
    }

    fn field(&self, id: FieldId) -> Field {
        self.vocabulary.fields.get(usize::from(id)).copied().unwrap_or(Field::Nothing)
    }

    /// The fields that hold in the message's region: Mother's Day is not the same day everywhere.
    fn regional<'f>(&self, fields: &'f [(FieldId, i16)]) -> &'f [(FieldId, i16)] {
        let is_region = |&(field, _): &(FieldId, i16)| self.field(field) == Field::In;
        let here = fields.iter().position(|entry| is_region(entry) && entry.1 == self.setting.region.number());
        let mut from_here = fields[here.unwrap_or_default()..].split(is_region);
        from_here.find(|fields| here.is_none() || !fields.is_empty()).unwrap_or_default()
    }
}
