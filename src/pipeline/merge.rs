//! Merges what the patterns found with what the tagger found.
//!
//! A span that only the tagger finds stands, unless the patterns rule it out. One that only a pattern finds stands if
//! the tagger gives it as much chance as its certainty asks for.
//!
//! Where the two overlap, the pattern wins, unless the tagger is confident of something longer, or of a name:
//! `Ruby Tuesday`, `12 May St`.

use std::ops::Range;

use super::{Analysis, Found, Pipeline, Stage};
use crate::patterns::{Candidate, Certainty};
use crate::tagger::Tagging;
use crate::text::{UnitKind, Units};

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

/// No confidence reaches it.
const NEVER: f32 = 2.0;

fn standing(certainty: Certainty) -> Standing {
    match certainty {
        Certainty::Certain => Standing {
            least_support: 0.0,
            longer_name: NEVER,
            other_edges: NEVER,
            other_rival: NEVER,
            confidence: 0.99,
        },
        Certainty::Sure => {
            Standing { least_support: 0.0, longer_name: 0.7, other_edges: 0.9, other_rival: 0.97, confidence: 0.85 }
        }
        Certainty::Likely => {
            Standing { least_support: 0.1, longer_name: 0.4, other_edges: 0.9, other_rival: 0.7, confidence: 0.5 }
        }
        Certainty::Doubtful => {
            Standing { least_support: 0.45, longer_name: 0.0, other_edges: 0.0, other_rival: 0.0, confidence: 0.0 }
        }
    }
}

pub(super) fn run(pipeline: &Pipeline, analysis: &mut Analysis) {
    gather_tagged(pipeline, analysis);
    let Analysis { scan, tagging, tagged, found, .. } = analysis;
    found.clear();
    let mut next = 0;
    for candidate in scan.candidates() {
        let Some(label) = pipeline.merged_label(candidate.label) else { continue };
        while let Some(before) = tagged.get(next).filter(|before| before.units.end <= candidate.units.start) {
            found.push(before.clone());
            next += 1;
        }
        let rival_count = tagged[next..].iter().take_while(|rival| rival.units.start < candidate.units.end).count();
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

/// The spans that the tags stand for, but for those that cannot be what they are taken for.
fn gather_tagged(pipeline: &Pipeline, analysis: &mut Analysis) {
    let Analysis { units, scan, tagging, tags, tagged, .. } = analysis;
    let context = scan.context(&pipeline.model.patterns, units);
    tagged.clear();
    for chunk in pipeline.model.tags.chunks(tags) {
        let label = chunk.label;
        let checked = pipeline.types[usize::from(label)].filter(|_| pipeline.merged.contains(&Some(label)));
        for span in pieces(units, chunk.units, checked.is_none()) {
            if checked.is_some_and(|known| scan.rules_out(&span) || !known.is_possible(context, &span)) {
                continue;
            }
            pipeline.tagger.compute_marginals(tagging, span.clone());
            let confidence =
                span.clone().map(|unit| tagging.probabilities(unit)[tags[unit].index()]).fold(1.0, f32::min);
            let stage = if tags[span.clone()] == tagging.tags[span.clone()] { Stage::Tagger } else { Stage::Rule };
            tagged.push(Found { units: span, label, confidence, stage });
        }
    }
}

/// A span cut at its line breaks and chat marks. A name with a number in it may be an address on several lines.
fn pieces(units: &Units, mut rest: Range<usize>, is_name: bool) -> impl Iterator<Item = Range<usize>> {
    let is_address = is_name && units[rest.clone()].iter().any(|unit| unit.kind == UnitKind::Number);
    std::iter::from_fn(move || {
        let start = rest.next()?;
        rest.start = rest.clone().find(|&unit| !is_address && units.is_set_apart(unit)).unwrap_or(rest.end);
        Some(start..rest.start)
    })
}

/// The entity that a candidate makes, if it stands against the tagger's spans that overlap it.
fn judge(
    pipeline: &Pipeline,
    tagging: &mut Tagging,
    candidate: &Candidate,
    label: u8,
    rivals: &[Found],
) -> Option<Found> {
    let (standing, units) = (standing(candidate.certainty), candidate.units.clone());
    let is_sure = candidate.certainty == Certainty::Sure;
    let opinion = pipeline.mean_probability(tagging, units.clone(), label);
    let wins = |rival: &Found| {
        let holds_it = rival.units.start <= units.start && units.end <= rival.units.end;
        let is_longer = rival.units.len() > units.len();
        match (holds_it, is_longer) {
            (true, false) if rival.label == label || is_sure && !is_name(pipeline, rival) => false,
            (false, _) if rival.label == label && is_sure => false,
            (true, true) if is_name(pipeline, rival) => rival.confidence >= standing.longer_name,
            // A tagger that lacks the label could not have chosen it.
            _ if opinion.is_none() && (is_sure || !holds_it && !is_name(pipeline, rival)) => false,
            (true, true) => rival.confidence >= standing.other_edges,
            (false, _) if rival.label == label => rival.confidence >= standing.other_edges,
            _ => rival.confidence >= standing.other_rival,
        }
    };
    let support = opinion.unwrap_or(standing.confidence);
    let confidence = standing.confidence + (1.0 - standing.confidence) * support;
    (support >= standing.least_support && !rivals.iter().any(wins)).then_some(Found {
        units,
        label,
        confidence,
        stage: Stage::Pattern,
    })
}

fn is_name(pipeline: &Pipeline, found: &Found) -> bool {
    pipeline.types[usize::from(found.label)].is_none()
}
