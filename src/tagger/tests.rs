use proptest::prelude::*;
use wide::i16x16;

use super::*;

/// Rows of `tag_count` scores, padded to whole blocks.
fn rows(scores: &[i16], tag_count: usize, padding: i16) -> Vec<i16x16> {
    let padded = scores
        .chunks(tag_count)
        .flat_map(|row| row.iter().copied().chain([padding; LANES]).take(tag_count.next_multiple_of(LANES)));
    padded.collect::<Vec<_>>().as_chunks().0.iter().map(|&block| i16x16::from_array(block)).collect()
}

/// Every sequence of tags, with its score.
fn sequences(scores: &[i16], transitions: &[i16], tag_count: usize) -> Vec<(Vec<usize>, i32)> {
    let length = (scores.len() / tag_count) as u32;
    let sequence = |number: usize| {
        let tags: Vec<usize> = (0..length).map(|unit| number / tag_count.pow(unit) % tag_count).collect();
        let own = tags.iter().enumerate().map(|(unit, tag)| scores[unit * tag_count + tag]);
        let padded = [&[0], &tags[..], &[0]].concat();
        let score =
            own.chain(padded.windows(2).map(|pair| transitions[pair[0] * tag_count + pair[1]])).map(i32::from).sum();
        (tags, score)
    };
    (0..tag_count.pow(length)).map(sequence).collect()
}

/// A number of tags, in one block or two, with scores for a few units and transitions, some of them forbidden.
fn problems() -> impl Strategy<Value = (usize, Vec<i16>, Vec<i16>)> {
    prop_oneof![(1usize..6, 0usize..6), (Just(19usize), 1usize..3)].prop_flat_map(|(tag_count, length)| {
        let transition = prop_oneof![5 => -90i16..90, 1 => Just(weights::FORBIDDEN)];
        let transitions = prop::collection::vec(transition, tag_count * tag_count).prop_map(|mut transitions| {
            transitions[0] = 0;
            transitions
        });
        (Just(tag_count), prop::collection::vec(-150i16..150, tag_count * length), transitions)
    })
}

#[test]
fn solving_stretch_by_stretch_gives_what_solving_a_whole_text_does() {
    let model = crate::Model::shipped("en").unwrap();
    let tagger = Tagger::new(&model.weights, &model.tags).unwrap();
    let (pipeline, mut analysis) = (crate::pipeline::Pipeline::new(model).unwrap(), Default::default());
    let (mut whole, mut divided) = (Marginals::default(), 0);
    for line in include_str!("../../models/en/triage/kinds/chat.txt").lines() {
        pipeline.tag(line, &mut analysis);
        pipeline.compute_marginals(&mut analysis);
        let tagging = &analysis.tagging;
        whole.load(&tagger.chain, tagging.scores[REACH..][..tagging.tags.len()].iter().map(in_nats));
        whole.solve(&tagger.chain, |_, _| {});
        for unit in 0..tagging.tags.len() {
            divided += usize::from(tagging.divides(unit));
            let mut pairs = tagging.probabilities(unit).iter().zip(whole.rows()[unit].to_array());
            assert!(pairs.all(|(found, exact)| (found - exact).abs() < 0.01), "unit {unit} of {line}");
        }
    }
    assert!(divided > 100);
}

proptest! {
    #![proptest_config(crate::seeded(128))]

    #[test]
    fn the_best_path_is_the_best_of_all_sequences((tag_count, scores, transitions) in problems()) {
        let mut tags = Vec::new();
        best_path::find(&rows(&scores, tag_count, 0), &best_path::Transitions::new(&transitions, tag_count), &mut Vec::new(), &mut tags);
        let all = sequences(&scores, &transitions, tag_count);
        let found = all.iter().find(|(sequence, _)| sequence.iter().copied().eq(tags.iter().map(|tag| tag.index())));
        prop_assert_eq!(found.map(|(_, score)| score), all.iter().map(|(_, score)| score).max());
    }

    #[test]
    fn marginals_are_sums_over_all_sequences((tag_count, scores, transitions) in problems()) {
        let (mut chain, mut marginals) = (Chain::default(), Marginals::default());
        chain.set(tag_count, rows(&transitions, tag_count, weights::FORBIDDEN).iter().map(in_nats));
        marginals.load(&chain, rows(&scores, tag_count, 0).iter().map(in_nats));
        marginals.solve(&chain, |_, _| {});
        let all = sequences(&scores, &transitions, tag_count);
        let odds = |keep: &dyn Fn(&[usize]) -> bool| -> f64 {
            all.iter().filter(|(tags, _)| keep(tags)).map(|&(_, score)| (f64::from(score) / f64::from(SCALE)).exp()).sum()
        };
        for (unit, tag) in (0..scores.len()).map(|index| (index / tag_count, index % tag_count)) {
            let found: f32 = bytemuck::cast_slice(marginals.rows())[unit * tag_count.next_multiple_of(LANES) + tag];
            prop_assert!((f64::from(found) - odds(&|tags| tags[unit] == tag) / odds(&|_| true)).abs() < 1e-4);
        }
    }
}
