//! The profile that all the models of an engine share.

use wasm_bindgen::prelude::*;

use super::engine::Engine;
use crate::extractor::profile;
use crate::text::offsets::{Cursor, Utf16};
use crate::{KnownName, Result};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "{ name: string; count: number }")]
    pub type CountedName;

    #[wasm_bindgen(method, getter)]
    fn name(this: &CountedName) -> String;
    #[wasm_bindgen(method, getter)]
    fn count(this: &CountedName) -> u32;

    #[wasm_bindgen(typescript_type = "{ start: number; end: number; label: string }")]
    pub type Span;

    #[wasm_bindgen(method, getter)]
    fn start(this: &Span) -> u32;
    #[wasm_bindgen(method, getter)]
    fn end(this: &Span) -> u32;
    #[wasm_bindgen(method, getter)]
    fn label(this: &Span) -> String;
}

#[wasm_bindgen]
impl Engine {
    /// Replaces the people and the places, each if it is given.
    pub fn personalize(&mut self, people: Option<Vec<CountedName>>, places: Option<Vec<CountedName>>) -> Result<()> {
        let known = |given: CountedName| KnownName { name: given.name(), count: given.count() };
        profile::personalize(
            &mut self.extractors,
            [people, places].map(|list| Some(list?.into_iter().map(known).collect())),
        )
    }

    /// Gives all the right spans of a text, in order.
    pub fn correct(&mut self, text: &str, given: Vec<Span>) -> Result<()> {
        let (labels, mut cursor): (Vec<String>, _) = (given.iter().map(Span::label).collect(), Cursor::new(text));
        // An offset that cuts a character in two is refused like one outside the text.
        let mut byte = |offset| cursor.byte(Utf16(offset)).unwrap_or(usize::MAX);
        let spans =
            given.iter().zip(&labels).map(|(span, label)| (byte(span.start())..byte(span.end()), label.as_str()));
        let spans: Vec<_> = spans.collect();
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
