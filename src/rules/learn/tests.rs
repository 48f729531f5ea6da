use std::cmp::Reverse;
use std::collections::BTreeSet;

use proptest::prelude::*;

use super::sites::{Proposal, Sites};
use super::*;
use crate::rules::Rule;
use crate::rules::template::Template;
use crate::rules::tests::{apply_naively, tag_set, units_of};
use crate::text::Segmentation;

/// Scores every rule that mends something by applying it to every text, afresh in each round.
fn choose_naively(samples: &[Sample], options: &RuleOptions) -> Vec<Rule> {
    let (tags, mut samples, mut rules) = (tag_set(), samples.to_vec(), Vec::new());
    while rules.len() < options.most_rules {
        let borrowed: Vec<&Sample> = samples.iter().collect();
        let sites = Sites::new(&borrowed, &tags);
        let mut proposals = BTreeSet::new();
        for (site, to) in sites.units().filter_map(|site| Some((site, sites.mending(site)?))) {
            for template in 0..Template::COUNT {
                let add = |context| _ = proposals.insert(Proposal { template, context, to });
                sites.contexts(Template::numbered(template), site, add);
            }
        }
        let score = |rule: &Rule| -> i32 {
            let in_sample = |sample: &Sample| -> i32 {
                let after = apply_naively(rule, &sample.units, &sample.predicted);
                (0..after.len()).map(|unit| gain(&sample.gold, unit, sample.predicted[unit], after[unit], &tags)).sum()
            };
            samples.iter().map(in_sample).sum()
        };
        let best = proposals.into_iter().map(|proposal| sites.rule(proposal)).min_by_key(|rule| Reverse(score(rule)));
        let Some(best) = best.filter(|rule| score(rule) >= options.least_gain as i32) else { break };
        samples.iter_mut().for_each(|sample| sample.predicted = apply_naively(&best, &sample.units, &sample.predicted));
        rules.push(best);
    }
    rules
}

fn any_sample() -> impl Strategy<Value = Sample> {
    (prop::collection::vec((1usize..4, 0u8..4, 0u8..4), 0..7), any::<bool>()).prop_map(|(units, partial)| Sample {
        units: units_of(units.iter().map(|unit| unit.0)),
        gold: Gold { tags: units.iter().map(|unit| Tag(unit.1)).collect(), unknown: vec![1; partial.into()] },
        predicted: units.iter().map(|unit| Tag(unit.2)).collect(),
        probabilities: Vec::new(),
    })
}

proptest! {
    #![proptest_config(crate::seeded(16))]

    #[test]
    fn incremental_counts_choose_what_a_rescan_chooses(
        samples in prop::collection::vec(any_sample(), 1..9),
        least_gain in 1u32..3,
    ) {
        let options = RuleOptions { least_gain, most_rules: 12, ..RuleOptions::default() };
        let chosen = greedy::choose(Sites::new(&samples.iter().collect::<Vec<_>>(), &tag_set()), &options);
        let unanchored = |rules: Vec<Rule>| rules.into_iter().map(|rule| Rule { rarest: 0, ..rule }).collect::<Vec<_>>();
        prop_assert_eq!(unanchored(chosen), unanchored(choose_naively(&samples, &options)));
    }
}

const PLACE: Tag = Tag(3);

/// "to NAME", tagged `O O` by a tagger that gave the name a probability of being a place.
fn missed(name: &str, gold: Tag, probability: f32) -> Sample {
    Sample {
        units: Units::of(&["to ", name].concat(), Segmentation::Words),
        gold: Gold { tags: vec![Tag::OUTSIDE, gold], unknown: Vec::new() },
        predicted: vec![Tag::OUTSIDE; 2],
        probabilities: vec![(0, Tag(0), 1.0), (1, Tag(0), 1.0 - probability), (1, Tag(3), probability)],
    }
}

fn judged_on(held_out: &[Sample]) -> Rules {
    let training = [missed("leeds", PLACE, 0.4), missed("york", PLACE, 0.4)];
    let rules = Rules::chosen(&training.each_ref(), &tag_set(), &RuleOptions::default());
    rules.pruned(&held_out.iter().collect::<Vec<_>>(), &tag_set(), Decision::Threshold)
}

#[test]
fn alpha_is_the_mean_of_the_two_means() {
    // R has d = 0.2, 0.4 and 0.3; M has d = 0.8 and 1. So α = (0.3 + 0.9) / 2.
    let mut held_out = [0.4, 0.3, 0.35].map(|probability| missed("hull", PLACE, probability)).to_vec();
    held_out.extend([missed("bed", Tag::OUTSIDE, 0.1), missed("go", Tag::OUTSIDE, 0.0)]);
    // Nobody looked for places in this one, so it counts for nothing.
    held_out.push(missed("bath", Tag::OUTSIDE, 0.45));
    held_out[5].gold.unknown.push(1);
    let rules = judged_on(&held_out);
    assert_eq!(rules.describe(0, &tag_set()), r#"change O to B-LOC if the previous word is "to""#);
    assert!((rules.alpha() - 0.6).abs() < 1e-6);
    assert!(rules.prefers_rule(0.59) && !rules.prefers_rule(rules.alpha()));
}

#[test]
fn rules_that_break_nothing_always_win_and_those_that_mend_nothing_go() {
    assert_eq!(judged_on(&vec![missed("hull", PLACE, 0.0); 3]).alpha(), ALWAYS);
    assert!(judged_on(&[missed("bed", Tag::OUTSIDE, 0.1)]).is_empty());
}

#[test]
fn without_probabilities_rules_always_win() {
    let sample = |gold| Sample { probabilities: Vec::new(), ..missed("hull", gold, 0.0) };
    let samples: Vec<_> = (0..60).map(|number| sample(if number % 7 == 0 { Tag::OUTSIDE } else { PLACE })).collect();
    let rules = learn(&samples, &tag_set(), &RuleOptions::default());
    assert_eq!((rules.len(), rules.alpha()), (1, ALWAYS));
    assert!(learn(&[], &tag_set(), &RuleOptions::default()).is_empty());
}
