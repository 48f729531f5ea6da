//! Reads public corpora, and brings their labels and their spelling closer to those of messages.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use crate::tagger::example::{Example, Span};
use crate::text::offsets::{CodePoints, Cursor};
use anyhow::{Context, Result};
use regex::Regex;
use serde::Deserialize;

use super::written::Written;
use crate::cli::files;

/// One public corpus of `corpora.toml`.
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
    /// Our label for each of its own that we use. Our other labels are unknown in it. None if it has no labels.
    pub labels: Option<BTreeMap<String, String>>,
    /// Labels of ours that it is taken to have none of.
    #[serde(default)]
    without: Vec<String>,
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
    /// Unlabelled JSONL with `text`.
    Texts,
    /// An unlabelled table with a header, and the texts in its first column.
    Csv,
    /// Unlabelled lines, after any header, with the texts after their first tab.
    Tabs { header: bool },
    /// The sentences of a treebank.
    Conllu,
}

/// A row of any of the JSONL formats.
#[derive(Deserialize)]
struct Row {
    #[serde(alias = "annot_utt")]
    text: String,
    #[serde(default)]
    spans: Vec<(CodePoints, CodePoints, String)>,
}

impl Source {
    /// Its texts, in the order of its files.
    pub fn read(&self, corpora: &Path) -> Result<Vec<Written>> {
        let mut all = Vec::new();
        for path in self.files.iter().map(|file| corpora.join(file)) {
            all.extend(self.format.read(&path).with_context(|| path.display().to_string())?);
        }
        all.iter_mut().for_each(|written| self.relabel(&mut written.example));
        Ok(all)
    }

    fn relabel(&self, example: &mut Example) {
        let Some(labels) = &self.labels else { return };
        example.spans.retain_mut(|span| labels.get(&span.label).map(|label| span.label.clone_from(label)).is_some());
        example.labels = Some(labels.values().chain(&self.without).cloned().collect());
    }
}

impl Format {
    fn read(&self, path: &Path) -> Result<Vec<Written>> {
        let file = files::read_text(path)?;
        let rows = || serde_json::Deserializer::from_str(&file).into_iter::<Row>();
        let column = |column: usize, has_header: bool| {
            file.lines().skip(has_header.into()).map(move |row| row.split('\t').nth(column).unwrap_or_default())
        };
        match *self {
            Self::Columns => Ok(files::read_examples(path)?.iter().map(untokenised).collect()),
            Self::Triples => rows().map(|row| with_spans(row?)).collect(),
            Self::Massive => rows().map(|row| Ok(with_slots(&row?.text, &MASSIVE_SLOT))).collect(),
            Self::Top => Ok(column(3, true).map(|tree| with_slots(tree, &TOP_SLOT)).collect()),
            Self::Texts => rows().map(|row| Ok(Written::plain(&row?.text))).collect(),
            Self::Csv => {
                csv::Reader::from_reader(file.as_bytes()).records().map(|row| Ok(Written::plain(&row?[0]))).collect()
            }
            Self::Tabs { header } => Ok(column(1, header).map(Written::plain).collect()),
            Self::Conllu => {
                Ok(file.lines().filter_map(|line| line.strip_prefix("# text = ")).map(Written::plain).collect())
            }
        }
    }
}

fn with_spans(Row { text, spans }: Row) -> Result<Written> {
    let mut cursor = Cursor::new(&text);
    let span = |(start, end, label)| Some(Span { bytes: cursor.byte(start)?..cursor.byte(end)?, label });
    let spans = spans.into_iter().map(span).collect::<Option<_>>().context("a span is outside its text")?;
    Ok(Written { example: Example { text, spans, labels: None }, ..Written::default() })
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
