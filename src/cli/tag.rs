//! `whowhen tag`.

use std::path::PathBuf;

use crate::Entity;
use crate::extractor::Extractors;
use crate::extractor::record::{MomentRecord, rounded};
use crate::text::offsets::{CodePoints, Cursor};
use anyhow::Result;
use serde_json::{Map, Value};

use crate::cli::messages::{self, Message};
use crate::cli::models::{self, ModelChoice};

/// Finds the entities of each message, and writes them as JSONL
#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    models: ModelChoice,
    #[command(flatten)]
    defaults: messages::Defaults,
    /// Give only the entities with these labels, such as DATE,TIME
    #[arg(long, value_delimiter = ',')]
    labels: Option<Vec<String>>,
    /// Also give each message's moments: its days, times, lengths and habits, joined
    #[arg(long)]
    moments: bool,
    /// One message a line, as text or as JSONL [default: standard input]
    file: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let extractors = arguments.models.extractors()?;
    extractors.check_labels(arguments.labels.as_deref().unwrap_or_default())?;
    messages::stream(arguments.file.as_deref(), &extractors, |extractors, mut message| {
        let index = models::choose(extractors, &mut message, Extractors::choose)?;
        let setting = arguments.defaults.apply(&message, extractors, index)?;
        let extractor = &mut extractors[index];
        let entities = match own_labels(&message, &extractor.labels()).as_ref().or(arguments.labels.as_ref()) {
            Some(labels) => extractor.extract_only(labels, message.text(), &setting)?,
            None => extractor.extract(message.text(), &setting)?,
        };
        message.fields.insert("spans".into(), spans(message.text(), &entities));
        if arguments.moments {
            let moments = extractor.moments(message.text(), &setting)?;
            let records = serde_json::to_value(MomentRecord::<CodePoints>::all(message.text(), &moments))?;
            message.fields.insert("moments".into(), records);
        }
        Ok(message.fields)
    })
}

/// A record's `labels`, if they name any of the model's. Other tools keep folders or spans under that name.
fn own_labels(message: &Message, known: &[String]) -> Option<Vec<String>> {
    let labels: Vec<String> = serde::Deserialize::deserialize(message.fields.get("labels")?).ok()?;
    labels.iter().any(|label| known.contains(label)).then_some(labels)
}

/// Entities as JSONL has them.
pub fn spans(text: &str, entities: &[Entity]) -> Value {
    let mut cursor = Cursor::<CodePoints>::new(text);
    let span = |Entity { bytes, label, confidence, value }: &Entity| {
        let mut span = Map::new();
        span.insert("start".into(), cursor.offset(bytes.start).0.into());
        span.insert("end".into(), cursor.offset(bytes.end).0.into());
        span.insert("label".into(), label.as_str().into());
        span.insert("text".into(), text[bytes.clone()].into());
        span.insert("confidence".into(), rounded(*confidence).into());
        if let Some(value) = value {
            span.insert("value".into(), value.value().into());
            span.extend(value.until().map(|until| ("until".into(), until.into())));
            span.extend(value.zone().map(|zone| ("zone".into(), zone.into())));
            span.extend(value.currency().map(|currency| ("currency".into(), currency.into())));
            span.extend(value.is_guessed().then(|| ("guessed".into(), true.into())));
        }
        Value::Object(span)
    };
    entities.iter().map(span).collect()
}
