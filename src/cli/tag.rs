//! `whowhen tag`.

use std::path::PathBuf;

use crate::Entity;
use crate::text::offsets::{CodePoints, Cursor};
use anyhow::Result;
use serde_json::{Map, Value, json};

use crate::cli::messages;
use crate::cli::models::{Extractors, ModelChoice};

/// Finds the entities of each message, and writes them as JSONL
#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    models: ModelChoice,
    #[command(flatten)]
    defaults: messages::Defaults,
    /// One message a line, as text or as JSONL [default: standard input]
    file: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let extractors = Extractors::load(&arguments.models)?;
    messages::stream(arguments.file.as_deref(), &extractors, |extractors, mut message| {
        let extractor = extractors.for_message(&mut message, "")?;
        let entities = extractor.extract(message.text(), &arguments.defaults.setting(&message, extractor)?)?;
        message.fields.insert("spans".into(), spans(message.text(), &entities));
        Ok(message.fields)
    })
}

/// Entities as JSONL has them.
pub fn spans(text: &str, entities: &[Entity]) -> Value {
    let mut cursor = Cursor::<CodePoints>::new(text);
    let span = |Entity { bytes, label, confidence, value }: &Entity| {
        let mut span = Map::with_capacity(7);
        span.insert("start".into(), cursor.offset(bytes.start).0.into());
        span.insert("end".into(), cursor.offset(bytes.end).0.into());
        span.insert("label".into(), label.as_str().into());
        span.insert("text".into(), text[bytes.clone()].into());
        span.insert("confidence".into(), json!((f64::from(*confidence) * 1000.0).round() / 1000.0));
        span.extend(value.as_ref().map(|value| ("value".into(), value.value().into())));
        span.extend(value.as_ref().and_then(|value| value.until()).map(|until| ("until".into(), until.into())));
        Value::Object(span)
    };
    entities.iter().map(span).collect()
}
