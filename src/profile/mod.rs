//! One user's phonebook, places and corrections, and what is learned from them.
//!
//! Only names, texts and spans are stored. All else is learned again when a profile is opened, so it outlives the
//! model that it was made with. A profile has its say after the merge, in this order:
//!
//! 1. a corrected message gets exactly its spans, and nothing more is done;
//! 2. rules drawn from the corrections change what the tagger was unsure of;
//! 3. words that the user removed go, and those that the user added or listed come in.

mod apply;
mod context;
mod correction;
mod cues;
mod hangul;
mod index;
mod phonebook;
mod rules;
mod stored;
#[cfg(all(test, feature = "train"))]
mod tests;
mod words;

#[cfg(feature = "cli")]
pub(crate) use cues::CueFile;
pub(crate) use cues::Cues;
use index::Index;
pub use stored::KnownName;
use stored::Stored;

use crate::Result;
use crate::pipeline::{Analysis, Pipeline};

/// The label of what is no entity, among a profile's labels and a model's alike.
const NO_LABEL: u8 = u8::MAX;

/// What one user has told, ready for looking up. It serves any number of models. A change that it refuses leaves it as
/// it was.
#[derive(Debug, Default)]
pub(crate) struct Profile {
    stored: Stored,
    /// What the phonebook and the places say of a phrase.
    names: Index,
    /// What the corrections say of a phrase, a context or a whole message.
    learned: Index,
    /// What the names and the corrections count towards the limit.
    size: usize,
}

/// A model, as a profile consults it.
#[derive(Clone, Copy)]
pub(crate) struct LoadedModel<'a> {
    pub pipeline: &'a Pipeline,
    pub cues: &'a Cues,
}

impl Profile {
    /// Opens a stored profile, and learns from it.
    pub fn open(bytes: &[u8], models: &[LoadedModel]) -> Result<Self> {
        let mut profile = Self { stored: Stored::from_bytes(bytes)?, ..Self::default() };
        profile.size = stored::size_of_names(&profile.stored.names);
        profile.learn_names(models);
        let mut analyses: Vec<Analysis> = models.iter().map(|_| Analysis::default()).collect();
        for correction in std::mem::take(&mut profile.stored.corrections) {
            let mut pipelines = models.iter().map(|model| model.pipeline).zip(&mut analyses);
            let corrected = pipelines.find(|(pipeline, _)| pipeline.model().lang == correction.lang);
            profile.learn(correction, corrected);
        }
        Ok(profile)
    }

    /// The bytes to store.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.stored.to_bytes()
    }

    /// Whether it has no name and no correction.
    pub fn is_empty(&self) -> bool {
        self.size == 0
    }
}
