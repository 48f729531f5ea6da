//! Reads and writes labelled text in the formats that people have it in.

mod conll;
mod draft;
mod json;
mod jsonl;
mod record;
mod tokens;

pub use draft::OffsetUnit;
pub use record::{Annotation, Extra, Record};

use crate::example::Example;
use crate::{Error, Result};

/// The labelled examples of a file, in whatever format. The error names the line of the first bad record.
pub fn read_examples(name: &str, bytes: &[u8]) -> Result<Vec<Example>> {
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(bytes);
    let entries: Vec<draft::Entry> = if text.trim_start().starts_with('{') || !conll::recognises(&text) {
        json::values(&text).map(|(line, value)| (line, value.and_then(jsonl::read))).collect()
    } else {
        conll::read(&text, None).collect()
    };
    let settle = |draft: draft::Draft| match is_damaged && draft.record.text.contains('\u{fffd}') {
        true => Err("this is not UTF-8 text".to_owned()),
        false => Ok(draft.settle(None)?.0.into_example().0),
    };
    let example = |(line, draft): draft::Entry| {
        draft.and_then(settle).map_err(|fault| Error::BadCorpus(format!("{name}:{line}: {fault}")))
    };
    entries.into_iter().map(example).collect()
}
