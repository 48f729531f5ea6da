//! Reads the public corpora of a recipe, and brings their labels and their spelling closer to those of messages.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use crate::tagger::example::{Example, Span};
use crate::text::offsets::{CodePoints, Cursor};
use anyhow::{Context, Result};
use regex::Regex;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::written::Written;
use super::{Material, Usage};
use crate::cli::files;

/// One public corpus.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Source {
    pub name: String,
    pub credit: String,
    pub licence: String,
    pub url: String,
    format: Format,
    /// Within the folder of corpora.
    files: Vec<PathBuf>,
    /// Our label for each of its own that we use. Our other labels are unknown in it. By default, its labels are ours.
    pub labels: Option<BTreeMap<String, String>>,
    /// Labels of ours that it is taken to have none of.
    #[serde(default)]
    without: Vec<String>,
    pub usage: Usage,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Format {
    /// CoNLL columns.
    Columns,
    /// JSONL with `spans` as `[start, end, label]`.
    Triples,
    /// MASSIVE's JSONL, with `[label : text]` in `annot_utt`.
    Massive,
    /// Hinglish-TOP's tables, with `[SL:LABEL text ]` in the fourth column.
    Top,
    /// JSONL of `id` and `text`, for which the recipe's folder has files of labels. Those in `kinds` have no spans.
    Unlabelled { train: PathBuf, dev: PathBuf, kinds: Vec<PathBuf> },
}

/// A row of any of the JSONL formats.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Row {
    id: String,
    #[serde(alias = "annot_utt")]
    text: String,
    kind: Option<String>,
    spans: Vec<(CodePoints, CodePoints, String)>,
}

impl Source {
    /// The files that it needs from the recipe's own folder.
    pub fn own_files(&self) -> Vec<&Path> {
        match &self.format {
            Format::Unlabelled { train, dev, kinds } => {
                [train, dev].into_iter().chain(kinds).map(PathBuf::as_path).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Whether its labels are the project's own, and not its authors'.
    pub fn is_model_labelled(&self) -> bool {
        matches!(self.format, Format::Unlabelled { .. })
    }

    /// Adds its texts to the material of a recipe.
    pub fn read(&self, corpora: &Path, folder: &Path, material: &mut Material) -> Result<()> {
        let mut training = Vec::new();
        for path in self.files.iter().map(|file| corpora.join(file)) {
            match &self.format {
                Format::Columns => training.extend(files::read_examples(&path)?.iter().map(untokenised)),
                Format::Triples => {
                    training.extend(rows(&path)?.into_iter().map(with_spans).collect::<Result<Vec<_>>>()?)
                }
                Format::Massive => {
                    training.extend(rows::<Row>(&path)?.iter().map(|row| with_slots(&row.text, &MASSIVE_SLOT)))
                }
                Format::Top => {
                    let table = files::read_text(&path)?;
                    training.extend(
                        table.lines().skip(1).filter_map(|row| Some(with_slots(row.split('\t').nth(3)?, &TOP_SLOT))),
                    );
                }
                Format::Unlabelled { train, dev, kinds } => {
                    let texts = rows::<Row>(&path)?.into_iter().map(|row| (row.id, row.text)).collect();
                    training.extend(with_texts(&folder.join(train), &texts)?);
                    material.dev.extend(with_texts(&folder.join(dev), &texts)?);
                    for kinds in kinds {
                        material.kinds_only.extend(with_texts(&folder.join(kinds), &texts)?);
                    }
                }
            }
        }
        training.iter_mut().for_each(|written| self.relabel(&mut written.example));
        material.training.push(training);
        Ok(())
    }

    fn relabel(&self, example: &mut Example) {
        let Some(labels) = &self.labels else { return };
        example.spans.retain_mut(|span| labels.get(&span.label).map(|label| span.label.clone_from(label)).is_some());
        example.labels = Some(labels.values().chain(&self.without).cloned().collect());
    }
}

fn rows<T: DeserializeOwned>(path: &Path) -> Result<Vec<T>> {
    let text = files::read_text(path)?;
    serde_json::Deserializer::from_str(&text)
        .into_iter()
        .collect::<Result<_, _>>()
        .with_context(|| path.display().to_string())
}

fn with_texts(labels: &Path, texts: &HashMap<String, String>) -> Result<Vec<Written>> {
    let with_text = |row: Row| {
        with_spans(Row {
            text: texts.get(&row.id).with_context(|| format!("no text has the id {}", row.id))?.clone(),
            ..row
        })
    };
    rows(labels)?.into_iter().map(with_text).collect()
}

fn with_spans(Row { id, text, kind, spans }: Row) -> Result<Written> {
    let mut cursor = Cursor::new(&text);
    let span = |(start, end, label)| Some(Span { bytes: cursor.byte(start)?..cursor.byte(end)?, label });
    let spans = spans
        .into_iter()
        .map(span)
        .collect::<Option<_>>()
        .with_context(|| format!("a span of {id} is outside its text"))?;
    Ok(Written { example: Example { text, spans, labels: None }, kind, values: Vec::new() })
}

static MASSIVE_SLOT: LazyLock<Regex> = LazyLock::new(|| regex(r"\[(\w+) : ([^\[\]]+)\]"));
/// An innermost slot, or else a bracket of the tree around it.
static TOP_SLOT: LazyLock<Regex> = LazyLock::new(|| regex(r"\[SL:(\w+) ([^\[\]]+?) ?\]|\[\w+:\w+ ?| ?\]"));
/// A space that a tokeniser put before punctuation, or after a sign that starts a word.
static ADDED_SPACE: LazyLock<Regex> =
    LazyLock::new(|| regex(r"( )(?:[.,!?:;)]|'s\b|'m\b|'re\b|'ll\b|'ve\b|n't\b)|[@#(]( )"));

fn regex(source: &str) -> Regex {
    Regex::new(source).expect("it is valid")
}

fn with_slots(annotated: &str, slot: &Regex) -> Written {
    let (mut written, mut end) = (Written::default(), 0);
    for found in slot.captures_iter(annotated) {
        written.push(&annotated[end..found.get_match().start()], None);
        if let Some((label, text)) = found.get(1).zip(found.get(2)) {
            written.push(text.as_str(), Some(label.as_str()));
        }
        end = found.get_match().end();
    }
    written.push(&annotated[end..], None);
    written
}

/// The text as it was typed, near enough, with a leading `@` or `#` outside its span.
fn untokenised(example: &Example) -> Written {
    let added: Vec<usize> = ADDED_SPACE
        .captures_iter(&example.text)
        .filter_map(|found| Some(found.get(1).or(found.get(2))?.start()))
        .collect();
    let piece = |start: usize, end: usize| -> String {
        example.text[start..end]
            .char_indices()
            .filter(|(index, _)| !added.contains(&(start + index)))
            .map(|(_, character)| character)
            .collect()
    };
    let (mut written, mut end) = (Written::default(), 0);
    for Span { bytes, label } in &example.spans {
        let start = bytes.end - example.text[bytes.clone()].trim_start_matches(['@', '#', ' ']).len();
        written.push(&piece(end, start), None);
        written.push(&piece(start, bytes.end), Some(label.as_str()).filter(|_| start < bytes.end));
        end = bytes.end;
    }
    written.push(&piece(end, example.text.len()), None);
    written
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(written: &Written) -> (&str, Vec<&str>) {
        let Example { text, spans, .. } = &written.example;
        (text, spans.iter().map(|span| &text[span.bytes.clone()]).collect())
    }

    #[test]
    fn tokens_are_joined_again_and_sigils_leave_their_spans() {
        let spans = [0..1, 2..5, 10..12].map(|bytes| Span { bytes, label: "PER".into() }).into();
        let example = Example { text: "@ ann met Bo 's cat .".into(), spans, labels: None };
        assert_eq!(shown(&untokenised(&example)), ("@ann met Bo's cat.", vec!["ann", "Bo"]));
    }

    #[test]
    fn slots_become_spans() {
        assert_eq!(shown(&with_slots("ring [person : bo] nu", &MASSIVE_SLOT)), ("ring bo nu", vec!["bo"]));
        assert_eq!(
            shown(&with_slots("[IN:GO chalo [SL:LOCATION pune ] abhi ]", &TOP_SLOT)),
            ("chalo pune abhi", vec!["pune"])
        );
    }
}
