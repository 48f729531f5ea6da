//! `whowhen build-detector`: rebuilds the table that tells the shipped languages apart.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::written::Written;
use super::{Recipe, examples, hash_files, lists, named_sets, read_material};
use crate::cli::files::{self, Output};
use crate::detect::Detector;
use crate::detect::learn::{self, Source};
use crate::format::hash;
use crate::tagger::lists::WordList;

/// Rebuilds detect.bin from the messages of every language that has a recipe
#[derive(clap::Args)]
pub struct Arguments {
    /// The folder that holds each language's own, such as models
    folder: PathBuf,
    /// The folder that holds corpora/ and lists/
    #[arg(long, value_name = "DIR", required_unless_present = "check")]
    data: Option<PathBuf>,
    /// Build nothing, and fail if the table was built from other messages than those in the folder
    #[arg(long)]
    check: bool,
}

pub fn run(Arguments { folder, data, check }: &Arguments) -> Result<()> {
    let (path, recipes, mut inputs) = (folder.join("detect.bin"), read_recipes(folder)?, 0);
    for (recipe, folder) in &recipes {
        let start = hash::join(inputs, hash::bytes(recipe.script.as_deref().unwrap_or_default().as_bytes()));
        inputs = hash_files(start, &[recipe.message_files(folder)?, recipe.own_lists(folder)?].concat())?;
    }
    if let Some(data) = data.as_deref().filter(|_| !check) {
        return build(&recipes, data, inputs, &path);
    }
    ensure!(
        learn::inputs(&files::read(&path)?) == Some(inputs),
        "{} was built from other messages than those in {}; build it again",
        path.display(),
        folder.display()
    );
    Ok(())
}

/// Each recipe with its folder, English first.
fn read_recipes(models: &Path) -> Result<Vec<(Recipe, PathBuf)>> {
    let english = models.join("en");
    let others =
        files::entries_of(models)?.into_iter().filter(|path| *path != english && path.join("recipe.toml").is_file());
    [english.clone()].into_iter().chain(others).map(|folder| Ok((Recipe::read(&folder)?, folder))).collect()
}

fn build(recipes: &[(Recipe, PathBuf)], data: &Path, inputs: u64, path: &Path) -> Result<()> {
    let (mut sources, mut dev) = (Vec::new(), Vec::new());
    for (recipe, folder) in recipes {
        let material = read_material(recipe, folder, data)?;
        // A recipe may borrow another language's lists.
        let own = files::files_in(&folder.join("lists"), "txt")?;
        let own: Vec<WordList> = lists::read(&own)?;
        let is_common = |list: &&WordList| list.label == "WORD" && list.name == "common";
        let all = lists::read(&[recipe.own_lists(folder)?, recipe.public_lists(data)?].concat())?;
        // The English model also learns from sets of mixed languages.
        let is_foreign = |name: &str| {
            let mut of_others = recipes[1..].iter().flat_map(|(other, _)| named_sets(&other.training));
            sources.is_empty() && of_others.any(|(other, _)| other == name)
        };
        let sets = named_sets(&recipe.training).zip(&material.training);
        let sets = sets.filter(|((name, _), _)| !is_foreign(name)).map(|(_, set)| examples(set)).collect();
        sources.push(Source {
            lang: recipe.lang.clone(),
            script: recipe.script.clone(),
            sets,
            common_words: own.iter().find(is_common).map(|list| list.entries.clone()).unwrap_or_default(),
            names: all.into_iter().filter(|list| list.label != "WORD").map(|list| list.entries).collect(),
        });
        dev.push(material.dev);
    }
    let table = learn::learn(&sources, inputs)?;
    Output::new(path)?.write(&table)?;
    eprintln!("wrote {}, {} bytes; right on the dev data:", path.display(), table.len());
    let mut detector = Detector::from_bytes(table.leak()).context("the table is damaged")?;
    for (Source { lang, .. }, dev) in sources.iter().zip(dev) {
        let is_right = |written: &&Written| detector.detect(&written.example.text) == lang;
        eprintln!("  {lang}: {} of {}", dev.iter().filter(is_right).count(), dev.len());
    }
    Ok(())
}
