//! Teaches a model to triage, and scores it on messages.

use std::path::Path;

use crate::train::score::Counts;
use crate::triage::{Kind, Triage, learn};
use crate::{Extractor, Model};
use anyhow::Result;

use super::written::{self, Written};
use super::{Material, Recipe};
use crate::cli::files;

/// How often real messages count, and those written for triage alone.
const REPEATS: usize = 3;
/// How often the other written messages count, which are easier.
const WRITTEN_REPEATS: usize = 2;

/// Nothing if the recipe names no cues.
pub fn train(recipe: &Recipe, folder: &Path, material: &Material, model: &Model) -> Result<Option<Triage>> {
    if recipe.triage_cues.is_empty() {
        return Ok(None);
    }
    let paths = recipe.triage_cues.iter().map(|name| folder.join(name));
    let cues: Vec<_> =
        paths.map(|path| Ok((path.display().to_string(), files::read_text(&path)?))).collect::<Result<_>>()?;
    let mut messages = with_kinds(material.training.iter().take(1).flatten())?.repeat(WRITTEN_REPEATS);
    let others = material.training.iter().skip(1).flatten().chain(&material.kinds_only);
    messages.extend(with_kinds(others)?.repeat(REPEATS));
    Ok(Some(learn::learn(&cues, &messages, &mut Extractor::new(model.clone())?, &written::setting(model)?)?))
}

/// The F1 of `appointment` and of `callback`, in words. Nothing if the model cannot triage.
pub fn scores(messages: &[Written], model: &Model) -> Result<Option<String>> {
    if crate::triage::Triager::of(model)?.is_none() {
        return Ok(None);
    }
    let (mut extractor, setting) = (Extractor::new(model.clone())?, written::setting(model)?);
    let mut counts = [Counts::default(); Kind::ALL.len()];
    for (text, wanted) in with_kinds(messages.iter())? {
        let found = extractor.triage(text, &setting)?.1.kind;
        counts[wanted as usize].gold += 1;
        counts[wanted as usize].found += usize::from(found == wanted);
        counts[found as usize].predicted += 1;
        counts[found as usize].correct += usize::from(found == wanted);
    }
    let score = |kind: Kind| {
        let counts = counts[kind as usize];
        format!("{:.1} for `{}` ({} messages)", 100.0 * counts.f1(), kind.name(), counts.gold)
    };
    Ok(Some([Kind::Appointment, Kind::Callback].map(score).join(" and ")))
}

fn with_kinds<'a>(messages: impl Iterator<Item = &'a Written>) -> Result<Vec<(&'a str, Kind)>> {
    let with_kind = |written: &'a Written| {
        let name = written.kind.as_deref()?;
        let kind = Kind::ALL.into_iter().find(|kind| kind.name() == name).unwrap_or(Kind::Other);
        Some(Ok((written.example.text.as_str(), kind)))
    };
    messages.filter_map(with_kind).collect()
}
