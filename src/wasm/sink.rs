//! Hands entities to JavaScript, which makes their objects several times as fast as serde can from here.

use wasm_bindgen::prelude::*;

use crate::Entity;
use crate::extractor::record::rounded;
use crate::text::offsets::{Cursor, Utf16};

#[wasm_bindgen]
extern "C" {
    /// Gathers the entities of one text.
    #[wasm_bindgen(typescript_type = "EntitySink")]
    pub type EntitySink;

    #[wasm_bindgen(method)]
    fn add(this: &EntitySink, start: u32, end: u32, label: &str, confidence: f64);

    #[wasm_bindgen(method, js_name = addValue)]
    fn add_value(
        this: &EntitySink,
        value: &str,
        until: Option<&str>,
        zone: Option<&str>,
        currency: Option<&str>,
        guessed: bool,
    );
}

#[wasm_bindgen(typescript_custom_section)]
const ENTITY_SINK: &str = "export interface EntitySink {
    add(start: number, end: number, label: string, confidence: number): void;
    /** Gives the last entity its value. */
    addValue(value: string, until: string | undefined, zone: string | undefined, currency: string | undefined, guessed: boolean): void;
}";

impl EntitySink {
    pub(super) fn send(&self, text: &str, entities: &[Entity]) {
        let mut cursor = Cursor::<Utf16>::new(text);
        for Entity { bytes, label, confidence, value } in entities {
            self.add(cursor.offset(bytes.start).0, cursor.offset(bytes.end).0, label, rounded(*confidence));
            if let Some(value) = value {
                self.add_value(
                    &value.value(),
                    value.until().as_deref(),
                    value.zone(),
                    value.currency(),
                    value.is_guessed(),
                );
            }
        }
    }
}
