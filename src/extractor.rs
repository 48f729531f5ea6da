//! The way in for Rust programs.

use std::ops::Range;
use std::sync::Arc;

use crate::Result;
use crate::model::Model;
use crate::patterns::Value;
use crate::pipeline::{Analysis, Pipeline};
use crate::setting::Setting;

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
    pipeline: Arc<Pipeline>,
    analysis: Analysis,
}

impl Extractor {
    /// Checks a model and makes it ready to run.
    pub fn new(model: Model) -> Result<Self> {
        Ok(Self { pipeline: Arc::new(Pipeline::new(model)?), analysis: Analysis::default() })
    }

    /// The stages that it runs, and through them its model.
    pub fn pipeline(&self) -> &Pipeline {
        &self.pipeline
    }

    /// The entities of a text, in order.
    pub fn extract(&mut self, text: &str, setting: &Setting) -> Result<Vec<Entity>> {
        let (pipeline, analysis) = self.analyse(text)?;
        let entities = pipeline.with_values(analysis, setting).map(|(bytes, found, value)| Entity {
            bytes,
            label: pipeline.labels()[usize::from(found.label)].clone(),
            confidence: found.confidence,
            value,
        });
        Ok(entities.collect())
    }

    /// The spans of a text's entities, to score.
    #[cfg(feature = "train")]
    pub fn spans(&mut self, text: &str) -> Result<Vec<crate::example::Span>> {
        let (pipeline, Analysis { units, found, .. }) = self.analyse(text)?;
        let spans = found.iter().map(|found| crate::example::Span {
            bytes: units.bytes(found.units.clone()),
            label: pipeline.labels()[usize::from(found.label)].clone(),
        });
        Ok(spans.collect())
    }

    /// Runs every stage but the values over a text, and gives what each made of it.
    pub fn analyse(&mut self, text: &str) -> Result<(&Pipeline, &mut Analysis)> {
        self.pipeline.run(text, &mut self.analysis)?;
        Ok((&self.pipeline, &mut self.analysis))
    }
}

impl Clone for Extractor {
    fn clone(&self) -> Self {
        Self { pipeline: Arc::clone(&self.pipeline), analysis: Analysis::default() }
    }
}
