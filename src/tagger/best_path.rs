//! The sequence of tags with the highest score (Viterbi).

use wide::i16x16;

use super::LANES;
use crate::tagger::tags::Tag;

/// Finds the best tags for a row of `scores` for each unit. The text starts and ends as if beside `O`.
pub(super) fn find(
    scores: &[i16x16],
    transitions: &[i16x16],
    tag_count: usize,
    paths: &mut Vec<i16x16>,
    tags: &mut Vec<Tag>,
) {
    // With a constant width, which nearly every model has, the loops unroll.
    match tag_count.div_ceil(LANES) {
        1 => find_in_blocks(1, scores, transitions, tag_count, paths, tags),
        blocks => find_in_blocks(blocks, scores, transitions, tag_count, paths, tags),
    }
}

#[inline(always)]
fn find_in_blocks(
    blocks: usize,
    scores: &[i16x16],
    transitions: &[i16x16],
    tag_count: usize,
    paths: &mut Vec<i16x16>,
    tags: &mut Vec<Tag>,
) {
    let unit_count = scores.len() / blocks;
    // For each unit and tag, the score of the best path that ends there, less that of the best one to end in `O`.
    paths.clear();
    paths.extend_from_slice(scores);
    for unit in 0..unit_count {
        let (done, row) = paths.split_at_mut(unit * blocks);
        let before: &[i16] =
            if unit == 0 { &[0] } else { &bytemuck::cast_slice(&done[done.len() - blocks..])[..tag_count] };
        let mut outside = i16x16::ZERO;
        for (block, path) in row[..blocks].iter_mut().enumerate() {
            let mut best = i16x16::splat(i16::MIN);
            for (&score, after) in before.iter().zip(transitions.chunks_exact(blocks)) {
                best = best.max(i16x16::splat(score).saturating_add(after[block]));
            }
            best = best.saturating_add(*path);
            if block == 0 {
                outside = i16x16::splat(best.as_array()[0]);
            }
            *path = best.saturating_sub(outside);
        }
    }
    tags.clear();
    tags.resize(unit_count, Tag::OUTSIDE);
    let transitions: &[i16] = bytemuck::cast_slice(transitions);
    let into_outside =
        i16x16::from_array(std::array::from_fn(|tag| transitions.get(tag * LANES).copied().unwrap_or(i16::MIN)));
    let mut next = Tag::OUTSIDE;
    for (tag, row) in tags.iter_mut().zip(paths.chunks_exact(blocks)).rev() {
        // Nearly always `O` comes before `O`, which one comparison can tell.
        if blocks == 1
            && next == Tag::OUTSIDE
            && !row[0].saturating_add(into_outside).simd_gt(i16x16::splat(transitions[0])).any()
        {
            continue;
        }
        let row: &[i16] = bytemuck::cast_slice(row);
        let into_next = transitions[next.index()..].iter().step_by(blocks * LANES);
        // The low byte breaks a tie for the earlier tag.
        let ranks = row
            .iter()
            .zip(into_next)
            .zip(0..)
            .map(|((&path, &step), index)| (i32::from(path) + i32::from(step)) << 8 | (255 - index));
        next = Tag(255 - ranks.fold(i32::MIN, i32::max) as u8);
        *tag = next;
    }
}
