//! `whowhen build`: rebuilds a shipped model, and its card, from its recipe.

mod card;
pub mod detector;
mod labels;
mod lists;
mod probe;
mod public;
pub mod sets;
mod triage;
mod written;

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use crate::Model;
use crate::format::{MODEL, hash};
use crate::patterns::Patterns;
use crate::profile::{CueFile, Cues};
use crate::rules::RuleOptions;
use crate::tagger::example::Example;
use crate::text::Segmentation;
use crate::train::descent::Margin;
use crate::train::{Corpus, TrainOptions, Variation};
use anyhow::{Context, Result, ensure};
use probe::Digest;
use serde::Deserialize;
use sets::{Origin, Sets};
use written::Written;

use crate::cli::files::{self, Output};

/// What the shipped taggers learn. Patterns alone find the other labels.
const TAGGER_LABELS: [&str; 7] = ["PER", "LOC", "ORG", "EVENT", "DATE", "TIME", "PHONE"];
/// A shipped rule must mend this many more units than it breaks. With fewer, it fits a corpus and not the language.
const LEAST_RULE_GAIN: u32 = 3;

/// Rebuilds a model, and its card, from a folder with a recipe
#[derive(clap::Args)]
pub struct Arguments {
    /// Folders such as models/en. Each model is written beside its folder
    #[arg(required = true)]
    folders: Vec<PathBuf>,
    /// The folder that holds corpora/ and lists/
    #[arg(long, value_name = "DIR", required_unless_present = "check")]
    data: Option<PathBuf>,
    /// Build nothing, and fail if a model was built from other files than those in its folder, or by an engine
    /// that reads texts otherwise
    #[arg(long)]
    check: bool,
    /// Train only the triage of the model that is there, to try a change quickly
    #[arg(long, conflicts_with = "check")]
    triage_only: bool,
}

/// A `recipe.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Recipe {
    lang: String,
    name: String,
    /// The Unicode name of a script that no other language has, by which the detector tells this one.
    script: Option<String>,
    licence: String,
    max_kb: usize,
    /// How many of those the word lists may take.
    list_kb: usize,
    /// The project's own lists, or folders of them, from the recipe's folder.
    lists: Vec<PathBuf>,
    /// Public lists, or folders of them, from the data's `lists`.
    public_lists: Vec<PathBuf>,
    /// The file of word clusters, if there is one.
    clusters: Option<PathBuf>,
    /// How many passes the tagger makes.
    passes: usize,
    /// The share of features that it does not see at each visit.
    dropout: f32,
    /// How far the tagger leans towards recall, if the dev data are not to settle that.
    recall_bias: Option<i16>,
    /// Who made the public word lists.
    list_credits: String,
    /// What the model is bad at.
    weaknesses: Vec<String>,
    /// The language's own texts, of which its written messages come first.
    training: Vec<Usage>,
    /// Texts in other languages, which only the tagger learns from.
    #[serde(default)]
    borrowed: Vec<Usage>,
}

impl Recipe {
    fn read(folder: &Path) -> Result<Self> {
        let path = folder.join("recipe.toml");
        toml::from_str(&files::read_text(&path)?).with_context(|| path.display().to_string())
    }

    /// The project's files that hold the language's own messages, or their labels.
    fn message_files(&self, folder: &Path) -> Result<Vec<PathBuf>> {
        set_files(&self.training, folder)
    }

    fn public_lists(&self, data: &Path) -> Result<Vec<PathBuf>> {
        lists::files_of(self.public_lists.iter().map(|path| data.join("lists").join(path)))
    }

    fn own_lists(&self, folder: &Path) -> Result<Vec<PathBuf>> {
        lists::files_of(self.lists.iter().map(|path| folder.join(path)))
    }
}

/// Some sets of texts, how much they count, and how they are varied.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Usage {
    /// As [`Origin`] names them.
    sets: Vec<String>,
    /// The tagger takes one text in so many. By default, all.
    one_in: Option<NonZeroUsize>,
    #[serde(default)]
    visits: f32,
    #[serde(default)]
    variation: Variation,
}

impl Usage {
    fn of(&self, messages: &[Written]) -> Corpus {
        let taken = messages.iter().step_by(self.one_in.map_or(1, usize::from));
        let examples = taken.map(|message| message.example.clone()).collect();
        Corpus { examples, variation: self.variation, visits: self.visits }
    }
}

/// Each set's name, with how it is used.
fn named_sets(usages: &[Usage]) -> impl Iterator<Item = (&str, &Usage)> {
    usages.iter().flat_map(|usage| usage.sets.iter().map(move |name| (name.as_str(), usage)))
}

fn open_sets(folder: &Path) -> Result<Sets> {
    Sets::open(&folder.join(".."))
}

fn set_files(usages: &[Usage], folder: &Path) -> Result<Vec<PathBuf>> {
    let sets = open_sets(folder)?;
    Ok(named_sets(usages).map(|(name, _)| sets.files(name)).collect::<Result<Vec<_>>>()?.concat())
}

/// The labelled texts that a recipe names.
#[derive(Default)]
struct Material {
    /// What is trained on of each of the language's own sets, of which the written messages come first.
    training: Vec<Vec<Written>>,
    /// The same for the borrowed sets.
    borrowed: Vec<Vec<Written>>,
    /// Real texts that the correction rules are learned on, and not the tagger.
    for_rules: Vec<Written>,
    /// Written and real texts to tune on.
    dev: Vec<Written>,
    /// Written messages for the card.
    held_out: Vec<Written>,
    /// Real texts for the card, by the name of their corpus.
    real_tests: Vec<(String, Vec<Written>)>,
    /// Messages with a kind and no spans, which only triage learns from.
    kinds_only: Vec<Written>,
    /// The same, for the card.
    held_out_kinds: Vec<Written>,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    for folder in &arguments.folders {
        let recipe = Recipe::read(folder)?;
        let model_path = folder.with_file_name(format!("{}.model", recipe.lang));
        let patterns =
            crate::entities::compile(&recipe.lang, Some(&files::read_text(&folder.join("patterns.txt"))?), &[])?;
        let inputs = hash_inputs(folder, &recipe, &patterns)?;
        match arguments.data.as_deref().filter(|_| !arguments.check) {
            Some(data) => {
                let (material, cues) = (read_material(&recipe, folder, data)?, read_profile_cues(folder)?);
                let mut model = if arguments.triage_only {
                    files::read_model(&model_path)?
                } else {
                    Model { inputs, ..train_tagger(&recipe, folder, data, patterns, &material)? }
                };
                if let Some(triage) = triage::Recipe::beside(folder)? {
                    let section = triage.train(&material, &model)?;
                    model.later_sections.put(&section);
                }
                cues.inspect(|cues| model.later_sections.put(cues));
                let mut digest = Digest::of(&model, folder)?;
                if arguments.triage_only {
                    digest.tagger = model.later_sections.get(&MODEL)?.map_or(0, |earlier: Digest| earlier.tagger);
                }
                model.later_sections.put(&digest);
                write(&recipe, folder, &material, &model, &model_path)?;
            }
            None => check(folder, inputs, &model_path)?,
        }
    }
    Ok(())
}

fn check(folder: &Path, inputs: u64, model_path: &Path) -> Result<()> {
    let (model, name) = (files::read_model(model_path)?, model_path.display());
    ensure!(
        model.inputs == inputs,
        "{name} was built from other files than those in {}; build it again",
        folder.display()
    );
    let is_current = model.later_sections.get(&MODEL)? == Some(Digest::of(&model, folder)?);
    ensure!(is_current, "{name} was built by an engine that reads texts otherwise than this one; build it again");
    let has_cues = model.later_sections.get(&MODEL)? == read_profile_cues(folder)?;
    ensure!(has_cues, "{name} has other cues than profile.txt; build it again, which --triage-only does quickly");
    Ok(())
}

fn read_profile_cues(folder: &Path) -> Result<Option<CueFile>> {
    let path = folder.join("profile.txt");
    if !path.exists() {
        return Ok(None);
    }
    let text = files::read_text(&path)?.replace('\r', "");
    Cues::parse(&text).with_context(|| path.display().to_string())?;
    Ok(Some(CueFile(text)))
}

fn examples(messages: &[Written]) -> Vec<Example> {
    messages.iter().map(|message| message.example.clone()).collect()
}

fn train_tagger(recipe: &Recipe, folder: &Path, data: &Path, patterns: Patterns, material: &Material) -> Result<Model> {
    let usages = named_sets(&recipe.training).chain(named_sets(&recipe.borrowed));
    let sets = usages.zip(material.training.iter().chain(&material.borrowed));
    let corpora: Vec<Corpus> = sets.map(|((_, usage), messages)| usage.of(messages)).collect();
    let clusters = recipe.clusters.as_ref().map(|path| lists::read_clusters(&folder.join(path))).transpose()?;
    let options = TrainOptions {
        labels: Some(TAGGER_LABELS.map(String::from).into()),
        pattern_labels: Some(patterns.declared_labels().to_vec()),
        patterns: Some(patterns),
        lists: lists::read(&[recipe.own_lists(folder)?, recipe.public_lists(data)?].concat())?,
        most_list_bytes: Some(recipe.list_kb * 1000),
        clusters: clusters.unwrap_or_default(),
        rule_examples: examples(&material.for_rules),
        rules: Some(RuleOptions { least_gain: LEAST_RULE_GAIN, ..RuleOptions::default() }),
        passes: Some(recipe.passes),
        dropout: recipe.dropout,
        recall_bias: recipe.recall_bias,
        // A margin counts at each unit, so names of several syllables need no wider one.
        margin: match Segmentation::of_language(&recipe.lang) {
            Segmentation::Words => Margin::MEDIUM,
            Segmentation::Syllables => Margin::NARROW,
        },
        // The hash of the inputs takes a few bytes too, and triage some more.
        most_bytes: Some((recipe.max_kb * 1000).saturating_sub(16 + crate::triage::learn::MOST_BYTES)),
        ..TrainOptions::new(&recipe.lang)
    };
    crate::cli::train::with_progress(&corpora, &examples(&material.dev), &options)
}

fn write(recipe: &Recipe, folder: &Path, material: &Material, model: &Model, model_path: &Path) -> Result<()> {
    Output::new(model_path)?.write(&model.to_bytes())?;
    Output::new(&folder.join("README.md"))?
        .write(card::write(recipe, &open_sets(folder)?, material, model)?.as_bytes())?;
    let f1 = crate::train::evaluate(model.clone(), &examples(&material.dev))?.exact().f1();
    eprintln!("wrote {} and its card; F1 on the dev data: {:.1}", model_path.display(), 100.0 * f1);
    triage::scores(material.dev.iter(), model)?.inspect(|scores| eprintln!("and {scores}"));
    Ok(())
}

fn read_material(recipe: &Recipe, folder: &Path, data: &Path) -> Result<Material> {
    let (sets, mut material) = (open_sets(folder)?, Material::default());
    for (name, _) in named_sets(&recipe.training) {
        let parts = sets.read(name, data)?;
        let has_spans = |written: &Written| written.example.labels.as_ref().is_none_or(|labels| !labels.is_empty());
        let (training, kinds_only): (Vec<_>, Vec<_>) = parts.train.into_iter().partition(has_spans);
        material.training.push(training);
        material.kinds_only.extend(kinds_only);
        material.for_rules.extend(parts.rules);
        material.dev.extend(parts.dev);
        match sets.origin(name)? {
            Origin::Written => material.held_out.extend(parts.test),
            _ if parts.test.is_empty() => {}
            Origin::Public(source) | Origin::Labelled { source, .. } => {
                material.real_tests.push((source.name.clone(), parts.test))
            }
        }
    }
    for (name, _) in named_sets(&recipe.borrowed) {
        material.borrowed.push(sets.read(name, data)?.train);
    }
    if let Some(triage) = triage::Recipe::beside(folder)? {
        triage.read_messages(data, &mut material)?;
    }
    Ok(material)
}

/// The hash of all that the project itself gives a model: its recipe, patterns, messages, labels and lists.
fn hash_inputs(folder: &Path, recipe: &Recipe, patterns: &Patterns) -> Result<u64> {
    let mut paths = vec![folder.join("recipe.toml")];
    paths.extend(recipe.message_files(folder)?);
    paths.extend(triage::Recipe::beside(folder)?.map(|triage| triage.files()).transpose()?.unwrap_or_default());
    paths.extend(set_files(&recipe.borrowed, folder)?);
    paths.extend(recipe.own_lists(folder)?);
    paths.extend(recipe.clusters.iter().map(|name| folder.join(name)));
    hash_files(hash::bytes(&postcard::to_allocvec(patterns)?), &paths)
}

fn hash_files(start: u64, paths: &[PathBuf]) -> Result<u64> {
    // Line by line, so that a checkout with other line endings has the same hash.
    paths.iter().try_fold(start, |all, path| {
        Ok(files::read_text(path)?.lines().fold(all, |all, line| hash::join(all, hash::bytes(line.as_bytes()))))
    })
}
