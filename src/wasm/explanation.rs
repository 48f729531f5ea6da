//! An explanation as `pkg/src/types.ts` describes it, but for the texts, which the wrapper slices from its own string.

use js_sys::Array;
use wasm_bindgen::JsValue;

use super::object;
use crate::pipeline::{Analysis, Correction, Pipeline, Stage};
use crate::text::offsets::{Cursor, Utf16};

pub(super) fn of(pipeline: &Pipeline, labels: &[String], analysis: &mut Analysis, text: &str) -> JsValue {
    let (model, mut cursor) = (pipeline.model(), Cursor::<Utf16>::new(text));
    let name = |label: Option<u8>| label.map(|label| labels[usize::from(label)].as_str()).into();
    let rule = |Correction { rule, tag, d }| {
        object(&[
            ("index", (rule as u32).into()),
            ("text", model.rules.describe(rule, &model.tags).into()),
            ("tag", model.tags.name(tag).into()),
            ("d", d.into()),
        ])
    };
    let units = Array::new();
    for story in pipeline.explain(analysis) {
        let winner = match story.winner {
            Stage::Tagger => "tagger",
            Stage::Rule => "rule",
            Stage::Pattern => "pattern",
            Stage::Profile => "profile",
        };
        units.push(&object(&[
            ("start", cursor.offset(story.bytes.start).0.into()),
            ("end", cursor.offset(story.bytes.end).0.into()),
            ("tag", model.tags.name(story.tag).into()),
            ("probability", story.probability.min(1.0).into()),
            ("rule", story.correction.map(rule).into()),
            ("pattern", name(story.pattern)),
            ("winner", winner.into()),
            ("label", name(story.label)),
        ]));
    }
    object(&[("lang", model.lang.as_str().into()), ("alpha", model.rules.alpha().into()), ("units", units.into())])
}
