//! Picks the best rule again and again, recounting only around the units that it changed (Ngai and Florian 2001).
//!
//! Errors are few, so every rule that would mend one has a count of its mends. The dearer count, of what a rule would
//! break, is kept only for *candidates*: the rules that mend enough to stand a chance.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::RuleOptions;
use super::sites::{Context, Proposal, Sites, TAG_REACH};
use crate::rules::Rule;
use crate::rules::template::Template;
use crate::tagger::tags::Tag;

/// Rules in the order chosen. Of two that gain as much, the one with the simpler template comes first.
pub(super) fn choose(mut sites: Sites, options: &RuleOptions) -> Vec<Rule> {
    let mut counts = Counts::of(&sites, options.least_gain.max(1) as i32);
    let mut rules = Vec::new();
    while rules.len() < options.most_rules
        && let Some(best) = counts.best()
    {
        rules.push(sites.rule(best));
        let changed = sites.changed_by(best);
        let mut nearby: Vec<usize> = changed.iter().flat_map(|site| site - TAG_REACH..=site + TAG_REACH).collect();
        nearby.retain(|&site| sites.is_unit(site));
        nearby.sort_unstable();
        nearby.dedup();
        counts.recount(&sites, &nearby, -1);
        changed.iter().for_each(|&site| sites.retag(site, best.to));
        counts.recount(&sites, &nearby, 1);
        for number in counts.admit_promising() {
            let Candidate { proposal, gain, .. } = &mut counts.candidates[number];
            *gain = sites.changed_by(*proposal).iter().map(|&site| sites.gain(site, proposal.to)).sum();
        }
        counts.queue_risen();
    }
    rules
}

struct Candidate {
    proposal: Proposal,
    /// Mends less breaks.
    gain: i32,
    /// The gain under which it waits in the queue, or 0. Its entries under other gains are stale.
    queued: i32,
    /// The next candidate with the same template and context.
    sibling: Option<u32>,
}

/// What is counted for one template.
#[derive(Default)]
struct TemplateCounts {
    /// By context and new tag.
    mends: FxHashMap<u64, i32>,
    /// The first candidate of each context.
    candidates: FxHashMap<Context, u32>,
}

struct Counts {
    least_gain: i32,
    by_template: Vec<TemplateCounts>,
    candidates: Vec<Candidate>,
    /// Rules whose mends have just reached the least gain.
    promising: Vec<Proposal>,
    /// Candidates whose gain may be above that in the queue.
    risen: Vec<usize>,
    queue: BinaryHeap<(i32, Reverse<Proposal>, usize)>,
}

impl Counts {
    fn of(sites: &Sites, least_gain: i32) -> Self {
        let by_template = (0..Template::COUNT).map(|_| TemplateCounts::default()).collect();
        let (candidates, promising, risen, queue) = Default::default();
        let mut counts = Self { least_gain, by_template, candidates, promising, risen, queue };
        let units: Vec<usize> = sites.units().collect();
        let errors: Vec<usize> = sites.units().filter(|&site| sites.mending(site).is_some()).collect();
        for template in 0..Template::COUNT {
            counts.count_mends(sites, template, &errors, 1);
            counts.admit_promising();
            counts.count_gains(sites, template, &units, 1);
            counts.queue_risen();
        }
        counts
    }

    /// Adds some units to the counts (`sign` 1), or takes them out (-1).
    fn recount(&mut self, sites: &Sites, units: &[usize], sign: i32) {
        let errors: Vec<usize> = units.iter().copied().filter(|&site| sites.mending(site).is_some()).collect();
        for template in 0..Template::COUNT {
            self.count_mends(sites, template, &errors, sign);
            self.count_gains(sites, template, units, sign);
        }
    }

    fn count_mends(&mut self, sites: &Sites, template: u8, errors: &[usize], sign: i32) {
        let counts = &mut self.by_template[usize::from(template)];
        for (site, to) in errors.iter().filter_map(|&site| Some((site, sites.mending(site)?))) {
            sites.contexts(Template::numbered(template), site, |context| {
                let mends = counts.mends.entry(mend_key(context, to)).or_default();
                *mends += sign;
                if sign > 0 && *mends == self.least_gain {
                    self.promising.push(Proposal { template, context, to });
                }
            });
        }
    }

    fn count_gains(&mut self, sites: &Sites, template: u8, units: &[usize], sign: i32) {
        let (counts, template) = (&self.by_template[usize::from(template)], Template::numbered(template));
        for &site in units {
            sites.contexts(template, site, |context| {
                let mut next = counts.candidates.get(&context).copied();
                while let Some(number) = next {
                    let candidate = &mut self.candidates[number as usize];
                    candidate.gain += sign * sites.gain(site, candidate.proposal.to);
                    if candidate.gain == self.least_gain.max(candidate.queued + 1) {
                        self.risen.push(number as usize);
                    }
                    next = candidate.sibling;
                }
            });
        }
    }

    /// Makes candidates of the promising rules that are not yet, and returns their numbers. Their gains start at 0.
    fn admit_promising(&mut self) -> std::ops::Range<usize> {
        let first_new = self.candidates.len();
        for proposal in self.promising.drain(..) {
            let heads = &mut self.by_template[usize::from(proposal.template)].candidates;
            let candidate = |number: Option<u32>| number.map(|number| &self.candidates[number as usize]);
            let head = candidate(heads.get(&proposal.context).copied());
            if !std::iter::successors(head, |last| candidate(last.sibling)).any(|known| known.proposal == proposal) {
                let sibling = heads.insert(proposal.context, self.candidates.len() as u32);
                self.candidates.push(Candidate { proposal, gain: 0, queued: 0, sibling });
            }
        }
        self.risen.extend(first_new..self.candidates.len());
        first_new..self.candidates.len()
    }

    fn queue_risen(&mut self) {
        for number in self.risen.drain(..) {
            let candidate = &mut self.candidates[number];
            if candidate.gain >= self.least_gain && candidate.gain > candidate.queued {
                candidate.queued = candidate.gain;
                self.queue.push((candidate.gain, Reverse(candidate.proposal), number));
            }
        }
    }

    fn best(&mut self) -> Option<Proposal> {
        loop {
            let (gain, _, number) = self.queue.pop()?;
            let candidate = &mut self.candidates[number];
            if candidate.queued == gain {
                candidate.queued = 0;
                self.risen.push(number);
                if candidate.gain == gain {
                    return Some(candidate.proposal);
                }
                self.queue_risen();
            }
        }
    }
}

fn mend_key(context: Context, to: Tag) -> u64 {
    context << 8 | u64::from(to.0)
}
