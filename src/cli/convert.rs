//! `whowhen convert`.

use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use crate::text::Segmentation;
use crate::train::corpus::{self, Column, File, Format, ImportOptions, MOST_BYTES, OffsetUnit, Table};
use anyhow::{Context, Result, ensure};

use crate::cli::files::{self, Output};

/// Converts labelled text from one tool's format to another's
#[derive(clap::Args)]
pub struct Arguments {
    /// Files, or for brat a folder; - is standard input
    #[arg(default_value = "-")]
    inputs: Vec<PathBuf>,
    /// The format to read [default: worked out from the content]
    #[arg(long, ignore_case = true)]
    from: Option<Format>,
    /// The format to write
    #[arg(long, ignore_case = true, default_value = "jsonl")]
    to: Format,
    /// The file to write, or for brat a new or empty folder [default: standard output]
    #[arg(long, short, required_if_eq("to", "brat"))]
    out: Option<PathBuf>,
    /// The language: it decides the tokens of CoNLL and Prodigy
    #[arg(long, default_value = "en")]
    lang: String,
    /// The column or field with the texts, or for tokens with their tags: its name, or its place from 1 [default: the likeliest]
    #[arg(long, value_name = "NAME", value_parser = column)]
    column: Option<Column>,
    /// The names of tags that a file gives as numbers, in their order: O,B-PER,I-PER
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    tags: Option<Vec<String>>,
    /// What the input's offsets count [default: what its format uses]
    #[arg(long, value_name = "UNIT")]
    offsets: Option<OffsetUnit>,
}

fn column(typed: &str) -> Result<Column> {
    let Ok(place) = typed.parse::<usize>() else { return Ok(Column::Named(typed.into())) };
    Ok(Column::Place(place.checked_sub(1).context("columns count from 1")?))
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let Arguments { from, to, out, offsets, column, tags, .. } = arguments;
    let paths = with_brat_partners(&arguments.inputs)?;
    if let Some(out) = out.as_ref().and_then(|out| out.canonicalize().ok()) {
        let is_input = paths.iter().any(|path| path.canonicalize().is_ok_and(|path| path == out));
        ensure!(!is_input, "--out {} would replace an input", out.display());
    }
    let options = ImportOptions {
        format: *from,
        column: column.clone(),
        tags: tags.clone(),
        offsets: *offsets,
        needs_spans: false,
    };
    let imported = corpus::import(&read(&paths)?, options)?;
    let written = corpus::export(&imported.records, *to, Segmentation::of_language(&arguments.lang.to_lowercase()))?;
    match out {
        Some(folder) if *to == Format::Brat => write_folder(folder, &written)?,
        Some(path) => Output::new(path)?.write(&written[0].bytes)?,
        None => io::stdout().write_all(&written[0].bytes)?,
    }

    let is_guess = |table: &&Table| column.is_none() && (imported.format == Format::Csv || table.name() != "text");
    if let Some(table) = imported.table.as_ref().filter(is_guess) {
        let content = if imported.format == Format::HuggingFace { "tags" } else { "texts" };
        eprintln!("read the {content} under \"{}\"; --column chooses another column", table.name());
    }
    if imported.numbered_tags && tags.is_none() {
        eprintln!("the tags are numbers, so the labels are named after them; --tags gives their names");
    }
    if imported.assumed_offsets.is_some() {
        eprintln!("took the offsets for UTF-16 units; if a script wrote them, give --offsets code-points");
    }
    let unconfirmed = imported.records.iter().filter(|record| !record.confirmed).count();
    match to {
        _ if unconfirmed == 0 => {}
        Format::Conll => eprintln!("left out {unconfirmed} of the records, since nobody has checked them"),
        Format::Brat | Format::Spacy => {
            eprintln!("wrote only the text of {unconfirmed} of the records, since nobody has checked them");
        }
        _ => {}
    }
    imported.problems.iter().for_each(|problem| eprintln!("{problem}"));
    let (kept, lost) = (imported.records.len(), imported.problems.len());
    ensure!(lost == 0, "left out {lost} of {} records, and wrote the rest", kept + lost);
    Ok(())
}

/// The inputs, with a folder's brat files in place of it, and each `.txt` or `.ann` with the other.
fn with_brat_partners(inputs: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for input in inputs {
        let pair = ["txt", "ann"].map(|extension| input.with_extension(extension));
        if input.is_dir() {
            paths.extend([files::files_in(input, "txt")?, files::files_in(input, "ann")?].concat());
        } else if pair.contains(input) && pair.iter().all(|path| path.is_file()) {
            paths.extend(pair);
        } else {
            paths.push(input.clone());
        }
    }
    let mut seen = std::collections::HashSet::new();
    paths.retain(|path| seen.insert(path.clone()));
    Ok(paths)
}

/// Reads no further than it takes to know that the files are past the limit.
fn read(paths: &[PathBuf]) -> Result<Vec<File>> {
    let mut room = MOST_BYTES as u64 + 1;
    let read = |path: &PathBuf| {
        let mut file = File { name: path.display().to_string(), bytes: Vec::new() };
        let length = if file.name == "-" {
            file.name = "standard input".into();
            io::stdin().take(room).read_to_end(&mut file.bytes)
        } else {
            fs::File::open(path).and_then(|opened| opened.take(room).read_to_end(&mut file.bytes))
        };
        room -= length.with_context(|| format!("cannot read {}", file.name))? as u64;
        Ok(file)
    };
    paths.iter().map(read).collect()
}

fn write_folder(folder: &Path, written: &[File]) -> Result<()> {
    let context = || format!("cannot write to the folder {}", folder.display());
    fs::create_dir_all(folder).with_context(context)?;
    ensure!(fs::read_dir(folder).with_context(context)?.next().is_none(), "{}: it is not empty", context());
    written.iter().try_for_each(|file| fs::write(folder.join(&file.name), &file.bytes).with_context(context))
}
