//! Prodigy's JSONL: tasks with tokens, of which only the accepted ones are confirmed.

use serde_json::{Value, json};

use super::draft::Draft;
use super::json::{Fields, with_rest};
use super::{Record, jsonl, tokens};
use crate::text::Segmentation;
use crate::text::offsets::{CodePoints, Cursor};

pub(super) fn recognises(value: &Value) -> bool {
    let tokens = value["tokens"].as_array();
    let has_tokens = tokens.is_some_and(|tokens| tokens.iter().all(Value::is_object))
        || value["spans"][0].get("token_start").is_some();
    has_tokens || value["answer"] == "accept" || (is_refused(value) && value.get("confirmed").is_none())
}

pub(super) fn is_refused(task: &Value) -> bool {
    task["answer"] == "reject" || task["answer"] == "ignore"
}

pub(super) fn read(value: Value) -> Result<Draft, String> {
    let confirmed = value["answer"] == "accept";
    let mut fields = Fields::of(value, "a task")?;
    let mut spans = fields.spans("spans")?;
    // Tokens are made afresh on export, since the spans may have moved.
    fields.0.retain(|name, _| name != "tokens" && !(confirmed && name == "answer"));
    for span in spans.iter_mut().flatten() {
        span.extra.retain(|name, _| name != "token_start" && name != "token_end");
    }
    Ok(Draft { is_plain: false, ..fields.into_draft(spans, confirmed)? })
}

pub(super) fn write(record: &Record, segmentation: Segmentation) -> Value {
    let tokens = tokens::of(record, segmentation);
    let mut spans = jsonl::spans(record);
    for (object, span) in spans.iter_mut().zip(record.spans()) {
        let within = tokens::within(&tokens, &span.bytes);
        if !within.is_empty() {
            (object["token_start"], object["token_end"]) = (within.start.into(), (within.end - 1).into());
        }
    }
    let mut cursor = Cursor::<CodePoints>::new(&record.text);
    let tokens = tokens.into_iter().enumerate().map(|(id, bytes)| {
        let (start, end) = (cursor.offset(bytes.start), cursor.offset(bytes.end));
        let is_spaced = record.text[bytes.end..].starts_with(char::is_whitespace);
        json!({ "text": record.text[bytes], "start": start, "end": end, "id": id, "ws": is_spaced })
    });
    let mut task = json!({ "text": record.text, "tokens": tokens.collect::<Value>(), "spans": spans });
    if record.confirmed {
        task["answer"] = "accept".into();
    }
    with_rest(task, record, record.confirmed)
}
