//! The extractors of one user, with a choice between them for each message.

use std::ops::{Deref, DerefMut};

use super::Extractor;
use crate::detect::Detector;
use crate::entities::calendar::DateTime;
use crate::entities::setting::{Region, Setting};
use crate::{Error, Model, Result};

/// One or more extractors, in the order that the user listed them.
#[derive(Clone, Debug)]
pub(crate) struct Extractors {
    all: Vec<Extractor>,
    languages: Vec<String>,
    /// Only where there is a choice.
    detector: Option<Detector>,
    /// The region that the user's locale names.
    user_region: Option<Region>,
}

impl Extractors {
    pub fn new(models: impl IntoIterator<Item = Result<Model>>, user_region: Option<Region>) -> Result<Self> {
        let all: Vec<Extractor> = models.into_iter().map(|model| Extractor::new(model?)).collect::<Result<_>>()?;
        let languages = all.iter().map(|extractor| extractor.pipeline.model().lang.clone()).collect();
        Ok(Self { detector: (all.len() > 1).then(Detector::default), all, languages, user_region })
    }

    /// The language of each.
    pub fn languages(&self) -> &[String] {
        &self.languages
    }

    /// The index of the extractor for a message on its own.
    pub fn choose(&mut self, text: &str) -> usize {
        self.choose_in_thread(&[text], 0)
    }

    /// The same for `thread[place]`, where `thread` is in order of time. Only a few neighbours are read.
    pub fn choose_in_thread(&mut self, thread: &[impl AsRef<str>], place: usize) -> usize {
        let languages = self.languages.iter().map(String::as_str);
        self.detector.as_mut().map_or(0, |detector| detector.choose_in_thread(thread, place, languages))
    }

    /// The setting of a message for one of them. A message that names no region gets that model's default. But
    /// where the model was chosen for it, a phone number is first read as one of the user's own country.
    pub fn setting(&mut self, index: usize, now: DateTime, region: Option<Region>) -> Setting {
        self.all[index].dialled_from = self.user_region.filter(|_| region.is_none() && self.detector.is_some());
        Setting { now, region: region.unwrap_or_else(|| self[index].pipeline.model().default_region(self.user_region)) }
    }

    /// Refuses a label that none of them gives, since it is most likely misspelled.
    pub fn check_labels(&self, labels: &[String]) -> Result<()> {
        match labels.iter().find(|label| !self.iter().any(|extractor| extractor.labels.contains(label))) {
            Some(label) => Err(Error::BadArgument(format!(
                "\"{label}\" is not one of the model's labels: {}",
                self[0].labels.join(", ")
            ))),
            None => Ok(()),
        }
    }
}

impl Deref for Extractors {
    type Target = [Extractor];

    fn deref(&self) -> &[Extractor] {
        &self.all
    }
}

impl DerefMut for Extractors {
    fn deref_mut(&mut self) -> &mut [Extractor] {
        &mut self.all
    }
}
