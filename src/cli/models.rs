//! Chooses the model that a command runs.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::builder::PossibleValuesParser;
use whowhen::{Extractor, Model};

use crate::files;
use crate::messages::Message;

/// A shipped model, or one from a file.
#[derive(clap::Args)]
#[group(required = true, multiple = false)]
pub struct ModelChoice {
    /// Use the shipped model of a language
    #[arg(long, ignore_case = true, value_parser = PossibleValuesParser::new(Model::LANGUAGES))]
    lang: Option<String>,
    /// Use a model from a file
    #[arg(long)]
    model: Option<PathBuf>,
}

impl ModelChoice {
    pub fn model(&self) -> Result<Model> {
        match &self.model {
            Some(path) => files::read_model(path),
            None => Ok(Model::shipped(&self.lang.as_deref().unwrap_or_default().to_lowercase())?),
        }
    }
}

/// The extractors that a command has at hand.
#[derive(Clone)]
pub struct Extractors(Extractor);

impl Extractors {
    pub fn load(choice: &ModelChoice) -> Result<Self> {
        Ok(Self(Extractor::new(choice.model()?).context("the model is damaged")?))
    }

    pub fn for_message(&mut self, _: &Message) -> Result<&mut Extractor> {
        Ok(&mut self.0)
    }
}
