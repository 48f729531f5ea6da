//! The extractors behind one `load`.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use super::sink::EntitySink;
use super::{explanation, to_js};
use crate::detect::Detector;
use crate::entities::calendar::DateTime;
use crate::entities::setting::{Region, Setting};
use crate::entities::zone::TimeZone;
use crate::extractor::Extractors;
use crate::extractor::record::MomentRecord;
use crate::text::offsets::Utf16;
use crate::{Extractor, Model, Result, Timestamp};

thread_local! {
    static DETECTOR: std::cell::RefCell<Detector> = Default::default();
}

/// The likeliest of the shipped languages.
#[wasm_bindgen]
pub fn detect(text: &str) -> String {
    DETECTOR.with_borrow_mut(|detector| detector.detect(text)).into()
}

/// One or more models, and the options of the calls to come, which seldom change from one to the next.
#[wasm_bindgen]
pub struct Engine {
    pub(super) extractors: Extractors,
    now: DateTime,
    pub(super) region: Option<Region>,
    labels: Option<Vec<String>>,
}

#[wasm_bindgen]
impl Engine {
    /// An engine for a user whose locale names this region, if any.
    #[wasm_bindgen(constructor)]
    pub fn new(models: Vec<Uint8Array>, user_region: &str) -> Result<Self> {
        let models = models.iter().map(|bytes| Model::from_bytes(&bytes.to_vec()));
        Ok(Self {
            extractors: Extractors::new(models, Region::parse(user_region).ok())?,
            now: DateTime::from_local_minutes(0),
            region: None,
            labels: None,
        })
    }

    /// Sets the reader's zone, or leaves it to the device. The time must be set again afterwards.
    #[wasm_bindgen(js_name = setTimeZone)]
    pub fn set_time_zone(&mut self, name: Option<String>) -> Result<()> {
        let time_zone = name.as_deref().map(TimeZone::named).transpose()?.unwrap_or_default();
        self.extractors.iter_mut().for_each(|extractor| extractor.set_time_zone(time_zone.clone()));
        Ok(())
    }

    /// Sets the time at which the messages were sent.
    #[wasm_bindgen(js_name = setNow)]
    pub fn set_now(&mut self, #[wasm_bindgen(unchecked_param_type = "string | number")] now: &JsValue) -> Result<()> {
        self.now = timestamp(now)?.in_zone(self.extractors[0].time_zone());
        Ok(())
    }

    /// Sets the region, or leaves it to each model.
    #[wasm_bindgen(js_name = setRegion)]
    pub fn set_region(&mut self, region: Option<String>) -> Result<()> {
        self.region = region.as_deref().map(Region::parse).transpose()?;
        Ok(())
    }

    /// Sets the only labels that `extract` gives, or lets it give all.
    #[wasm_bindgen(js_name = setLabels)]
    pub fn set_labels(&mut self, labels: Option<Vec<String>>) -> Result<()> {
        self.extractors.check_labels(labels.as_deref().unwrap_or_default())?;
        self.labels = labels;
        Ok(())
    }

    /// Gives `sink` the entities of a text.
    pub fn extract(&mut self, text: &str, sink: &EntitySink) -> Result<()> {
        let model = self.extractors.choose(text);
        let setting = self.extractors.setting(model, self.now, self.region);
        let entities = match &self.labels {
            Some(labels) => self.extractors[model].extract_only(labels, text, &setting)?,
            None => self.extractors[model].extract(text, &setting)?,
        };
        sink.send(text, &entities);
        Ok(())
    }

    /// The moments of a text.
    pub fn moments(&mut self, text: &str) -> Result<JsValue> {
        let (extractor, setting) = self.extractor_for(text);
        Ok(to_js(&MomentRecord::<Utf16>::all(text, &extractor.moments(text, &setting)?)))
    }

    /// What each stage says about each unit of a text.
    pub fn explain(&mut self, text: &str) -> Result<JsValue> {
        let (extractor, _) = self.extractor_for(text);
        let labels = extractor.labels();
        let (pipeline, analysis) = extractor.analyse(text)?;
        Ok(to_js(&explanation::of(pipeline, &labels, analysis, text)))
    }
}

impl Engine {
    fn extractor_for(&mut self, text: &str) -> (&mut Extractor, Setting) {
        let model = self.extractors.choose(text);
        self.extractor(model)
    }

    pub(super) fn extractor(&mut self, model: usize) -> (&mut Extractor, Setting) {
        let setting = self.extractors.setting(model, self.now, self.region);
        (&mut self.extractors[model], setting)
    }
}

/// A time in writing, or in milliseconds since 1970.
pub(super) fn timestamp(time: &JsValue) -> Result<Timestamp> {
    time.as_f64().map_or_else(|| Timestamp::parse(&time.as_string().unwrap_or_default()), Timestamp::from_milliseconds)
}
