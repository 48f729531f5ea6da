//! Notices a change to the engine that has left a model behind, such as a feature that now means something else.

use std::path::Path;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::written::{self, Written};
use crate::Model;
use crate::cli::files;
use crate::format::{Section, hash};
use crate::pipeline::{Analysis, Pipeline};
use crate::tagger::features::{Evidence, Template};

/// Of a language's written messages, one in so many is a probe.
const ONE_IN: usize = 10;

/// What the engine that built a model made of some fixed texts with it.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Digest {
    /// The hash of their units, their features and the tagger's answers.
    pub tagger: u64,
    /// The hash of the scores of triage on them.
    triage: u64,
}

impl Section for Digest {
    const NAME: &str = "engine digest";
    const VERSION: u16 = 1;
}

impl Digest {
    /// `folder` is that of the model's recipe.
    pub fn of(model: &Model, folder: &Path) -> Result<Self> {
        let (pipeline, mut analysis, probes) =
            (Pipeline::new(model.clone())?, Analysis::default(), read_probes(folder)?);
        let triage = hash::bytes(super::triage::scores(probes.iter(), model)?.unwrap_or_default().as_bytes());
        let mut digest = Self { tagger: 0, triage };
        for probe in probes {
            pipeline.tag(&probe.example.text, &mut analysis);
            let Analysis { units, scan, tagging, .. } = &analysis;
            let evidence = Evidence { units, segmentation: model.segmentation, scan, lists: pipeline.lists() };
            // A sum, since the order in which features come does not matter.
            let mut add = |unit: usize, template: Template, value: u64| {
                digest.tagger = digest.tagger.wrapping_add(hash::join(template.hash(value), unit as u64));
            };
            let class = |unit: usize| evidence.word(unit).features(&mut |template, value| add(unit, template, value));
            evidence.context_features(&Vec::from_iter((0..units.len()).map(class)), &mut add);
            for (unit, tag) in units.iter().zip(&tagging.tags) {
                digest.tagger = hash::join(hash::join(digest.tagger, unit.bytes().end as u64), tag.index() as u64);
            }
        }
        Ok(digest)
    }
}

fn read_probes(folder: &Path) -> Result<Vec<Written>> {
    let paths = files::files_in(&folder.join("messages"), "txt")?;
    let messages = paths.iter().map(|path| written::read(path)).collect::<Result<Vec<_>>>()?;
    Ok(messages.into_iter().flatten().step_by(ONE_IN).collect())
}
