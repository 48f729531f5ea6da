//! Compiles pattern files, and the user's own regular expressions, into tables.

mod automaton;
mod expressions;
mod plans;
mod rule_syntax;
mod rules;
mod source;

use super::lexicon::{Lexicon, Sense};
use super::{Patterns, Phrases};
use crate::{Error, Result};
use expressions::Expression;
use source::Source;

/// A cause, in words. Whoever knows the file and the line adds them.
type Refusal<T> = std::result::Result<T, String>;

/// The files that ship, by the names that `include` knows them by.
const FILES: &[(&str, &str)] = &[
    ("grammar", include_str!("../../../models/patterns/grammar.txt")),
    ("almanac", include_str!("../../../models/patterns/almanac.txt")),
    ("english", include_str!("../../../models/patterns/english.txt")),
    ("en", include_str!("../../../models/en/patterns.txt")),
    ("ko", include_str!("../../../models/ko/patterns.txt")),
    ("sv", include_str!("../../../models/sv/patterns.txt")),
    ("fil", include_str!("../../../models/fil/patterns.txt")),
    ("hi-en", include_str!("../../../models/hi-en/patterns.txt")),
];

fn shipped(name: &str) -> Option<&'static str> {
    FILES.iter().find(|(known, _)| *known == name).map(|(_, text)| *text)
}

impl Patterns {
    /// Compiles a language's patterns, with the user's own `(label, regular expression)` pairs.
    ///
    /// `source` is the text of a pattern file, and replaces the shipped one. A language with neither gets what needs
    /// no words: dates and times in digits, phone numbers and addresses.
    pub fn compile(lang: &str, source: Option<&str>, custom: &[(&str, &str)]) -> Result<Self> {
        compile(lang, source.or_else(|| shipped(lang)).unwrap_or_default())
            .map_err(Error::BadPattern)?
            .with_custom(custom)
    }

    /// These patterns, with other `(label, regular expression)` pairs as the user's own.
    pub fn with_custom(self, custom: &[(&str, &str)]) -> Result<Self> {
        let (custom, custom_labels) = compile_custom(custom).map_err(Error::BadPattern)?;
        Ok(Self { custom, custom_labels, ..self })
    }

    /// Why a regular expression cannot be a user's pattern, if it cannot.
    pub fn fault_of(regex: &str) -> Option<String> {
        Expression::of_user(regex, Sense { kind: 0, number: 0, fields: Vec::new() }).err()
    }
}

impl Phrases {
    /// Compiles the `[cues]` of some files, each a name and a text. `kinds` names the first kinds, with spaces between.
    pub fn compile(files: &[(String, String)], kinds: &str) -> Result<Self> {
        let cues = Source::read_cues(files, kinds).and_then(|cues| expressions::compile(&cues));
        cues.map(Self).map_err(Error::BadPattern)
    }
}

fn compile(lang: &str, text: &str) -> Refusal<Patterns> {
    let mut source = Source::read(lang, text)?;
    let grammar = rules::compile(&mut source)?;
    Ok(Patterns {
        words: expressions::compile(&source.words)?,
        cues: expressions::compile(&source.cues)?,
        endings: expressions::compile(&source.endings)?,
        custom: Lexicon::default(),
        custom_labels: Vec::new(),
        grammar,
        almanac: source.almanac.into_iter().map(|(_, days)| days).collect(),
        plans: plans::shipped(),
        home_region: source.region,
        verb_last: source.verb_last,
    })
}

fn compile_custom(custom: &[(&str, &str)]) -> Refusal<(Lexicon, Vec<String>)> {
    let mut custom_labels: Vec<String> = Vec::new();
    let mut expressions = Vec::new();
    for &(label, regex) in custom {
        let kind = u8::try_from(intern(&mut custom_labels, label.into()))
            .map_err(|_| "patterns can have at most 256 labels")?;
        let sense = Sense { kind, number: 0, fields: Vec::new() };
        expressions.push(
            Expression::of_user(regex, sense).map_err(|cause| format!("the pattern for {label}, {regex}: {cause}"))?,
        );
    }
    Ok((expressions::compile(&expressions)?, custom_labels))
}

/// The index of a value in a list, to which it is added if it is new.
fn intern<T: PartialEq>(list: &mut Vec<T>, value: T) -> usize {
    list.iter().position(|known| *known == value).unwrap_or_else(|| {
        list.push(value);
        list.len() - 1
    })
}
