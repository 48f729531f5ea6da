//! The extractors behind one `load`.

use wasm_bindgen::prelude::*;

use super::explanation;
use crate::entities::calendar::DateTime;
use crate::entities::setting::{Region, Setting};
use crate::text::offsets::{Cursor, Utf16};
use crate::triage::Thread;
use crate::{Error, Extractor, Model, Result};

#[wasm_bindgen]
extern "C" {
    /// Makes entities in JavaScript, which is several times as fast as setting their fields from here.
    #[wasm_bindgen(typescript_type = "EntitySink")]
    pub type EntitySink;

    #[wasm_bindgen(method)]
    fn add(
        this: &EntitySink,
        start: u32,
        end: u32,
        label: u8,
        confidence: f32,
        value: Option<&str>,
        until: Option<&str>,
    );
}

#[wasm_bindgen(typescript_custom_section)]
const ENTITY_SINK: &str = "export interface EntitySink {
    add(start: number, end: number, label: number, confidence: number, value?: string, until?: string): void;
}";

/// One or more models, and the time and the place of the messages to come.
#[wasm_bindgen]
pub struct Engine {
    pub(super) extractors: Vec<Extractor>,
    pub(super) thread: Thread,
    now: DateTime,
    region: Option<Region>,
    user_region: Option<Region>,
}

#[wasm_bindgen]
impl Engine {
    /// An engine with no model yet, for a user whose locale names this region, if any.
    #[wasm_bindgen(constructor)]
    pub fn new(user_region: &str) -> Self {
        Self {
            extractors: Vec::new(),
            thread: Thread::default(),
            now: DateTime::from_local_minutes(0),
            region: None,
            user_region: Region::parse(user_region).ok(),
        }
    }

    /// Adds a model, and gives its labels.
    #[wasm_bindgen(js_name = addModel)]
    pub fn add_model(&mut self, bytes: &[u8]) -> Result<Vec<String>> {
        self.extractors.push(Extractor::new(Model::from_bytes(bytes)?)?);
        Ok(self.labels(self.extractors.len() - 1))
    }

    /// Sets the time from a local time in writing.
    #[wasm_bindgen(js_name = setNow)]
    pub fn set_now(&mut self, now: &str) -> Result<()> {
        self.now = DateTime::parse(now)?;
        Ok(())
    }

    /// Sets the time from the local minutes since 1970.
    #[wasm_bindgen(js_name = setMinutes)]
    pub fn set_minutes(&mut self, minutes: f64) {
        self.now = DateTime::from_local_minutes(minutes as i64);
    }

    /// Sets the region, or leaves it to each model.
    #[wasm_bindgen(js_name = setRegion)]
    pub fn set_region(&mut self, region: Option<String>) -> Result<()> {
        self.region = region.as_deref().map(Region::parse).transpose()?;
        Ok(())
    }

    /// Gives `sink` the entities that one of the models finds in a text.
    pub fn extract(&mut self, model: usize, text: &str, sink: &EntitySink) -> Result<()> {
        let (extractor, setting) = self.extractor(model)?;
        let (pipeline, analysis) = extractor.analyse(text)?;
        let mut cursor = Cursor::<Utf16>::new(text);
        for (bytes, found, value) in pipeline.with_values(analysis, &setting) {
            let (start, end) = (cursor.offset(bytes.start), cursor.offset(bytes.end));
            let (value, until) = value.map_or((None, None), |value| (Some(value.value()), value.until()));
            sink.add(start.0, end.0, found.label, found.confidence, value.as_deref(), until.as_deref());
        }
        Ok(())
    }

    /// What each stage of one of the models says about each unit of a text.
    pub fn explain(&mut self, model: usize, text: &str) -> Result<JsValue> {
        let (extractor, _) = self.extractor(model)?;
        let labels = extractor.labels();
        let (pipeline, analysis) = extractor.analyse(text)?;
        Ok(explanation::of(pipeline, &labels, analysis, text))
    }
}

impl Engine {
    pub(super) fn extractor(&mut self, model: usize) -> Result<(&mut Extractor, Setting)> {
        let extractor =
            self.extractors.get_mut(model).ok_or_else(|| Error::BadArgument("no such model is loaded".into()))?;
        let region = self.region.unwrap_or_else(|| extractor.pipeline().model().default_region(self.user_region));
        Ok((extractor, Setting { now: self.now, region }))
    }
}
