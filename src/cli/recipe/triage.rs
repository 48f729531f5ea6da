//! Teaches a model to triage, from the folder `triage` beside its recipe, and scores it on messages.

use std::path::{Path, PathBuf};

use crate::pipeline::Pipeline;
use crate::train::score::Counts;
use crate::triage::learn::{self, Script, Titles};
use crate::triage::{Kind, Triage};
use crate::{Extractor, Model};
use anyhow::{Context, Result, anyhow};
use serde::Deserialize;

use super::written::{self, Written};
use super::{Material, open_sets};
use crate::cli::files;

/// The most lines that are taken from one set of small talk.
const MOST_SMALL_TALK: usize = 1500;

/// A `triage/recipe.toml`. Its paths start from its own folder.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    #[serde(skip)]
    folder: PathBuf,
    /// The files of words that triage looks for.
    cues: Vec<PathBuf>,
    /// Folders of further messages, with a kind and no spans.
    kinds: Vec<PathBuf>,
    /// Folders of threads with their acts.
    threads: Vec<PathBuf>,
    /// Sets of real texts that ask for nothing.
    small_talk: Vec<String>,
    titles: Titles,
}

impl Recipe {
    /// Nothing for a language that has none, whose model then cannot triage.
    pub fn beside(language: &Path) -> Result<Option<Self>> {
        let (folder, path) = (language.join("triage"), language.join("triage/recipe.toml"));
        let read = || toml::from_str(&files::read_text(&path)?).with_context(|| path.display().to_string());
        folder.exists().then(|| Ok(Self { folder: folder.clone(), ..read()? })).transpose()
    }

    /// All the files that it names, and itself.
    pub fn files(&self) -> Result<Vec<PathBuf>> {
        let cues = self.cues.iter().map(|name| self.folder.join(name)).collect();
        Ok([vec![self.folder.join("recipe.toml")], cues, self.files_in(&self.kinds)?, self.files_in(&self.threads)?]
            .concat())
    }

    /// Adds its messages to those of the language. Only its own held-out ones are scored.
    pub fn read_messages(&self, data: &Path, material: &mut Material) -> Result<()> {
        for path in self.files_in(&self.kinds)? {
            match path.ends_with("held-out.txt") {
                false => material.kinds_only.extend(written::read(&path)?),
                true if path.starts_with(self.folder.join("kinds")) => {
                    material.held_out_kinds.extend(written::read(&path)?)
                }
                true => {}
            }
        }
        let sets = open_sets(&self.folder.join(".."))?;
        for name in &self.small_talk {
            let lines = sets.read(name, data)?.train.into_iter().take(MOST_SMALL_TALK);
            material.kinds_only.extend(lines.map(|line| Written { kind: Some(Kind::Other.name().into()), ..line }));
        }
        Ok(())
    }

    pub fn train(&self, material: &Material, model: &Model) -> Result<Triage> {
        let (setting, mut threads) = (written::setting(model)?, Vec::new());
        for path in self.files_in(&self.threads)? {
            let wrong =
                |line| anyhow!("{}:{line}: this is neither a sender and a text, nor = and a day", path.display());
            threads.extend(Script::parse_all(&files::read_text(&path)?, setting.now.date).map_err(wrong)?);
        }
        let cues = self.cues.iter().map(|name| self.folder.join(name));
        let learned = material.training.iter().chain(&material.borrowed).flatten().chain(&material.kinds_only);
        let material = learn::Material {
            cues: cues.map(|path| Ok((path.display().to_string(), files::read_text(&path)?))).collect::<Result<_>>()?,
            titles: self.titles.clone(),
            messages: with_kinds(learned.chain(&material.for_rules))?,
            unseen: with_kinds(material.dev.iter())?,
            threads,
        };
        Ok(learn::learn(&material, &Pipeline::new(model.clone())?, setting)?)
    }

    fn files_in(&self, folders: &[PathBuf]) -> Result<Vec<PathBuf>> {
        Ok(folders
            .iter()
            .map(|name| files::files_in(&self.folder.join(name), "txt"))
            .collect::<Result<Vec<_>>>()?
            .concat())
    }
}

/// The share of some messages that get the right kind, and the F1 of each, in words. Nothing if the model cannot triage.
pub fn scores<'a>(messages: impl Iterator<Item = &'a Written>, model: &Model) -> Result<Option<String>> {
    let messages = with_kinds(messages)?;
    if messages.is_empty() || crate::triage::Triager::of(model)?.is_none() {
        return Ok(None);
    }
    let (mut extractor, setting) = (Extractor::new(model.clone())?, written::setting(model)?);
    let mut counts = [Counts::default(); Kind::ALL.len()];
    for &(text, wanted) in &messages {
        let found = extractor.triage(text, &setting)?.1.kind;
        counts[wanted as usize].gold += 1;
        counts[wanted as usize].found += usize::from(found == wanted);
        counts[found as usize].predicted += 1;
        counts[found as usize].correct += usize::from(found == wanted);
    }
    let right = 100.0 * counts.iter().map(|counts| counts.found).sum::<usize>() as f64 / messages.len() as f64;
    let scored = Kind::ALL.into_iter().zip(counts).filter(|(_, counts)| counts.gold > 0);
    let each: Vec<_> = scored
        .map(|(kind, counts)| format!("`{}` {:.0} ({})", kind.name(), 100.0 * counts.f1(), counts.gold))
        .collect();
    Ok(Some(format!(
        "{right:.1}% of {} get the right kind. The F1 of each, with its count: {}",
        messages.len(),
        each.join(", ")
    )))
}

fn with_kinds<'a>(messages: impl Iterator<Item = &'a Written>) -> Result<Vec<(&'a str, Kind)>> {
    let with_kind = |written: &'a Written| {
        let name = written.kind.as_deref()?;
        Some(
            Kind::named(name)
                .map(|kind| (written.example.text.as_str(), kind))
                .with_context(|| format!("\"{name}\" is not a kind")),
        )
    };
    messages.filter_map(with_kind).collect()
}
