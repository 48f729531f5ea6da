//! Reads and writes labelled text in the formats that people have it in.

mod brat;
mod column;
mod conll;
mod doccano;
mod draft;
mod export;
mod format;
mod hugging_face;
mod import;
mod iob;
mod json;
mod jsonl;
mod label_studio;
mod plain;
mod prodigy;
mod record;
mod spacy;
mod table;
mod tokens;

pub use column::{Column, Table};
pub use draft::OffsetUnit;
pub use export::export;
pub use format::Format;
pub use import::{File, ImportOptions, Imported, LONGEST_TEXT, MOST_BYTES, MOST_RECORDS, Problem, check_size, import};
pub use plain::sentences;
pub use record::{Annotation, Extra, Record};

use crate::tagger::example::Example;
use crate::{Error, Result};

/// The confirmed records of a file, in whatever format. The error names the line of the first bad record.
pub fn read_confirmed(name: &str, bytes: &[u8]) -> Result<Vec<Record>> {
    let options = ImportOptions { needs_spans: true, ..ImportOptions::default() };
    let Imported { mut records, problems, .. } = import(&[File { name: name.into(), bytes }], options)?;
    records.retain(|record| record.confirmed);
    match problems.first() {
        Some(problem) => Err(Error::BadCorpus(problem.to_string())),
        None if records.is_empty() => Err(Error::BadCorpus(format!("{name}: none of its records is confirmed"))),
        None => Ok(records),
    }
}

/// As [`read_confirmed`], without the optional spans and the other fields.
pub fn read_examples(name: &str, bytes: &[u8]) -> Result<Vec<Example>> {
    Ok(read_confirmed(name, bytes)?.into_iter().map(|record| record.into_example().0).collect())
}

#[cfg(test)]
mod tests;
