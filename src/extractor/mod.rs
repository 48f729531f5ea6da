//! The way in for Rust programs.

pub(crate) mod profile;
#[cfg(any(feature = "cli", feature = "wasm"))]
pub(crate) mod record;
#[cfg(any(feature = "cli", feature = "wasm"))]
mod several;

use std::ops::Range;
use std::sync::Arc;

use crate::entities::setting::{Region, Setting};
use crate::entities::zone::TimeZone;
use crate::entities::{Moment, Value, region_of_number};
use crate::pipeline::model::Model;
use crate::pipeline::{Analysis, Pipeline, Valued};
use crate::profile::{Cues, LoadedModel, Profile};
use crate::triage::{Reading, Sender, Triager};
use crate::{Error, Result};
#[cfg(any(feature = "cli", feature = "wasm"))]
pub(crate) use several::Extractors;

/// A person, a place, a date or whatever else a model has a label for.
#[derive(Clone, Debug, PartialEq)]
pub struct Entity {
    /// Where it is in the text.
    pub bytes: Range<usize>,
    /// What it is, such as `PER`.
    pub label: String,
    /// From 0 to 1.
    pub confidence: f32,
    /// What a date, a time or a phone number stands for, where that can be worked out.
    pub value: Option<Value>,
}

/// Finds entities with one model. A clone shares the model, so give each thread its own.
#[derive(Debug)]
pub struct Extractor {
    pub(crate) pipeline: Arc<Pipeline>,
    /// Unpacked at the first message, since many programs never triage.
    triager: Option<Arc<Triager>>,
    pub(crate) analysis: Analysis,
    cues: Arc<Cues>,
    /// Nothing while it is empty.
    pub(crate) profile: Option<Arc<Profile>>,
    /// The model's labels, then those that only the profile has.
    pub(crate) labels: Arc<Vec<String>>,
    time_zone: TimeZone,
    /// The user's own region, where that of a setting is only the home of a detected language.
    dialled_from: Option<Region>,
}

impl Extractor {
    /// Checks a model and makes it ready to run.
    pub fn new(model: Model) -> Result<Self> {
        let cues = Arc::new(Cues::of(&model)?);
        let pipeline = Arc::new(Pipeline::new(model)?);
        Ok(Self {
            labels: Arc::new(pipeline.model().label_names()),
            pipeline,
            triager: None,
            analysis: Analysis::default(),
            cues,
            profile: None,
            time_zone: TimeZone::device(),
            dialled_from: None,
        })
    }

    /// The labels that it gives: the model's, then the profile's own.
    pub fn labels(&self) -> Arc<Vec<String>> {
        Arc::clone(&self.labels)
    }

    /// The reader's time zone, in which `now` is read and moments are given.
    pub fn time_zone(&self) -> &TimeZone {
        &self.time_zone
    }

    /// Sets the reader's time zone, which is the device's until then.
    pub fn set_time_zone(&mut self, time_zone: TimeZone) {
        self.time_zone = time_zone;
    }

    /// The stages that it runs, and through them its model.
    pub fn pipeline(&self) -> &Pipeline {
        &self.pipeline
    }

    /// The entities of a text, in order.
    pub fn extract(&mut self, text: &str, setting: &Setting) -> Result<Vec<Entity>> {
        let labels = self.labels();
        Ok(entities(self.values(text, setting)?, &labels))
    }

    /// The entities of a message, and its reading, to add to a [`Thread`](crate::triage::Thread).
    pub fn triage(&mut self, text: &str, setting: &Setting) -> Result<(Vec<Entity>, Reading)> {
        self.triage_from(Sender::default(), text, setting)
    }

    /// The same where the sender is known. If that is a phone number, a number with no country takes its country.
    pub fn triage_from(&mut self, sender: Sender, text: &str, setting: &Setting) -> Result<(Vec<Entity>, Reading)> {
        let refusal = || Error::BadArgument("this model was not trained to triage; use a shipped one".into());
        if self.triager.is_none() {
            self.triager = Triager::of(self.pipeline.model())?.map(Arc::new);
        }
        let (triager, labels) = (self.triager.clone().ok_or_else(refusal)?, self.labels());
        self.analyse(text)?;
        let dialled_from = region_of_number(sender.from).or(self.dialled_from);
        let valued = self.pipeline.values(&mut self.analysis, setting, &self.time_zone, dialled_from);
        Ok((entities(valued, &labels), triager.read(text, valued, &labels, setting.now, sender)))
    }

    /// The entities of a text that have one of some labels. Their values are the same as among all the others.
    pub fn extract_only(&mut self, labels: &[impl AsRef<str>], text: &str, setting: &Setting) -> Result<Vec<Entity>> {
        let mut entities = self.extract(text, setting)?;
        entities.retain(|entity| labels.iter().any(|label| label.as_ref() == entity.label));
        Ok(entities)
    }

    /// The points and the stretches of time that a text names, in order and in the reader's zone.
    pub fn moments(&mut self, text: &str, setting: &Setting) -> Result<Vec<Moment>> {
        Ok(self.values(text, setting)?.moments())
    }

    /// Runs every stage over a text.
    pub(crate) fn values(&mut self, text: &str, setting: &Setting) -> Result<Valued<'_>> {
        self.analyse(text)?;
        Ok(self.pipeline.values(&mut self.analysis, setting, &self.time_zone, self.dialled_from))
    }

    /// The spans of a text's entities, to score.
    #[cfg(feature = "train")]
    pub fn spans(&mut self, text: &str) -> Result<Vec<crate::tagger::example::Span>> {
        let labels = self.labels();
        let (_, Analysis { units, found, .. }) = self.analyse(text)?;
        let spans = found.iter().map(|found| crate::tagger::example::Span {
            bytes: units.bytes(found.units.clone()),
            label: labels[usize::from(found.label)].clone(),
        });
        Ok(spans.collect())
    }

    /// Runs every stage but the values over a text, and gives what each made of it.
    pub fn analyse(&mut self, text: &str) -> Result<(&Pipeline, &mut Analysis)> {
        match &self.profile {
            Some(profile) => {
                let model = LoadedModel { pipeline: &self.pipeline, cues: &self.cues };
                profile.run(model, &self.labels, text, &mut self.analysis)?;
            }
            None => self.pipeline.run(text, &mut self.analysis)?,
        }
        Ok((&self.pipeline, &mut self.analysis))
    }
}

fn entities(valued: Valued, labels: &[String]) -> Vec<Entity> {
    let entities = valued.entities().map(|(bytes, found, value)| Entity {
        bytes,
        label: labels[usize::from(found.label)].clone(),
        confidence: found.confidence,
        value: value.cloned(),
    });
    entities.collect()
}

impl Clone for Extractor {
    fn clone(&self) -> Self {
        let (pipeline, profile) = (Arc::clone(&self.pipeline), self.profile.clone());
        Self {
            pipeline,
            triager: self.triager.clone(),
            analysis: Analysis::default(),
            cues: Arc::clone(&self.cues),
            profile,
            dialled_from: self.dialled_from,
            labels: self.labels(),
            time_zone: self.time_zone.clone(),
        }
    }
}
