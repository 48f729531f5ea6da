//! A decision tree over the tagger's features, grown by information gain.

use crate::tagger::tags::Tag;
use crate::train::independent::{Case, Cases};

/// A split mostly takes a few units from the rest, so the tree is deep and narrow.
const DEEPEST: usize = 100;
/// A branch holds at least this many units.
const SMALLEST_BRANCH: usize = 3;

pub enum Tree {
    Leaf(Tag),
    /// A row of the dataset, and the trees for the units that have it and for those that lack it.
    Split(u32, Box<[Tree; 2]>),
}

impl Tree {
    pub fn grow(cases: &Cases) -> Self {
        let tag_count = cases.dataset.tags.count();
        let weighted_logs = (0..=cases.all.len()).map(|count| count as f64 * (count.max(1) as f64).ln()).collect();
        let mut grower =
            Grower { cases, tag_count, counts: vec![0; cases.dataset.row_count * tag_count], weighted_logs };
        grower.branch(cases.all.iter().collect(), 0)
    }

    /// The tag of a unit that has these rows, in order.
    pub fn tag(&self, rows: &[u32]) -> Tag {
        match self {
            Self::Leaf(tag) => *tag,
            Self::Split(row, branches) => branches[usize::from(rows.binary_search(row).is_err())].tag(rows),
        }
    }
}

struct Grower<'a> {
    cases: &'a Cases<'a>,
    tag_count: usize,
    /// For each row and tag, how many of a branch's units have both. All zero between branches.
    counts: Vec<u32>,
    /// n ln n, for each n.
    weighted_logs: Vec<f64>,
}

impl Grower<'_> {
    fn branch(&mut self, members: Vec<&Case>, depth: usize) -> Tree {
        let mut totals = vec![0; self.tag_count];
        members.iter().for_each(|case| totals[case.tag.index()] += 1);
        let commonest = (0..self.tag_count).rev().max_by_key(|&tag| totals[tag]).unwrap_or(0);
        let is_mixed = (totals[commonest] as usize) < members.len();
        let Some(row) = (is_mixed && depth < DEEPEST).then(|| self.best_row(&members, &totals)).flatten() else {
            return Tree::Leaf(Tag(commonest as u8));
        };
        let (with, without) = members.into_iter().partition(|case| self.cases.rows(case).binary_search(&row).is_ok());
        Tree::Split(row, Box::new([self.branch(with, depth + 1), self.branch(without, depth + 1)]))
    }

    /// The row that leaves least entropy, if any lowers it.
    fn best_row(&mut self, members: &[&Case], totals: &[u32]) -> Option<u32> {
        let mut seen = Vec::new();
        for case in members {
            for row in self.cases.rows(case).chunk_by(u32::eq).map(|same| same[0]) {
                let count = &mut self.counts[row as usize * self.tag_count + case.tag.index()];
                seen.extend((*count == 0).then_some(row));
                *count += 1;
            }
        }
        let mut best = (self.entropy(totals.iter().copied()) - 1e-6, None);
        for row in seen {
            let place = row as usize * self.tag_count..(row as usize + 1) * self.tag_count;
            let counts = &self.counts[place.clone()];
            let size = counts.iter().sum::<u32>() as usize;
            if size.min(members.len() - size) >= SMALLEST_BRANCH {
                let rest = totals.iter().zip(counts).map(|(total, count)| total - count);
                let entropy = self.entropy(counts.iter().copied()) + self.entropy(rest);
                if entropy < best.0 {
                    best = (entropy, Some(row));
                }
            }
            self.counts[place].fill(0);
        }
        best.1
    }

    /// The entropy of a branch with these counts of tags, times its size.
    fn entropy(&self, counts: impl Iterator<Item = u32> + Clone) -> f64 {
        let weighted_log = |count: u32| self.weighted_logs[count as usize];
        weighted_log(counts.clone().sum()) - counts.map(weighted_log).sum::<f64>()
    }
}
