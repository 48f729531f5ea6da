//! `whowhen show`.

use std::collections::BTreeSet;
use std::io::{BufWriter, Write};
use std::path::PathBuf;

use crate::pipeline::{Analysis, Pipeline, Stage};
use crate::train::corpus;
use anstream::AutoStream;
use anstyle::{Ansi256Color, AnsiColor, Style};
use anyhow::Result;

use crate::cli::files;
use crate::cli::models::ModelChoice;
use crate::cli::rules::{self, printable};

/// Prints a document sentence by sentence, with its entities in colour and the rules that applied
#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    model: ModelChoice,
    /// A plain text file
    file: PathBuf,
    /// When to use colour
    #[arg(long, alias = "colour", value_enum, default_value_t)]
    color: clap::ColorChoice,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let (pipeline, document) = (Pipeline::new(arguments.model.model()?)?, files::read_text(&arguments.file)?);
    let choice = match arguments.color {
        clap::ColorChoice::Auto => AutoStream::choice(&std::io::stdout()),
        clap::ColorChoice::Always => anstream::ColorChoice::Always,
        clap::ColorChoice::Never => anstream::ColorChoice::Never,
    };
    let (mut out, mut analysis) =
        (BufWriter::new(AutoStream::new(std::io::stdout().lock(), choice)), Analysis::default());
    let (faint, names) = (Style::new().dimmed(), pipeline.model().label_names());
    for sentence in corpus::sentences(&document).map(|bytes| &document[bytes]) {
        pipeline.run(sentence, &mut analysis)?;
        let mut end = 0;
        for found in &analysis.found {
            let (bytes, label) = (analysis.units.bytes(found.units.clone()), &names[usize::from(found.label)]);
            let [before, entity, name] = [&sentence[end..bytes.start], &sentence[bytes.clone()], label].map(printable);
            let style = style(label);
            write!(out, "{before}{style}[{entity} {name}]{style:#}")?;
            end = bytes.end;
        }
        writeln!(out, "{}", printable(&sentence[end..]))?;
        let stories = pipeline.explain(&mut analysis).into_iter().filter(|story| story.winner == Stage::Rule);
        for rule in stories.filter_map(|story| Some(story.correction?.rule)).collect::<BTreeSet<_>>() {
            writeln!(out, "    {faint}{}{faint:#}", rules::line(pipeline.model(), rule))?;
        }
    }
    Ok(out.flush()?)
}

/// The colours of Buco et al.
fn style(label: &str) -> Style {
    let style = match label {
        "PER" | "PERSON" => AnsiColor::Red.on_default(),
        "ORG" | "ORGANIZATION" => AnsiColor::Green.on_default(),
        "LOC" | "LOCATION" => AnsiColor::Blue.on_default(),
        "DATE" | "TIME" => Ansi256Color(208).on_default(),
        "EVENT" => AnsiColor::Yellow.on_default(),
        "MISC" => AnsiColor::Magenta.on_default(),
        _ => AnsiColor::Cyan.on_default(),
    };
    style.bold()
}
