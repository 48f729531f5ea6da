//! Reads files into records, and sets the bad ones aside.

use std::borrow::Cow;
use std::fmt;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::draft::{Draft, Entry};
use super::{
    Column, Format, OffsetUnit, Record, Table, brat, column, conll, doccano, hugging_face, iob, json, jsonl,
    label_studio, plain, prodigy, spacy, table,
};
use crate::{Error, Result};

/// The most bytes that are read at once, over all files.
pub const MOST_BYTES: usize = 256_000_000;
/// The most records that are read at once, bad ones included.
pub const MOST_RECORDS: usize = 1_000_000;
/// The most bytes of one record's text.
pub const LONGEST_TEXT: usize = 4_000_000;

/// A file's name and content.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File<B = Vec<u8>> {
    /// Its name, with or without folders.
    pub name: String,
    /// Its content.
    pub bytes: B,
}

/// What is known of the files. The rest is worked out.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct ImportOptions {
    /// Their format.
    pub format: Option<Format>,
    /// The column or field with the texts, or for tokens the one with their tags.
    pub column: Option<Column>,
    /// The names of tags that a file gives as numbers, in their order.
    pub tags: Option<Vec<String>>,
    /// What their offsets count.
    pub offsets: Option<OffsetUnit>,
    /// Whether a text without even an empty list of spans is a bad record.
    #[serde(skip)]
    pub needs_spans: bool,
}

/// A record that could not be read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Problem {
    /// The name of its file.
    pub file: String,
    /// From 1.
    pub line: usize,
    /// What is wrong with it.
    pub message: String,
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}:{}: {}", self.file, self.line, self.message)
    }
}

/// What some files held.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    /// The format of the last file.
    pub format: Format,
    /// The good records, in order.
    pub records: Vec<Record>,
    /// The bad ones, which were left out.
    pub problems: Vec<Problem>,
    /// The columns or fields of the last file that had a choice of them.
    pub table: Option<Table>,
    /// The unit that was assumed, where a file does not tell and the other unit would give other spans.
    pub assumed_offsets: Option<OffsetUnit>,
    /// Whether a file's tags are numbers, which only [`ImportOptions::tags`] can name.
    pub numbered_tags: bool,
}

/// Reads files. For brat, give each `.txt` with its `.ann`. It fails only if nothing can be read, or past a limit.
pub fn import(files: &[File<impl AsRef<[u8]>>], options: ImportOptions) -> Result<Imported> {
    let names = || match files {
        [file] => file.name.clone(),
        _ => format!("these {} files", files.len()),
    };
    check_size(&names(), files.iter().map(|file| file.bytes.as_ref().len() as u64).sum())?;
    let sources: Vec<Source> = files.iter().map(|file| Source::of(&file.name, file.bytes.as_ref())).collect();
    let imported = Imported {
        format: Format::Brat,
        records: Vec::new(),
        problems: Vec::new(),
        table: None,
        assumed_offsets: None,
        numbered_tags: false,
    };
    let mut reader = Reader { options, imported };
    if reader
        .options
        .format
        .map_or(sources.iter().any(|source| source.ending == "ann"), |format| format == Format::Brat)
    {
        reader.read_brat(&sources)?;
    } else {
        sources.iter().try_for_each(|source| reader.read(source))?;
    }
    match (reader.imported.records.is_empty(), reader.imported.problems.first()) {
        (true, Some(problem)) => Err(Error::BadCorpus(problem.to_string())),
        (true, None) => Err(Error::BadCorpus(format!("there is no text in {}", names()))),
        (false, _) => Ok(reader.imported),
    }
}

/// Refuses files that are too large to read, before they are copied.
pub fn check_size(names: &str, bytes: u64) -> Result<()> {
    if bytes > MOST_BYTES as u64 {
        return Err(Error::TooLarge(format!("{names}: at most {} MB are read at once", MOST_BYTES / 1_000_000)));
    }
    Ok(())
}

/// A file as text.
struct Source<'a> {
    name: &'a str,
    stem: &'a str,
    /// In lower case.
    ending: String,
    text: Cow<'a, str>,
    has_byte_order_mark: bool,
    /// Whether some bytes were no text, and now stand as U+FFFD.
    is_damaged: bool,
}

impl<'a> Source<'a> {
    fn of(name: &'a str, bytes: &'a [u8]) -> Self {
        let (stem, ending) = name.rsplit_once('.').unwrap_or((name, ""));
        let (text, _, is_damaged) = encoding_rs::UTF_8.decode(bytes);
        let has_byte_order_mark = bytes.starts_with("\u{feff}".as_bytes());
        Self { name, stem, ending: ending.to_lowercase(), text, has_byte_order_mark, is_damaged }
    }
}

type Entries<'a> = Box<dyn Iterator<Item = Entry> + 'a>;

fn each_record<'a>(text: &'a str, read: impl Fn(Value) -> Result<Draft, String> + 'a) -> Entries<'a> {
    Box::new(json::values(text).map(move |(line, value)| (line, value.and_then(&read))))
}

struct Reader {
    options: ImportOptions,
    imported: Imported,
}

impl Reader {
    fn read(&mut self, source: &Source) -> Result<()> {
        let text = &*source.text;
        if text.bytes().take(1024).filter(|&byte| byte == 0).count() > 1 {
            return self.keep(source, (1, Err("this is not a text file: unpack it, or save it as UTF-8 text".into())));
        }
        self.imported.format = self.options.format.unwrap_or_else(|| Format::of(&source.ending, text));
        let entries = self.entries(text).map_err(|fault| Error::BadArgument(format!("{}: {fault}", source.name)))?;
        entries.into_iter().try_for_each(|entry| self.keep(source, entry))
    }

    /// It fails where the file has no column or field such as the options name.
    fn entries<'a>(&mut self, text: &'a str) -> Result<Entries<'a>, String> {
        let chosen = self.options.column.as_ref();
        let mut with_text_field = |read: fn(Value) -> Result<Draft, String>| {
            let table = column::text_fields(&json::sample(text), chosen)?;
            let name = table.as_ref().map_or("text", Table::name).to_owned();
            self.imported.table = table;
            Ok::<_, String>(each_record(text, move |record| read(column::with_text_from(record, &name)?)))
        };
        Ok(match self.imported.format {
            Format::Jsonl => with_text_field(jsonl::read)?,
            Format::Doccano => with_text_field(doccano::read)?,
            Format::Prodigy => each_record(text, prodigy::read),
            Format::LabelStudio => each_record(text, label_studio::read),
            Format::HuggingFace => {
                let tagging = hugging_face::Tagging::of(&json::sample(text), chosen, self.options.tags.clone())?;
                self.imported.table = Some(tagging.fields.clone());
                self.imported.numbered_tags |= tagging.is_numbered;
                each_record(text, move |record| tagging.read(record))
            }
            Format::Spacy => Box::new(json::values(text).flat_map(|(line, value)| {
                value.map_or_else(|fault| vec![Err(fault)], spacy::read).into_iter().map(move |draft| (line, draft))
            })),
            Format::Conll if iob::recognises(text) => Box::new(iob::read(text)),
            Format::Conll => match chosen {
                Some(Column::Named(_)) => return Err("CoNLL's columns have no names, so give a number".into()),
                Some(&Column::Place(place)) => Box::new(conll::read(text, Some(place))),
                None => Box::new(conll::read(text, None)),
            },
            Format::Csv => {
                let (table, entries) = table::read(text, chosen)?;
                self.imported.table = Some(table);
                entries
            }
            Format::Lines | Format::Brat => Box::new(plain::read(text, plain::lines(text))),
            Format::Paragraphs => Box::new(plain::read(text, plain::paragraphs(text))),
            Format::Sentences => Box::new(plain::read(text, plain::sentences(text))),
        })
    }

    fn read_brat(&mut self, sources: &[Source]) -> Result<()> {
        let by_name: FxHashMap<_, _> = sources.iter().map(|source| ((source.stem, &*source.ending), source)).collect();
        for source in sources {
            match &*source.ending {
                "txt" => self.read_brat_pair(source, by_name.get(&(source.stem, "ann")).copied())?,
                "ann" if by_name.contains_key(&(source.stem, "txt")) => {}
                "ann" => self.keep(source, (1, Err(format!("its text, {}.txt, is missing", source.stem))))?,
                "conf" => {}
                _ => self.keep(source, (1, Err("brat has only .txt and .ann files".into())))?,
            }
        }
        Ok(())
    }

    fn read_brat_pair(&mut self, text: &Source, spans: Option<&Source>) -> Result<()> {
        let read = |content: &str| brat::read(text.stem, content, spans.map(|spans| &*spans.text));
        let fits = |(_, draft): Entry| draft.is_ok_and(|draft| draft.settle(Some(OffsetUnit::CodePoints)).is_ok());
        // brat counts a byte order mark as a character, but an editor may have added one since.
        let counts_mark = text.has_byte_order_mark && !fits(read(&text.text));
        let entry = if counts_mark { read(&format!("\u{feff}{}", text.text)) } else { read(&text.text) };
        self.keep(spans.filter(|_| !text.is_damaged).unwrap_or(text), entry)
    }

    fn keep(&mut self, source: &Source, (line, draft): Entry) -> Result<()> {
        if self.imported.records.len() + self.imported.problems.len() == MOST_RECORDS {
            return Err(Error::TooLarge(format!("{}: at most {MOST_RECORDS} records are read at once", source.name)));
        }
        let checked = draft.and_then(|draft| self.check(source, draft)).map_err(|message| (None, message));
        match checked.and_then(|draft| draft.settle(self.options.offsets)) {
            Ok((record, assumed)) => {
                self.imported.records.push(record);
                self.imported.assumed_offsets = self.imported.assumed_offsets.or(assumed);
            }
            Err((own_line, message)) => {
                self.imported.problems.push(Problem {
                    file: source.name.into(),
                    line: own_line.unwrap_or(line),
                    message,
                });
            }
        }
        Ok(())
    }

    fn check(&self, source: &Source, draft: Draft) -> Result<Draft, String> {
        let labels = || draft.spans.iter().map(|span| span.label.as_str());
        let texts =
            || draft.record.extra.values().filter_map(Value::as_str).chain(labels()).chain([&*draft.record.text]);
        if source.is_damaged && texts().any(|text| text.contains('\u{fffd}')) {
            Err("this is not UTF-8: save the file as UTF-8".into())
        } else if draft.record.text.len() > LONGEST_TEXT {
            Err(format!("this text is longer than {} MB", LONGEST_TEXT / 1_000_000))
        } else if self.options.needs_spans && draft.is_plain {
            Err("this text is not labelled: give JSONL with \"spans\", or a token and its tag on each line".into())
        } else {
            Ok(draft)
        }
    }
}
