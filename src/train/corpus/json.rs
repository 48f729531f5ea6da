//! What the JSON formats share: finding the records of a file, taking their fields, and writing them.

use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::{Deserializer, Value};

use super::draft::{Draft, DraftSpan, excerpt};
use super::{Extra, Record, plain};

/// Holds those other fields of a record whose own names a format has a use for, such as a table's column `labels`.
pub(super) const OTHER_FIELDS: &str = "other_fields";
/// How many records decide how a file is read.
const SAMPLE: usize = 1_000;

/// A value, or why it is none, and its line.
type Item = (usize, Result<Value, String>);

/// The records of a file, which has one on each line, or a list of them, or a single one over many lines.
pub(super) fn values(text: &str) -> Box<dyn Iterator<Item = Item> + '_> {
    let start = text.trim_start();
    let list = start.strip_prefix('[').filter(|rest| !rest.trim_start().starts_with('"'));
    if let Some(rest) = list {
        Box::new(sequence(text, rest, "]"))
    } else if opens_with_long_object(start) {
        Box::new(sequence(text, start, ""))
    } else {
        let lines = plain::numbered_lines(text).filter(|(_, line)| !line.trim().is_empty());
        Box::new(lines.map(|(number, line)| (number, serde_json::from_str(line).map_err(|error| describe(&error)))))
    }
}

/// The first good records of a file.
pub(super) fn sample(text: &str) -> Vec<Value> {
    values(text).take(SAMPLE).filter_map(|(_, value)| value.ok()).collect()
}

fn opens_with_long_object(text: &str) -> bool {
    let mut stream = Deserializer::from_str(text).into_iter::<IgnoredAny>();
    let is_whole = stream.next().is_some_and(|value| value.is_ok());
    text.lines().next().is_some_and(|line| line.trim() == "{" || (is_whole && line.len() < stream.byte_offset()))
}

/// The values from `rest`, a tail of `text`, up to `end`. Nothing can be read past a broken one.
fn sequence<'a>(text: &'a str, rest: &'a str, end: &'a str) -> impl Iterator<Item = Item> + 'a {
    let (mut rest, mut counted, mut line) = (Some(rest), 0, 1);
    std::iter::from_fn(move || {
        let next = rest.take()?.trim_start_matches([' ', '\t', '\r', '\n', ',']);
        let at = text.len() - next.len();
        line += text[std::mem::replace(&mut counted, at)..at].matches('\n').count();
        if next.trim_end() == end {
            return None;
        }
        let mut stream = Deserializer::from_str(next).into_iter();
        Some(match stream.next() {
            Some(Ok(value)) => {
                rest = Some(&next[stream.byte_offset()..]);
                (line, Ok(value))
            }
            Some(Err(error)) => (line + error.line() - 1, Err(describe(&error) + "; the rest cannot be read")),
            None => (line, Err("the file ends before its list does".into())),
        })
    })
}

fn describe(error: &serde_json::Error) -> String {
    let message = error.to_string();
    format!("this is not valid JSON ({})", message.split(" at line ").next().unwrap_or_default())
}

/// The fields of an object that have not been taken yet.
pub(super) struct Fields(pub Extra);

impl Fields {
    /// `what` names the value in an error: "a span".
    pub fn of(value: Value, what: &str) -> Result<Self, String> {
        match value {
            Value::Object(fields) => Ok(Self(fields)),
            _ => Err(format!("{what} must be a JSON object")),
        }
    }

    /// Takes a field that may be absent or null.
    pub fn optional<T: DeserializeOwned>(&mut self, name: &str) -> Result<Option<T>, String> {
        let value = self.0.shift_remove(name).unwrap_or_default();
        serde_json::from_value(value).map_err(|error| format!("\"{name}\" is wrong: {error}"))
    }

    pub fn required<T: DeserializeOwned>(&mut self, name: &str) -> Result<T, String> {
        self.optional(name)?.ok_or_else(|| format!("\"{name}\" is missing"))
    }

    /// Takes a list of spans.
    pub fn spans(&mut self, name: &str) -> Result<Option<Vec<DraftSpan>>, String> {
        self.optional::<Vec<Value>>(name)?.map(|spans| spans.into_iter().map(span).collect()).transpose()
    }

    /// The record that is left once its spans are taken. It is `confirmed` as given, unless a field says otherwise.
    pub fn into_draft(mut self, spans: Option<Vec<DraftSpan>>, confirmed: bool) -> Result<Draft, String> {
        let mut others: Extra = self.optional(OTHER_FIELDS)?.unwrap_or_default();
        // A text without spans is somebody else's record, in which these names mean something else.
        for (name, is_ours) in [("labels", Value::is_array as fn(&Value) -> bool), ("confirmed", Value::is_boolean)] {
            if spans.is_none() && self.0.get(name).is_some_and(|value| !is_ours(value) && !value.is_null()) {
                others.extend(self.0.shift_remove_entry(name));
            }
        }
        let (text, labels) = (self.required("text")?, self.optional("labels")?);
        let stated = self.optional("confirmed")?;
        self.0.extend(others);
        let confirmed = stated.unwrap_or(confirmed);
        let record = Record { text, labels, confirmed, extra: self.0, ..Record::default() };
        let is_plain = spans.is_none() && stated.is_none();
        Ok(Draft { record, is_plain, spans: spans.unwrap_or_default(), likely_unit: None })
    }
}

/// A span as `[start, end, label]` or as an object.
pub(super) fn span(value: Value) -> Result<DraftSpan, String> {
    if value.is_array() {
        let (start, end, label) =
            serde_json::from_value(value).map_err(|error| format!("a span must be [start, end, label]: {error}"))?;
        return Ok(DraftSpan { start: offset(start)?, end: offset(end)?, label, ..DraftSpan::default() });
    }
    let mut fields = Fields::of(value, "a span")?;
    let [start, end] =
        if fields.0.contains_key("start_offset") { ["start_offset", "end_offset"] } else { ["start", "end"] };
    let label = if fields.0.contains_key("label") || !fields.0.contains_key("labels") {
        label_name(fields.required("label")?)?
    } else {
        let [label] = fields.required::<Vec<String>>("labels")?.try_into().map_err(|_| "a span must have one label")?;
        label
    };
    Ok(DraftSpan {
        start: offset(fields.required(start)?)?,
        end: offset(fields.required(end)?)?,
        label,
        quote: fields.optional("text")?,
        extra: fields.0,
        line: None,
    })
}

/// Old releases of doccano give a label only by its number.
fn label_name(value: Value) -> Result<String, String> {
    match value {
        Value::Number(number) => Ok(number.to_string()),
        value => serde_json::from_value(value).map_err(|error| format!("\"label\" is wrong: {error}")),
    }
}

/// Data frames write 7 as `7.0`, and spreadsheets as `"7"`.
pub(super) fn whole_number(value: &Value) -> Option<usize> {
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
    number.filter(|number| *number >= 0.0 && number.fract() == 0.0).map(|whole| whole as usize)
}

fn offset(value: Value) -> Result<usize, String> {
    whole_number(&value).ok_or_else(|| format!("{} is no offset", excerpt(&value.to_string())))
}

/// An object with those fields of `extra` added that it lacks.
pub(super) fn with_extra(mut object: Value, extra: &Extra) -> Value {
    if let Some(fields) = object.as_object_mut() {
        for (name, value) in extra {
            fields.entry(name).or_insert_with(|| value.clone());
        }
    }
    object
}

/// An object with the rest of a record added. `seems_confirmed` is what a reader would take it for.
pub(super) fn with_rest(mut object: Value, record: &Record, seems_confirmed: bool) -> Value {
    if let Some(labels) = &record.labels {
        object["labels"] = labels.clone().into();
    }
    if record.confirmed != seems_confirmed {
        object["confirmed"] = record.confirmed.into();
    }
    let is_taken = |(name, value): &(String, Value)| {
        let is_ours = matches!(name.as_str(), "spans" | "labels" | "confirmed" | OTHER_FIELDS);
        is_ours || object.get(name).is_some() || (name == "answer" && value == "accept")
    };
    let (displaced, mut others): (Extra, Extra) = record.extra.clone().into_iter().partition(is_taken);
    if !displaced.is_empty() {
        others.insert(OTHER_FIELDS.into(), displaced.into());
    }
    with_extra(object, &others)
}

/// A file with one value on each line.
pub(super) fn lines(values: impl Iterator<Item = Value>) -> String {
    values.map(|value| value.to_string() + "\n").collect()
}

/// A file that is one list, still with one value on each line.
pub(super) fn list(values: impl Iterator<Item = Value>) -> String {
    format!("[\n{}\n]\n", values.map(|value| value.to_string()).collect::<Vec<_>>().join(",\n"))
}
