//! Changes the profile that some extractors share. A change that is refused leaves it as it was.

use std::ops::Range;
use std::slice;
use std::sync::Arc;

use super::stored::{self, Stored};
use super::{KnownName, Profile};
use crate::{Extractor, Result};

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
        self.profile.clone().unwrap_or_default().stored.to_bytes()
    }

    /// Replaces the profile with what [`Extractor::profile`] gave earlier, under this model or any other.
    pub fn set_profile(&mut self, bytes: &[u8]) -> Result<()> {
        restore(slice::from_mut(self), bytes)
    }
}

/// Replaces the people and the places, each if it is given.
pub(crate) fn personalize(extractors: &mut [Extractor], mut lists: [Option<Vec<KnownName>>; 2]) -> Result<()> {
    change(extractors, &mut |profile, _| {
        let mut size = profile.stored.size();
        for (old, new) in profile.stored.names.iter().zip(&lists) {
            size = size + stored::size_of_names(new.as_ref().unwrap_or(old)) - stored::size_of_names(old);
        }
        stored::check_size(size)?;
        for (old, new) in profile.stored.names.iter_mut().zip(&mut lists) {
            if let Some(new) = new {
                std::mem::swap(old, new);
            }
        }
        profile.learn_names();
        Ok(())
    })
}

/// Gives all the right spans of a text, for which `extractors[model]` is the one to use.
pub(crate) fn correct(
    extractors: &mut [Extractor],
    model: usize,
    text: &str,
    spans: &[(Range<usize>, &str)],
) -> Result<()> {
    change(extractors, &mut |profile, extractors| profile.correct(&mut extractors[model], text, spans))
}

/// Replaces the profile with a stored one, and learns from it.
pub(crate) fn restore(extractors: &mut [Extractor], bytes: &[u8]) -> Result<()> {
    change(extractors, &mut |profile, extractors| {
        *profile = open(bytes, extractors)?;
        Ok(())
    })
}

fn open(bytes: &[u8], extractors: &mut [Extractor]) -> Result<Profile> {
    let mut profile = Profile { stored: Stored::from_bytes(bytes)?, ..Profile::default() };
    profile.learn_names();
    for correction in std::mem::take(&mut profile.stored.corrections) {
        let corrected = extractors.iter_mut().find(|each| each.pipeline.model().lang == correction.lang);
        profile.learn(correction, corrected);
    }
    Ok(profile)
}

type Edit<'a> = dyn FnMut(&mut Profile, &mut [Extractor]) -> Result<()> + 'a;

/// Takes the profile from the extractors, so that it need not be copied, and hands it back edited.
fn change(extractors: &mut [Extractor], edit: &mut Edit) -> Result<()> {
    let mut profile = extractors.iter_mut().fold(None, |_, each| each.profile.take()).unwrap_or_default();
    if Arc::strong_count(&profile) > 1 {
        // A clone of an extractor keeps the profile that it had.
        profile = Arc::new(open(&profile.stored.to_bytes(), extractors)?);
    }
    let outcome = Arc::get_mut(&mut profile).map_or(Ok(()), |profile| edit(profile, extractors));
    let is_empty = profile.stored.corrections.is_empty() && profile.stored.names.iter().all(Vec::is_empty);
    for extractor in extractors {
        extractor.labels = Arc::new(profile.labels_with(&extractor.pipeline));
        extractor.profile = (!is_empty).then(|| Arc::clone(&profile));
    }
    outcome
}
