//! Records on their way from and to JavaScript, as `pkg/src/studio-types.ts` describes them.

use js_sys::Array;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Number, Value, json};
use wasm_bindgen::JsValue;

use crate::text::offsets::Utf16;
use crate::train::corpus::{Extra, Imported, OffsetUnit, Record};
use crate::{Error, Result};

/// The largest whole number that JavaScript tells from the next.
const LARGEST_SAFE_INTEGER: u64 = (1 << 53) - 1;

/// Other fields come as JSON, whose reader limits their nesting.
#[derive(Deserialize)]
struct GivenSpan {
    start: usize,
    end: usize,
    label: String,
    #[serde(rename = "extraJson")]
    extra: Option<String>,
}

#[derive(Deserialize)]
struct GivenRecord {
    text: String,
    spans: Vec<GivenSpan>,
    labels: Option<Vec<String>>,
    confirmed: Option<bool>,
    #[serde(rename = "extraJson")]
    extra: Option<String>,
}

/// A JavaScript value as plain data. `name` stands for it in an error.
pub(super) fn from_js<T: DeserializeOwned>(value: JsValue, name: impl FnOnce() -> String) -> Result<T> {
    serde_wasm_bindgen::from_value(value).map_err(|error| {
        Error::BadArgument(format!("{} is wrong: {}", name(), error.to_string().trim_start_matches("Error: ")))
    })
}

/// The records or examples of an array that is called `name`.
pub(super) fn records(array: &Array, name: &str) -> Result<Vec<Record>> {
    let record = |(index, value)| {
        let name = || format!("{name}[{index}]");
        let extra = |json: Option<String>| {
            let extra = json.as_deref().map(serde_json::from_str::<Extra>).transpose();
            extra
                .map(Option::unwrap_or_default)
                .map_err(|error| Error::BadArgument(format!("{}: \"extra\" is wrong: {error}", name())))
        };
        let given: GivenRecord = from_js(value, name)?;
        let spans = given.spans.into_iter().map(|span| Ok((span.start..span.end, span.label, extra(span.extra)?)));
        let record = Record {
            text: given.text,
            labels: given.labels,
            confirmed: given.confirmed.unwrap_or(true),
            extra: extra(given.extra)?,
            ..Record::default()
        };
        let record = record.with_spans(spans.collect::<Result<Vec<_>>>()?, OffsetUnit::Utf16);
        record.map_err(|fault| Error::BadSpan(format!("{}: {fault}", name())))
    };
    array.iter().enumerate().map(record).collect()
}

/// What was imported, as JSON, which JavaScript reads faster than objects can be made from here.
pub(super) fn imported_json(imported: Imported) -> String {
    let Imported { format, records, problems, table, assumed_offsets, numbered_tags } = imported;
    let records = records.into_iter().map(|record| {
        let spans = record.located::<Utf16>().map(|(start, end, found)| {
            json!({ "start": start, "end": end, "label": found.span.label, "extra": extra(found.extra.clone()) })
        });
        let spans: Value = spans.map(without_nulls).collect();
        let Record { text, labels, confirmed, .. } = &record;
        let object = json!({ "text": text, "spans": spans, "labels": labels, "confirmed": confirmed, "extra": extra(record.extra) });
        without_nulls(object).to_string()
    });
    let rest = json!({ "format": format, "problems": problems, "table": table, "assumedOffsets": assumed_offsets,
        "numberedTags": numbered_tags.then_some(true) });
    format!("{{\"records\":[{}],{}", records.collect::<Vec<_>>().join(","), &without_nulls(rest).to_string()[1..])
}

fn extra(fields: Extra) -> Option<Value> {
    (!fields.is_empty()).then(|| with_safe_numbers(fields.into()))
}

/// A long id keeps its digits only as a string.
fn with_safe_numbers(value: Value) -> Value {
    match value {
        Value::Number(number) if is_unsafe_integer(&number) => number.to_string().into(),
        Value::Array(items) => items.into_iter().map(with_safe_numbers).collect(),
        Value::Object(fields) => fields.into_iter().map(|(name, value)| (name, with_safe_numbers(value))).collect(),
        other => other,
    }
}

fn is_unsafe_integer(number: &Number) -> bool {
    let digits = number.as_str().trim_start_matches('-');
    digits.bytes().all(|byte| byte.is_ascii_digit())
        && !digits.parse().is_ok_and(|whole: u64| whole <= LARGEST_SAFE_INTEGER)
}

fn without_nulls(mut object: Value) -> Value {
    if let Some(fields) = object.as_object_mut() {
        fields.retain(|_, value| !value.is_null());
    }
    object
}
