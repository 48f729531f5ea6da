//! `whowhen eval`.

use std::io::Write;
use std::path::PathBuf;

use crate::Extractor;
use crate::cli::rules::printable;
use crate::tagger::example::{Example, Span};
use crate::text::offsets::{CodePoints, Cursor};
use crate::train::corpus;
use crate::train::score::{Counts, LabelScores, Scores};
use anyhow::Result;
use serde_json::{Map, Value, json};

use crate::cli::files;
use crate::cli::models::ModelChoice;

/// Stands in the confusion matrix for no span at all.
const NO_SPAN: &str = "(none)";

/// Scores a model on labelled text: precision, recall and F1 for each label, and a confusion matrix
#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    model: ModelChoice,
    /// Labelled text: JSONL, CoNLL columns, or another tool's export
    #[arg(required = true)]
    test: Vec<PathBuf>,
    /// Write the scores as JSON, from 0 to 1
    #[arg(long)]
    json: bool,
    /// List the examples that the model gets wrong, with what it should have found and what it did
    #[arg(long)]
    errors: bool,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let (mut extractor, mut scores) = (Extractor::new(arguments.model.model()?)?, Scores::default());
    let mut mistakes = Vec::new();
    for path in &arguments.test {
        for record in corpus::read_confirmed(&path.display().to_string(), &files::read(path)?)? {
            let (example, optional) = record.into_example();
            let predicted = scores.add_with_optional(&example, &optional, &extractor.spans(&example.text)?);
            if arguments.errors && predicted != example.spans {
                mistakes.push(Mistake { example, predicted });
            }
        }
    }
    // A label that no example uses is not scored, so it is no mistake either.
    let unscored: Vec<&str> = scores.unscored_labels().collect();
    mistakes.retain_mut(|Mistake { example, predicted }| {
        predicted.retain(|span| !unscored.contains(&span.label.as_str()));
        *predicted != example.spans
    });
    let report = if arguments.json {
        let mut report = as_json(&scores);
        if arguments.errors {
            report["errors"] = mistakes.iter().map(Mistake::as_json).collect();
        }
        format!("{report:#}\n")
    } else {
        mistakes.iter().map(Mistake::as_lines).chain([as_tables(&scores)]).collect()
    };
    std::io::stdout().write_all(report.as_bytes())?;

    let known = extractor.labels();
    let unknown = scores.labels().map(|(label, _)| label).filter(|label| !known.iter().any(|known| known == label));
    note("The model does not have these labels", unknown.collect());
    note("Not scored, since the text has no such span", unscored);
    Ok(())
}

/// An example that the model got wrong.
struct Mistake {
    example: Example,
    predicted: Vec<Span>,
}

impl Mistake {
    fn as_lines(&self) -> String {
        let marked = |spans: &[Span]| {
            let mut text = self.example.text.clone();
            for Span { bytes, label } in spans.iter().rev() {
                text.insert_str(bytes.end, &format!(" {label}]"));
                text.insert(bytes.start, '[');
            }
            printable(&text)
        };
        format!("right      {}\npredicted  {}\n\n", marked(&self.example.spans), marked(&self.predicted))
    }

    fn as_json(&self) -> Value {
        let text = &self.example.text;
        let located = |spans: &[Span]| -> Value {
            let mut cursor = Cursor::<CodePoints>::new(text);
            let spans = spans.iter().map(|Span { bytes, label }| {
                let (start, end) = (cursor.offset(bytes.start), cursor.offset(bytes.end));
                json!({ "start": start, "end": end, "label": label, "text": text[bytes.clone()] })
            });
            spans.collect()
        };
        json!({ "text": text, "spans": located(&self.example.spans), "predicted": located(&self.predicted) })
    }
}

fn note(heading: &str, labels: Vec<&str>) {
    if !labels.is_empty() {
        eprintln!("{heading}: {}", labels.join(", "));
    }
}

/// The rows of the confusion matrix, and its columns, which have the labels that were only predicted too.
fn axes(scores: &Scores) -> [Vec<Option<&str>>; 2] {
    let scored = || scores.labels().map(|(label, _)| Some(label));
    [scored().chain([None]).collect(), scored().chain(scores.unscored_labels().map(Some)).chain([None]).collect()]
}

fn overall(scores: &Scores) -> LabelScores {
    LabelScores { exact: scores.exact(), partial: scores.partial() }
}

fn as_json(scores: &Scores) -> Value {
    let ratios =
        |counts: Counts| json!({ "precision": counts.precision(), "recall": counts.recall(), "f1": counts.f1() });
    let entry = |LabelScores { exact, partial }| json!({ "spans": exact.gold, "predicted": exact.predicted, "exact": ratios(exact), "partial": ratios(partial) });
    let (name, [rows, columns]) = (|label: Option<&str>| label.unwrap_or(NO_SPAN).to_owned(), axes(scores));
    let row = |gold| Map::from_iter(columns.iter().map(|&guess| (name(guess), scores.confusion(gold, guess).into())));
    let mut report = entry(overall(scores));
    report["labels"] = scores.labels().map(|(label, scores)| (label, entry(scores))).collect();
    report["confusion"] = rows.into_iter().map(|gold| (name(gold), row(gold))).collect();
    report
}

fn as_tables(scores: &Scores) -> String {
    let header = ["label", "spans", "precision", "recall", "F1", "partial precision", "partial recall", "partial F1"];
    let by_label = scores.labels().chain([("all", overall(scores))]).map(|(label, LabelScores { exact, partial })| {
        let ratios = [exact, partial].into_iter().flat_map(|counts| [counts.precision(), counts.recall(), counts.f1()]);
        [label.into(), exact.gold.to_string()]
            .into_iter()
            .chain(ratios.map(|ratio| format!("{:.1}", 100.0 * ratio)))
            .collect()
    });

    let (name, [rows, columns]) = (|label: &Option<&str>| label.unwrap_or(NO_SPAN).to_owned(), axes(scores));
    let confusions = rows.iter().map(|gold| {
        [name(gold)]
            .into_iter()
            .chain(columns.iter().map(|&guess| scores.confusion(*gold, guess).to_string()))
            .collect()
    });
    format!(
        "{}\nConfusion matrix: the right label (rows) against the one predicted there (columns)\n{}",
        table(header.map(String::from).into(), by_label),
        table([String::new()].into_iter().chain(columns.iter().map(name)).collect(), confusions)
    )
}

/// The first column is aligned to the left, and the others to the right.
fn table(header: Vec<String>, rows: impl Iterator<Item = Vec<String>>) -> String {
    let rows: Vec<Vec<String>> = [header].into_iter().chain(rows).collect();
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..rows[0].len()).map(width).collect();
    let line = |row: &Vec<String>| {
        let cells: String = row.iter().zip(&widths).skip(1).map(|(cell, &width)| format!("  {cell:>width$}")).collect();
        format!("{:1$}{cells}\n", row[0], widths[0])
    };
    rows.iter().map(line).collect()
}
