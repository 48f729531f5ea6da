//! Finds the candidates of a text: every match of every pattern, then the best set that does not overlap.

use std::ops::Range;

use super::atoms::{Atom, Atoms};
use super::context::Context;
use super::grammar::Outcome;
use super::{Candidate, Certainty, Label, Patterns, phone};
use crate::text::{UnitKind, Units};

/// Kinds from this one on are not shown to the tagger.
const SHOWN_KINDS: u8 = 64;

/// What [`Patterns::scan`] found in one text. Reuse it, and scanning allocates nothing.
#[derive(Debug, Default)]
pub struct Scan {
    pub(super) atoms: Atoms,
    atom_kinds: Vec<u8>,
    /// In order of start.
    matches: Vec<Match>,
    /// For each unit, the greatest worth that the matches from there on can have, and the one that starts there.
    best: Vec<(u32, Option<u32>)>,
    candidates: Vec<Candidate>,
    /// The chosen matches that only look like a date, a time or a phone number, in order.
    lookalikes: Vec<Range<usize>>,
}

/// A stretch of units that a pattern takes for an entity, or, with no verdict, keeps from being one.
#[derive(Debug)]
struct Match {
    units: Range<usize>,
    verdict: Option<(Label, Certainty)>,
}

impl Match {
    /// Covering more units counts most; then doing so with fewer matches; then with surer ones.
    fn worth(&self) -> u32 {
        let (for_each_unit, cost) = match self.verdict {
            Some((Label::Custom(_), _)) => (96, 6),
            Some((_, Certainty::Sure)) => (32, 6),
            Some((_, Certainty::Likely)) => (32, 7),
            None => (32, 8),
            Some((_, Certainty::Doubtful)) => (12, 8),
        };
        self.units.len() as u32 * for_each_unit - cost
    }
}

impl Scan {
    /// The kind of the longest atom that covers a unit, as a feature for the tagger: under 64, and 0 for none.
    pub fn atom_kind(&self, unit: usize) -> u8 {
        self.atom_kinds.get(unit).copied().unwrap_or_default()
    }

    /// In order, and never overlapping.
    pub fn candidates(&self) -> &[Candidate] {
        &self.candidates
    }

    /// Whether some units cannot be one date, time or phone number, whatever a tagger thinks: they lie within a
    /// duration, a habit or a code, or hold more than one candidate.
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
            let Some(Match { units, verdict }) = best[unit].1.map(|index| &matches[index as usize]) else {
                unit += 1;
                continue;
            };
            match *verdict {
                Some((label, certainty)) => candidates.push(Candidate { units: units.clone(), label, certainty }),
                None => lookalikes.push(units.clone()),
            }
            unit = units.end;
        }
    }
}

impl Patterns {
    /// Finds the atoms and the candidates of a text, in time proportional to its length.
    pub fn scan(&self, units: &Units, scan: &mut Scan) {
        scan.atoms.find(&self.words, units);
        scan.note_atom_kinds(units.len());
        scan.matches.clear();
        let context = Context { patterns: self, units, atoms: &scan.atoms };
        let (custom, mut after_number) = (self.custom.reader(units), 0);
        for (start, unit) in units.iter().enumerate() {
            let mut add = |end, verdict| scan.matches.push(Match { units: start..end, verdict });
            if let Some(custom) = &custom {
                let mut longest = Atom::default();
                custom.find(start, |atom| longest = if atom.end > longest.end { atom } else { longest });
                if longest.end > 0 {
                    add(longest.end as usize, Some((Label::Custom(longest.kind), Certainty::Sure)));
                }
            }
            match unit.kind {
                // Only the default patterns have no plans, and they find nothing.
                _ if self.plans.is_empty() => continue,
                UnitKind::Url => add(start + 1, Some((Label::Url, Certainty::Sure))),
                UnitKind::Email => add(start + 1, Some((Label::Email, Certainty::Sure))),
                UnitKind::Number | UnitKind::Symbol if start >= after_number => {
                    if let Some((end, certainty)) = phone::find(context, start) {
                        add(end, certainty.map(|certainty| (Label::Phone, certainty)));
                        after_number = if certainty == Some(Certainty::Doubtful) { 0 } else { end };
                    }
                }
                _ => {}
            }
            if scan.atoms.starting_at(start).iter().any(|atom| self.grammar.may_open(&scan.atoms, atom)) {
                self.grammar.walk(context, start, &mut |outcomes, end, _| {
                    if let Some(verdict) = Outcome::best(outcomes).and_then(verdict_of)
                        && stands_alone(context, start, end)
                    {
                        add(end, verdict);
                    }
                });
            }
        }
        scan.choose(units.len());
    }
}

/// The verdict of a match with this outcome, unless it is not to be a match at all.
fn verdict_of(outcome: Outcome) -> Option<Option<(Label, Certainty)>> {
    Some(match outcome {
        Outcome::TaggedDate | Outcome::TaggedTime => return None,
        Outcome::Neither => None,
        Outcome::DoubtfulDate => Some((Label::Date, Certainty::Doubtful)),
        Outcome::DoubtfulTime => Some((Label::Time, Certainty::Doubtful)),
        Outcome::DoubtfulPhone => Some((Label::Phone, Certainty::Doubtful)),
        Outcome::LikelyDate => Some((Label::Date, Certainty::Likely)),
        Outcome::LikelyTime => Some((Label::Time, Certainty::Likely)),
        Outcome::LikelyPhone => Some((Label::Phone, Certainty::Likely)),
        Outcome::SureDate => Some((Label::Date, Certainty::Sure)),
        Outcome::SureTime => Some((Label::Time, Certainty::Sure)),
        Outcome::SurePhone => Some((Label::Phone, Certainty::Sure)),
    })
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
