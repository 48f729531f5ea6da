//! An explanation as `pkg/src/types.ts` describes it, but for the texts, which the wrapper slices from its own string.

use serde::Serialize;

use crate::pipeline::{Analysis, Correction, Pipeline, Stage};
use crate::text::offsets::{Cursor, Utf16};

#[derive(Serialize)]
pub(super) struct Explanation<'a> {
    lang: &'a str,
    rules: u32,
    alpha: f32,
    units: Vec<Unit<'a>>,
}

#[derive(Serialize)]
struct Unit<'a> {
    start: Utf16,
    end: Utf16,
    tag: String,
    probability: f32,
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<Rule>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pattern: Option<&'a str>,
    winner: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<&'a str>,
}

#[derive(Serialize)]
struct Rule {
    index: u32,
    text: String,
    tag: String,
    d: f32,
}

pub(super) fn of<'a>(
    pipeline: &'a Pipeline,
    labels: &'a [String],
    analysis: &mut Analysis,
    text: &str,
) -> Explanation<'a> {
    let (model, mut cursor) = (pipeline.model(), Cursor::new(text));
    let name = |label: u8| labels[usize::from(label)].as_str();
    let rule = |Correction { rule, tag, d }| Rule {
        index: rule as u32,
        text: model.rules.describe(rule, &model.tags),
        tag: model.tags.name(tag),
        d,
    };
    let units = pipeline.explain(analysis).into_iter().map(|unit| Unit {
        start: cursor.offset(unit.bytes.start),
        end: cursor.offset(unit.bytes.end),
        tag: model.tags.name(unit.tag),
        probability: unit.probability.min(1.0),
        rule: unit.correction.map(rule),
        pattern: unit.pattern.map(name),
        winner: match unit.winner {
            Stage::Tagger => "tagger",
            Stage::Rule => "rule",
            Stage::Pattern => "pattern",
            Stage::Profile => "profile",
        },
        label: unit.label.map(name),
    });
    let (rules, alpha) = (model.rules.len() as u32, model.rules.alpha());
    Explanation { lang: &model.lang, rules, alpha, units: units.collect() }
}
