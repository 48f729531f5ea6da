//! An explanation as `pkg/src/types.ts` describes it, but for the texts, which the wrapper slices from its own string.

use serde::Serialize;
use wasm_bindgen::JsValue;

use crate::pipeline::{Analysis, Correction, Pipeline, Stage, UnitStory};
use crate::text::offsets::{Cursor, Utf16};

#[derive(Serialize)]
struct Explanation<'a> {
    lang: &'a str,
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
    winner: Stage,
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

pub(super) fn of(pipeline: &Pipeline, labels: &[String], analysis: &mut Analysis, text: &str) -> JsValue {
    let (model, mut cursor) = (pipeline.model(), Cursor::new(text));
    let name = |label: u8| labels[usize::from(label)].as_str();
    let rule = |Correction { rule, tag, d }| Rule {
        index: rule as u32,
        text: model.rules.describe(rule, &model.tags),
        tag: model.tags.name(tag),
        d,
    };
    let unit = |story: UnitStory| Unit {
        start: cursor.offset(story.bytes.start),
        end: cursor.offset(story.bytes.end),
        tag: model.tags.name(story.tag),
        probability: story.probability.min(1.0),
        rule: story.correction.map(rule),
        pattern: story.pattern.map(name),
        winner: story.winner,
        label: story.label.map(name),
    };
    let units = pipeline.explain(analysis).into_iter().map(unit).collect();
    super::to_js(&Explanation { lang: &model.lang, alpha: model.rules.alpha(), units })
}
