//! Gives a profile the last word on a text.

use std::ops::Range;

use super::stored::{Correction, find_label};
use super::words::Lookup;
use super::{LoadedModel, NO_LABEL, Profile, correction};
use crate::Result;
use crate::pipeline::{Analysis, Found, Pipeline, Stage};

impl Profile {
    /// Finds the entities of a text for this user. Their labels count in `labels`, which start with the model's.
    pub fn run(&self, model: LoadedModel, labels: &[String], text: &str, analysis: &mut Analysis) -> Result<()> {
        match self.find_correction(text) {
            Some(place) => self.repeat(&self.stored.corrections[place], model.pipeline, labels, analysis),
            None => {
                model.pipeline.run(text, analysis)?;
                self.apply(model, labels, analysis);
            }
        }
        Ok(())
    }

    /// Applies what was learned to what the model found.
    pub(super) fn apply(&self, model: LoadedModel, labels: &[String], analysis: &mut Analysis) {
        let pipeline = model.pipeline;
        pipeline.compute_marginals(analysis);
        if !self.stored.corrections.is_empty() {
            overrule(self.apply_rules(pipeline, analysis), analysis);
            overrule(Lookup { profile: self, model, labels, analysis }.removals(), analysis);
        }
        overrule(Lookup { profile: self, model, labels, analysis }.additions(), analysis);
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
        let mut overrides = Vec::new();
        for span in &correction.spans {
            overrides.push(override_with(
                analysis.units.covering(span.bytes()),
                self.label_in(labels, span.label),
                1.0,
            ));
        }
        analysis.found.drain(..).for_each(|found| analysis.overruled.push(found.units));
        overrule(overrides, analysis);
    }
}

/// The profile's word that some units are an entity, or with [`NO_LABEL`] that they are none.
pub(super) fn override_with(units: Range<usize>, label: u8, confidence: f32) -> Found {
    Found { units, label, confidence, stage: Stage::Profile }
}

/// Puts overrides, which are in order and apart, in the place of the entities that they overlap.
fn overrule(overrides: Vec<Found>, Analysis { found, overruled, .. }: &mut Analysis) {
    if overrides.is_empty() {
        return;
    }
    let (earlier, mut passed) = (std::mem::take(found), 0);
    for next in overrides {
        while let Some(entity) = earlier.get(passed).filter(|entity| entity.units.start < next.units.end) {
            if entity.units.end <= next.units.start {
                found.push(entity.clone());
            } else {
                overruled.push(entity.units.clone());
            }
            passed += 1;
        }
        if next.label != NO_LABEL {
            found.push(next);
        }
    }
    found.extend_from_slice(&earlier[passed..]);
}
