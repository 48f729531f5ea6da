//! Judges rules on texts that did not choose them: sets α, and says how many rules to keep.

use std::collections::BTreeMap;

use super::{Decision, Sample};
use crate::rules::{ALWAYS, Change, Corrections, Rules};
use crate::tagger::tags::{Tag, TagSet};

/// How many standard errors a gain in F1 must reach to count as more than luck.
const LEAST_STANDARD_ERRORS: f64 = 1.0;

/// The tagger's lead `d` at each unit where the rules would overrule it, to good or bad effect.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Margins {
    /// Where the rules are right and the tagger is wrong: the set R.
    pub mended: Vec<f32>,
    /// Where the tagger is right and the rules are wrong: the set M.
    pub broken: Vec<f32>,
}

impl Margins {
    /// The margins of some rules on some samples.
    pub fn of(rules: &Rules, samples: &[&Sample], tags: &TagSet) -> Self {
        let (index, mut corrections, mut margins) = (rules.index(), Corrections::default(), Self::default());
        for sample in samples {
            index.apply(&sample.units, &sample.predicted, &mut corrections);
            for change in corrections.changes() {
                match super::gain(&sample.gold, change.unit, sample.predicted[change.unit], change.tag, tags) {
                    1 => margins.mended.push(sample.lead(change)),
                    -1 => margins.broken.push(sample.lead(change)),
                    _ => {}
                }
            }
        }
        margins
    }

    /// The mean of the two means. Rules that break nothing always win, and those that mend nothing have no α.
    pub fn alpha(&self) -> Option<f32> {
        let mean = |leads: &[f32]| (!leads.is_empty()).then(|| leads.iter().sum::<f32>() / leads.len() as f32);
        let mended = mean(&self.mended)?;
        Some(mean(&self.broken).map_or(ALWAYS, |broken| (mended + broken) / 2.0))
    }
}

impl Sample {
    /// The tagger's tags with those of the changes that pass the decision function.
    fn decided(&self, rules: &Rules, changes: &[Change]) -> Vec<Tag> {
        let mut tags = self.predicted.clone();
        for change in changes.iter().filter(|change| rules.prefers_rule(self.lead(change))) {
            tags[change.unit] = change.tag;
        }
        tags
    }

    fn lead(&self, change: &Change) -> f32 {
        let from_unit = &self.probabilities[self.probabilities.partition_point(|own| (own.0 as usize) < change.unit)..];
        let of_unit = from_unit.iter().take_while(|own| own.0 as usize == change.unit);
        let probability = |tag: Tag| of_unit.clone().find(|own| own.1 == tag).map_or(0.0, |own| own.2);
        probability(self.predicted[change.unit]) - probability(change.tag)
    }
}

impl Rules {
    /// The same rules with the α that some held-out samples give them; none if they mend nothing there.
    pub fn with_threshold(&self, held_out: &[&Sample], tags: &TagSet) -> Self {
        let alpha = Margins::of(self, held_out, tags).alpha();
        alpha.map(|alpha| Self { alpha, ..self.clone() }).unwrap_or_default()
    }

    /// The rules that each mend more held-out samples than they break, with the α that those give them all.
    pub fn validated(&self, held_out: &[&Sample], tags: &TagSet) -> Self {
        let mut rules = self.with_threshold(held_out, tags);
        let (index, mut corrections, mut gains) = (rules.index(), Corrections::default(), vec![0; rules.len()]);
        for sample in held_out {
            index.apply(&sample.units, &sample.predicted, &mut corrections);
            let mut own = BTreeMap::<usize, i32>::new();
            for change in corrections.changes().iter().filter(|change| rules.prefers_rule(sample.lead(change))) {
                *own.entry(change.rule).or_default() +=
                    super::gain(&sample.gold, change.unit, sample.predicted[change.unit], change.tag, tags);
            }
            own.into_iter().for_each(|(rule, gain)| gains[rule] += gain.signum());
        }
        rules.retain(|rule| gains[rule] > 0);
        rules
    }

    /// The first so many rules that raise F1 most on held-out samples; none if no number of them clearly does.
    pub fn pruned(&self, held_out: &[&Sample], tags: &TagSet, decision: Decision) -> Self {
        let always = decision == Decision::Always || held_out.iter().all(|sample| sample.probabilities.is_empty());
        let before = tally(&Self::default(), held_out, tags);
        let (mut first, mut best) = (Self { alpha: ALWAYS, ..self.clone() }, (f1(&before), Self::default()));
        while !first.is_empty() {
            let tried = if always { first.clone() } else { first.with_threshold(held_out, tags) };
            let after = tally(&tried, held_out, tags);
            if f1(&after) >= best.0 && is_clear_gain(&before, &after) {
                best = (f1(&after), tried);
            }
            first.truncate(first.len() * 2 / 3);
        }
        best.1
    }
}

/// One sample's part in F1.
struct Tally {
    /// Twice the entities found exactly.
    agreed: f64,
    /// The entities found, and those that there are.
    total: f64,
}

fn tally(rules: &Rules, samples: &[&Sample], tags: &TagSet) -> Vec<Tally> {
    let (index, mut corrections) = (rules.index(), Corrections::default());
    let tally_one = |sample: &&Sample| {
        index.apply(&sample.units, &sample.predicted, &mut corrections);
        let decided = sample.decided(rules, corrections.changes());
        let gold: Vec<_> = tags.chunks(&sample.gold.tags).collect();
        let mut tally = Tally { agreed: 0.0, total: gold.len() as f64 };
        for found in tags.chunks(&decided).filter(|chunk| !sample.gold.unknown.contains(&chunk.label)) {
            let same_start = gold.binary_search_by_key(&found.units.start, |chunk| chunk.units.start);
            tally.agreed += if same_start.is_ok_and(|place| gold[place] == found) { 2.0 } else { 0.0 };
            tally.total += 1.0;
        }
        tally
    };
    samples.iter().map(tally_one).collect()
}

fn f1(tallies: &[Tally]) -> f64 {
    tallies.iter().map(|tally| tally.agreed).sum::<f64>()
        / tallies.iter().map(|tally| tally.total).sum::<f64>().max(1.0)
}

/// A paired test. F1 rises exactly when the sum of `agreed - F1 * total` does, and that sum has a term for each sample.
fn is_clear_gain(before: &[Tally], after: &[Tally]) -> bool {
    let f1 = f1(before);
    let gains = || before.iter().zip(after).map(|(old, new)| new.agreed - old.agreed - f1 * (new.total - old.total));
    gains().sum::<f64>() > LEAST_STANDARD_ERRORS * gains().map(|gain| gain * gain).sum::<f64>().sqrt()
}
