//! Finds the candidates of a text: every match of every pattern, then the best set that does not overlap.

use std::ops::Range;

use super::atoms::Atoms;
use super::context::Context;
use super::grammar::Outcome;
use super::{Candidate, Certainty, LabelId, Patterns};
use crate::text::Units;

/// Kinds from this one on are not shown to the tagger.
const SHOWN_KINDS: u8 = 64;

/// What [`Patterns::scan`] found in one text. Reuse it, and scanning allocates nothing.
#[derive(Debug, Default)]
pub struct Scan {
    atoms: Atoms,
    atom_kinds: Vec<u8>,
    /// In order of start.
    matches: Vec<Match>,
    /// For each unit, the greatest worth that the matches from there on can have, and the one that starts there.
    best: Vec<(u32, Option<u32>)>,
    candidates: Vec<Candidate>,
    /// The chosen matches that only look like an entity, in order.
    lookalikes: Vec<Range<usize>>,
}

/// A stretch of units that a pattern takes for an entity, or keeps from being one.
#[derive(Debug)]
pub struct Match {
    pub units: Range<usize>,
    pub outcome: Outcome,
}

/// What a match is worth for each unit that it covers. A doubtful one must be far longer to win.
const UNIT_WORTH: u32 = 32;
const DOUBTFUL_UNIT_WORTH: u32 = 12;
const CERTAIN_UNIT_WORTH: u32 = 96;
/// What a sure match costs, so that fewer matches are worth more. Each step down in certainty costs one more.
const MATCH_COST: u32 = 6;

impl Match {
    /// Covering more units counts most; then doing so with fewer matches; then with surer ones.
    fn worth(&self) -> u32 {
        let (for_each_unit, cost) = match self.outcome.certainty() {
            _ if self.outcome == Outcome::Never => (UNIT_WORTH, MATCH_COST - 1),
            Some(Certainty::Certain) => (CERTAIN_UNIT_WORTH, MATCH_COST),
            Some(Certainty::Sure) => (UNIT_WORTH, MATCH_COST),
            Some(Certainty::Likely) => (UNIT_WORTH, MATCH_COST + 1),
            None => (UNIT_WORTH, MATCH_COST + 2),
            Some(Certainty::Doubtful) => (DOUBTFUL_UNIT_WORTH, MATCH_COST + 2),
        };
        self.units.len() as u32 * for_each_unit - cost
    }
}

impl Scan {
    /// The text that was scanned, with its atoms.
    pub fn context<'a>(&'a self, patterns: &'a Patterns, units: &'a Units) -> Context<'a> {
        Context { patterns, units, atoms: &self.atoms }
    }

    /// The kind of the longest atom that covers a unit, as a feature for the tagger: under 64, and 0 for none.
    pub fn atom_kind(&self, unit: usize) -> u8 {
        self.atom_kinds.get(unit).copied().unwrap_or_default()
    }

    /// In order, and never overlapping.
    pub fn candidates(&self) -> &[Candidate] {
        &self.candidates
    }

    /// Whether some units cannot be one entity of the patterns' labels, whatever a tagger thinks: they lie within
    /// something that only looks like one, or hold more than one candidate.
    pub fn rules_out(&self, units: &Range<usize>) -> bool {
        let lookalike = self.lookalikes.get(self.lookalikes.partition_point(|other| other.end < units.end));
        let first = self.candidates.partition_point(|other| other.units.start < units.start);
        let held = self.candidates[first..].iter().take_while(|other| other.units.end <= units.end);
        lookalike.is_some_and(|other| other.start <= units.start)
            || held.filter(|other| other.certainty > Certainty::Doubtful).count() > 1
    }

    fn note_atom_kinds(&mut self, unit_count: usize) {
        self.atom_kinds.clear();
        self.atom_kinds.resize(unit_count, 0);
        let (mut start, mut end) = (0, 0);
        for atom in self.atoms.all().iter().filter(|atom| atom.kind < SHOWN_KINDS) {
            if atom.start >= end || (atom.start == start && atom.end > end) {
                (start, end) = (atom.start, atom.end);
                self.atom_kinds[start as usize..end as usize].fill(atom.kind);
            }
        }
    }

    /// Chooses the matches that are worth most together, so that `friday 3 pm` does not become `friday 3`.
    fn choose(&mut self, unit_count: usize) {
        let Self { matches, best, candidates, lookalikes, .. } = self;
        candidates.clear();
        lookalikes.clear();
        if matches.is_empty() {
            return;
        }
        best.clear();
        best.resize(unit_count + 1, (0, None));
        let mut left = matches.len();
        for unit in (0..unit_count).rev() {
            best[unit].0 = best[unit + 1].0;
            while left > 0 && matches[left - 1].units.start == unit {
                left -= 1;
                let worth = matches[left].worth().saturating_add(best[matches[left].units.end].0);
                if worth >= best[unit].0 {
                    best[unit] = (worth, Some(left as u32));
                }
            }
        }
        let mut unit = 0;
        while unit < unit_count {
            let Some(Match { units, outcome }) = best[unit].1.map(|index| &matches[index as usize]) else {
                unit += 1;
                continue;
            };
            match *outcome {
                Outcome::Proposes(label, certainty) => {
                    candidates.push(Candidate { units: units.clone(), label, certainty })
                }
                _ => lookalikes.push(units.clone()),
            }
            unit = units.end;
        }
    }
}

impl Patterns {
    /// Finds the atoms and the candidates of a text, in time proportional to its length. `find_more` adds the
    /// matches from a unit that no rule can describe.
    pub fn scan(&self, units: &Units, scan: &mut Scan, mut find_more: impl FnMut(Context, usize, &mut Vec<Match>)) {
        scan.atoms.find(&self.words, units);
        scan.note_atom_kinds(units.len());
        let Scan { atoms, matches, .. } = scan;
        matches.clear();
        self.user.find(units, |units, label| {
            let label = self.labels.len() as LabelId + LabelId::from(label);
            matches.push(Match { units, outcome: Outcome::Proposes(label, Certainty::Certain) });
        });
        let context = Context { patterns: self, units, atoms };
        for start in 0..units.len() {
            find_more(context, start, matches);
            if atoms.starting_at(start).iter().any(|atom| self.grammar.may_open(atoms, atom)) {
                self.grammar.walk(context, start, &mut |outcomes, units, _| {
                    if let Some(&outcome) = outcomes.first().filter(|outcome| !matches!(outcome, Outcome::Reads(_)))
                        && !units.is_empty()
                        && stands_alone(context, units.start, units.end)
                    {
                        matches.push(Match { units, outcome });
                    }
                });
            }
        }
        matches.sort_by_key(|found| found.units.start);
        scan.choose(units.len());
    }
}

/// Whether a match is more than a piece of a code (`x5520`, `7b`) or of a longer number (`2.4.1`, `1,200`).
fn stands_alone(context: Context, start: usize, end: usize) -> bool {
    // Letters may touch it if they are an atom too, as in `tmrw6pm`, or the `T` and `Z` of a timestamp.
    let is_stray = |word: usize| {
        let is_atom = context.text(word).len() > 1 && !context.atoms.starting_at(word).is_empty();
        let in_timestamp =
            matches!(context.mark(word), b't' | b'z') && word > 1 && context.joins_numbers(word - 2, b"-:");
        context.is_spaced_word(word) && !is_atom && !in_timestamp
    };
    let continues = |mark: usize| {
        context.joins_numbers(mark, b"./:") || (context.joins_numbers(mark, b",") && context.text(mark + 1).len() == 3)
    };
    let cut_at_start = context.is_glued(start) && (is_stray(start - 1) || continues(start - 1));
    // Five digits before a dot are a short code at the end of its sentence: `to 80062.16+ only`.
    let ends_code = context.mark(end) == b'.' && context.text(end - 1).len() == 5;
    let cut_at_end = context.is_glued(end) && (is_stray(end) || continues(end) && !ends_code);
    !cut_at_start && !cut_at_end
}
