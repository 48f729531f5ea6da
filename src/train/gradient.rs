//! The gradient of one sentence's negative log-likelihood, by its scores.

use wide::f32x16;

use crate::tagger::LANES;
use crate::tagger::example::Gold;
use crate::tagger::marginals::{Chain, Marginals};
use crate::tagger::tags::{Tag, TagSet};

/// The gradient of one sentence: what the model expects, less what it expects of the right tags alone.
#[derive(Debug, Default)]
pub struct Gradient {
    marginals: Marginals,
    right: Marginals,
    /// A row for each unit.
    pub units: Vec<f32x16>,
    /// For each tag, a row for the tags after it.
    pub transitions: Vec<f32x16>,
}

impl Gradient {
    /// Works it out for a row of `scores` for each unit. Where `gold` leaves labels unknown, it sums over them.
    pub fn find(&mut self, scores: &[f32x16], chain: &Chain, gold: &Gold, tags: &TagSet) {
        let Self { marginals, right, units, transitions } = self;
        let (blocks, width) = (tags.count().div_ceil(LANES), tags.count().next_multiple_of(LANES));
        transitions.clear();
        transitions.resize(tags.count() * blocks, f32x16::ZERO);
        marginals.load(chain, scores.iter().copied());
        marginals.solve(chain, |before, after| add_pairs(transitions, before, after, 1.0));
        units.clear();
        units.extend_from_slice(marginals.rows());
        if !gold.unknown.is_empty() {
            right.clone_odds(marginals);
            let may_be_outside: Vec<bool> =
                tags.all().map(|tag| tags.label_of(tag).is_none_or(|label| gold.unknown.contains(&label))).collect();
            for (row, &known) in
                bytemuck::cast_slice_mut::<_, f32>(&mut right.odds).chunks_exact_mut(width).zip(&gold.tags)
            {
                let is_allowed =
                    |tag: usize| if known == Tag::OUTSIDE { may_be_outside[tag] } else { tag == known.index() };
                let highest = (0..tags.count()).filter(|&tag| is_allowed(tag)).map(|tag| row[tag]).fold(0.0, f32::max);
                (0..tags.count()).for_each(|tag| row[tag] = if is_allowed(tag) { row[tag] / highest } else { 0.0 });
            }
            right.solve(chain, |before, after| add_pairs(transitions, before, after, -1.0));
            units.iter_mut().zip(right.rows()).for_each(|(expected, &right)| *expected -= right);
        }
        transitions.iter_mut().zip(chain.factors()).for_each(|(pairs, &factor)| *pairs *= factor);
        if gold.unknown.is_empty() {
            let (units, transitions): (&mut [f32], &mut [f32]) =
                (bytemuck::cast_slice_mut(units), bytemuck::cast_slice_mut(transitions));
            let mut before = Tag::OUTSIDE;
            for (unit, &tag) in gold.tags.iter().enumerate() {
                units[unit * width + tag.index()] -= 1.0;
                transitions[before.index() * width + tag.index()] -= 1.0;
                before = tag;
            }
            transitions[before.index() * width] -= 1.0;
        }
    }
}

#[inline]
fn add_pairs(pairs: &mut [f32x16], before: &[f32], after: &[f32x16], sign: f32) {
    // Most tags have next to no chance at a unit.
    const LEAST_CHANCE: f32 = 1e-7;
    for (row, &chance) in pairs.chunks_exact_mut(after.len()).zip(before).filter(|(_, chance)| **chance > LEAST_CHANCE)
    {
        row.iter_mut().zip(after).for_each(|(pair, &after)| *pair += f32x16::splat(sign * chance) * after);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::tagger::tags::Scheme;

    const TAGS: usize = 5;
    const UNITS: usize = 3;

    /// The loss by brute force, for the units' scores followed by the transitions'.
    fn loss(parameters: &[f64], gold: &Gold, tags: &TagSet) -> f64 {
        let (scores, transitions) = parameters.split_at(UNITS * TAGS);
        let (mut all, mut right) = (0.0, 0.0);
        for number in 0..TAGS.pow(UNITS as u32) {
            let path = [0, number % TAGS, number / TAGS % TAGS, number / TAGS / TAGS, 0];
            let own: f64 = (0..UNITS).map(|unit| scores[unit * TAGS + path[unit + 1]]).sum();
            let odds = (own + path.windows(2).map(|pair| transitions[pair[0] * TAGS + pair[1]]).sum::<f64>()).exp();
            all += odds;
            if (0..UNITS).all(|unit| gold.allows(unit, Tag(path[unit + 1] as u8), tags)) {
                right += odds;
            }
        }
        (all / right).ln()
    }

    proptest! {
        #![proptest_config(crate::seeded(48))]

        #[test]
        fn the_gradient_agrees_with_finite_differences(
            parameters in prop::collection::vec(-2.0..2.0f64, (UNITS + TAGS) * TAGS),
            gold in prop::collection::vec(0u8..3, UNITS),
            is_partial: bool,
        ) {
            let tags = TagSet::new(Scheme::Bio, vec!["PER".into(), "LOC".into()]);
            let gold = Gold { tags: gold.into_iter().map(Tag).collect(), unknown: if is_partial { vec![1] } else { vec![] } };
            let rows: Vec<f32x16> = parameters.chunks(TAGS).map(|row| f32x16::from_array(std::array::from_fn(|lane| row.get(lane).map_or(0.0, |&value| value as f32)))).collect();
            let (mut chain, mut gradient) = (Chain::default(), Gradient::default());
            chain.set(TAGS, rows[UNITS..].iter().copied());
            gradient.find(&rows[..UNITS], &chain, &gold, &tags);
            let found = gradient.units.iter().chain(&gradient.transitions).flat_map(|row| row.to_array().into_iter().take(TAGS));
            for (index, found) in found.enumerate() {
                let moved = |by: f64| {
                    let mut moved = parameters.clone();
                    moved[index] += by;
                    loss(&moved, &gold, &tags)
                };
                prop_assert!((f64::from(found) - (moved(1e-5) - moved(-1e-5)) / 2e-5).abs() < 1e-4, "parameter {index}");
            }
        }
    }
}
