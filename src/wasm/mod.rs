//! The boundary with JavaScript. Only the typed wrapper in `pkg/` calls it, and checks its arguments' types first.

#[cfg(not(feature = "studio"))]
mod detection;
#[cfg(not(feature = "studio"))]
mod engine;
#[cfg(not(feature = "studio"))]
mod explanation;
#[cfg(not(feature = "studio"))]
mod profile;
#[cfg(feature = "studio")]
mod studio;
#[cfg(feature = "studio")]
mod studio_records;
#[cfg(not(feature = "studio"))]
mod triage;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::Error;

/// An error as the wrapper takes it, to throw as a `WhowhenError`.
#[derive(Serialize)]
struct Refusal<'a> {
    code: &'a str,
    message: String,
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        to_js(&Refusal { code: error.code(), message: error.to_string() })
    }
}

/// Plain data as a plain JavaScript value.
fn to_js(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_or_else(JsValue::from)
}
