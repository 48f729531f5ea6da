//! Tells what each stage said about each unit.

use std::ops::Range;

use super::{Analysis, Pipeline, Stage, tagger_lead};
use crate::tagger::tags::Tag;

/// What each stage said about one unit.
#[derive(Clone, Debug, PartialEq)]
pub struct UnitStory {
    /// Where it is in the text.
    pub bytes: Range<usize>,
    /// The tagger's tag.
    pub tag: Tag,
    /// That tag's probability.
    pub probability: f32,
    /// What the last rule to change the tag proposed.
    pub correction: Option<Correction>,
    /// The label that a pattern proposed.
    pub pattern: Option<u8>,
    /// The stage that had the last word.
    pub winner: Stage,
    /// The label of the entity that it ends up in.
    pub label: Option<u8>,
}

/// What a rule proposed for a unit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Correction {
    /// The rule's place in the model's list.
    pub rule: usize,
    /// The tag that it proposed.
    pub tag: Tag,
    /// The probability of the tagger's tag less that of the rule's.
    pub d: f32,
}

impl Pipeline {
    /// The story of each unit of a run.
    pub fn explain(&self, analysis: &mut Analysis) -> Vec<UnitStory> {
        self.compute_marginals(analysis);
        let Analysis { units, scan, tagging, found, corrections, tags, overruled, .. } = analysis;
        let mut stories = Vec::with_capacity(units.len());
        for (index, unit) in units.iter().enumerate() {
            let tag = tagging.tags[index];
            let winner = if tags[index] == tag { Stage::Tagger } else { Stage::Rule };
            let probability = tagging.probabilities(index)[tag.index()];
            stories.push(UnitStory {
                bytes: unit.bytes(),
                tag,
                probability,
                correction: None,
                pattern: None,
                winner,
                label: None,
            });
        }
        for change in corrections.changes() {
            stories[change.unit].correction =
                Some(Correction { rule: change.rule, tag: change.tag, d: tagger_lead(tagging, change) });
        }
        for candidate in scan.candidates() {
            stories[candidate.units.clone()]
                .iter_mut()
                .for_each(|story| story.pattern = self.merged_label(candidate.label));
        }
        for found in found {
            for story in &mut stories[found.units.clone()] {
                story.label = Some(found.label);
                if matches!(found.stage, Stage::Pattern | Stage::Profile) {
                    story.winner = found.stage;
                }
            }
        }
        for (story, &tag) in stories.iter_mut().zip(tags.iter()) {
            if tag != Tag::OUTSIDE && story.label.is_none() {
                // A pattern beside it won, and the rest of the tagger's span was dropped.
                story.winner = Stage::Pattern;
            }
        }
        for unit in overruled.iter().flat_map(Range::clone) {
            stories[unit].winner = Stage::Profile;
        }
        stories
    }
}
