//! Chooses the model that a command runs.

use std::path::PathBuf;

use crate::Model;
use crate::entities::setting::Region;
use crate::extractor::Extractors;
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

    /// The extractors, for a command that takes several.
    pub fn extractors(&self) -> Result<Extractors> {
        let locale = sys_locale::get_locale().unwrap_or_default();
        let user_region = locale.split(['-', '_']).skip(1).find_map(|part| Region::parse(part).ok());
        Extractors::new(self.models()?.into_iter().map(Ok), user_region).context("the model is damaged")
    }

    /// In the order that they are named.
    fn models(&self) -> Result<Vec<Model>> {
        if let Some(path) = &self.model {
            return Ok(vec![files::read_model(path)?]);
        }
        let mut languages = Vec::new();
        for name in self.lang.iter().map(|name| name.to_lowercase()) {
            for lang in Model::LANGUAGES {
                if [lang, AUTO].contains(&name.as_str()) && !languages.contains(&lang) {
                    languages.push(lang);
                }
            }
        }
        Ok(languages.into_iter().map(Model::shipped).collect::<Result<_, _>>()?)
    }
}

/// The index of the extractor for a message. Of several, it is that of the message's own `lang`, or else the one that
/// `detect` chooses, whose language becomes its `lang`.
pub fn choose(
    extractors: &mut Extractors,
    message: &mut Message,
    detect: impl FnOnce(&mut Extractors, &str) -> usize,
) -> Result<usize> {
    if extractors.len() == 1 {
        return Ok(0);
    }
    let languages = extractors.languages();
    let index = match message.string("lang")?.map(str::trim).filter(|own| !own.is_empty()) {
        Some(own) => (languages.iter().position(|lang| lang.eq_ignore_ascii_case(own)))
            .with_context(|| format!("\"lang\" is \"{own}\", which is not one of {}", languages.join(", ")))?,
        None => detect(extractors, message.text()),
    };
    message.fields.insert("lang".into(), extractors.languages()[index].as_str().into());
    Ok(index)
}
