//! Choosing among a table's columns, or among the fields of JSON records.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::json::OTHER_FIELDS;

/// Names of a column of texts, the likeliest first.
pub(super) const TEXT_NAMES: &str =
    "text message body content sms msg sentence tweet utterance meddelande mensahe 메시지 내용 문장";

/// A column or a field, as the user names it.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(untagged)]
pub enum Column {
    /// From 0.
    Place(usize),
    /// Its header, or the field's name.
    Named(String),
}

/// The columns or fields of a file, and the one that was read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Table {
    /// Their names, or else their numbers.
    pub columns: Vec<String>,
    /// From 0.
    pub column: usize,
}

impl Table {
    /// The columns, with the `chosen` one or else the `likeliest`.
    pub(super) fn new(columns: Vec<String>, chosen: Option<&Column>, likeliest: usize) -> Result<Self, String> {
        let column = match chosen {
            None => likeliest,
            Some(&Column::Place(place)) if place < columns.len() => place,
            Some(Column::Place(place)) => {
                return Err(format!("it has no column {}, only {}", place.saturating_add(1), columns.len()));
            }
            Some(Column::Named(name)) => {
                let place = columns.iter().position(|column| column == name);
                place.ok_or_else(|| format!("it has no column \"{name}\", only {}", columns.join(", ")))?
            }
        };
        Ok(Self { columns, column })
    }

    /// The name of the column that was read.
    pub fn name(&self) -> &str {
        &self.columns[self.column]
    }
}

/// The place of the first of `names`, which have spaces between them, that is among the cells.
pub(super) fn find(cells: &[String], names: &str) -> Option<usize> {
    names.split(' ').find_map(|name| cells.iter().position(|cell| cell.trim().eq_ignore_ascii_case(name)))
}

/// The column that is named like one of texts, or else the one whose `cells` have the most letters.
pub(super) fn likeliest_text<'a, I: Iterator<Item = &'a str>>(columns: &[String], cells: impl Fn(usize) -> I) -> usize {
    let letters = |&column: &usize| cells(column).flat_map(str::chars).filter(|letter| letter.is_alphabetic()).count();
    find(columns, TEXT_NAMES).or_else(|| (0..columns.len()).rev().max_by_key(letters)).unwrap_or(0)
}

/// The names of those fields of some records that pass a test, which is given the record and the field's value.
pub(super) fn fields_where(sample: &[Value], test: impl Fn(&Value, &str, &Value) -> bool) -> Vec<String> {
    let mut names = Vec::new();
    for record in sample {
        for (name, value) in record.as_object().into_iter().flatten() {
            if names.len() < MOST_FIELDS && test(record, name, value) && !names.contains(name) {
                names.push(name.clone());
            }
        }
    }
    names
}

/// The most fields that are offered to choose from.
const MOST_FIELDS: usize = 200;

/// The fields of some records that could hold their texts, unless there is only `text`.
pub(super) fn text_fields(sample: &[Value], chosen: Option<&Column>) -> Result<Option<Table>, String> {
    let names = fields_where(sample, |_, _, value| value.is_string());
    if chosen.is_none() && names.iter().all(|name| name == "text") {
        return Ok(None);
    }
    let cells = |field: usize| {
        let name = names[field].clone();
        sample.iter().filter_map(move |record| record[&name].as_str())
    };
    let likeliest = names.iter().position(|name| name == "text").unwrap_or_else(|| likeliest_text(&names, cells));
    Table::new(names, chosen, likeliest).map(Some)
}

/// A record whose field `name` has become its `text`.
pub(super) fn with_text_from(mut record: Value, name: &str) -> Result<Value, String> {
    if let Some(fields) = record.as_object_mut().filter(|_| name != "text") {
        let text = fields.shift_remove(name).ok_or_else(|| format!("\"{name}\" is missing"))?;
        if let Some(displaced) = fields.insert("text".into(), text)
            && let Some(others) = fields.entry(OTHER_FIELDS).or_insert(json!({})).as_object_mut()
        {
            others.insert("text".into(), displaced);
        }
    }
    Ok(record)
}
