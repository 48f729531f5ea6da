//! The profile that all the models of an engine share.

use serde::Deserialize;
use wasm_bindgen::prelude::*;

use super::engine::Engine;
use super::from_js;
use crate::Result;
use crate::extractor::profile;
use crate::text::offsets::{Cursor, Utf16};

#[derive(Deserialize)]
struct Span {
    start: Utf16,
    end: Utf16,
    label: String,
}

#[wasm_bindgen]
impl Engine {
    /// Replaces the people and the places, each if it is given, as a list of `{ name, count }`.
    pub fn personalize(&mut self, people: JsValue, places: JsValue) -> Result<()> {
        profile::personalize(&mut self.extractors, [from_js(people)?, from_js(places)?])
    }

    /// Gives all the right spans of a text, in order, as a list of `{ start, end, label }`.
    pub fn correct(&mut self, text: &str, spans: JsValue) -> Result<()> {
        let (given, mut cursor): (Vec<Span>, _) = (from_js(spans)?, Cursor::new(text));
        // An offset that cuts a character in two is refused like one outside the text.
        let mut byte = |offset| cursor.byte(offset).unwrap_or(usize::MAX);
        let spans: Vec<_> = given.iter().map(|span| (byte(span.start)..byte(span.end), span.label.as_str())).collect();
        let model = self.extractors.choose(text);
        profile::correct(&mut self.extractors, model, text, &spans)
    }

    /// The profile, to store.
    pub fn profile(&self) -> Vec<u8> {
        self.extractors[0].profile()
    }

    /// Opens a stored profile.
    #[wasm_bindgen(js_name = setProfile)]
    pub fn set_profile(&mut self, bytes: &[u8]) -> Result<()> {
        profile::restore(&mut self.extractors, bytes)
    }
}
