//! What pattern files may say about entities.

use super::calendar::DateTime;
use super::setting::Region;
use super::{Field, TYPES};
use crate::Result;
use crate::patterns::{Literal, Patterns, Schema};

/// Compiles a language's patterns, with the user's own `(label, regular expression)` pairs.
///
/// `source` is the text of a pattern file, and replaces the shipped one. A language with neither gets what needs no
/// words: dates, times and amounts in digits and signs, phone numbers and addresses.
pub fn compile(lang: &str, source: Option<&str>, custom: &[(&str, &str)]) -> Result<Patterns> {
    let schema = Schema {
        labels: TYPES.map(|known| known.label()).into(),
        has_field: |name| Field::named(name).is_some(),
        read,
    };
    Patterns::compile_with(&schema, lang, source)?.with_custom(custom)
}

fn read(field: &str, value: &str) -> Result<Literal, String> {
    let fault = match field {
        "region" | "in" => {
            return Region::parse(value)
                .map(|region| Literal::Number(region.number()))
                .map_err(|error| error.to_string());
        }
        "almanac" if value.split(' ').any(|day| DateTime::parse(day).is_err()) => "is not a holiday with its days",
        "currency" if value.len() != 3 || !value.bytes().all(|letter| letter.is_ascii_uppercase()) => {
            "is not a currency's code"
        }
        "zone" if !value.contains('/') && value != "UTC" => "is not the name of a time zone",
        "almanac" | "currency" | "zone" => return Ok(Literal::Text(value.into())),
        _ => "is not a whole number",
    };
    Err(format!("{value} {fault}"))
}
