//! Explores a deterministic automaton and stores the smallest one that does the same.

use std::collections::HashMap;
use std::hash::Hash;

use super::Refusal;
use crate::patterns::graph::{Graph, MAX_STATES};

/// The most states before minimising.
const MAX_EXPLORED: usize = 5 * MAX_STATES;
pub(super) const TOO_LARGE: &str = "it needs too large a table; shorten long repetitions, or write [a-z0-9] for \\w";

struct State {
    output: u16,
    edges: Vec<(u16, usize)>,
}

/// `expand` gives a state's output, and its edges in order of their symbols.
pub(super) fn minimal<S: Clone + Eq + Hash>(
    start: S,
    mut expand: impl FnMut(&S) -> (u16, Vec<(u16, S)>),
) -> Refusal<Graph> {
    let mut queue = vec![start.clone()];
    let mut indexes = HashMap::from([(start, 0)]);
    let mut states = Vec::new();
    while let Some(state) = queue.get(states.len()) {
        let (output, edges) = expand(state);
        let mut index_of = |target| {
            *indexes.entry(target).or_insert_with_key(|target| {
                queue.push(target.clone());
                queue.len() - 1
            })
        };
        states.push(State {
            output,
            edges: edges.into_iter().map(|(symbol, target)| (symbol, index_of(target))).collect(),
        });
        if queue.len() > MAX_EXPLORED {
            return Err(TOO_LARGE.into());
        }
    }
    drop_dead_ends(&mut states);
    store(&states, &equivalence_classes(&states))
}

/// Removes the edges from which no output can be reached.
fn drop_dead_ends(states: &mut [State]) {
    let mut sources = vec![Vec::new(); states.len()];
    for (index, state) in states.iter().enumerate() {
        state.edges.iter().for_each(|&(_, target)| sources[target].push(index));
    }
    let mut is_live = vec![false; states.len()];
    let mut pending: Vec<usize> = (0..states.len()).filter(|&index| states[index].output != 0).collect();
    while let Some(index) = pending.pop() {
        if !std::mem::replace(&mut is_live[index], true) {
            pending.extend(&sources[index]);
        }
    }
    states.iter_mut().for_each(|state| state.edges.retain(|&(_, target)| is_live[target]));
}

/// Moore's algorithm: splits states by their outputs and their edges' targets until nothing changes.
fn equivalence_classes(states: &[State]) -> Vec<usize> {
    let (mut classes, mut count) = (vec![0; states.len()], 1);
    loop {
        let mut seen = HashMap::new();
        let class_of = |state: &State| {
            let edges: Vec<_> = state.edges.iter().map(|&(symbol, target)| (symbol, classes[target])).collect();
            let next = seen.len();
            *seen.entry((state.output, edges)).or_insert(next)
        };
        classes = states.iter().map(class_of).collect();
        if std::mem::replace(&mut count, seen.len()) == count {
            return classes;
        }
    }
}

fn store(states: &[State], classes: &[usize]) -> Refusal<Graph> {
    let mut graph = Graph::default();
    let mut queue = vec![&states[0]];
    let mut numbers = HashMap::from([(classes[0], 1)]);
    while let Some(&state) = queue.get(graph.outputs.len()) {
        graph.outputs.push(state.output);
        graph.edge_counts.push(state.edges.len() as u16);
        for &(symbol, target) in &state.edges {
            graph.symbols.push(symbol);
            graph.targets.push(numbers.get(&classes[target]).copied().unwrap_or_default());
            numbers.entry(classes[target]).or_insert_with(|| {
                queue.push(&states[target]);
                queue.len() as u16
            });
        }
        if queue.len() > MAX_STATES {
            return Err(TOO_LARGE.into());
        }
    }
    Ok(graph)
}
