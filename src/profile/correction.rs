//! Takes in a correction, and learns from it.

use std::ops::Range;

use super::context::Context;
use super::index::{Kind, LONGEST_PHRASE, Note};
use super::stored::{self, Correction, Span};
use super::{LoadedModel, NO_LABEL, Profile};
use crate::Result;
use crate::format::hash;
use crate::pipeline::{Analysis, Pipeline};
use crate::text::{Segmentation, Units};

/// As how many calls or visits a span counts that the user added or removed, and one that they only left as it was.
const CHANGED_COUNT: f32 = 10_000.0;
const KEPT_COUNT: f32 = 1000.0;

impl Profile {
    /// Takes all the right spans of a text, each as its bytes and its label, for the model that read it.
    pub fn correct(
        &mut self,
        model: LoadedModel,
        analysis: &mut Analysis,
        text: &str,
        given: &[(Range<usize>, &str)],
    ) -> Result<()> {
        let (mut labels, mut spans) = (self.stored.labels.clone(), Vec::<Span>::new());
        for (Range { start, end }, label) in given {
            let span = Span { start: *start, end: *end, label: stored::intern(&mut labels, label)?, was_found: false };
            spans.insert(spans.partition_point(|other| other.start < span.start), span);
        }
        stored::check_spans(text, &spans)?;
        let (pipeline, found_labels) = (model.pipeline, &self.labels_with(model.pipeline));
        pipeline.run(text, analysis)?;
        let lang = pipeline.model().lang.clone();
        let mut correction = Correction { text: text.into(), lang, spans, ..Correction::default() };
        let earlier = self.find_correction(text);
        let freed = earlier.map_or(0, |earlier| self.stored.corrections[earlier].size());
        stored::check_size(self.size + correction.size() - freed)?;

        if let Some(earlier) = earlier {
            let earlier = self.stored.corrections.remove(earlier);
            self.size -= freed;
            earlier.keys.iter().for_each(|&key| self.learned.forget(key, earlier.number));
        }
        self.apply(model, found_labels, analysis);
        for found in &analysis.found {
            let Range { start, end } = analysis.units.bytes(found.units.clone());
            let next = correction.spans.partition_point(|span| span.end <= start);
            match correction.spans.get_mut(next) {
                // `sara` is not wrong elsewhere for being part of `sara lee` here.
                Some(span) if span.start <= start && end <= span.end => {
                    let is_same = labels[usize::from(span.label)] == found_labels[usize::from(found.label)];
                    span.was_found = is_same && span.bytes() == (start..end);
                }
                _ => correction.removed.push(Span { start, end, label: NO_LABEL, was_found: true }),
            }
        }
        self.stored.labels = labels;
        self.learn(correction, Some((pipeline, analysis)));
        Ok(())
    }

    /// Adds a correction as the latest. Rules are learned only for the model that was corrected, if that is loaded.
    pub(super) fn learn(&mut self, mut correction: Correction, corrected: Option<(&Pipeline, &mut Analysis)>) {
        correction.number = self.stored.corrections.last().map_or(0, |last| last.number + 1);
        let mut notes = vec![(message_key(&correction.text), Note::new(Kind::Message, NO_LABEL, 0.0))];
        let mut units = Units::default();
        for (spans, are_right) in [(&correction.spans, true), (&correction.removed, false)] {
            cut(&mut units, &correction.text, spans, Segmentation::Syllables);
            for span in spans {
                let phrase = units.covering(span.bytes());
                let note = match (are_right, span.was_found) {
                    (true, true) => Note::new(Kind::Kept, span.label, KEPT_COUNT),
                    (true, false) => Note::new(Kind::Added, span.label, CHANGED_COUNT),
                    (false, _) => Note::new(Kind::Removed, NO_LABEL, CHANGED_COUNT),
                };
                let note = Note { context: Context::of(&units, phrase.clone()), ..note };
                if phrase.len() <= LONGEST_PHRASE {
                    notes.push((self.learned.phrase(units.folded(), &units[phrase]), note));
                }
            }
        }
        if let Some((pipeline, analysis)) = corrected {
            self.try_rules(&correction, pipeline, analysis, &mut notes);
        }
        for (key, note) in notes {
            self.learned.add(key, Note { source: correction.number, ..note });
            correction.keys.push(key);
        }
        self.size += correction.size();
        self.stored.corrections.push(correction);
    }

    /// The place of the correction of this very text.
    pub(super) fn find_correction(&self, text: &str) -> Option<usize> {
        let corrections = &self.stored.corrections;
        self.learned.get(message_key(text))?.iter().find_map(|note| {
            let place = corrections.partition_point(|correction| correction.number < note.source);
            (corrections.get(place)?.text == text).then_some(place)
        })
    }

    /// A model's labels, then those that only the profile has.
    pub fn labels_with(&self, pipeline: &Pipeline) -> Vec<String> {
        let mut labels = pipeline.model().label_names();
        for label in &self.stored.labels {
            if stored::find_label(&labels, label).is_none() {
                labels.push(label.clone());
            }
        }
        labels
    }
}

/// Splits a text so that each of some spans is a run of whole units, even one that cuts a word.
pub(super) fn cut(units: &mut Units, text: &str, spans: &[Span], segmentation: Segmentation) {
    units.split("", segmentation);
    for span in spans {
        units.append(&text[..span.start], segmentation);
        let first = units.len();
        units.append(&text[..span.end], segmentation);
        units.stretch(first, span.bytes());
    }
    units.append(text, segmentation);
}

fn message_key(text: &str) -> u64 {
    hash::join(0, hash::bytes(text.as_bytes()))
}
