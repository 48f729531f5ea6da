//! What goes by the name of spaCy JSON: training pairs, ner-annotator's export of them, the version 2 corpus, and
//! `Doc.to_json()`.

use serde::Deserialize;
use serde_json::{Value, json};

use super::draft::Draft;
use super::json::{Fields, with_extra};
use super::tokens::{self, Mark};
use super::{OffsetUnit, Record};
use crate::text::offsets::CodePoints;

/// What spaCy takes beside the entities, of the fields that do not depend on tokens. It refuses any other.
const KNOWN_FIELDS: [&str; 2] = ["cats", "links"];

#[derive(Deserialize)]
struct Paragraph {
    raw: Option<String>,
    sentences: Vec<Sentence>,
}

#[derive(Deserialize)]
struct Sentence {
    tokens: Vec<Token>,
}

#[derive(Deserialize)]
struct Token {
    orth: String,
    ner: Option<String>,
}

pub(super) fn recognises(value: &Value) -> bool {
    let is_pair = value[0].is_string() && value[1].is_object();
    is_pair || value["ents"].is_array() || (value.get("text").is_none() && holds_many(value))
}

fn holds_many(value: &Value) -> bool {
    value["paragraphs"].is_array()
        || value["annotations"].as_array().is_some_and(|pairs| !pairs.iter().any(Value::is_object))
}

pub(super) fn read(mut value: Value) -> Vec<Result<Draft, String>> {
    if value.is_array() {
        vec![pair(value)]
    } else if value.get("text").is_some() || !holds_many(&value) {
        vec![document(value)]
    } else if let Value::Array(paragraphs) = value["paragraphs"].take() {
        paragraphs.into_iter().map(paragraph).collect()
    } else {
        let pairs = value["annotations"].as_array_mut().into_iter().flatten().filter(|pair| !pair.is_null());
        pairs.map(|value| Ok(Draft { likely_unit: Some(OffsetUnit::Utf16), ..pair(value.take())? })).collect()
    }
}

fn pair(value: Value) -> Result<Draft, String> {
    let (text, rest): (String, Value) =
        serde_json::from_value(value).map_err(|error| format!("a record must be [text, {{entities}}]: {error}"))?;
    let mut fields = Fields::of(rest, "what follows a text")?;
    let spans = fields.spans("entities")?;
    fields.0.insert("text".into(), text.into());
    let confirmed = spans.is_some();
    fields.into_draft(spans, confirmed)
}

fn document(value: Value) -> Result<Draft, String> {
    let mut fields = Fields::of(value, "a record")?;
    let spans = fields.spans("ents")?;
    fields.0.retain(|name, _| !matches!(name.as_str(), "tokens" | "sents" | "spans"));
    let confirmed = spans.is_some();
    fields.into_draft(spans, confirmed)
}

fn paragraph(value: Value) -> Result<Draft, String> {
    let Paragraph { raw, sentences } =
        serde_json::from_value(value).map_err(|error| format!("a paragraph is wrong: {error}"))?;
    let all = || sentences.iter().flat_map(|sentence| &sentence.tokens);
    // `-` is a token that nobody has tagged.
    fn tag(token: &Token) -> Option<&str> {
        token.ner.as_deref().filter(|tag| !matches!(*tag, "-" | ""))
    }
    let tagged: Vec<_> = all().map(|token| (token.orth.as_str(), tag(token).map_or(Mark::Outside, Mark::of))).collect();
    let mut draft = tokens::draft(&tagged, raw.as_deref(), " ");
    draft.record.confirmed = all().all(|token| tag(token).is_some());
    Ok(draft)
}

/// A training pair, as `Example.from_dict` takes it. Without `entities`, spaCy knows that nobody has labelled a text.
pub(super) fn write(record: &Record) -> Value {
    let entities = record.located::<CodePoints>().map(|(start, end, found)| json!([start, end, found.span.label]));
    let labelled = if record.confirmed { json!({ "entities": entities.collect::<Value>() }) } else { json!({}) };
    let known = record.extra.iter().filter(|(name, value)| KNOWN_FIELDS.contains(&name.as_str()) && value.is_object());
    json!([record.text, with_extra(labelled, &known.map(|(name, value)| (name.clone(), value.clone())).collect())])
}
