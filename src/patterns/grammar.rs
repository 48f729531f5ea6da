//! The rules that join atoms, as one automaton whose edges are steps.

use std::ops::Range;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::atoms::{ANYWHERE, Atom, Atoms, Kind, Kinds, just};
use super::context::Context;
use super::graph::{Edge, Graph};
use super::{Certainty, FieldId, LabelId};
use crate::text::Case;

/// The most steps in one rule.
pub(super) const LONGEST_RULE: usize = 64;
/// The most states to visit from one unit: several times what the shipped rules can need.
const MOST_VISITS: u32 = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(super) enum Action {
    /// Reads an atom of the step's kind.
    Take,
    /// Gives the step's field its `least` value.
    Set,
    /// The next unit touches the last.
    Glued,
    /// The match starts a word.
    StartsWord,
    /// An atom of the step's kind stands just before the match.
    After,
    /// Such an atom comes next.
    Before,
    /// Such an atom starts where the match does, and covers it so far.
    Within,
    /// The clause has a cue of the step's kind.
    Cue,
    /// The span ends here. The rest of the rule only looks ahead.
    End,
    /// Reads any word or number.
    Word,
    /// The next word starts with a capital.
    Capital,
    /// The span starts here. What the rule has read so far only looked behind.
    Start,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(super) struct Step {
    pub action: Action,
    pub kind: Kind,
    pub negated: bool,
    /// Where the atom's number goes.
    pub field: FieldId,
    /// The bounds of that number, and of how many digits it has.
    pub least: i16,
    pub most: i16,
    pub fewest_digits: u8,
    pub most_digits: u8,
}

/// What a rule makes of its match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    /// No entity and no part of one, unless another rule takes just these units for one: a greeting, a version.
    Neither,
    /// Proposes nothing, but can read a span that the tagger gave this label.
    Reads(LabelId),
    /// A candidate.
    Proposes(LabelId, Certainty),
    /// No entity, whatever other rules say of the same units: a score, a house number.
    Never,
}

impl Outcome {
    pub fn label(self) -> Option<LabelId> {
        match self {
            Self::Neither | Self::Never => None,
            Self::Reads(label) | Self::Proposes(label, _) => Some(label),
        }
    }

    pub fn certainty(self) -> Option<Certainty> {
        if let Self::Proposes(_, certainty) = self { Some(certainty) } else { None }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Grammar {
    /// The graph's symbols, in order: those that take an atom come first, by kind.
    pub steps: Vec<Step>,
    pub graph: Graph,
    /// For each output of the graph from 1, the outcomes of the rules that end there, the one that wins first.
    pub outcomes: Vec<Vec<Outcome>>,
    #[serde(skip)]
    pub states: OnceLock<States>,
}

/// The graph, indexed for speed.
#[derive(Clone, Debug)]
pub(super) struct States {
    /// Each edge's step and target.
    edges: Vec<(Step, u16)>,
    /// For each state, where its edges that take an atom are in `edges`, and where its other ones end.
    bounds: Vec<[u32; 3]>,
    /// For each state, the kinds of which one must come next, if it is to lead to a match.
    needs: Vec<Kinds>,
    /// For each kind, where the start's edges that take it are, and what they need next.
    openers: [([u16; 2], Kinds); 256],
}

type Trail<'a> = [Option<(&'a Step, Option<&'a Atom>)>];

/// The steps that led to a match.
#[derive(Clone, Copy)]
pub struct Path<'a, 'p> {
    context: Context<'a>,
    /// Each with the atom that it took, if any.
    steps: &'p Trail<'a>,
}

/// A value that a match gives to a field.
#[derive(Clone, Copy, Debug)]
pub struct Filling {
    pub field: FieldId,
    pub value: i32,
}

impl<'a> Path<'a, '_> {
    /// For each step in turn: what the rule fills in, the atom that it takes, and what that atom says by itself.
    pub fn steps(self) -> impl Iterator<Item = (Filling, Option<&'a Atom>, &'a [(FieldId, i16)])> {
        self.steps.iter().flatten().map(move |&(step, atom)| {
            let filling = Filling { field: step.field, value: atom.map_or(step.least.into(), |atom| atom.number) };
            (filling, atom, atom.map_or(&[][..], |atom| self.context.fields_of(atom)))
        })
    }
}

/// Takes a match's outcomes, its units and its path.
type OnMatch<'a, 'f> = dyn FnMut(&[Outcome], Range<usize>, Path<'a, '_>) + 'f;

impl Grammar {
    /// Reports each match that starts at unit `start`.
    pub fn walk<'a>(&'a self, context: Context<'a>, start: usize, found: &mut OnMatch<'a, '_>) {
        let states = self.states();
        let mut walk = Walk { context, grammar: self, states, start, path: [None; _], visits_left: MOST_VISITS, found };
        for atom in context.atoms.starting_at(start) {
            let ([first, last], _) = states.openers[usize::from(atom.kind)];
            walk.take(&states.edges[first.into()..last.into()], atom, 0);
        }
    }

    /// Whether an atom and what follows it may be the start of a match. Most are not.
    #[inline(always)]
    pub fn may_open(&self, atoms: &Atoms, atom: &Atom) -> bool {
        self.states().openers[usize::from(atom.kind)].1 & atoms.kinds_at(atom.end as usize) != 0
    }

    #[inline(always)]
    fn states(&self) -> &States {
        self.states.get_or_init(|| self.index())
    }

    pub fn is_sound(&self, labels: usize) -> bool {
        self.graph.is_sound(self.steps.len(), self.outcomes.len() + 1)
            && self
                .outcomes
                .iter()
                .flatten()
                .filter_map(|outcome| outcome.label())
                .all(|label| usize::from(label) < labels)
    }

    #[cold]
    fn index(&self) -> States {
        let (edges, bounds) = (self.graph.edges(), vec![[0; 3]; self.graph.outputs.len()]);
        let mut states = States { edges: Vec::new(), bounds, needs: self.needs(&edges), openers: [([0; 2], 0); 256] };
        for edge in edges {
            let (step, index) = (self.steps[usize::from(edge.symbol)], states.edges.len() as u32);
            states.edges.push((step, edge.to));
            let bounds = &mut states.bounds[edge.from];
            if bounds[2] == 0 {
                *bounds = [index; 3];
            }
            bounds[2] = index + 1;
            if step.action == Action::Take {
                bounds[1] = index + 1;
                if edge.from == 0 {
                    let (opener, needs) = &mut states.openers[usize::from(step.kind)];
                    *needs |= states.needs[usize::from(edge.to)];
                    *opener = [if opener[1] == 0 { index as u16 } else { opener[0] }, index as u16 + 1];
                }
            }
        }
        states
    }

    fn needs(&self, edges: &[Edge]) -> Vec<Kinds> {
        let mut needs: Vec<Kinds> =
            self.graph.outputs.iter().map(|&bits| if bits == 0 { 0 } else { ANYWHERE }).collect();
        for _ in 0..LONGEST_RULE {
            let mut news = 0;
            for edge in edges.iter().rev() {
                let step = self.steps[usize::from(edge.symbol)];
                let more = match step.action {
                    Action::Take => just(step.kind),
                    Action::Word => ANYWHERE,
                    _ => needs[usize::from(edge.to)],
                };
                news |= more & !needs[edge.from];
                needs[edge.from] |= more;
            }
            if news == 0 {
                break;
            }
        }
        needs
    }
}

/// A depth-first search through the automaton and the atoms together.
struct Walk<'a, 'f> {
    context: Context<'a>,
    states: &'a States,
    grammar: &'a Grammar,
    start: usize,
    path: [Option<(&'a Step, Option<&'a Atom>)>; LONGEST_RULE],
    visits_left: u32,
    found: &'f mut OnMatch<'a, 'f>,
}

impl<'a> Walk<'a, '_> {
    fn visit(&mut self, state: u16, position: usize, depth: usize) {
        if let Some(output) = self.grammar.graph.outputs[usize::from(state)].checked_sub(1) {
            let (units, steps) = span(self.start, &self.path[..depth]);
            (self.found)(&self.grammar.outcomes[usize::from(output)], units, Path { context: self.context, steps });
        }
        if depth == LONGEST_RULE || self.visits_left == 0 {
            return;
        }
        self.visits_left -= 1;
        let [first, middle, last] = self.states.bounds[usize::from(state)].map(|index| index as usize);
        if first < middle && !self.context.starts_line(position) {
            for atom in self.context.atoms.starting_at(position) {
                self.take(&self.states.edges[first..middle], atom, depth);
            }
        }
        for (step, target) in &self.states.edges[middle..last] {
            let next = position + usize::from(step.action == Action::Word);
            if next <= self.context.units.len()
                && self.may_go_on(*target, next)
                && self.holds(step, position) != step.negated
            {
                self.path[depth] = Some((step, None));
                self.visit(*target, next, depth + 1);
            }
        }
    }

    #[inline(always)]
    fn take(&mut self, edges: &'a [(Step, u16)], atom: &'a Atom, depth: usize) {
        for (step, target) in edges {
            if step.kind == atom.kind
                && (step.least.into()..=step.most.into()).contains(&atom.number.clamp(i16::MIN.into(), i16::MAX.into()))
                && (step.fewest_digits..=step.most_digits).contains(&atom.digits)
                && self.may_go_on(*target, atom.end as usize)
            {
                self.path[depth] = Some((step, Some(atom)));
                self.visit(*target, atom.end as usize, depth + 1);
            }
        }
    }

    #[inline(always)]
    fn may_go_on(&self, state: u16, position: usize) -> bool {
        self.states.needs[usize::from(state)] & self.context.atoms.kinds_at(position) != 0
    }

    fn holds(&self, step: &Step, position: usize) -> bool {
        let Self { context, start, .. } = *self;
        match step.action {
            Action::Take | Action::Set | Action::Start | Action::End => true,
            Action::Capital => context.units.get(position).is_some_and(|unit| unit.case == Case::Title),
            Action::Word => !context.starts_line(position) && !context.is_pause(position),
            Action::Glued => context.is_glued(position),
            Action::StartsWord => !context.is_glued(start) || context.is_pause(start - 1) || context.is_number(start),
            Action::After => context.is_after_kind(start, step.kind),
            Action::Before => context.is_before_kind(position, step.kind),
            Action::Within => context
                .atoms
                .starting_at(start)
                .iter()
                .any(|atom| atom.kind == step.kind && atom.end as usize >= position),
            Action::Cue => context.has_cue_of_kind(&(start..position), step.kind),
        }
    }
}

/// The units and the steps of a match from unit `start`, without those that only looked around it.
fn span<'a, 'p>(start: usize, trail: &'p Trail<'a>) -> (Range<usize>, &'p Trail<'a>) {
    let (mut units, mut first) = (start..start, 0);
    for (index, (step, atom)) in trail.iter().flatten().enumerate() {
        match step.action {
            Action::Start => (units.start, first) = (units.end, index),
            Action::End => return (units, &trail[first..index]),
            Action::Word => units.end += 1,
            _ => units.end = atom.map_or(units.end, |atom| atom.end as usize),
        }
    }
    (units, &trail[first..])
}
