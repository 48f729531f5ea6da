//! The sequence of tags with the highest score (Viterbi).

use wide::i16x16;

use super::LANES;
use super::lanes::all_i16;
use super::tags::Tag;
use super::weights::FORBIDDEN;

/// The score of each tag after each other.
#[derive(Clone, Debug)]
pub(super) struct Transitions {
    tag_count: usize,
    /// For each tag, a row for the tags after it.
    pub rows: Vec<i16x16>,
    /// The score of `O` after each tag, where one block holds them all.
    into_outside: i16x16,
}

impl Transitions {
    /// Spreads out a square of scores.
    pub fn new(scores: &[i16], tag_count: usize) -> Self {
        let blocks = tag_count.div_ceil(LANES);
        let mut rows = vec![all_i16(FORBIDDEN); tag_count * blocks];
        for (row, stored) in rows.chunks_exact_mut(blocks).zip(scores.chunks_exact(tag_count)) {
            bytemuck::cast_slice_mut(row)[..tag_count].copy_from_slice(stored);
        }
        let into_outside = std::array::from_fn(|tag| scores.get(tag * tag_count).copied().unwrap_or(i16::MIN));
        Self { tag_count, rows, into_outside: i16x16::from_array(into_outside) }
    }
}

/// Finds the best tags for a row of `scores` for each unit. The text starts and ends as if beside `O`.
pub(super) fn find(scores: &[i16x16], transitions: &Transitions, paths: &mut Vec<i16x16>, tags: &mut Vec<Tag>) {
    // With a constant width, which nearly every model has, the loops unroll.
    match transitions.tag_count.div_ceil(LANES) {
        1 => find_in_blocks(1, scores, transitions, paths, tags),
        blocks => find_in_blocks(blocks, scores, transitions, paths, tags),
    }
}

#[inline(always)]
fn find_in_blocks(
    blocks: usize,
    scores: &[i16x16],
    transitions: &Transitions,
    paths: &mut Vec<i16x16>,
    tags: &mut Vec<Tag>,
) {
    let &Transitions { tag_count, rows: ref transitions, into_outside } = transitions;
    let unit_count = scores.len() / blocks;
    // For each unit and tag, the score of the best path that ends there, less that of the best one to end in `O`.
    paths.clear();
    paths.extend_from_slice(scores);
    for unit in 0..unit_count {
        let (done, row) = paths.split_at_mut(unit * blocks);
        let (row, before) = (&mut row[..blocks], &done[done.len().saturating_sub(blocks)..]);
        let inside: &[i16] = bytemuck::cast_slice(before).get(1..tag_count).unwrap_or_default();
        for (block, path) in row.iter_mut().enumerate() {
            let mut best = transitions[block];
            for (&score, after) in inside.iter().zip(transitions[blocks..].chunks_exact(blocks)) {
                best = best.max(all_i16(score).saturating_add(after[block]));
            }
            *path = path.saturating_add(best);
        }
        let outside = all_i16(bytemuck::cast_slice(row)[0]);
        row.iter_mut().for_each(|path| *path = path.saturating_sub(outside));
    }
    tags.clear();
    tags.resize(unit_count, Tag::OUTSIDE);
    let transitions: &[i16] = bytemuck::cast_slice(transitions);
    let mut next = Tag::OUTSIDE;
    for (tag, row) in tags.iter_mut().zip(paths.chunks_exact(blocks)).rev() {
        // Nearly always `O` comes before `O`, which one comparison can tell.
        if blocks == 1
            && next == Tag::OUTSIDE
            && !row[0].saturating_add(into_outside).simd_gt(all_i16(transitions[0])).any()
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
