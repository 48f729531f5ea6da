//! Writes records in a format.

use super::{File, Format, Record, brat, conll, doccano, json, jsonl, label_studio, prodigy, spacy};
use crate::text::Segmentation;
use crate::{Error, Result};

/// One file, or for brat two for each confirmed record. `segmentation` decides the tokens of the formats that have them.
pub fn export(records: &[Record], format: Format, segmentation: Segmentation) -> Result<Vec<File>> {
    let each = records.iter();
    let (name, text) = match format {
        Format::Jsonl => ("corpus.jsonl", json::lines(each.map(jsonl::write))),
        Format::Conll if !records.is_empty() && !records.iter().any(|record| record.confirmed) => {
            return Err(Error::BadArgument("CoNLL holds only confirmed records, and none of these is".into()));
        }
        Format::Conll => ("corpus.conll", conll::write(records, segmentation)),
        Format::Doccano => ("doccano.jsonl", json::lines(each.map(doccano::write))),
        Format::LabelStudio => ("label-studio.json", json::list(each.map(label_studio::write))),
        Format::Prodigy => ("prodigy.jsonl", json::lines(each.map(|record| prodigy::write(record, segmentation)))),
        Format::Spacy => ("spacy.json", json::list(each.map(spacy::write))),
        Format::Brat => return Ok(brat::write(records)),
        Format::HuggingFace => return Err(Error::BadArgument("Hugging Face's format is read but not written".into())),
        Format::Csv | Format::Lines | Format::Paragraphs | Format::Sentences => {
            return Err(Error::BadArgument(
                "tables and plain text hold no spans, so they are read but not written".into(),
            ));
        }
    };
    Ok(vec![File { name: name.into(), bytes: text.into_bytes() }])
}
