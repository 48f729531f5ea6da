//! Our own format: `{text, spans: [{start, end, label}]}` on each line.

use serde_json::Value;

use super::Record;
use super::draft::Draft;
use super::json::Fields;

pub(super) fn read(value: Value) -> Result<Draft, String> {
    let mut fields = Fields::of(value, "a record")?;
    let text = fields.required("text")?;
    let spans = fields.spans("spans")?;
    let labels = fields.optional("labels")?;
    let confirmed = fields.optional("confirmed")?.unwrap_or(spans.is_some());
    let record = Record { text, labels, confirmed, extra: fields.0, ..Record::default() };
    Ok(Draft { record, spans: spans.unwrap_or_default(), likely_unit: None })
}
