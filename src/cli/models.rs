//! Chooses the model that a command runs.

use std::path::PathBuf;

use crate::detect::Detector;
use crate::{Extractor, Model};
use anyhow::{Context, Result, ensure};
use clap::builder::PossibleValuesParser;

use crate::cli::files;
use crate::cli::messages::Message;

const AUTO: &str = "auto";

/// Shipped models, or one from a file.
#[derive(clap::Args)]
#[group(required = true, multiple = false)]
pub struct ModelChoice {
    /// Use the shipped model of a language. Given several, such as en,sv, or auto for all, tag and triage choose for
    /// each message
    #[arg(long, ignore_case = true, value_delimiter = ',')]
    #[arg(value_parser = PossibleValuesParser::new(Model::LANGUAGES.into_iter().chain([AUTO])))]
    lang: Vec<String>,
    /// Use a model from a file
    #[arg(long)]
    model: Option<PathBuf>,
}

impl ModelChoice {
    /// The model, for a command that takes just one.
    pub fn model(&self) -> Result<Model> {
        let mut models = self.models()?;
        ensure!(models.len() == 1, "this command takes one language, not {}", self.lang.join(","));
        Ok(models.remove(0))
    }

    fn models(&self) -> Result<Vec<Model>> {
        if let Some(path) = &self.model {
            return Ok(vec![files::read_model(path)?]);
        }
        let is_named = |name: &str| self.lang.iter().any(|lang| lang.eq_ignore_ascii_case(name));
        let languages = Model::LANGUAGES.into_iter().filter(|lang| is_named(lang) || is_named(AUTO));
        Ok(languages.map(Model::shipped).collect::<Result<_, _>>()?)
    }
}

/// The extractors that a command has at hand.
#[derive(Clone)]
pub struct Extractors {
    all: Vec<Extractor>,
    detector: Detector,
}

impl Extractors {
    pub fn load(choice: &ModelChoice) -> Result<Self> {
        let all = choice.models()?.into_iter().map(Extractor::new).collect::<Result<_, _>>();
        Ok(Self { all: all.context("the model is damaged")?, detector: Detector::default() })
    }

    /// Of several, that of the message's own `lang`, or else of the language that is detected, which becomes its `lang`.
    /// `context` is more text to detect it by.
    pub fn for_message(&mut self, message: &mut Message, context: &str) -> Result<&mut Extractor> {
        if self.all.len() == 1 {
            return Ok(&mut self.all[0]);
        }
        let languages: Vec<&str> =
            self.all.iter().map(|extractor| extractor.pipeline().model().lang.as_str()).collect();
        let index = match message.string("lang")?.map(str::trim).filter(|own| !own.is_empty()) {
            Some(own) => (languages.iter().position(|lang| lang.eq_ignore_ascii_case(own)))
                .with_context(|| format!("\"lang\" is \"{own}\", which is not one of {}", languages.join(", ")))?,
            None => self.detector.choose(&[message.text(), context].join(" "), languages.iter().copied()),
        };
        message.fields.insert("lang".into(), languages[index].into());
        Ok(&mut self.all[index])
    }
}
