//! The project's own labels for the lines of a public corpus, which are kept without their text.
//!
//! ```text
//! labels PER LOC DATE
//! part train
//! 17 appointment 0-4:PER 12-16:DATE
//! 23
//! ```
//!
//! A row has a text's number in its corpus, from 0; its triage kind, if known; and its spans, in code points. `labels`
//! names what was looked for, and `part` says what the rows after it are for. A line that starts with `#` is a comment.

use std::path::Path;

use anyhow::{Context, Result, bail};

use super::written::Written;
use crate::cli::files;
use crate::tagger::example::{Example, Span};
use crate::text::offsets::{CodePoints, Cursor};

/// Labelled texts, by what they are for.
#[derive(Default)]
pub struct Parts {
    pub train: Vec<Written>,
    /// For correction rules, which must be learned on texts that the tagger has not seen.
    pub rules: Vec<Written>,
    pub dev: Vec<Written>,
    pub test: Vec<Written>,
}

impl Parts {
    /// Each part with its name.
    pub fn named(&mut self) -> [(&'static str, &mut Vec<Written>); 4] {
        [("train", &mut self.train), ("rules", &mut self.rules), ("dev", &mut self.dev), ("test", &mut self.test)]
    }
}

/// Joins a file of labels to the texts of its corpus.
pub fn read(path: &Path, texts: &[Written]) -> Result<Parts> {
    parse(&files::read_text(path)?, texts).with_context(|| path.display().to_string())
}

fn parse(source: &str, texts: &[Written]) -> Result<Parts> {
    let (mut parts, mut part, mut labels) = (Parts::default(), "train", None);
    for line in source.lines().filter(|line| !line.starts_with('#')) {
        let mut words = line.split_whitespace();
        match words.next() {
            None => {}
            Some("labels") => labels = Some(words.map(String::from).collect()),
            Some("part") => part = words.next().unwrap_or_default(),
            Some(id) => {
                let text = id.parse().ok().and_then(|id: usize| texts.get(id));
                let text = text.with_context(|| format!("the corpus has no text {id}"))?.example.text.clone();
                let written = row(Example { text, spans: Vec::new(), labels: labels.clone() }, words);
                let Some((_, rows)) = parts.named().into_iter().find(|(name, _)| *name == part) else {
                    bail!("\"{part}\" is not a part; use train, rules, dev or test");
                };
                rows.push(written.with_context(|| format!("a span of {id} is malformed, or outside its text"))?);
            }
        }
    }
    Ok(parts)
}

fn row<'a>(mut example: Example, words: impl Iterator<Item = &'a str>) -> Option<Written> {
    let (mut words, mut cursor) = (words.peekable(), Cursor::new(&example.text));
    let kind = words.next_if(|word| word.starts_with(char::is_alphabetic)).map(String::from);
    for word in words {
        let (range, label) = word.split_once(':')?;
        let (start, end) = range.split_once('-')?;
        let mut byte = |offset: &str| cursor.byte(CodePoints(offset.parse().ok()?));
        example.spans.push(Span { bytes: byte(start)?..byte(end)?, label: label.into() });
    }
    Some(Written { example, kind, values: Vec::new() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_find_their_texts_and_their_parts() {
        let texts = ["hej", "ring Åsa nu"].map(Written::plain);
        let parts = parse("# read\nlabels PER\n0\npart dev\n1 callback 5-8:PER\n", &texts).unwrap();
        assert_eq!((parts.train[0].example.text.as_str(), &parts.train[0].kind), ("hej", &None));
        assert_eq!(parts.dev[0].example.spans, [Span { bytes: 5..9, label: "PER".into() }]);
        assert_eq!(parts.dev[0].kind.as_deref(), Some("callback"));
        assert!(!parts.dev[0].example.knows("LOC"));
        for faulty in ["2", "0 0-9:PER", "0 0:PER", "part other\n0"] {
            assert!(parse(faulty, &texts).is_err(), "{faulty}");
        }
    }
}
