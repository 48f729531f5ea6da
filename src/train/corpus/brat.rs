//! brat's standoff: a `.txt` with the text, and an `.ann` with a line for each span.

use rustc_hash::FxHashSet;

use super::draft::{Draft, DraftSpan, Entry};
use super::{Extra, File, Record};
use crate::text::offsets::CodePoints;

/// The field that keeps the name of a record's files.
const DOCUMENT: &str = "document";

/// `stem` is the files' name without its ending. A text without an `.ann` is plain.
pub(super) fn read(stem: &str, text: &str, annotations: Option<&str>) -> Entry {
    let name = stem.rsplit(['/', '\\']).next().filter(|name| !name.bytes().all(|byte| byte.is_ascii_digit()));
    let mut draft = Draft::plain(text, Extra::from_iter(name.map(|name| (DOCUMENT.into(), name.into()))));
    (draft.is_plain, draft.record.confirmed) = (annotations.is_none(), annotations.is_some());
    for (number, line) in (1..).zip(annotations.unwrap_or_default().lines()) {
        let line = line.trim_start();
        // Relations, events, attributes and notes are no spans.
        if line.is_empty() || (line.starts_with(['R', 'E', 'A', 'M', 'N', '#', '*']) && line.contains('\t')) {
            continue;
        }
        match span(line) {
            Some(span) => draft.spans.push(DraftSpan { line: Some(number), ..span }),
            None => return (number, Err("this line is not \"T1<tab>LABEL START END<tab>TEXT\"".into())),
        }
    }
    (1, Ok(draft))
}

/// The parts of a broken span become one, which its quote confirms if only spaces lie between them.
fn span(line: &str) -> Option<DraftSpan> {
    let mut cells = line.strip_prefix('T')?.splitn(3, '\t').skip(1);
    let (label, offsets) = cells.next()?.trim().split_once(' ')?;
    let offsets = offsets.split([' ', ';']).filter(|offset| !offset.is_empty());
    let offsets: Vec<usize> = offsets.map(|offset| offset.parse().ok()).collect::<Option<_>>()?;
    let (&[start, .., end], 0) = (offsets.as_slice(), offsets.len() % 2) else { return None };
    Some(DraftSpan { start, end, label: label.into(), quote: cells.next().map(str::to_owned), ..DraftSpan::default() })
}

pub(super) fn write(records: &[Record]) -> Vec<File> {
    let is_safe = |name: &&str| {
        let is_plain = |letter: char| letter.is_alphanumeric() || matches!(letter, '-' | '_' | ' ' | '.');
        name.len() <= 200 && name.starts_with(char::is_alphanumeric) && name.chars().all(is_plain)
    };
    let names: Vec<_> =
        records.iter().filter_map(|record| record.extra.get(DOCUMENT)?.as_str().filter(is_safe)).collect();
    let has_names = names.iter().map(|name| name.to_lowercase()).collect::<FxHashSet<_>>().len() == records.len();
    let digits = records.len().to_string().len();
    let files = records.iter().enumerate().flat_map(|(index, record)| {
        let stem = if has_names { names[index].into() } else { format!("{:0digits$}", index + 1) };
        // An empty `.ann` would say that somebody has found nothing there.
        let ann = record.confirmed.then(|| ("ann", annotations(record)));
        let texts = [("txt", record.text.clone())].into_iter().chain(ann);
        texts.map(move |(ending, text)| File { name: format!("{stem}.{ending}"), bytes: text.into_bytes() })
    });
    files.collect()
}

fn annotations(record: &Record) -> String {
    let lines = record.located::<CodePoints>().zip(1..).map(|((start, _, found), number)| {
        // No part of a span may hold a line break.
        let lines: Vec<_> = record.text[found.span.bytes.clone()].split(['\r', '\n']).collect();
        let (mut offsets, mut quotes, mut next) = (Vec::new(), Vec::new(), start);
        for (index, &line) in lines.iter().enumerate() {
            let end = next + line.chars().count();
            if !line.is_empty() || index == 0 || index + 1 == lines.len() {
                offsets.push(format!("{next} {end}"));
                quotes.push(line);
            }
            next = end + 1;
        }
        let label = found.span.label.replace(char::is_whitespace, "_");
        format!("T{number}\t{label} {}\t{}\n", offsets.join(";"), quotes.join(" "))
    });
    lines.collect()
}
