//! Our own format: `{text, spans: [{start, end, label}]}` on each line.

use serde_json::{Value, json};

use super::Record;
use super::draft::Draft;
use super::json::{Fields, with_extra, with_rest};
use crate::text::offsets::CodePoints;

pub(super) fn read(value: Value) -> Result<Draft, String> {
    let mut fields = Fields::of(value, "a record")?;
    let spans = fields.spans("spans")?;
    let confirmed = spans.is_some();
    fields.into_draft(spans, confirmed)
}

pub(super) fn write(record: &Record) -> Value {
    let mut object = with_rest(json!({ "text": record.text, "spans": spans(record) }), record, true);
    // A task that Prodigy had rejected, and that has been checked since, would be read as rejected again.
    if record.confirmed && super::prodigy::is_refused(&object) {
        object["confirmed"] = true.into();
    }
    object
}

/// The spans as objects, in code points.
pub(super) fn spans(record: &Record) -> Vec<Value> {
    let located = record.located::<CodePoints>();
    located
        .map(|(start, end, found)| {
            with_extra(json!({ "start": start, "end": end, "label": found.span.label }), &found.extra)
        })
        .collect()
}
