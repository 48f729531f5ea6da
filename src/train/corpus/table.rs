//! CSV and TSV: a text in each row, or a tagged word in each row.

use serde_json::Value;

use super::column::{self, Column, TEXT_NAMES, Table, find};
use super::draft::{Draft, DraftSpan, Entry};
use super::tokens::{self, Mark};
use super::{Extra, json};

/// How many rows decide the layout of a file.
const SAMPLE: usize = 200;
/// How many rows of titles may stand above a header.
const MOST_TITLES: usize = 10;
/// Every record repeats the names of the columns, so they are cut to this many bytes.
const LONGEST_NAME: usize = 100;
/// A file is a table if this share of its rows has the same number of cells.
const EVEN_SHARE: f32 = 0.8;
/// Label Studio fills this column where somebody has checked the text.
const ANNOTATION_ID: &str = "annotation_id";
const WORD_NAMES: &str = "word token";
const TAG_NAMES: &str = "tag ner";
/// The separator of a file with one column.
const NO_SEPARATOR: u8 = 0;

struct Row {
    line: usize,
    cells: Vec<String>,
    /// Whether a quote that is never closed has swallowed the lines after it.
    is_runaway: bool,
}

/// Whether a text is a table, and not lines of which some have a comma or are indented. It needs tabs, or a header.
pub(super) fn recognises(text: &str) -> bool {
    let separator = separator(text);
    let mut sample: Vec<Row> = rows(text, separator).take(SAMPLE).collect();
    match named_header(&sample, 2) {
        Some(titles) => drop(sample.drain(..titles)),
        None if separator != b'\t' => return false,
        None => {}
    }
    let (width, count) = usual_width(&sample);
    let is_filled =
        |column: &usize| sample.iter().any(|row| row.cells.get(*column).is_some_and(|cell| !cell.trim().is_empty()));
    (0..width).filter(is_filled).count() > 1 && count as f32 >= EVEN_SHARE * sample.len() as f32
}

/// `column` holds the texts. By default it is the likeliest.
pub(super) fn read<'a>(
    text: &'a str,
    column: Option<&Column>,
) -> Result<(Table, Box<dyn Iterator<Item = Entry> + 'a>), String> {
    let separator = separator(text);
    let sample: Vec<Row> = rows(text, separator).take(SAMPLE).collect();
    let (width, _) = usual_width(&sample);
    let first_full =
        sample.iter().position(|row| row.cells.iter().filter(|cell| !cell.is_empty()).count() >= width.min(2));
    let header =
        named_header(&sample, width.min(2)).or(first_full.filter(|&index| looks_like_header(&sample[index..])));
    let names = header.map_or(&[][..], |index| &sample[index].cells);
    let name = |index: usize| match names.get(index).map(|name| name.trim()) {
        None | Some("") => format!("column {}", index + 1),
        Some(name) => name[..name.floor_char_boundary(LONGEST_NAME)].into(),
    };
    let columns: Vec<String> = (0..header.map_or(width, |_| names.len())).map(name).collect();
    let start = header.map_or(0, |index| index + 1);
    // Where a space follows each separator, it is no part of the cell.
    let is_padded = names.len() > 1 && names[1..].iter().all(|name| name.starts_with(' '));
    let body = rows(text, separator).skip(start).map(move |mut row| {
        row.cells.iter_mut().filter(|_| is_padded).for_each(|cell| *cell = cell.trim_start().into());
        row
    });

    if let (None, Some(word), Some(tag)) = (column, find(names, WORD_NAMES), find(names, TAG_NAMES)) {
        return Ok((Table { columns, column: word }, Box::new(tagged_sentences(body, word, tag))));
    }
    let texts = |index: usize| {
        let cells = sample[start..].iter().filter_map(move |row| row.cells.get(index));
        cells.map(String::as_str).filter(|cell| spans_in(cell).is_none())
    };
    let likeliest = column::likeliest_text(&columns, texts);
    let table = Table::new(columns, column, likeliest)?;
    Ok((table.clone(), Box::new(body.map(move |row| (row.line, table.record(row))))))
}

impl Table {
    fn record(&self, Row { cells, is_runaway, .. }: Row) -> Result<Draft, String> {
        if is_runaway {
            return Err("a quote in this row is never closed, so the lines after it cannot be told apart".into());
        } else if cells.iter().skip(self.columns.len()).any(|cell| !cell.trim().is_empty()) {
            return Err(format!(
                "this row has {} cells, not {}: put quotes around its text",
                cells.len(),
                self.columns.len()
            ));
        }
        let text = cells.get(self.column).filter(|text| !text.trim().is_empty());
        let text = text.ok_or_else(|| format!("this row has nothing under \"{}\"", self.name()))?;
        let others = self
            .columns
            .iter()
            .zip(&cells)
            .enumerate()
            .filter(|&(index, (_, cell))| index != self.column && !cell.is_empty());
        let mut draft = Draft::plain(text, Extra::new());
        for (_, (name, cell)) in others {
            match spans_in(cell).filter(|_| draft.spans.is_empty()) {
                Some(spans) => draft.spans = spans,
                None => _ = draft.record.extra.insert(name.clone(), cell.as_str().into()),
            }
        }
        draft.record.confirmed = !draft.spans.is_empty() || draft.record.extra.contains_key(ANNOTATION_ID);
        draft.is_plain = !draft.record.confirmed;
        Ok(draft)
    }
}

/// The spans of a cell that holds a JSON list of them, as Label Studio writes it.
fn spans_in(cell: &str) -> Option<Vec<DraftSpan>> {
    let items: Vec<Value> = cell.starts_with('[').then(|| serde_json::from_str(cell).ok())??;
    let spans: Vec<_> = items.into_iter().map(json::span).collect::<Result<_, _>>().ok()?;
    (!spans.is_empty()).then_some(spans)
}

/// A sentence is a run of rows whose first cell, which names it, is the same or empty.
fn tagged_sentences(rows: impl Iterator<Item = Row>, word: usize, tag: usize) -> impl Iterator<Item = Entry> {
    let mut rows = rows.peekable();
    std::iter::from_fn(move || {
        let mut sentence = vec![rows.next()?];
        let goes_on = |sentence: &[Row], row: &Row| match word.min(tag) {
            0 => row.line == sentence[sentence.len() - 1].line + 1,
            _ => row.cells[0].is_empty() || row.cells[0] == sentence[0].cells[0],
        };
        while let Some(row) = rows.next_if(|row| goes_on(&sentence, row)) {
            sentence.push(row);
        }
        let mut tagged = Vec::new();
        for row in &sentence {
            let cell = |index: usize| row.cells.get(index).map_or("", |cell| cell.trim());
            match (cell(word), cell(tag)) {
                ("", _) => {}
                (_, "") => return Some((row.line, Err("this row has no tag".into()))),
                (word, tag) => tagged.push((word, Mark::of(tag))),
            }
        }
        Some((sentence[0].line, Ok(tokens::draft(&tagged, None, " "))))
    })
}

/// The rows that are not empty.
fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let is_quoted = separator != b'\t' || quotes_only_cells(text);
    let mut builder = csv::ReaderBuilder::new();
    let mut reader =
        builder.has_headers(false).flexible(true).delimiter(separator).quoting(is_quoted).from_reader(text.as_bytes());
    let (mut record, mut line, mut end) = (csv::StringRecord::new(), 1, 0);
    let all = std::iter::from_fn(move || {
        reader.read_record(&mut record).ok().filter(|&is_read| is_read)?;
        let start = std::mem::replace(&mut end, reader.position().byte() as usize);
        let raw = text.get(start..end)?;
        let row = raw.trim_start_matches(['\r', '\n']);
        let first = line + raw[..raw.len() - row.len()].matches('\n').count();
        line += raw.matches('\n').count();
        let is_runaway = row.trim_end().contains('\n') && row.matches('"').count() % 2 == 1;
        Some(Row { line: first, cells: record.iter().map(str::to_owned).collect(), is_runaway })
    });
    all.filter(|row| row.cells.iter().any(|cell| !cell.trim().is_empty()))
}

/// Most tab-separated files quote nothing, which shows where a quote is not at the edge of a cell.
fn quotes_only_cells(text: &str) -> bool {
    let (edges, quotes) = (['\t', '\r', '\n'], text.matches('"').count());
    let is_between_cells = |(index, part): (usize, &str)| {
        part.is_empty() || ((index == 0 || part.starts_with(edges)) && (index == quotes || part.ends_with(edges)))
    };
    quotes % 2 == 0 && text.split('"').enumerate().step_by(2).all(is_between_cells)
}

/// The separator that gives a known header, or else that which gives most rows the same number of cells.
fn separator(text: &str) -> u8 {
    let merit = |&separator: &u8| {
        let sample: Vec<Row> = rows(text, separator).take(SAMPLE).collect();
        let (width, count) = usual_width(&sample);
        match separator {
            NO_SEPARATOR => (sample.first().is_some_and(|row| find(&row.cells, TEXT_NAMES).is_some()), 0, 60),
            _ => (
                named_header(&sample, 2).is_some(),
                usize::from(named_header(&sample, 2).is_some()),
                if width > 1 { 100 * count / sample.len() } else { 0 },
            ),
        }
    };
    [NO_SEPARATOR, b'|', b',', b';', b'\t'].into_iter().max_by_key(merit).unwrap_or(NO_SEPARATOR)
}

/// The commonest number of cells, and how many rows have it.
fn usual_width(rows: &[Row]) -> (usize, usize) {
    let count = |width: usize| rows.iter().filter(|row| row.cells.len() == width).count();
    rows.iter()
        .map(|row| (row.cells.len(), count(row.cells.len())))
        .max_by_key(|&(width, count)| (count, width))
        .unwrap_or((1, 0))
}

/// The row that names a column of texts or of words. A title may, too, but then it stands alone.
fn named_header(rows: &[Row], least_width: usize) -> Option<usize> {
    // In a file without a header, `sms` may be a value.
    let is_header = |index: usize| {
        let cells = &rows[index].cells;
        let column = find(cells, TEXT_NAMES).or(find(cells, TAG_NAMES).and(find(cells, WORD_NAMES)));
        cells.iter().filter(|cell| !cell.is_empty()).count() >= least_width
            && column.is_some()
            && (index == 0 || !cells.iter().any(|cell| cell.starts_with(char::is_numeric)))
    };
    (0..rows.len().min(if least_width > 1 { MOST_TITLES } else { 1 })).find(|&index| is_header(index))
}

/// Whether the first row has only short names that their columns do not repeat.
fn looks_like_header(rows: &[Row]) -> bool {
    let is_name = |(index, cell): (usize, &String)| {
        let is_repeated = rows[1..].iter().any(|row| row.cells.get(index) == Some(cell));
        cell.is_empty()
            || (cell.split_whitespace().count() <= 3 && cell.trim().starts_with(char::is_alphabetic) && !is_repeated)
    };
    rows.len() > 1 && rows[0].cells.len() > 1 && rows[0].cells.iter().enumerate().all(is_name)
}
