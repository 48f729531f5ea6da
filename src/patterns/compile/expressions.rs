//! Turns regular expressions into a lexicon.

use regex_automata::dfa::{Automaton, StartKind, dense};
use regex_automata::nfa::thompson;
use regex_automata::util::start;
use regex_automata::{Anchored, MatchKind};
use regex_syntax::hir::{Hir, HirKind, Repetition};

use super::automaton::{self, TOO_LARGE};
use super::{Refusal, intern};
use crate::patterns::atoms::Kind;
use crate::patterns::lexicon::{Lexicon, Sense};

/// The most memory that each stage of compiling may take.
const MAX_BYTES: usize = 32 << 20;

#[derive(Clone)]
pub(super) struct Expression {
    hir: Hir,
    pub meaning: Meaning,
}

#[derive(Clone)]
pub(super) enum Meaning {
    Is(Sense),
    /// Takes back what earlier expressions said about these words: that they are of this kind, or anything.
    IsNot(Option<Kind>),
}

impl Expression {
    /// An expression of a pattern file, which is written for folded text.
    pub fn new(regex: &str, meaning: Meaning) -> Refusal<Self> {
        Ok(Self::of(parse(regex)?, meaning))
    }

    pub fn of(hir: Hir, meaning: Meaning) -> Self {
        Self { hir: without_assertions(hir), meaning }
    }

    pub fn matches_only_nothing(&self) -> bool {
        self.hir.properties().maximum_len() == Some(0)
    }
}

pub(super) fn parse(regex: &str) -> Refusal<Hir> {
    regex_syntax::parse(regex).map_err(|error| match error {
        regex_syntax::Error::Parse(error) => format!("{}, at character {}", error.kind(), error.span().start.column),
        regex_syntax::Error::Translate(error) => error.kind().to_string(),
        error => error.to_string(),
    })
}

/// Matches start and end where units do, which is what people want of `\b`, `^` and `$`.
fn without_assertions(hir: Hir) -> Hir {
    let each = |parts: Vec<Hir>| parts.into_iter().map(without_assertions).collect();
    match hir.into_kind() {
        HirKind::Empty | HirKind::Look(_) => Hir::empty(),
        HirKind::Literal(literal) => Hir::literal(literal.0),
        HirKind::Class(class) => Hir::class(class),
        HirKind::Capture(capture) => without_assertions(*capture.sub),
        HirKind::Repetition(repeat) => {
            Hir::repetition(Repetition { sub: Box::new(without_assertions(*repeat.sub)), ..repeat })
        }
        HirKind::Concat(parts) => Hir::concat(each(parts)),
        HirKind::Alternation(parts) => Hir::alternation(each(parts)),
    }
}

pub(super) fn compile(expressions: &[Expression]) -> Refusal<Lexicon> {
    let mut lexicon = Lexicon::default();
    if expressions.is_empty() {
        return Ok(lexicon);
    }
    let dfa = determinize(expressions).ok_or(TOO_LARGE)?;
    let start = dfa.start_state(&start::Config::new().anchored(Anchored::Yes)).map_err(|error| error.to_string())?;
    lexicon.byte_symbols = (0..=255).map(|byte| dfa.byte_classes().get(byte)).collect();
    let symbols: Vec<u8> = dfa.byte_classes().representatives(..).filter_map(|unit| unit.as_u8()).collect();
    lexicon.graph = automaton::minimal(start, |&state| {
        // The library reports a match one byte late.
        let ended = dfa.next_eoi_state(state);
        let count = if dfa.is_match_state(ended) { dfa.match_len(ended) } else { 0 };
        let mut matched: Vec<usize> = (0..count).map(|index| dfa.match_pattern(ended, index).as_usize()).collect();
        matched.sort_unstable();
        let senses = senses_of(matched.into_iter().map(|index| &expressions[index]));
        let reading: Vec<u16> =
            senses.into_iter().map(|sense| intern(&mut lexicon.senses, sense.clone()) as u16).collect();
        let output = if reading.is_empty() { 0 } else { intern(&mut lexicon.readings, reading) as u16 + 1 };
        let edges = (0..).zip(symbols.iter().map(|&byte| dfa.next_state(state, byte)));
        (output, edges.filter(|&(_, next)| !dfa.is_dead_state(next)).collect())
    })?;
    Ok(lexicon)
}

fn determinize(expressions: &[Expression]) -> Option<dense::DFA<Vec<u32>>> {
    let hirs: Vec<&Hir> = expressions.iter().map(|expression| &expression.hir).collect();
    let config =
        thompson::Config::new().which_captures(thompson::WhichCaptures::None).nfa_size_limit(Some(MAX_BYTES / 32));
    let nfa = thompson::Compiler::new().configure(config).build_many_from_hir(&hirs).ok()?;
    let config = dense::Config::new().match_kind(MatchKind::All).start_kind(StartKind::Anchored).accelerate(false);
    let config = config.dfa_size_limit(Some(MAX_BYTES)).determinize_size_limit(Some(MAX_BYTES / 4));
    dense::Builder::new().configure(config).build_from_nfa(&nfa).ok()
}

/// What a word means, given the expressions that match it, in the order of their lines.
fn senses_of<'a>(matched: impl Iterator<Item = &'a Expression>) -> Vec<&'a Sense> {
    let mut senses = Vec::new();
    for expression in matched {
        match &expression.meaning {
            Meaning::Is(sense) => _ = intern(&mut senses, sense),
            Meaning::IsNot(kind) => senses.retain(|sense| kind.is_some_and(|kind| kind != sense.kind)),
        }
    }
    senses
}
