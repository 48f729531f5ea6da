//! An automaton's edges as a double array: one read a step, as in a table of states by symbols, in a tenth of the room.
//!
//! Each state has a *base*, and its edge for a symbol is in the cell at that base plus the symbol. Most states have one
//! or two edges, so their rows can lie over each other. A cell tells whose it is.

use super::graph::{Edge, Graph};

/// The owner of a cell with no edge.
const NOBODY: u16 = u16::MAX;
/// States of one edge fill the gaps from this cell on, in which any symbol can fall.
const FIRST_GAP: usize = 1 << u8::BITS;
/// A state of several edges seeks room only among so many of the last cells, which keeps building linear.
const SEARCHED: usize = 16;

#[derive(Clone, Copy, Debug)]
pub(super) struct State {
    number: u16,
    base: u32,
}

impl State {
    pub const START: Self = Self { number: 0, base: 0 };

    pub fn index(self) -> usize {
        self.number.into()
    }
}

#[derive(Clone, Copy, Debug)]
struct Cell {
    from: u16,
    to: u16,
    /// That of `to`.
    base: u32,
}

#[derive(Clone, Debug)]
pub(super) struct DoubleArray(Vec<Cell>);

impl DoubleArray {
    /// The edges of a sound graph.
    #[cold]
    pub fn of(graph: &Graph) -> Self {
        let (mut cells, mut bases) = (Vec::<Cell>::new(), vec![0; graph.outputs.len()]);
        let mut first_free = FIRST_GAP;
        for edges in graph.edges().chunk_by(|first, second| first.from == second.from) {
            let is_free = |cell: usize| cells.get(cell).is_none_or(|cell| cell.from == NOBODY);
            while !is_free(first_free) {
                first_free += 1;
            }
            let mut base = match edges {
                [Edge { from: 0, .. }, ..] => 0,
                [only] => first_free - usize::from(only.symbol),
                _ => cells.len().saturating_sub(SEARCHED + usize::from(edges[0].symbol)),
            };
            while !edges.iter().all(|edge| is_free(base + usize::from(edge.symbol))) {
                base += 1;
            }
            for &Edge { from, symbol, to } in edges {
                let cell = base + usize::from(symbol);
                if cell >= cells.len() {
                    cells.resize(cell + 1, Cell { from: NOBODY, to: 0, base: 0 });
                }
                (cells[cell], bases[from]) = (Cell { from: from as u16, to, base: 0 }, base as u32);
            }
        }
        cells.iter_mut().for_each(|cell| cell.base = bases[usize::from(cell.to)]);
        Self(cells)
    }

    #[inline(always)]
    pub fn next(&self, state: State, symbol: u8) -> Option<State> {
        let cell = self.0.get(state.base as usize + usize::from(symbol)).filter(|cell| cell.from == state.number)?;
        Some(State { number: cell.to, base: cell.base })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use proptest::prelude::*;

    use super::*;

    const STATES: u16 = 40;

    proptest! {
        #![proptest_config(crate::seeded(64))]

        #[test]
        fn it_has_just_the_edges_of_its_graph(
            states in prop::collection::vec(prop::collection::btree_map(0u16..200, 0..STATES, 0..9), STATES as usize),
            symbols in prop::collection::vec(any::<prop::sample::Index>(), 20),
        ) {
            let table = DoubleArray::of(&Graph {
                outputs: vec![0; states.len()],
                edge_counts: states.iter().map(|edges| edges.len() as u16).collect(),
                symbols: states.iter().flat_map(BTreeMap::keys).copied().collect(),
                targets: states.iter().flat_map(BTreeMap::values).map(|target| target + 1).collect(),
            });
            let mut state = State::START;
            for choice in symbols {
                let edges = &states[state.index()];
                for symbol in 0..=u8::MAX {
                    prop_assert_eq!(table.next(state, symbol).map(|next| next.number), edges.get(&symbol.into()).copied());
                }
                let known = Vec::from_iter(edges.keys());
                state = if known.is_empty() { State::START } else { table.next(state, **choice.get(&known) as u8).unwrap() };
            }
        }
    }
}
