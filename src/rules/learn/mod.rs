//! Transformation-based learning: rules are chosen greedily from a tagger's errors, then judged on other texts.

mod greedy;
mod held_out;
mod sites;
#[cfg(test)]
mod tests;

pub use held_out::Margins;

use super::{ALWAYS, Rules};
use crate::tagger::example::Gold;
use crate::tagger::tags::{Tag, TagSet};
use crate::text::Units;

/// Samples are held out in runs of this many, so that variants of one text, side by side, mostly stay together.
const RUN: usize = 16;
/// One run in this many is held out.
const HELD_OUT_EVERY: usize = 4;

/// A text, with what a tagger that was not trained on it made of it.
#[derive(Clone, Debug, Default)]
pub struct Sample {
    /// Its units.
    pub units: Units,
    /// Their right tags.
    pub gold: Gold,
    /// The tagger's tags.
    pub predicted: Vec<Tag>,
    /// Each unit and tag that has a chance, in order, with its probability. Empty if the tagger has none: its rules
    /// always win.
    pub probabilities: Vec<(u32, Tag, f32)>,
}

/// Who wins where the tagger and the rules differ.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Decision {
    /// The rules, unless the tagger is sure.
    #[default]
    Threshold,
    /// The rules.
    Always,
}

/// How to learn rules.
#[derive(Clone, Debug)]
pub struct RuleOptions {
    /// Who wins where the tagger and the rules differ.
    pub decision: Decision,
    /// A rule must mend this many more units than it breaks.
    pub least_gain: u32,
    /// The most rules to learn.
    pub most_rules: usize,
}

impl Default for RuleOptions {
    fn default() -> Self {
        Self { decision: Decision::Threshold, least_gain: 2, most_rules: 1500 }
    }
}

/// Learns rules from three quarters of the samples. The rest set α and say how many rules to keep.
pub fn learn(samples: &[Sample], tags: &TagSet, options: &RuleOptions) -> Rules {
    let run = (samples.len() / (HELD_OUT_EVERY * RUN)).clamp(1, RUN);
    let (mut training, mut held_out) = (Vec::new(), Vec::new());
    for (number, samples) in (1..).zip(samples.chunks(run)) {
        if number % HELD_OUT_EVERY == 0 { &mut held_out } else { &mut training }.extend(samples);
    }
    Rules::chosen(&training, tags, options).pruned(&held_out, tags, options.decision)
}

impl Rules {
    /// The rules that mend most of some samples, best first. They always win.
    pub fn chosen(samples: &[&Sample], tags: &TagSet, options: &RuleOptions) -> Self {
        Self { rules: greedy::choose(sites::Sites::new(samples, tags), options), alpha: ALWAYS }
    }
}

/// Whether changing a unit's tag mends it (1), breaks it (-1), or does neither as far as anyone has looked (0).
fn gain(gold: &Gold, unit: usize, from: Tag, to: Tag, tags: &TagSet) -> i32 {
    let right = gold.tags[unit];
    let is_unknown = |tag| tag != right && gold.allows(unit, tag, tags);
    if !gold.unknown.is_empty() && (is_unknown(from) || is_unknown(to)) {
        return 0;
    }
    i32::from(to == right) - i32::from(from == right)
}
