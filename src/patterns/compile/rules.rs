//! Turns the rules of a source into the grammar's automaton.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::expressions::{Expression, Meaning};
use super::rule_syntax::Node;
use super::source::{Alternative, Source};
use super::{Refusal, automaton, intern};
use crate::patterns::atoms::{DIGITS, Kind, PAUSE};
use crate::patterns::grammar::{Action, Grammar, LONGEST_RULE, Outcome, Step};
use crate::patterns::lexicon::Sense;
use crate::patterns::{Certainty, LabelId};

/// The most states that rules may have once their parts are written out.
const MAX_STATES: usize = 500_000;

#[derive(Default)]
struct State {
    outcome: Option<Outcome>,
    /// Each edge's step, if it has one, and its target.
    edges: Vec<(Option<Step>, usize)>,
}

/// Builds a nondeterministic automaton with every part written out.
struct Builder<'a, 's> {
    source: &'a mut Source<'s>,
    rules: &'a BTreeMap<String, Vec<Alternative>>,
    /// The kinds that have atoms. Rules about any other are left out, so a language carries only what it uses.
    used_kinds: BTreeSet<Kind>,
    states: Vec<State>,
}

/// Also adds the atoms that rules spell out in quotes to the source's words.
pub(super) fn compile(source: &mut Source) -> Refusal<Grammar> {
    let rules = std::mem::take(&mut source.rules);
    let expressions = source.words.iter().chain(&source.cues).chain(&source.endings);
    let kinds = expressions
        .filter_map(|expression| if let Meaning::Is(sense) = &expression.meaning { Some(sense.kind) } else { None });
    let used_kinds = kinds.chain([DIGITS, PAUSE]).collect();
    let labels = source.schema.map_or(&[][..], |schema| &schema.labels);
    let mut builder = Builder { source, rules: &rules, used_kinds, states: vec![State::default()] };
    for (head, alternatives) in &rules {
        for Alternative { body, place } in alternatives {
            match outcome(head, labels) {
                Some(outcome) => builder.add_rule(body, outcome).map_err(|cause| format!("{place}: {cause}"))?,
                None if head.contains(|c: char| c.is_uppercase() || c == ' ') => {
                    return Err(format!("{place}: {head} is not an outcome such as DATE sure"));
                }
                None => {}
            }
        }
    }
    determinize(&builder.states)
}

/// What the text before a rule's `=` gives. Any other rule is a part for other rules to use.
fn outcome(head: &str, labels: &[&str]) -> Option<Outcome> {
    let (label, certainty) = match head {
        "NEITHER" => return Some(Outcome::Neither),
        "NEVER" => return Some(Outcome::Never),
        _ => head.split_once(' ')?,
    };
    let label = labels.iter().position(|&known| known == label)? as LabelId;
    Some(match certainty {
        "sure" => Outcome::Proposes(label, Certainty::Sure),
        "likely" => Outcome::Proposes(label, Certainty::Likely),
        "doubtful" => Outcome::Proposes(label, Certainty::Doubtful),
        "tagged" => Outcome::Reads(label),
        _ => return None,
    })
}

/// Where several rules match the same units, the highest wins.
fn priority(outcome: Outcome) -> impl Ord {
    let overrules_neither = outcome.certainty() > Some(Certainty::Doubtful);
    (outcome == Outcome::Never, overrules_neither, outcome == Outcome::Neither, outcome.certainty(), outcome.label())
}

impl Builder<'_, '_> {
    fn add_rule(&mut self, body: &Node, outcome: Outcome) -> Refusal<()> {
        let start = self.new_state()?;
        self.states[0].edges.push((None, start));
        let end = self.add(body, start, 0)?;
        self.states[end].outcome = Some(outcome);
        let first = closure(&self.states, vec![start]);
        let mut first_steps = first.iter().flat_map(|&state| &self.states[state].edges).filter_map(|(step, _)| *step);
        if first.contains(&end) || first_steps.any(|step| step.action != Action::Take) {
            return Err("a rule must start with an atom; put its tests after that".into());
        }
        Ok(())
    }

    fn new_state(&mut self) -> Refusal<usize> {
        self.states.push(State::default());
        if self.states.len() > MAX_STATES {
            Err("the rules are too large once their parts are written out".into())
        } else {
            Ok(self.states.len() - 1)
        }
    }

    /// Adds the paths of `node` from state `from`, and gives the state where they end.
    fn add(&mut self, node: &Node, from: usize, depth: usize) -> Refusal<usize> {
        match node {
            Node::Sequence(nodes) => nodes.iter().try_fold(from, |state, node| self.add(node, state, depth)),
            Node::Choice(nodes) => self.add_choice(nodes.iter(), from, depth),
            Node::Step(step, None) => self.add_edge(from, *step),
            Node::Step(step, Some(name)) => match self.rules.get(name) {
                Some(_) if depth == LONGEST_RULE => Err(format!("the rule {name} contains itself")),
                Some(_) if step.action != Action::Take || step.field != 0 => {
                    Err(format!("{name} is a rule, where a kind of atom is needed"))
                }
                Some(alternatives) => {
                    self.add_choice(alternatives.iter().map(|alternative| &alternative.body), from, depth + 1)
                }
                None => match self.kind(name)? {
                    kind if self.used_kinds.contains(&kind) => self.add_edge(from, Step { kind, ..*step }),
                    _ if step.negated => Ok(from),
                    _ => self.new_state(),
                },
            },
        }
    }

    fn add_choice<'n>(&mut self, nodes: impl Iterator<Item = &'n Node>, from: usize, depth: usize) -> Refusal<usize> {
        let end = self.new_state()?;
        for node in nodes {
            let last = self.add(node, from, depth)?;
            self.states[last].edges.push((None, end));
        }
        Ok(end)
    }

    fn add_edge(&mut self, from: usize, step: Step) -> Refusal<usize> {
        let to = self.new_state()?;
        self.states[from].edges.push((Some(step), to));
        Ok(to)
    }

    fn kind(&mut self, name: &str) -> Refusal<Kind> {
        if let Some(&kind) = self.source.kinds.get(name) {
            return Ok(kind);
        }
        let regex = name.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        let regex = regex.ok_or_else(|| format!("there is no rule or kind of atom called {name}"))?;
        let kind = self.source.kind(name)?;
        self.source.words.push(Expression::new(regex, Meaning::Is(Sense { kind, number: 0, fields: Vec::new() }))?);
        self.used_kinds.insert(kind);
        Ok(kind)
    }
}

/// The states that can be reached from these without a step, less those that are only on the way to others.
fn closure(states: &[State], mut pending: Vec<usize>) -> Vec<usize> {
    let mut reached = BTreeSet::new();
    while let Some(state) = pending.pop() {
        if reached.insert(state) {
            pending.extend(states[state].edges.iter().filter(|(step, _)| step.is_none()).map(|&(_, target)| target));
        }
    }
    reached
        .into_iter()
        .filter(|&state| states[state].outcome.is_some() || states[state].edges.iter().any(|(step, _)| step.is_some()))
        .collect()
}

/// The subset construction. Steps can overlap, so a text may still have several paths, but common beginnings are shared.
fn determinize(states: &[State]) -> Refusal<Grammar> {
    let steps: BTreeSet<Step> = states.iter().flat_map(|state| &state.edges).filter_map(|(step, _)| *step).collect();
    let steps: Vec<Step> = steps.into_iter().collect();
    let mut outcomes = Vec::new();
    let graph = automaton::minimal(closure(states, vec![0]), |subset| {
        let mut targets: BTreeMap<u16, Vec<usize>> = BTreeMap::new();
        for (step, target) in subset.iter().flat_map(|&state| &states[state].edges) {
            if let Some(symbol) = step.and_then(|step| steps.binary_search(&step).ok()) {
                targets.entry(symbol as u16).or_default().push(*target);
            }
        }
        let mut ending: Vec<Outcome> = subset.iter().filter_map(|&state| states[state].outcome).collect();
        ending.sort_by_key(|&outcome| Reverse(priority(outcome)));
        ending.dedup();
        let output = if ending.is_empty() { 0 } else { intern(&mut outcomes, ending) as u16 + 1 };
        (output, targets.into_iter().map(|(symbol, targets)| (symbol, closure(states, targets))).collect())
    });
    Ok(Grammar { steps, graph: graph.map_err(|_| "the rules need too large a table")?, outcomes, ..Grammar::default() })
}
