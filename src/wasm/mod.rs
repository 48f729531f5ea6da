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

use wasm_bindgen::prelude::*;

use crate::Error;

/// Smaller and faster than the default allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// An error as the wrapper takes it, to throw as a `WhowhenError`.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        object(&[("code", error.code().into()), ("message", error.to_string().into())])
    }
}

/// An object with those of some fields that are defined. It is smaller than serde, which only the studio can afford.
#[inline(never)]
fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = js_sys::Object::new();
    for (name, value) in fields.iter().filter(|(_, value)| !value.is_undefined()) {
        // Setting a field of a new, plain object cannot fail.
        let _ = js_sys::Reflect::set(&object, &JsValue::from_str(name), value);
    }
    object.into()
}

/// Plain data as a plain JavaScript value.
#[cfg(feature = "studio")]
fn to_js(value: &impl serde::Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_or_else(JsValue::from)
}
