//! `whowhen build`: rebuilds a shipped model, and its card, from its recipe.

mod card;
pub mod detector;
mod public;
mod triage;
mod written;

use std::path::{Path, PathBuf};

use crate::Model;
use crate::format::hash;
use crate::patterns::Patterns;
use crate::tagger::example::Example;
use crate::tagger::lists::WordList;
use crate::train::{Corpus, TrainOptions, Variation};
use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use written::Written;

use crate::cli::files::{self, Output};

/// What the shipped taggers learn. Patterns alone find addresses.
const TAGGER_LABELS: [&str; 7] = ["PER", "LOC", "ORG", "EVENT", "DATE", "TIME", "PHONE"];
const PATTERN_LABELS: [&str; 5] = ["DATE", "TIME", "PHONE", "EMAIL", "URL"];

/// Rebuilds a model, and its card, from a folder with a recipe
#[derive(clap::Args)]
pub struct Arguments {
    /// Folders such as models/en. Each model is written beside its folder
    #[arg(required = true)]
    folders: Vec<PathBuf>,
    /// The folder that holds corpora/ and lists/
    #[arg(long, value_name = "DIR", required_unless_present = "check")]
    data: Option<PathBuf>,
    /// Build nothing, and fail if a model was built from other files than those in its folder
    #[arg(long)]
    check: bool,
    /// Train only the triage classifier of the model that is there, to try a change quickly
    #[arg(long, conflicts_with = "check")]
    triage_only: bool,
}

/// A `recipe.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Recipe {
    lang: String,
    name: String,
    licence: String,
    max_kb: usize,
    /// Who made the public word lists.
    list_credits: String,
    /// What the model is bad at.
    weaknesses: Vec<String>,
    /// The files of words that triage looks for. With none, the model cannot triage.
    #[serde(default)]
    triage_cues: Vec<PathBuf>,
    /// Files of further messages for triage, with a kind and no spans.
    #[serde(default)]
    triage_messages: Vec<PathBuf>,
    /// How the written messages are used.
    messages: Usage,
    #[serde(default)]
    corpus: Vec<public::Source>,
}

impl Recipe {
    fn read(folder: &Path) -> Result<Self> {
        let path = folder.join("recipe.toml");
        toml::from_str(&files::read_text(&path)?).with_context(|| path.display().to_string())
    }

    /// The files of its folder that hold messages, or their labels.
    fn message_files(&self, folder: &Path) -> Result<Vec<PathBuf>> {
        let mut paths = files::files_in(&folder.join("messages"), "txt")?;
        paths.extend(self.corpus.iter().flat_map(|source| source.own_files()).map(|name| folder.join(name)));
        Ok(paths)
    }
}

/// How much a corpus counts, and how it is varied.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
struct Usage {
    visits: f32,
    variation: Variation,
}

impl Usage {
    fn of(self, examples: Vec<Example>) -> Corpus {
        Corpus { examples, variation: self.variation, visits: self.visits }
    }
}

/// The labelled texts that a recipe names.
#[derive(Default)]
struct Material {
    /// The written messages that are trained on, and those of each public corpus.
    training: Vec<Vec<Written>>,
    dev: Vec<Written>,
    held_out: Vec<Written>,
    /// Messages with a kind and no spans, which only triage learns from.
    kinds_only: Vec<Written>,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    for folder in &arguments.folders {
        let recipe = Recipe::read(folder)?;
        let model_path = folder.with_file_name(format!("{}.model", recipe.lang));
        let patterns = Patterns::compile(&recipe.lang, Some(&files::read_text(&folder.join("patterns.txt"))?), &[])?;
        let inputs = hash_inputs(folder, &recipe, &patterns)?;
        match arguments.data.as_deref().filter(|_| !arguments.check) {
            Some(data) => {
                let material = read_material(&recipe, folder, data)?;
                let mut model = if arguments.triage_only {
                    files::read_model(&model_path)?
                } else {
                    Model { inputs, ..train_tagger(&recipe, folder, data, patterns, &material)? }
                };
                if let Some(triage) = triage::train(&recipe, folder, &material, &model)? {
                    model.later_sections.put(&triage);
                }
                write(&recipe, folder, &material, &model, &model_path)?;
            }
            None => ensure!(
                files::read_model(&model_path)?.inputs == inputs,
                "{} was built from other files than those in {}; build it again",
                model_path.display(),
                folder.display()
            ),
        }
    }
    Ok(())
}

fn examples(messages: &[Written]) -> Vec<Example> {
    messages.iter().map(|message| message.example.clone()).collect()
}

fn train_tagger(recipe: &Recipe, folder: &Path, data: &Path, patterns: Patterns, material: &Material) -> Result<Model> {
    let usages = [recipe.messages].into_iter().chain(recipe.corpus.iter().map(|source| source.usage));
    let corpora: Vec<Corpus> =
        usages.zip(&material.training).map(|(usage, messages)| usage.of(examples(messages))).collect();
    let lists: Vec<WordList> =
        [files::read_lists(&folder.join("lists"))?, files::read_lists(&data.join("lists").join(&recipe.lang))?]
            .concat();
    let options = TrainOptions {
        labels: Some(TAGGER_LABELS.map(String::from).into()),
        pattern_labels: Some(PATTERN_LABELS.map(String::from).into()),
        patterns: Some(patterns),
        lists,
        // The hash of the inputs takes a few bytes too, and triage some more.
        most_bytes: Some((recipe.max_kb * 1000).saturating_sub(16 + crate::triage::learn::MOST_BYTES)),
        ..TrainOptions::new(&recipe.lang)
    };
    crate::cli::train::with_progress(&corpora, &examples(&material.dev), &options)
}

fn write(recipe: &Recipe, folder: &Path, material: &Material, model: &Model, model_path: &Path) -> Result<()> {
    Output::new(model_path)?.write(&model.to_bytes())?;
    Output::new(&folder.join("README.md"))?.write(card::write(recipe, material, model)?.as_bytes())?;
    let f1 = crate::train::evaluate(model.clone(), &examples(&material.dev))?.exact().f1();
    eprintln!("wrote {} and its card; F1 on the dev data: {:.1}", model_path.display(), 100.0 * f1);
    triage::scores(&material.dev, model)?.inspect(|scores| eprintln!("and of its triage: {scores}"));
    Ok(())
}

fn read_material(recipe: &Recipe, folder: &Path, data: &Path) -> Result<Material> {
    let mut material = Material { training: vec![Vec::new()], ..Material::default() };
    for path in files::files_in(&folder.join("messages"), "txt")? {
        let part = match path.file_stem().and_then(|stem| stem.to_str()) {
            Some(stem) if stem.starts_with("dev") => &mut material.dev,
            Some(stem) if stem.starts_with("held-out") => &mut material.held_out,
            _ => &mut material.training[0],
        };
        part.extend(written::read(&path)?);
    }
    for source in &recipe.corpus {
        source.read(&data.join("corpora"), folder, &mut material)?;
    }
    for name in &recipe.triage_messages {
        material.kinds_only.extend(written::read(&folder.join(name))?);
    }
    Ok(material)
}

/// The hash of all that the project itself gives a model: its recipe, patterns, messages, labels and lists.
fn hash_inputs(folder: &Path, recipe: &Recipe, patterns: &Patterns) -> Result<u64> {
    let mut paths = vec![folder.join("recipe.toml")];
    paths.extend(recipe.message_files(folder)?);
    paths.extend(recipe.triage_cues.iter().chain(&recipe.triage_messages).map(|name| folder.join(name)));
    paths.extend(files::files_in(&folder.join("lists"), "txt")?);
    hash_files(hash::bytes(&postcard::to_allocvec(patterns)?), &paths)
}

fn hash_files(start: u64, paths: &[PathBuf]) -> Result<u64> {
    // Line by line, so that a checkout with other line endings has the same hash.
    paths.iter().try_fold(start, |all, path| {
        Ok(files::read_text(path)?.lines().fold(all, |all, line| hash::join(all, hash::bytes(line.as_bytes()))))
    })
}
