//! The last stage: the values of a run's entities, and the moments that they make.

use std::ops::Range;

use super::{Analysis, Found, Pipeline};
use crate::entities::setting::{Region, Setting};
use crate::entities::zone::TimeZone;
use crate::entities::{EntityType, Message, Moment, Span, Value, type_of};
use crate::patterns::{Candidate, Scan};
use crate::text::Units;

/// A run whose values are worked out.
#[derive(Clone, Copy)]
pub struct Valued<'a> {
    pipeline: &'a Pipeline,
    scan: &'a Scan,
    found: &'a [Found],
    message: Message<'a>,
}

impl Pipeline {
    /// Works out the values of a run's entities, for a reader in `zone`. Phone numbers are tried as if they were
    /// `dialled_from` some other region, if one is given, before the setting's.
    pub fn values<'a>(
        &'a self,
        analysis: &'a mut Analysis,
        setting: &Setting,
        zone: &'a TimeZone,
        dialled_from: Option<Region>,
    ) -> Valued<'a> {
        let Analysis { units, scan, found, valued, .. } = analysis;
        let span = |found: &Found| {
            Some(Span {
                units: found.units.clone(),
                of: self.type_of(found)?,
                confidence: found.confidence,
                value: None,
            })
        };
        valued.clear();
        valued.extend(found.iter().filter_map(span));
        let context = scan.context(&self.model.patterns, units);
        let message = Message {
            context,
            vocabulary: &self.vocabulary,
            candidates: scan.candidates(),
            spans: &[],
            setting: *setting,
            zone,
            dialled_from,
        };
        message.work_out_values(valued);
        Valued { pipeline: self, scan, found, message: Message { spans: valued, ..message } }
    }

    /// Nothing for a name, or for a label that only a profile has.
    fn type_of(&self, found: &Found) -> Option<&'static dyn EntityType> {
        self.types.get(usize::from(found.label)).copied().flatten()
    }
}

impl<'a> Valued<'a> {
    /// Each entity, with its bytes in the text and its value if it has one.
    pub fn entities(self) -> impl Iterator<Item = (Range<usize>, &'a Found, Option<&'a Value>)> {
        let mut spans = self.message.spans.iter();
        self.found.iter().map(move |found| {
            let value = self.pipeline.type_of(found).and_then(|_| spans.next()?.value.as_ref());
            (self.message.context.units.bytes(found.units.clone()), found, value)
        })
    }

    /// What some units would be as a time of day, were they the only entity. Nothing if the patterns rule them out.
    pub fn as_time(self, units: Range<usize>) -> Option<Value> {
        if self.scan.rules_out(&units) {
            return None;
        }
        let mut spans = [Span { units, of: type_of("TIME")?, confidence: 0.0, value: None }];
        self.message.work_out_values(&mut spans);
        spans[0].value.take()
    }

    /// The text's units.
    pub fn units(self) -> &'a Units {
        self.message.context.units
    }

    /// What the patterns found in it.
    pub fn candidates(self) -> &'a [Candidate] {
        self.message.candidates
    }

    /// The points and the stretches of time that the text names, in order.
    pub fn moments(self) -> Vec<Moment> {
        self.message.moments()
    }
}
