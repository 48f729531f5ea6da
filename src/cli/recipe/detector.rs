//! `whowhen build-detector`: rebuilds the table that tells the shipped languages apart.

use std::path::{Path, PathBuf};

use crate::Model;
use crate::detect::{Detector, learn};
use anyhow::{Context, Result, ensure};

use super::written::Written;
use super::{Recipe, hash_files, read_material};
use crate::cli::files::{self, Output};

/// Rebuilds detect.bin from the messages of the shipped languages
#[derive(clap::Args)]
pub struct Arguments {
    /// The folder that holds each language's own, such as models
    folder: PathBuf,
    /// The folder that holds corpora/
    #[arg(long, value_name = "DIR", required_unless_present = "check")]
    data: Option<PathBuf>,
    /// Build nothing, and fail if the table was built from other messages than those in the folder
    #[arg(long)]
    check: bool,
}

pub fn run(Arguments { folder, data, check }: &Arguments) -> Result<()> {
    let path = folder.join("detect.bin");
    let (mut recipes, mut inputs) = (Vec::new(), 0);
    for folder in Model::LANGUAGES.map(|lang| folder.join(lang)) {
        let recipe = Recipe::read(&folder)?;
        inputs = hash_files(inputs, &recipe.message_files(&folder)?)?;
        recipes.push((recipe, folder));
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

fn build(recipes: &[(Recipe, PathBuf)], data: &Path, inputs: u64, path: &Path) -> Result<()> {
    // Only messages have a kind. The other corpora are news, tweets and commands.
    let texts = |all: Vec<Written>| -> Vec<String> {
        all.into_iter().filter(|written| written.kind.is_some()).map(|written| written.example.text).collect()
    };
    let (mut training, mut dev) = (Vec::new(), Vec::new());
    for (recipe, folder) in recipes {
        let material = read_material(recipe, folder, data)?;
        training.push((recipe.lang.as_str(), texts(material.training.concat())));
        dev.push((recipe.lang.as_str(), texts(material.dev)));
    }
    let table = learn::learn(&training, inputs);
    Output::new(path)?.write(&table)?;
    let mut detector = Detector::from_bytes(&table).context("the table is damaged")?;
    eprintln!("wrote {}, {} bytes; right on the dev data:", path.display(), table.len());
    for (lang, texts) in dev {
        let right = texts.iter().filter(|text| detector.detect(text) == lang).count();
        eprintln!("  {lang}: {right} of {}", texts.len());
    }
    Ok(())
}
