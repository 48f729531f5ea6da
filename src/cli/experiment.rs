//! `whowhen experiment`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::papers::{self, Experiment, Setup};
use crate::tagger::example::Example;
use anyhow::{Result, ensure};

use crate::cli::files::{self, Output};

/// Compares the systems of a paper on a corpus, and writes a report as HTML and as JSON
#[derive(clap::Args)]
pub struct Arguments {
    /// What to compare
    #[arg(value_enum, ignore_case = true)]
    experiment: Experiment,
    /// Labelled text: JSONL, or CoNLL columns
    #[arg(required = true)]
    corpus: Vec<PathBuf>,
    /// The language: it decides the units and the patterns
    #[arg(long, value_parser = |lang: &str| Ok::<_, String>(lang.to_lowercase()))]
    lang: String,
    /// Where to write the report, such as report.html. Its figures go beside it, in report.json
    #[arg(long)]
    out: PathBuf,
    /// Text to test on in place of five-fold cross-validation; for seon and seon-full, beside it
    #[arg(long)]
    test: Option<PathBuf>,
    /// Held-out text, for the systems that are tuned as `train` tunes them
    #[arg(long)]
    dev: Option<PathBuf>,
    /// A folder of word lists, as `DIR/<lang>/<LABEL>-<name>.txt`
    #[arg(long, value_name = "DIR")]
    lists: Option<PathBuf>,
    /// A CoNLL-U file to train a part-of-speech tagger on, for ek and buco. May be repeated
    #[arg(long, value_name = "FILE")]
    treebank: Vec<PathBuf>,
    /// Keep only these labels, such as PER,LOC
    #[arg(long, value_delimiter = ',')]
    labels: Vec<String>,
    /// Use only this many of the corpus's texts, drawn at random
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let Arguments { corpus, lang, out, labels, .. } = arguments;
    let figures = out.with_extension("json");
    let names_figures = out.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"));
    ensure!(!names_figures, "--out names the web page, such as report.html; the JSON is written beside it");
    for output in [out, &figures] {
        files::protect(output, corpus.iter().chain(&arguments.test).chain(&arguments.dev).chain(&arguments.treebank))?;
        Output::new(output)?;
    }
    let mut examples = read(corpus, labels)?;
    let is_used = |label: &String| examples.iter().flat_map(|example| &example.spans).any(|span| span.label == *label);
    if let Some(unused) = labels.iter().find(|label| !is_used(label)) {
        anyhow::bail!("--labels names {unused}, and the corpus has no such entity");
    }
    fastrand::Rng::with_seed(1).shuffle(&mut examples);
    examples.truncate(arguments.limit.unwrap_or(usize::MAX));
    let mut treebank = Vec::new();
    for path in &arguments.treebank {
        treebank.extend(papers::read_treebank(&path.display().to_string(), &files::read_text(path)?)?);
    }
    let report = arguments.experiment.run(&Setup {
        name: corpus.iter().map(|path| short_name(path)).collect::<Vec<_>>().join(", "),
        lang: lang.clone(),
        patterns: crate::entities::compile(lang, None, &[])?,
        examples,
        test: read(arguments.test.as_slice(), labels)?,
        dev: read(arguments.dev.as_slice(), labels)?,
        lists: files::read_language_lists(arguments.lists.as_deref(), lang)?,
        treebank,
        on_step: &|step| eprintln!("training: {step}"),
    })?;
    Output::new(out)?.write(report.html().as_bytes())?;
    Output::new(&figures)?.write(format!("{:#}\n", report.json()).as_bytes())?;
    eprintln!("wrote {} and {}", out.display(), figures.display());
    Ok(write!(io::stdout(), "{report}")?)
}

/// The examples of some files, with only the spans of `labels` if there are any.
fn read(paths: &[PathBuf], labels: &[String]) -> Result<Vec<Example>> {
    let mut examples = paths.iter().map(|path| files::read_examples(path)).collect::<Result<Vec<_>>>()?.concat();
    for example in &mut examples {
        example.spans.retain(|span| labels.is_empty() || labels.contains(&span.label));
    }
    Ok(examples)
}

/// A file and its folder: a report is passed on, and the rest of the path is nobody's business.
fn short_name(path: &Path) -> String {
    PathBuf::from_iter(path.iter().skip(path.iter().count().saturating_sub(2))).display().to_string()
}
