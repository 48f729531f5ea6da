//! The boundary with JavaScript. Only the typed wrapper in `pkg/` calls it, and checks its arguments' types first.
//!
//! Results cross it through serde, with [`to_js`]; only entities, which are many, have a sink. The core reads objects
//! through typed imports, since the errors of serde's reader would bring in all the code that prints floats.

#[cfg(not(feature = "studio"))]
mod engine;
#[cfg(not(feature = "studio"))]
mod explanation;
#[cfg(not(feature = "studio"))]
mod profile;
#[cfg(not(feature = "studio"))]
mod sink;
#[cfg(feature = "studio")]
mod studio;
#[cfg(feature = "studio")]
mod studio_records;
#[cfg(not(feature = "studio"))]
mod triage;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::Error;

/// Smaller and faster than the default allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// An error as the wrapper takes it, to throw as a `WhowhenError`.
#[derive(Serialize)]
struct Refusal {
    code: &'static str,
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
