//! Merges what the patterns found with what the tagger found.
//!
//! A span that only the tagger finds stands, unless the patterns rule it out. One that only a pattern finds stands if
//! the tagger gives it as much chance as its certainty asks for.
//!
//! Where the two overlap, the pattern wins, unless the tagger is confident of something longer, or of a name:
//! `Ruby Tuesday`, `12 May St`.

use super::{Analysis, Found, Pipeline, Stage};
use crate::patterns::{Candidate, Certainty, Label};
use crate::tagger::Tagging;
use crate::text::{Unit, UnitKind, Units};

/// What it takes to overrule a candidate of some certainty.
struct Standing {
    /// With no rival, it needs this chance from the tagger.
    least_support: f32,
    /// A longer name that holds it wins from this confidence.
    longer_name: f32,
    /// A longer span of a pattern's label, or one of its own label with other edges, wins from this confidence.
    other_edges: f32,
    /// Any other rival wins from this confidence.
    other_rival: f32,
    /// Its confidence, before the tagger's support is counted.
    confidence: f32,
}

const NEVER: f32 = 2.0;

fn standing(candidate: &Candidate) -> Standing {
    let (least_support, longer_name, other_edges, other_rival, confidence) =
        match (candidate.label, candidate.certainty) {
            (Label::Email | Label::Url | Label::Custom(_), _) => (0.0, NEVER, NEVER, NEVER, 0.99),
            (_, Certainty::Sure) => (0.0, 0.7, 0.9, 0.97, 0.85),
            (_, Certainty::Likely) => (0.1, 0.4, 0.9, 0.7, 0.5),
            (_, Certainty::Doubtful) => (0.45, 0.0, 0.0, 0.0, 0.0),
        };
    Standing { least_support, longer_name, other_edges, other_rival, confidence }
}

pub(super) fn run(pipeline: &Pipeline, analysis: &mut Analysis) {
    let Analysis { units, scan, tagging, tags, tagged, found, .. } = analysis;
    tagged.clear();
    for chunk in pipeline.model.tags.chunks(tags) {
        pipeline.tagger.compute_marginals(tagging, chunk.units.clone());
        let confidence =
            chunk.units.clone().map(|unit| tagging.probabilities(unit)[tags[unit].index()]).fold(1.0, f32::min);
        let stage =
            if tags[chunk.units.clone()] == tagging.tags[chunk.units.clone()] { Stage::Tagger } else { Stage::Rule };
        tagged.push(Found { units: chunk.units, label: chunk.label, confidence, stage });
    }
    tagged.retain(|span| {
        let is_merged = pipeline.merged.iter().any(|&(_, label)| label == span.label);
        let label = pipeline.pattern_names[usize::from(span.label)].filter(|_| is_merged);
        label.is_none_or(|label| !scan.rules_out(&span.units) && !is_impossible_number(units, span, label))
    });
    found.clear();
    let mut next = 0;
    for candidate in scan.candidates() {
        let Some(label) = pipeline.merged_label(candidate.label) else { continue };
        while let Some(before) = tagged.get(next).filter(|before| before.units.end <= candidate.units.start) {
            found.push(before.clone());
            next += 1;
        }
        let rival_count = tagged[next..].iter().take_while(|rival| rival.units.start < candidate.units.end).count();
        pipeline.tagger.compute_marginals(tagging, candidate.units.clone());
        let Some(winner) = judge(pipeline, tagging, candidate, label, &tagged[next..][..rival_count]) else { continue };
        // What is left of a name stays a name: `sara` of `sara tmrw`.
        let (first, end) = (next, next + rival_count);
        next = end;
        for (index, rival) in (first..end).zip(&mut tagged[first..end]).filter(|(_, rival)| is_name(pipeline, rival)) {
            if rival.units.start < winner.units.start {
                found.push(Found { units: rival.units.start..winner.units.start, ..*rival });
            } else if rival.units.end > winner.units.end {
                (rival.units.start, next) = (winner.units.end, index);
            }
        }
        found.push(winner);
    }
    found.extend_from_slice(&tagged[next..]);
}

/// The entity that a candidate makes, if it stands against the tagger's spans that overlap it.
fn judge(pipeline: &Pipeline, tagging: &Tagging, candidate: &Candidate, label: u8, rivals: &[Found]) -> Option<Found> {
    let (standing, units) = (standing(candidate), candidate.units.clone());
    let support = units.clone().map(|unit| pipeline.probability(tagging, unit, label)).sum::<Option<f32>>();
    let support = support.map_or(standing.confidence, |sum| (sum / units.len() as f32).min(1.0));
    let wins = |rival: &Found| {
        let holds_it = rival.units.start <= units.start && units.end <= rival.units.end;
        let is_longer = rival.units.len() > units.len();
        match (holds_it, is_longer) {
            (true, false) if rival.label == label => false,
            (false, _) if rival.label == label && candidate.certainty == Certainty::Sure => false,
            (true, true) if is_name(pipeline, rival) => rival.confidence >= standing.longer_name,
            (true, true) => rival.confidence >= standing.other_edges,
            (false, _) if rival.label == label => rival.confidence >= standing.other_edges,
            _ => rival.confidence >= standing.other_rival,
        }
    };
    let confidence = standing.confidence + (1.0 - standing.confidence) * support;
    (support >= standing.least_support && !rivals.iter().any(wins)).then_some(Found {
        units,
        label,
        confidence,
        stage: Stage::Pattern,
    })
}

fn is_name(pipeline: &Pipeline, found: &Found) -> bool {
    pipeline.pattern_names[usize::from(found.label)].is_none()
}

/// Whether a span is bare digits that no clock, calendar or telephone has: "stalled at `160`", "we won `25:61`".
fn is_impossible_number(units: &Units, span: &Found, label: Label) -> bool {
    let text = |unit: &Unit| &units.folded().as_bytes()[unit.folded()];
    match &units[span.units.clone()] {
        [number] => number.kind == UnitKind::Number && !can_be(label, text(number)),
        [hour, mark, minute] if label == Label::Time && matches!(text(mark), b":" | b".") => {
            [hour.kind, minute.kind] == [UnitKind::Number; 2]
                && !(text(hour).len() <= 2 && can_be(label, text(hour)) && matches!(text(minute), [_] | [..=b'5', _]))
        }
        _ => false,
    }
}

fn can_be(label: Label, digits: &[u8]) -> bool {
    match label {
        Label::Time => {
            matches!(digits, [_] | [..=b'1', _] | [b'2', ..=b'4'] | [_, ..=b'5', _] | [..=b'2', _, ..=b'5', _])
        }
        // A day of the month, a year, or a packed date.
        Label::Date => matches!(digits, [_] | [..=b'2', _] | [b'3', ..=b'1']) || matches!(digits.len(), 4 | 6 | 8),
        _ => digits.len() >= 3,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bare_digits_must_fit_their_label() {
        for (label, possible, impossible) in [
            (Label::Time, "7 07 19 24 730 1835", "25 52 160 1875 3000 12000"),
            (Label::Date, "3 29 31 2027 270406", "32 52 160 12000"),
            (Label::Phone, "112 72500", "7 52"),
        ] {
            assert!(possible.split(' ').all(|digits| can_be(label, digits.as_bytes())), "{label:?}");
            assert!(!impossible.split(' ').any(|digits| can_be(label, digits.as_bytes())), "{label:?}");
        }
    }
}
