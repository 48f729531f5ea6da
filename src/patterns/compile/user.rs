//! Compiles the user's own regular expressions.

use regex_syntax::hir::{Hir, HirKind};

use super::expressions::{self, Expression, Meaning};
use super::{Refusal, intern};
use crate::patterns::atoms::Kind;
use crate::patterns::lexicon::Sense;
use crate::patterns::user::{SENSES_OF_A_GROUP, UserPatterns};

const MOST_EXPRESSIONS: usize = 8000;

/// Compiles `(label, regular expression)` pairs.
pub(super) fn compile(pairs: &[(&str, &str)]) -> Refusal<UserPatterns> {
    if pairs.len() > MOST_EXPRESSIONS {
        return Err(format!("a model can have at most {MOST_EXPRESSIONS} patterns"));
    }
    let (mut labels, mut any_case, mut exact_case) = (Vec::<String>::new(), Vec::new(), Vec::new());
    for (place, &(label, regex)) in (1..).zip(pairs) {
        let kind =
            Kind::try_from(intern(&mut labels, label.into())).map_err(|_| "patterns can have at most 256 labels")?;
        let parts =
            expressions(regex, kind, place).map_err(|cause| format!("the pattern for {label}, {regex}: {cause}"))?;
        if regex.starts_with("(?i)") { &mut any_case } else { &mut exact_case }.extend(parts);
    }
    Ok(UserPatterns {
        any_case: expressions::compile(&any_case)?,
        labels,
        exact_case: expressions::compile(&exact_case)?,
    })
}

/// An expression, and its parts if it has a capture group. `place` counts the expressions from 1. They are compiled
/// alone too, so that this one gets the blame if it is too large.
pub(super) fn expressions(regex: &str, kind: Kind, place: i16) -> Refusal<Vec<Expression>> {
    let whole = expressions::parse(regex)?;
    let parts = around_group(&whole);
    let first_number = if parts.is_some() { place * SENSES_OF_A_GROUP } else { 0 };
    let expression = |(number, hir)| Expression::of(hir, Meaning::Is(Sense { kind, number, fields: Vec::new() }));
    let all: Vec<_> =
        (first_number..).zip([whole].into_iter().chain(parts.into_iter().flatten())).map(expression).collect();
    if all[0].matches_only_nothing() {
        return Err("it matches no text".into());
    }
    expressions::compile(&all)?;
    Ok(all)
}

/// What comes before the first capture group, the group, and what comes after. A group that is repeated, optional or
/// in one of several alternatives only groups.
fn around_group(whole: &Hir) -> Option<[Hir; 3]> {
    let HirKind::Concat(parts) = whole.kind() else { return None };
    let group = parts.iter().position(|part| matches!(part.kind(), HirKind::Capture(_)))?;
    Some([&parts[..group], &parts[group..=group], &parts[group + 1..]].map(|parts| Hir::concat(parts.to_vec())))
}
