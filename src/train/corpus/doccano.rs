//! doccano's JSONL. Its editor counts UTF-16 units, but the scripts that write for it count code points.

use serde_json::{Value, json};

use super::draft::Draft;
use super::json::{Fields, with_extra, with_rest};
use super::{OffsetUnit, Record};
use crate::text::offsets::Utf16;

/// The field with the spans: that of plain projects, of projects with relations, or of old releases.
fn spans_field(value: &Value) -> Option<&'static str> {
    let holds_spans = |name: &&str| value[name].as_array().is_some_and(|items| !items.iter().any(Value::is_string));
    // The oldest releases keep a text's classes there too, and other tools their own records.
    let is_oldest = value["annotations"][0].get("start_offset").is_some();
    ["label", "entities", "labels"].into_iter().find(holds_spans).or(is_oldest.then_some("annotations"))
}

pub(super) fn recognises(value: &Value) -> bool {
    spans_field(value).is_some()
}

pub(super) fn read(value: Value) -> Result<Draft, String> {
    let name = spans_field(&value).unwrap_or("label");
    let mut fields = Fields::of(value, "a record")?;
    let spans = fields.spans(name)?;
    // doccano exports the texts that nobody has opened, too.
    let confirmed = spans.as_ref().is_some_and(|spans| !spans.is_empty());
    Ok(Draft { likely_unit: Some(OffsetUnit::Utf16), ..fields.into_draft(spans, confirmed)? })
}

pub(super) fn write(record: &Record) -> Value {
    let has_relations = record.extra.contains_key("relations");
    let spans = record.located::<Utf16>().map(|(start, end, found)| {
        if has_relations {
            with_extra(json!({ "start_offset": start, "end_offset": end, "label": found.span.label }), &found.extra)
        } else {
            json!([start, end, found.span.label])
        }
    });
    let name = if has_relations { "entities" } else { "label" };
    with_rest(json!({ "text": record.text, name: spans.collect::<Value>() }), record, !record.annotations.is_empty())
}
