//! Messages written with their spans in place: `A meet [sara|PER] [3-5pm|TIME|15:00~17:00]`.
//!
//! The first letter is the triage kind, `\n` is a line break, and a line that starts with `#` is a comment.

use std::path::Path;
use std::sync::LazyLock;

use crate::Model;
use crate::entities::calendar::DateTime;
use crate::entities::setting::{Region, Setting};
use crate::tagger::example::{Example, Span};
use anyhow::{Context, Result, bail};
use regex::Regex;

use crate::cli::files;

const KIND_LETTERS: [(&str, &str); 8] = [
    ("J", "junk"),
    ("K", "code"),
    ("A", "appointment"),
    ("D", "delivery"),
    ("B", "bill"),
    ("P", "payment"),
    ("C", "callback"),
    ("O", "other"),
];

static SPAN: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\[([^\[\]|]+)\|([A-Z]+)(?:\|([^\[\]|]+))?\]").expect("it is valid"));

/// A labelled text of a recipe.
#[derive(Clone, Debug, Default)]
pub struct Written {
    pub example: Example,
    /// The name of its triage kind, where that is known.
    pub kind: Option<String>,
    /// The spans that have a value, each with it: `value`, or `value~until`.
    pub values: Vec<(Span, String)>,
}

impl Written {
    /// A text with no labels.
    pub fn plain(text: &str) -> Self {
        Self { example: Example { text: text.into(), ..Example::default() }, ..Self::default() }
    }

    /// Adds some text, as a span if it has a label.
    pub fn push(&mut self, text: &str, label: Option<&str>) {
        let start = self.example.text.len();
        self.example.text += text;
        self.example.spans.extend(label.map(|label| Span { bytes: start..start + text.len(), label: label.into() }));
    }
}

/// The time and the place that the values of written messages are worked out from. The English ones are British.
pub fn setting(model: &Model) -> Result<Setting> {
    Ok(Setting { now: DateTime::parse("2027-03-10T09:00")?, region: model.default_region(Some(Region::parse("GB")?)) })
}

pub fn read(path: &Path) -> Result<Vec<Written>> {
    let text = files::read_text(path)?;
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty() && !line.starts_with('#'));
    lines.map(|(number, line)| parse(line).with_context(|| format!("{}:{number}", path.display()))).collect()
}

fn parse(line: &str) -> Result<Written> {
    let (letter, rest) = line.split_once(' ').unwrap_or_default();
    let Some(&(_, kind)) = KIND_LETTERS.iter().find(|(known, _)| *known == letter) else {
        bail!("a message must start with the letter of its kind and a space: {KIND_LETTERS:?}");
    };
    let (rest, mut end) = (rest.replace("\\n", "\n"), 0);
    let mut written = Written { kind: Some(kind.into()), ..Written::default() };
    for span in SPAN.captures_iter(&rest) {
        written.push(&rest[end..span.get_match().start()], None);
        written.push(&span[1], Some(&span[2]));
        written
            .values
            .extend(written.example.spans.last().cloned().zip(span.get(3).map(|value| value.as_str().into())));
        end = span.get_match().end();
    }
    written.push(&rest[end..], None);
    Ok(written)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spans_and_values_come_out_of_the_text() {
        let written = parse(r"A [Åsa|PER]\n[3-5pm|TIME|15:00~17:00] [sic]").unwrap();
        assert_eq!(written.example.text, "Åsa\n3-5pm [sic]");
        assert_eq!(written.example.spans[0], Span { bytes: 0..4, label: "PER".into() });
        assert_eq!(written.values, [(Span { bytes: 5..10, label: "TIME".into() }, "15:00~17:00".into())]);
    }
}
