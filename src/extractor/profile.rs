//! Changes the profile that some extractors share.

use std::ops::Range;
use std::slice;
use std::sync::Arc;

use super::Extractor;
use crate::Result;
use crate::profile::{KnownName, LoadedModel, Profile};

impl Extractor {
    /// Tips ambiguous words towards this user's phonebook and places. Each list that is given replaces the last.
    ///
    /// ```
    /// # use whowhen::{Extractor, Model};
    /// let mut ner = Extractor::new(Model::shipped("en")?)?;
    /// ner.personalize(Some(vec!["Quillon Ashby".into()]), None)?;
    /// assert_eq!(ner.spans("ask quillon")?[0].label, "PER");
    /// # Ok::<(), whowhen::Error>(())
    /// ```
    pub fn personalize(&mut self, people: Option<Vec<KnownName>>, places: Option<Vec<KnownName>>) -> Result<()> {
        personalize(slice::from_mut(self), [people, places])
    }

    /// Gives all the right spans of a text, each as its bytes and its label. They hold for that text, and are learned
    /// from at once.
    pub fn correct(&mut self, text: &str, spans: &[(Range<usize>, &str)]) -> Result<()> {
        correct(slice::from_mut(self), 0, text, spans)
    }

    /// The phonebook, places and corrections, to store.
    pub fn profile(&self) -> Vec<u8> {
        self.profile.clone().unwrap_or_default().to_bytes()
    }

    /// Replaces the profile with what [`Extractor::profile`] gave earlier, under this model or any other.
    pub fn set_profile(&mut self, bytes: &[u8]) -> Result<()> {
        restore(slice::from_mut(self), bytes)
    }
}

/// Replaces the people and the places, each if it is given.
pub(crate) fn personalize(extractors: &mut [Extractor], lists: [Option<Vec<KnownName>>; 2]) -> Result<()> {
    let mut profile = take(extractors)?;
    let outcome = profile.personalize(lists, &models(extractors));
    share(extractors, profile);
    outcome
}

/// Gives all the right spans of a text, for which `extractors[model]` is the one to use.
pub(crate) fn correct(
    extractors: &mut [Extractor],
    model: usize,
    text: &str,
    spans: &[(Range<usize>, &str)],
) -> Result<()> {
    let mut profile = take(extractors)?;
    let Extractor { pipeline, cues, analysis, .. } = &mut extractors[model];
    let outcome = profile.correct(LoadedModel { pipeline, cues }, analysis, text, spans);
    share(extractors, profile);
    outcome
}

/// Replaces the profile with a stored one, and learns from it.
pub(crate) fn restore(extractors: &mut [Extractor], bytes: &[u8]) -> Result<()> {
    let profile = Profile::open(bytes, &models(extractors))?;
    share(extractors, profile);
    Ok(())
}

fn models(extractors: &[Extractor]) -> Vec<LoadedModel<'_>> {
    extractors.iter().map(|Extractor { pipeline, cues, .. }| LoadedModel { pipeline, cues }).collect()
}

/// Takes the profile from the extractors, so that it need not be copied.
fn take(extractors: &mut [Extractor]) -> Result<Profile> {
    let profile = extractors.iter_mut().fold(None, |_, each| each.profile.take()).unwrap_or_default();
    // A clone of an extractor keeps the profile that it had.
    Arc::try_unwrap(profile).or_else(|shared| Profile::open(&shared.to_bytes(), &models(extractors)))
}

fn share(extractors: &mut [Extractor], profile: Profile) {
    let profile = Arc::new(profile);
    for extractor in extractors {
        extractor.labels = Arc::new(profile.labels_with(&extractor.pipeline));
        extractor.profile = (!profile.is_empty()).then(|| Arc::clone(&profile));
    }
}
