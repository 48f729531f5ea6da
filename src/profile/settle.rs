//! Gives a profile the last word on a text.

use std::ops::Range;

use super::stored::{Correction, find_label};
use super::{NO_LABEL, Profile, correction};
use crate::Result;
use crate::pipeline::{Analysis, Found, Pipeline, Stage};

impl Profile {
    /// Finds the entities of a text for this user. Their labels count in `labels`, which start with the model's.
    pub(crate) fn run(
        &self,
        pipeline: &Pipeline,
        labels: &[String],
        text: &str,
        analysis: &mut Analysis,
    ) -> Result<()> {
        match self.find_correction(text) {
            Some(place) => self.repeat(&self.stored.corrections[place], pipeline, labels, analysis),
            None => {
                pipeline.run(text, analysis)?;
                self.settle(pipeline, labels, analysis);
            }
        }
        Ok(())
    }

    /// Applies what was learned to what the model found.
    pub(super) fn settle(&self, pipeline: &Pipeline, labels: &[String], analysis: &mut Analysis) {
        pipeline.compute_marginals(analysis);
        if !self.stored.corrections.is_empty() {
            overrule(self.apply_rules(pipeline, analysis), analysis);
            overrule(self.reading(pipeline, labels, analysis).removals(), analysis);
        }
        overrule(self.reading(pipeline, labels, analysis).additions(), analysis);
    }

    /// One of the profile's labels, as it counts in `labels`.
    pub(super) fn label_in(&self, labels: &[String], label: u8) -> u8 {
        find_label(labels, self.label_name(label)).unwrap_or(NO_LABEL)
    }

    /// Empty for [`NO_LABEL`].
    pub(super) fn label_name(&self, label: u8) -> &str {
        self.stored.labels.get(usize::from(label)).map_or("", String::as_str)
    }

    /// Gives a corrected message its spans. The model still runs, since values and explanations draw on it.
    fn repeat(&self, correction: &Correction, pipeline: &Pipeline, labels: &[String], analysis: &mut Analysis) {
        correction::cut(&mut analysis.units, &correction.text, &correction.spans, pipeline.model().segmentation);
        pipeline.run_on_units(analysis);
        let mut verdicts = Vec::new();
        for span in &correction.spans {
            verdicts.push(verdict(analysis.units.covering(span.bytes()), self.label_in(labels, span.label), 1.0));
        }
        analysis.found.drain(..).for_each(|found| analysis.overruled.push(found.units));
        overrule(verdicts, analysis);
    }
}

/// The profile's word that some units are an entity, or with [`NO_LABEL`] that they are none.
pub(super) fn verdict(units: Range<usize>, label: u8, confidence: f32) -> Found {
    Found { units, label, confidence, stage: Stage::Profile }
}

/// Puts verdicts, which are in order and apart, in the place of the entities that they overlap.
fn overrule(verdicts: Vec<Found>, Analysis { found, overruled, .. }: &mut Analysis) {
    if verdicts.is_empty() {
        return;
    }
    let (earlier, mut next) = (std::mem::take(found), 0);
    for verdict in verdicts {
        while let Some(entity) = earlier.get(next).filter(|entity| entity.units.start < verdict.units.end) {
            if entity.units.end <= verdict.units.start {
                found.push(entity.clone());
            } else {
                overruled.push(entity.units.clone());
            }
            next += 1;
        }
        if verdict.label != NO_LABEL {
            found.push(verdict);
        }
    }
    found.extend_from_slice(&earlier[next..]);
}
