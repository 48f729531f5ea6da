//! The stored form of an automaton, which both the lexicons and the grammar use.

use serde::{Deserialize, Serialize};

/// States are numbered from the start, state 0, in the order in which edges first lead to them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Graph {
    /// For each state, what it accepts, or 0.
    pub outputs: Vec<u16>,
    /// For each state, how many edges leave it.
    pub edge_counts: Vec<u16>,
    /// For each edge, what it reads. A state's edges are in this order.
    pub symbols: Vec<u16>,
    /// For each edge, one more than the state that it leads to; or 0 for a new state, which compresses well.
    pub targets: Vec<u16>,
}

/// The most states that an automaton may have.
pub(super) const MAX_STATES: usize = 20_000;

pub(super) struct Edge {
    pub from: usize,
    pub symbol: u16,
    pub to: u16,
}

impl Graph {
    /// Every edge, in order of the state that it leaves.
    pub fn edges(&self) -> Vec<Edge> {
        let sources =
            self.edge_counts.iter().enumerate().flat_map(|(from, &count)| std::iter::repeat_n(from, count.into()));
        let mut newest = 0u16;
        let mut edges = Vec::with_capacity(self.symbols.len());
        for ((from, &symbol), &target) in sources.zip(&self.symbols).zip(&self.targets) {
            newest = newest.saturating_add((target == 0).into());
            edges.push(Edge { from, symbol, to: if target == 0 { newest } else { target - 1 } });
        }
        edges
    }

    /// Whether every index that it holds is within bounds.
    pub fn is_sound(&self, symbols: usize, outputs: usize) -> bool {
        let states = self.outputs.len();
        let new_states = self.targets.iter().filter(|&&target| target == 0).count();
        let below = |indexes: &[u16], limit: usize| indexes.iter().all(|&index| usize::from(index) < limit);
        states <= MAX_STATES
            && self.edge_counts.len() == states
            && new_states < states.max(1)
            && below(&self.targets, states + 1)
            && below(&self.symbols, symbols)
            && below(&self.outputs, outputs)
    }
}
