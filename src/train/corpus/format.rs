//! The formats, and telling which one a file is in.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{conll, doccano, hugging_face, iob, json, label_studio, prodigy, spacy, table};

/// A way to keep texts in files. The last five are only read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    /// Our own: {text, spans} on each line
    Jsonl,
    /// A token and its tag on each line
    Conll,
    /// doccano's JSONL
    Doccano,
    /// Label Studio's JSON
    LabelStudio,
    /// Prodigy's JSONL
    Prodigy,
    /// spaCy's training pairs, as JSON
    Spacy,
    /// A .txt and an .ann for each text
    Brat,
    /// Hugging Face's tokens and tags, as JSON (only read)
    HuggingFace,
    /// A table with a text in each row (only read)
    Csv,
    /// Plain text, by line (only read)
    Lines,
    /// Plain text, by paragraph (only read)
    Paragraphs,
    /// Plain text, by sentence (only read)
    Sentences,
}

impl Format {
    /// The format of one file, by its content and the ending of its name, which is in lower case.
    pub(super) fn of(ending: &str, text: &str) -> Self {
        let may_be_json = text.trim_start().starts_with(['{', '[']);
        let is_named_json = matches!(ending, "json" | "jsonl" | "ndjson");
        let sample = if may_be_json || is_named_json { json::sample(text) } else { Vec::new() };
        let formats: Vec<_> = sample.iter().filter_map(Self::of_record).collect();
        match ending {
            _ if !formats.is_empty() => {
                formats.into_iter().find(|&format| format != Self::Jsonl).unwrap_or(Self::Jsonl)
            }
            _ if is_named_json || text.trim_start().starts_with("{\"") => Self::Jsonl,
            "conll" | "iob" | "iob2" | "bio" => Self::Conll,
            "csv" => Self::Csv,
            _ if conll::recognises(text) || iob::recognises(text) => Self::Conll,
            "tsv" => Self::Csv,
            _ if table::recognises(text) => Self::Csv,
            _ => Self::Lines,
        }
    }

    fn of_record(value: &Value) -> Option<Self> {
        let has_spans = value["spans"].is_array();
        if label_studio::recognises(value) {
            Some(Self::LabelStudio)
        } else if !has_spans && hugging_face::recognises(value) {
            Some(Self::HuggingFace)
        } else if !has_spans && spacy::recognises(value) {
            Some(Self::Spacy)
        } else if !has_spans && doccano::recognises(value) {
            Some(Self::Doccano)
        } else if prodigy::recognises(value) {
            Some(Self::Prodigy)
        } else {
            value.is_object().then_some(Self::Jsonl)
        }
    }
}
