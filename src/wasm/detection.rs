//! Language detection, with a model or without.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

use super::engine::Engine;
use crate::detect::Detector;

thread_local! {
    static DETECTOR: RefCell<Detector> = RefCell::default();
}

/// The likeliest of the shipped languages.
#[wasm_bindgen]
pub fn detect(text: &str) -> String {
    DETECTOR.with_borrow_mut(|detector| detector.detect(text)).into()
}

#[wasm_bindgen]
impl Engine {
    /// The index of the model for a text's language.
    pub fn choose(&self, text: &str) -> usize {
        let languages = self.extractors.iter().map(|extractor| extractor.pipeline().model().lang.as_str());
        DETECTOR.with_borrow_mut(|detector| detector.choose(text, languages))
    }
}
