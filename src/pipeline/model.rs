//! A model as it is stored.

use serde::{Deserialize, Serialize};

use crate::entities::setting::Region;
use crate::format::{MODEL, Section, Sections};
use crate::patterns::Patterns;
use crate::rules::Rules;
use crate::tagger::lists::{Clusters, Lists};
use crate::tagger::tags::TagSet;
use crate::tagger::weights::Weights;
use crate::text::Segmentation;
use crate::{Error, Result, shipped};

/// Everything that was learned or compiled for one language. An [`Extractor`](crate::Extractor) runs it.
#[derive(Clone, Debug, Default)]
pub struct Model {
    /// The language that it was trained for.
    pub lang: String,
    /// For a model that a recipe built, the hash of the recipe's own files; otherwise 0.
    pub inputs: u64,
    /// What its units are.
    pub segmentation: Segmentation,
    /// What its tagger can say.
    pub tags: TagSet,
    /// The word lists that its features look in.
    pub lists: Lists,
    /// The clusters of like words that its features look in, if any.
    pub clusters: Clusters,
    /// Its tagger.
    pub weights: Weights,
    /// Its correction rules.
    pub rules: Rules,
    /// Its patterns, which its features draw on too.
    pub patterns: Patterns,
    /// The labels for which what the patterns find is merged with what the tagger finds.
    pub pattern_labels: Vec<String>,
    /// The names under which some of its labels are given. Several may share one.
    pub renamed: Vec<(String, String)>,
    /// The sections that later stages read, such as triage's, and any that only a later release knows.
    pub(crate) later_sections: Sections,
}

/// Its version covers the hash function, the cutting of units and the feature templates too.
#[derive(Serialize, Deserialize)]
struct Language {
    lang: String,
    inputs: u64,
    segmentation: Segmentation,
}

impl Section for Language {
    const NAME: &str = "language";
    const VERSION: u16 = 1;
}

#[derive(Serialize, Deserialize)]
struct Merge {
    pattern_labels: Vec<String>,
}

impl Section for Merge {
    const NAME: &str = "merge";
    const VERSION: u16 = 1;
}

#[derive(Default, Serialize, Deserialize)]
struct Renamed(Vec<(String, String)>);

impl Section for Renamed {
    const NAME: &str = "renamed labels";
    const VERSION: u16 = 1;
}

impl Model {
    /// The languages that have a shipped model.
    pub const LANGUAGES: [&str; shipped::LANGUAGES.len()] = shipped::LANGUAGES;

    /// The shipped model of one of [`Model::LANGUAGES`].
    #[cfg(not(target_family = "wasm"))]
    pub fn shipped(lang: &str) -> Result<Self> {
        let unknown = || format!("no model ships for \"{lang}\"; use one of {}", Self::LANGUAGES.join(", "));
        Self::from_bytes(shipped::find(shipped::MODELS, lang).ok_or_else(|| Error::BadArgument(unknown()))?)
    }

    /// Opens a model's file.
    ///
    /// ```
    /// let error = whowhen::Model::from_bytes(b"<!doctype html>").unwrap_err();
    /// assert_eq!(error.code(), "BAD_MODEL");
    /// ```
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let mut sections = MODEL.open(bytes)?;
        let Language { lang, inputs, segmentation } = sections.take(&MODEL)?;
        let Merge { pattern_labels } = sections.take(&MODEL)?;
        let clusters = sections.get(&MODEL)?.unwrap_or_default();
        sections.remove(Clusters::NAME);
        let Renamed(renamed) = sections.get(&MODEL)?.unwrap_or_default();
        sections.remove(Renamed::NAME);
        Ok(Self {
            lang,
            inputs,
            segmentation,
            tags: sections.take(&MODEL)?,
            lists: sections.take(&MODEL)?,
            clusters,
            weights: sections.take(&MODEL)?,
            rules: sections.take(&MODEL)?,
            patterns: sections.take(&MODEL)?,
            pattern_labels,
            renamed,
            later_sections: sections,
        })
    }

    /// The model's file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut sections = self.later_sections.clone();
        sections.put(&Language { lang: self.lang.clone(), inputs: self.inputs, segmentation: self.segmentation });
        sections.put(&self.tags);
        sections.put(&self.lists);
        if !self.clusters.is_empty() {
            sections.put(&self.clusters);
        }
        sections.put(&self.weights);
        sections.put(&self.rules);
        sections.put(&self.patterns);
        sections.put(&Merge { pattern_labels: self.pattern_labels.clone() });
        if !self.renamed.is_empty() {
            sections.put(&Renamed(self.renamed.clone()));
        }
        MODEL.seal(&sections)
    }

    /// The region of a message that names none: the language's home country, and for English the user's own.
    pub fn default_region(&self, of_user: Option<Region>) -> Region {
        let home = self.patterns.home_region().map(Region::from_code);
        if self.lang == "en" { of_user.or(home) } else { home.or(of_user) }.unwrap_or(Region::US)
    }

    /// The name under which one of its labels is given.
    pub fn name_of<'a>(&'a self, label: &'a str) -> &'a str {
        self.renamed.iter().find(|(own, _)| own == label).map_or(label, |(_, name)| name)
    }

    /// For each of its labels, the name under which it is given.
    pub fn label_names(&self) -> Vec<String> {
        self.labels().iter().map(|label| self.name_of(label).into()).collect()
    }

    /// Its labels, before any is renamed: the tagger's, then those that only patterns give.
    pub fn labels(&self) -> Vec<String> {
        let only_by_pattern = self.pattern_labels.iter().filter(|label| self.tags.find_label(label).is_none());
        self.tags.labels().iter().chain(only_by_pattern).cloned().collect()
    }
}
