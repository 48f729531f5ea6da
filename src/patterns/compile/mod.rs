//! Compiles pattern files, and the user's own regular expressions, into tables.

mod automaton;
mod expressions;
mod rule_syntax;
mod rules;
mod source;
mod user;

use super::{Patterns, Phrases};
use crate::{Error, Result};
use source::Source;

/// A cause, in words. Whoever knows the file and the line adds them.
pub type Refusal<T> = std::result::Result<T, String>;

/// The files that ship, by the names that `include` knows them by.
const FILES: &[(&str, &str)] = crate::shipped::PATTERN_FILES;

fn shipped(name: &str) -> Option<&'static str> {
    FILES.iter().find(|(known, _)| *known == name).map(|(_, text)| *text)
}

/// What pattern files may say, which is for those who read their matches to decide.
pub struct Schema {
    /// The labels that rules can give, each winning over those before it.
    pub labels: Vec<&'static str>,
    /// Whether there is a field with this name.
    pub has_field: fn(&str) -> bool,
    /// Reads a value of a field, or of `region`, that is not written as a number.
    pub read: fn(field: &str, value: &str) -> Refusal<Literal>,
}

/// The value of a field.
pub enum Literal {
    Number(i16),
    Text(String),
}

impl Patterns {
    /// Compiles a language's patterns.
    ///
    /// `text` is that of a pattern file, and replaces the shipped one. A language with neither gets what needs no words.
    pub fn compile_with(schema: &Schema, lang: &str, text: Option<&str>) -> Result<Self> {
        compile(schema, lang, text.or_else(|| shipped(lang)).unwrap_or_default()).map_err(Error::BadPattern)
    }

    /// These patterns, with other `(label, regular expression)` pairs as the user's own.
    pub fn with_custom(self, custom: &[(&str, &str)]) -> Result<Self> {
        Ok(Self { user: user::compile(custom).map_err(Error::BadPattern)?, ..self })
    }

    /// Why a regular expression cannot be a user's pattern, if it cannot.
    pub fn fault_of(regex: &str) -> Option<String> {
        user::expressions(regex, 0, 1).err()
    }
}

impl Phrases {
    /// Compiles the `[cues]` of some files, each a name and a text. `kinds` names the first kinds, with spaces between.
    pub fn compile(files: &[(String, String)], kinds: &str) -> Result<Self> {
        let cues = Source::read_cues(files, kinds).and_then(|cues| expressions::compile(&cues));
        cues.map(Self).map_err(Error::BadPattern)
    }
}

fn compile(schema: &Schema, lang: &str, text: &str) -> Refusal<Patterns> {
    let mut source = Source::read(schema, lang, text)?;
    let grammar = rules::compile(&mut source)?;
    let mut kinds = vec![String::new(); source.kinds.len() + 1];
    for (name, &kind) in source.kinds.iter().filter(|(name, _)| !name.starts_with('"')) {
        kinds[usize::from(kind)].clone_from(name);
    }
    Ok(Patterns {
        words: expressions::compile(&source.words)?,
        cues: expressions::compile(&source.cues)?,
        endings: expressions::compile(&source.endings)?,
        user: Default::default(),
        grammar,
        labels: schema.labels.iter().map(|&label| label.into()).collect(),
        kinds,
        fields: source.fields,
        texts: source.texts,
        home_region: source.region,
        verb_last: source.verb_last,
    })
}

/// The index of a value in a list, to which it is added if it is new.
fn intern<T: PartialEq>(list: &mut Vec<T>, value: T) -> usize {
    list.iter().position(|known| *known == value).unwrap_or_else(|| {
        list.push(value);
        list.len() - 1
    })
}
