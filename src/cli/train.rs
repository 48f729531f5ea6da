//! `whowhen train`.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};

use crate::Model;
use crate::rules::{Decision, RuleOptions};
use crate::tagger::example::Example;
use crate::tagger::tags::Scheme;
use crate::train::descent::Margin;
use crate::train::{self, Corpus, Learner, TrainOptions};
use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};

use crate::cli::files::{self, Output};

/// Trains a model on labelled text
#[derive(clap::Args)]
pub struct Arguments {
    /// Labelled text: JSONL, or CoNLL columns
    #[arg(required = true)]
    train: Vec<PathBuf>,
    /// The language: it decides the units and the patterns
    #[arg(long, required_unless_present = "base", value_parser = |lang: &str| Ok::<_, String>(lang.to_lowercase()))]
    lang: Option<String>,
    /// A model to go on from: a shipped one's language, such as en, or a file. It keeps all that the new text leaves alone
    #[arg(long, value_name = "MODEL", conflicts_with_all = ["learner", "scheme", "max_kb", "lists"])]
    base: Option<PathBuf>,
    /// Where to write the model
    #[arg(long)]
    out: PathBuf,
    /// Held-out text, to tune on and to report the score of
    #[arg(long)]
    dev: Option<PathBuf>,
    /// How the tagger is learned
    #[arg(long, value_enum, default_value_t)]
    learner: Learner,
    /// How entities are tagged
    #[arg(long, value_enum)]
    scheme: Option<Scheme>,
    /// Learn no correction rules
    #[arg(long)]
    no_rules: bool,
    /// When a rule overrules the tagger
    #[arg(long, value_enum, default_value = "threshold")]
    decision: Decision,
    /// The most kilobytes that the model's file may have
    #[arg(long, value_name = "N")]
    max_kb: Option<u32>,
    /// A folder of word lists, as `DIR/<lang>/<LABEL>-<name>.txt`
    #[arg(long, value_name = "DIR")]
    lists: Option<PathBuf>,
    /// A pattern file, in place of the one that ships for the language
    #[arg(long, value_name = "FILE")]
    patterns: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let out = &arguments.out;
    files::protect(out, arguments.train.iter().chain(&arguments.dev).chain(&arguments.base))?;
    let base = arguments.base.as_deref().map(read_base).transpose()?;
    let lang = &language(arguments.lang.as_deref(), base.as_ref())?;
    if base.is_none() && arguments.patterns.is_none() && !Model::LANGUAGES.contains(&lang.as_str()) {
        let shipped = Model::LANGUAGES.join(", ");
        eprintln!(
            "patterns ship for {shipped}, and not for {lang}: without --patterns, only dates in digits get values"
        );
    }
    let mut examples = Vec::new();
    for path in &arguments.train {
        examples.extend(files::read_examples(path)?);
    }
    let dev = arguments.dev.as_deref().map(files::read_examples).transpose()?.unwrap_or_default();
    let patterns = arguments.patterns.as_deref().map(files::read_text).transpose()?;
    let defaults = match base {
        Some(base) => TrainOptions::from_base(base),
        None => TrainOptions { margin: Margin::for_corpus(lang), ..TrainOptions::new(lang) },
    };
    let options = TrainOptions {
        learner: arguments.learner,
        scheme: arguments.scheme.unwrap_or(defaults.scheme),
        lists: files::read_language_lists(arguments.lists.as_deref(), lang)?,
        patterns: patterns.map(|source| crate::entities::compile(lang, Some(&source), &[])).transpose()?,
        rules: (!arguments.no_rules).then(|| RuleOptions { decision: arguments.decision, ..RuleOptions::default() }),
        most_bytes: arguments.max_kb.map(|kilobytes| kilobytes as usize * 1000),
        ..defaults
    };
    // A draft is made now to fail early, and made again later so that an interrupted run leaves none behind.
    Output::new(out)?;
    let model = with_progress(&[Corpus::new(examples, lang)], &dev, &options)?;
    let bytes = model.to_bytes();
    Output::new(out)?.write(&bytes)?;
    let (labels, rules) = (model.label_names().join(" "), model.rules.len());
    eprintln!("wrote {}: {} kB, {rules} rules, labels {labels}", out.display(), bytes.len().div_ceil(1000));
    if !dev.is_empty() {
        eprintln!("F1 on the dev data: {:.1}", 100.0 * train::evaluate(model, &dev)?.exact().f1());
    }
    Ok(())
}

fn read_base(name: &Path) -> Result<Model> {
    match Model::LANGUAGES.into_iter().find(|lang| name.as_os_str().eq_ignore_ascii_case(lang)) {
        Some(lang) => Ok(Model::shipped(lang)?),
        None => files::read_model(name),
    }
}

fn language(given: Option<&str>, base: Option<&Model>) -> Result<String> {
    let lang = base.map(|base| base.lang.as_str()).or(given).context("give --lang or --base")?;
    if let Some(given) = given {
        ensure!(given == lang, "--lang is {given}, but the base model is for {lang}; leave --lang out");
    }
    if base.is_none() {
        crate::train::check_language(lang)?;
    }
    Ok(lang.into())
}

/// Trains with a progress bar, or in a log with a line for each quarter.
pub fn with_progress(corpora: &[Corpus], dev: &[Example], options: &TrainOptions) -> Result<Model> {
    eprintln!("training on {} texts", corpora.iter().map(|corpus| corpus.examples.len()).sum::<usize>());
    let bar = ProgressBar::new(1000).with_style(ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left")?);
    let quarters = AtomicU64::new(0);
    let model = train::train(corpora, dev, options, &|done| {
        bar.set_position((done * 1000.0) as u64);
        let quarter = (done * 4.0) as u64;
        if quarters.fetch_max(quarter, Ordering::Relaxed) < quarter && !std::io::stderr().is_terminal() {
            eprintln!("{}%", quarter * 25);
        }
    });
    bar.finish_and_clear();
    Ok(model?)
}
