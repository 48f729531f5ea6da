//! Zone rules from JavaScript. `Intl` takes many milliseconds to start, so only a named zone touches it.

use std::cell::RefCell;

use js_sys::{Date, Object, Reflect};
use wasm_bindgen::prelude::*;

const MILLISECONDS_A_MINUTE: f64 = 60_000.0;
/// The length of `-05:00`. Before standard time, seconds follow.
const OFFSET_LENGTH: usize = 6;

#[wasm_bindgen]
extern "C" {
    /// A zone with an IANA name, as a formatter that ends with its offset: `3/10/2027, GMT-05:00`.
    #[derive(Clone, Debug)]
    #[wasm_bindgen(js_namespace = Intl, js_name = DateTimeFormat)]
    pub type Zone;

    #[wasm_bindgen(constructor, catch, js_namespace = Intl, js_class = DateTimeFormat)]
    fn new(locale: &str, options: &Object) -> Result<Zone, JsValue>;

    #[wasm_bindgen(method, catch, js_class = DateTimeFormat)]
    fn format(this: &Zone, milliseconds: f64) -> Result<String, JsValue>;
}

thread_local! {
    /// The zones named so far, since a formatter is slow to make.
    static ZONES: RefCell<Vec<(String, Zone)>> = RefCell::default();
}

impl Zone {
    pub fn named(name: &str) -> Option<Self> {
        ZONES.with_borrow_mut(|zones| {
            if let Some((_, zone)) = zones.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
                return Some(zone.clone());
            }
            let options = Object::new();
            for (key, value) in [("timeZone", name), ("timeZoneName", "longOffset")] {
                Reflect::set(&options, &key.into(), &value.into()).ok()?;
            }
            let zone = Self::new("en-US", &options).ok()?;
            zones.push((name.into(), zone.clone()));
            Some(zone)
        })
    }

    pub fn offset_at(&self, utc_minutes: i64) -> i32 {
        let text = self.format(utc_minutes as f64 * MILLISECONDS_A_MINUTE).unwrap_or_default();
        // With no offset, it ends in a bare `GMT`.
        let offset = text.rfind(['+', '-']).and_then(|sign| text.get(sign..sign + OFFSET_LENGTH));
        offset.and_then(super::parse_offset).unwrap_or(0)
    }
}

pub fn device_offset_at(utc_minutes: i64) -> i32 {
    -Date::new(&(utc_minutes as f64 * MILLISECONDS_A_MINUTE).into()).get_timezone_offset() as i32
}
