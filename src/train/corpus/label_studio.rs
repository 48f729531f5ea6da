//! Label Studio's JSON: a list of tasks, each with annotations by people and predictions by models.

use serde_json::{Value, json};

use super::draft::{Draft, DraftSpan};
use super::json::{self, Fields, with_rest};
use super::{Record, jsonl};

pub(super) fn recognises(value: &Value) -> bool {
    value["data"].is_object() && !value["text"].is_string()
}

pub(super) fn read(value: Value) -> Result<Draft, String> {
    let mut task = Fields::of(value, "a task")?;
    let mut data = Fields(task.required("data")?);
    let mut annotations: Vec<Value> =
        task.optional("annotations")?.or(task.optional("completions")?).unwrap_or_default();
    annotations.retain(|annotation| annotation["was_cancelled"] != true && annotation["skipped"] != true);
    let annotation = annotations.into_iter().max_by_key(|annotation| annotation["ground_truth"] == true);
    let confirmed = annotation.is_some();
    // Some exports give only the ids of predictions.
    let prediction = task.optional::<Vec<Value>>("predictions")?.into_iter().flatten().rfind(Value::is_object);
    let spans = annotation.or(prediction).map(spans).transpose()?;

    if !data.0.contains_key("text") {
        // The labelling configuration names the field, and the file does not hold that.
        let strings = data.0.iter().filter_map(|(name, value)| Some((value.as_str()?.len(), name.clone())));
        let text = strings.max().and_then(|(_, name)| data.0.shift_remove(&name));
        data.0.insert("text".into(), text.unwrap_or_default());
    }
    for name in ["id", "meta"] {
        if let Some(value) = task.0.shift_remove(name).filter(|value| *value != json!({})) {
            data.0.entry(name).or_insert(value);
        }
    }
    Ok(Draft { is_plain: false, ..data.into_draft(spans, confirmed)? })
}

/// Choices and relations are no spans.
fn spans(annotation: Value) -> Result<Vec<DraftSpan>, String> {
    let results: Vec<Value> = Fields::of(annotation, "an annotation")?.required("result")?;
    let regions = results.into_iter().filter(|result| result["value"].get("labels").is_some());
    regions.map(|mut region| json::span(region["value"].take())).collect()
}

pub(super) fn write(record: &Record) -> Value {
    let regions = jsonl::spans(record).into_iter().zip(record.spans()).zip(1..).map(|((mut value, span), number)| {
        value.as_object_mut().map(|fields| fields.shift_remove("label"));
        value["text"] = record.text[span.bytes.clone()].into();
        value["labels"] = json!([span.label]);
        json!({ "id": format!("s{number}"), "from_name": "label", "to_name": "text", "type": "labels", "value": value })
    });
    let mut task = json!({ "data": with_rest(json!({ "text": record.text }), record, record.confirmed) });
    if record.confirmed || !record.annotations.is_empty() {
        task[if record.confirmed { "annotations" } else { "predictions" }] =
            json!([{ "result": regions.collect::<Value>() }]);
    }
    task
}
