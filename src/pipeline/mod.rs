//! Runs the stages over one text.
//!
//! ```text
//! text → units → patterns ─────────────────────────────┐
//!              → tagger → correction rules → decision ─┴→ merge → values
//! ```

mod explain;
mod merge;
pub mod model;
mod values;

use std::ops::Range;

#[cfg(all(feature = "wasm", not(feature = "studio")))]
pub use explain::Correction;

use crate::entities::{self, EntityType, Vocabulary};
use crate::format::MODEL;
use crate::patterns::{LabelId, Scan};
use crate::pipeline::model::Model;
use crate::rules::{Change, Corrections, RuleIndex};
use crate::tagger::features::Evidence;
use crate::tagger::lists::ListIndex;
use crate::tagger::tags::{HIDDEN, MOST_LABELS, Tag};
use crate::tagger::{Tagger, Tagging};
use crate::text::Units;
use crate::{Error, Result};
pub use values::Valued;

/// The most characters that a text can have.
pub const LONGEST_TEXT: usize = 2_000_000;

/// A model, spread out to run. It never changes, so threads can share it.
#[derive(Debug)]
pub struct Pipeline {
    model: Model,
    labels: Vec<String>,
    /// For each label, its type, unless it is that of a name.
    types: Vec<Option<&'static dyn EntityType>>,
    /// For each label of the patterns, the label that its candidates are merged under, if they are.
    merged: Vec<Option<u8>>,
    vocabulary: Vocabulary,
    lists: ListIndex,
    tagger: Tagger,
    rules: RuleIndex,
}

/// The stage that had the last word on a unit or a span.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The tagger.
    Tagger,
    /// A correction rule.
    Rule,
    /// A pattern.
    Pattern,
    /// The user's profile.
    Profile,
}

/// An entity, by its units.
#[derive(Clone, Debug, PartialEq)]
pub struct Found {
    /// The indexes of its units.
    pub units: Range<usize>,
    /// Its label's index in [`Pipeline::labels`].
    pub label: u8,
    /// From 0 to 1.
    pub confidence: f32,
    /// What found it.
    pub stage: Stage,
}

/// What each stage made of one text. Reuse it with the same pipeline, and running allocates nothing.
#[derive(Debug, Default)]
pub struct Analysis {
    /// The text's units.
    pub units: Units,
    /// What the patterns found.
    pub scan: Scan,
    /// What the tagger said.
    pub tagging: Tagging,
    /// The entities, in order.
    pub found: Vec<Found>,
    /// The units of the entities that a profile took away.
    pub(crate) overruled: Vec<Range<usize>>,
    corrections: Corrections,
    /// The tags after the rules and the decision.
    tags: Vec<Tag>,
    /// The entities that those tags stand for.
    tagged: Vec<Found>,
    valued: Vec<entities::Span>,
}

impl Pipeline {
    /// Checks a model and spreads it out.
    pub fn new(model: Model) -> Result<Self> {
        let labels = model.labels();
        if model.tags.labels().len() > MOST_LABELS || labels.len() > usize::from(u8::MAX) {
            return Err(MODEL.damaged());
        }
        model.patterns.check()?;
        model.rules.check(&model.tags)?;
        let merged = |name: &String| {
            labels
                .iter()
                .position(|label| label == name && model.pattern_labels.contains(label))
                .map(|index| index as u8)
        };
        Ok(Self {
            types: labels.iter().map(|label| entities::type_of(label)).collect(),
            merged: model.patterns.labels().map(merged).collect(),
            vocabulary: Vocabulary::of(&model.patterns),
            lists: model.lists.index(&model.clusters).ok_or_else(|| MODEL.damaged())?,
            tagger: Tagger::new(&model.weights, &model.tags).ok_or_else(|| MODEL.damaged())?,
            rules: model.rules.index(),
            labels,
            model,
        })
    }

    /// The model that it runs.
    pub fn model(&self) -> &Model {
        &self.model
    }

    /// The labels that it gives.
    pub fn labels(&self) -> &[String] {
        &self.labels
    }

    /// The model's word lists.
    pub fn lists(&self) -> &ListIndex {
        &self.lists
    }

    /// Finds the entities of a text.
    pub fn run(&self, text: &str, analysis: &mut Analysis) -> Result<()> {
        if text.len() > LONGEST_TEXT && text.chars().count() > LONGEST_TEXT {
            return Err(Error::TooLarge(format!(
                "a text can have at most {LONGEST_TEXT} characters; pass it in parts"
            )));
        }
        analysis.units.split(text, self.model.segmentation);
        self.run_on_units(analysis);
        Ok(())
    }

    /// Finds the entities of a text that is split already.
    pub(crate) fn run_on_units(&self, analysis: &mut Analysis) {
        self.tag_units(analysis);
        self.correct(analysis);
        merge::run(self, analysis);
        analysis.overruled.clear();
        analysis.found.retain(|found| !self.labels[usize::from(found.label)].ends_with(HIDDEN));
    }

    /// Runs only as far as the tagger.
    pub fn tag(&self, text: &str, analysis: &mut Analysis) {
        analysis.units.split(text, self.model.segmentation);
        self.tag_units(analysis);
    }

    fn tag_units(&self, Analysis { units, scan, tagging, .. }: &mut Analysis) {
        let segmentation = self.model.segmentation;
        self.vocabulary.scan(&self.model.patterns, units, scan);
        self.tagger.tag(Evidence { units, segmentation, scan, lists: &self.lists }, tagging);
    }

    /// Works out the tagger's probabilities, which a run does only when it needs them.
    pub fn compute_marginals(&self, analysis: &mut Analysis) {
        self.tagger.compute_marginals(&mut analysis.tagging, 0..analysis.units.len());
    }

    /// The tagger's probability that a unit has a label, once its marginals are computed; nothing for a label that it lacks.
    pub fn probability(&self, tagging: &Tagging, unit: usize, label: u8) -> Option<f32> {
        let tags = &self.model.tags;
        (usize::from(label) < tags.labels().len())
            .then(|| tagging.probabilities(unit)[tags.tags_of(label)].iter().sum())
    }

    /// The tagger's mean probability that some units have a label; nothing for a label that it lacks.
    fn mean_probability(&self, tagging: &mut Tagging, units: Range<usize>, label: u8) -> Option<f32> {
        (usize::from(label) < self.model.tags.labels().len()).then(|| {
            if units.clone().all(|unit| tagging.divides(unit)) {
                return 0.0;
            }
            self.tagger.compute_marginals(tagging, units.clone());
            let sum: f32 = units.clone().filter_map(|unit| self.probability(tagging, unit, label)).sum();
            (sum / units.len() as f32).min(1.0)
        })
    }

    /// Applies the rules, and lets the decision function choose between them and the tagger.
    fn correct(&self, analysis: &mut Analysis) {
        let Analysis { units, tagging, corrections, tags, .. } = analysis;
        tags.clone_from(&tagging.tags);
        self.rules.apply(units, &tagging.tags, corrections);
        for change in corrections.changes() {
            self.tagger.compute_marginals(tagging, change.unit..change.unit + 1);
            if self.model.rules.prefers_rule(tagger_lead(tagging, change)) {
                tags[change.unit] = change.tag;
            }
        }
    }

    /// The label that a pattern's candidate is merged under, if it is.
    fn merged_label(&self, label: LabelId) -> Option<u8> {
        self.merged[usize::from(label)]
    }
}

/// The `d` of the decision function: how much likelier the tagger holds its own tag than the rule's.
fn tagger_lead(tagging: &Tagging, change: &Change) -> f32 {
    let probabilities = tagging.probabilities(change.unit);
    probabilities[tagging.tags[change.unit].index()] - probabilities[change.tag.index()]
}
