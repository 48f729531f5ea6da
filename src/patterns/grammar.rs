//! The rules that join atoms, as one automaton whose edges are steps.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::atoms::{ANYWHERE, Atom, Atoms, Kind, Kinds, just};
use super::context::Context;
use super::field::Field;
use super::graph::{Edge, Graph};

/// The most steps in one rule.
pub(super) const LONGEST_RULE: usize = 64;
/// The most states to visit from one unit: several times what the shipped rules can need.
const PATIENCE: u32 = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(super) enum Action {
    /// Reads an atom of the step's kind. The other actions read nothing.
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(super) struct Step {
    pub action: Action,
    pub kind: Kind,
    pub negated: bool,
    /// Where the atom's number goes.
    pub field: Field,
    /// The bounds of that number, and of how many digits it has.
    pub least: i16,
    pub most: i16,
    pub fewest_digits: u8,
    pub most_digits: u8,
}

/// What a rule makes of its match. Where several rules match the same units, the last of these wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Outcome {
    /// Proposes nothing, but can read a span that the tagger found.
    TaggedDate,
    TaggedTime,
    DoubtfulDate,
    DoubtfulTime,
    /// Neither a date nor a time: a duration, a habit, a greeting.
    Neither,
    DoubtfulPhone,
    LikelyDate,
    LikelyTime,
    LikelyPhone,
    SureDate,
    SureTime,
    SurePhone,
}

impl Outcome {
    /// A state's output has a bit for each of these.
    pub const ALL: [Self; 12] = [
        Self::TaggedDate,
        Self::TaggedTime,
        Self::DoubtfulDate,
        Self::DoubtfulTime,
        Self::Neither,
        Self::DoubtfulPhone,
        Self::LikelyDate,
        Self::LikelyTime,
        Self::LikelyPhone,
        Self::SureDate,
        Self::SureTime,
        Self::SurePhone,
    ];
    pub const DATES: u16 =
        Self::TaggedDate.bit() | Self::DoubtfulDate.bit() | Self::LikelyDate.bit() | Self::SureDate.bit();
    pub const TIMES: u16 =
        Self::TaggedTime.bit() | Self::DoubtfulTime.bit() | Self::LikelyTime.bit() | Self::SureTime.bit();

    pub const fn bit(self) -> u16 {
        1 << self as u16
    }

    /// The winner among a set of outcomes.
    pub fn best(bits: u16) -> Option<Self> {
        Self::ALL.get(bits.checked_ilog2()? as usize).copied()
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Grammar {
    /// The graph's symbols, in order: those that take an atom come first, by kind.
    pub steps: Vec<Step>,
    pub graph: Graph,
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

/// The steps that led to a match, each with the atom that it took, if any.
pub(super) type Path<'a> = [Option<(&'a Step, Option<&'a Atom>)>];

impl Grammar {
    /// Reports each match that starts at unit `start`: its set of outcomes, its end and its path.
    pub fn walk<'a>(&'a self, context: Context<'a>, start: usize, found: &mut dyn FnMut(u16, usize, &Path<'a>)) {
        let (states, outputs) = (self.states(), &self.graph.outputs);
        let mut walk = Walk { context, states, outputs, start, path: [None; _], patience: PATIENCE, found };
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

    pub fn is_sound(&self) -> bool {
        self.graph.is_sound(self.steps.len(), 1 << Outcome::ALL.len())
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
                let more = if step.action == Action::Take { just(step.kind) } else { needs[usize::from(edge.to)] };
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
    outputs: &'a [u16],
    start: usize,
    path: [Option<(&'a Step, Option<&'a Atom>)>; LONGEST_RULE],
    patience: u32,
    found: &'f mut dyn FnMut(u16, usize, &Path<'a>),
}

impl<'a> Walk<'a, '_> {
    fn visit(&mut self, state: u16, position: usize, depth: usize) {
        let outcomes = self.outputs[usize::from(state)];
        if outcomes != 0 {
            (self.found)(outcomes, position, &self.path[..depth]);
        }
        if depth == LONGEST_RULE || self.patience == 0 {
            return;
        }
        self.patience -= 1;
        let [first, middle, last] = self.states.bounds[usize::from(state)].map(|index| index as usize);
        if first < middle && !self.context.starts_line(position) {
            for atom in self.context.atoms.starting_at(position) {
                self.take(&self.states.edges[first..middle], atom, depth);
            }
        }
        for (step, target) in &self.states.edges[middle..last] {
            if self.may_go_on(*target, position) && self.holds(step, position) != step.negated {
                self.path[depth] = Some((step, None));
                self.visit(*target, position, depth + 1);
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
            Action::Take | Action::Set => true,
            Action::Glued => context.is_glued(position),
            Action::StartsWord => !context.is_glued(start) || context.is_pause(start - 1),
            Action::After => context.is_after(start, step.kind),
            Action::Before => context.is_before(position, step.kind),
            Action::Within => context
                .atoms
                .starting_at(start)
                .iter()
                .any(|atom| atom.kind == step.kind && atom.end as usize >= position),
            Action::Cue => context.has_cue(&(start..position), step.kind),
        }
    }
}
