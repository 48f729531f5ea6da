//! What the JSON formats share: finding the records of a file, and taking their fields.

use serde::de::DeserializeOwned;
use serde_json::{Deserializer, Value};

use super::Extra;
use super::draft::DraftSpan;

/// A value, or why it is none, and its line.
type Item = (usize, Result<Value, String>);

/// The records of a file, which has one on each line, or a list of them, or a single one over many lines.
pub(super) fn values(text: &str) -> Box<dyn Iterator<Item = Item> + '_> {
    let start = text.trim_start();
    let list = start.strip_prefix('[').filter(|rest| !rest.trim_start().starts_with('"'));
    if let Some(rest) = list {
        Box::new(sequence(text, rest, "]"))
    } else if start.lines().next().is_some_and(|line| line.trim() == "{") {
        Box::new(sequence(text, start, ""))
    } else {
        let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
        Box::new(lines.map(|(number, line)| (number, serde_json::from_str(line).map_err(|error| describe(&error)))))
    }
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
}

/// A span as `[start, end, label]` or as an object.
fn span(value: Value) -> Result<DraftSpan, String> {
    if value.is_array() {
        let (start, end, label) =
            serde_json::from_value(value).map_err(|error| format!("a span must be [start, end, label]: {error}"))?;
        return Ok(DraftSpan { start, end, label, ..DraftSpan::default() });
    }
    let mut fields = Fields::of(value, "a span")?;
    let [start, end] =
        if fields.0.contains_key("start_offset") { ["start_offset", "end_offset"] } else { ["start", "end"] };
    Ok(DraftSpan {
        start: fields.required(start)?,
        end: fields.required(end)?,
        label: fields.required("label")?,
        quote: fields.optional("text")?,
        extra: fields.0,
    })
}
