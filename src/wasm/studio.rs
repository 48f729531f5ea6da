//! The calls of the studio module.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};

use js_sys::{Array, Function, Uint8Array};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;
use web_sys::{Performance, console};

use super::studio_records::{from_js, imported_json, records};
use super::to_js;
use crate::patterns::Patterns;
use crate::pipeline::Pipeline;
use crate::tagger::example::Span;
use crate::text::offsets::{Cursor, Utf16};
use crate::text::{Segmentation, Units};
use crate::train::agreement::Agreement;
use crate::train::corpus::{self, File, Record};
use crate::train::score::{Counts, Scores};
use crate::train::studio::{self, Project};
use crate::{Extractor, Model, Result};

/// Progress is reported at most once in this many milliseconds, since each report may cross to another thread.
const REPORT_INTERVAL: u64 = 50;

#[wasm_bindgen]
extern "C" {
    /// Pages, workers and Node all have it.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static CLOCK: Performance;
}

#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| console::error_1(&format!("whowhen {panic}").into())));
}

#[derive(Deserialize)]
struct Options {
    lang: String,
    labels: Option<Vec<String>>,
    renamed: Option<BTreeMap<String, String>>,
    patterns: Option<Vec<Pattern>>,
}

#[derive(Deserialize)]
struct Pattern {
    label: String,
    regex: String,
}

#[derive(Serialize)]
struct Score<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<&'a str>,
    precision: f64,
    recall: f64,
    f1: f64,
    support: usize,
}

/// Trains a model, and tells `on_progress` the part that is done.
#[wasm_bindgen]
pub fn train(examples: &Array, options: JsValue, base: Option<Vec<u8>>, on_progress: &Function) -> Result<Vec<u8>> {
    let Options { lang, labels, renamed, patterns } = from_js(options, || "options".into())?;
    let patterns = patterns.into_iter().flatten().map(|Pattern { label, regex }| (label, regex)).collect();
    let base = base.as_deref().map(Model::from_bytes).transpose()?;
    let project = Project { lang, labels, base, renamed: renamed.unwrap_or_default(), patterns };
    let examples = records(examples, "examples")?.into_iter().map(|record| record.into_example().0).collect();
    let next_report = AtomicU64::new(0);
    let report = |done: f32| {
        let now = CLOCK.with(Performance::now) as u64;
        if done == 1.0 || now >= next_report.load(Ordering::Relaxed) {
            next_report.store(now + REPORT_INTERVAL, Ordering::Relaxed);
            // The wrapper catches what the user's function throws.
            let _ = on_progress.call1(&JsValue::UNDEFINED, &done.into());
        }
    };
    Ok(studio::train(examples, project, &report)?.to_bytes())
}

/// The overall score, then that of each label.
#[wasm_bindgen]
pub fn evaluate(model: &[u8], examples: &Array) -> Result<JsValue> {
    let (mut extractor, mut scores) = (Extractor::new(Model::from_bytes(model)?)?, Scores::default());
    for (example, optional) in records(examples, "examples")?.into_iter().map(Record::into_example) {
        scores.add_with_optional(&example, &optional, &extractor.spans(&example.text)?);
    }
    let score = |label, counts: Counts| Score {
        label,
        precision: counts.precision(),
        recall: counts.recall(),
        f1: counts.f1(),
        support: counts.gold,
    };
    let labels: Vec<_> = scores.labels().map(|(label, scores)| score(Some(label), scores.exact)).collect();
    Ok(to_js(&(score(None, scores.exact()), labels)))
}

/// The indexes of the texts, the least sure first.
#[wasm_bindgen]
pub fn rank(model: &[u8], texts: JsValue) -> Result<Vec<u32>> {
    let texts: Vec<String> = from_js(texts, || "texts".into())?;
    Ok(studio::rank(&Pipeline::new(Model::from_bytes(model)?)?, texts.iter().map(String::as_str)))
}

/// A model's rules in words.
#[wasm_bindgen]
pub fn rules(model: &[u8]) -> Result<Vec<String>> {
    studio::rules(&Model::from_bytes(model)?)
}

/// A model without some rules.
#[wasm_bindgen(js_name = withoutRules)]
pub fn without_rules(model: &[u8], rules: JsValue) -> Result<Vec<u8>> {
    let rules: Vec<String> = from_js(rules, || "rules".into())?;
    Ok(studio::without_rules(Model::from_bytes(model)?, &rules)?.to_bytes())
}

/// Why a regular expression cannot be a pattern.
#[wasm_bindgen(js_name = checkPattern)]
pub fn check_pattern(regex: &str) -> Option<String> {
    Patterns::fault_of(regex)
}

/// The start and the end of each unit in turn.
#[wasm_bindgen]
pub fn units(text: &str, lang: &str) -> Vec<u32> {
    let (units, mut cursor) = (Units::of(text, Segmentation::of_language(lang)), Cursor::<Utf16>::new(text));
    units.iter().flat_map(|unit| [unit.bytes().start, unit.bytes().end]).map(|byte| cursor.offset(byte).0).collect()
}

/// F1 and κ of two annotators' examples, which have the same texts.
#[wasm_bindgen]
pub fn agreement(first: &Array, second: &Array, lang: &str) -> Result<Vec<f64>> {
    let mut agreement = Agreement::default();
    for (first, second) in records(first, "pairs")?.iter().zip(&records(second, "pairs")?) {
        let [ours, theirs]: [Vec<Span>; 2] = [first, second].map(|record| record.spans().cloned().collect());
        agreement.add(&first.text, [&ours, &theirs], Segmentation::of_language(lang));
    }
    Ok(vec![agreement.f1(), agreement.kappa()])
}

/// What some files hold, as JSON.
#[wasm_bindgen(js_name = importCorpus)]
pub fn import_corpus(names: Vec<String>, contents: Vec<Uint8Array>, options: JsValue) -> Result<String> {
    corpus::check_size("these files", contents.iter().map(|bytes| u64::from(bytes.length())).sum())?;
    let files: Vec<File> =
        names.into_iter().zip(contents).map(|(name, bytes)| File { name, bytes: bytes.to_vec() }).collect();
    let imported = corpus::import(&files, from_js(options, || "options".into())?)?;
    drop(files);
    Ok(imported_json(imported))
}

/// The name and the bytes of each file.
#[wasm_bindgen(js_name = exportCorpus)]
pub fn export_corpus(given: &Array, format: JsValue, lang: &str) -> Result<Array> {
    let format = from_js(format, || "format".into())?;
    let files = corpus::export(&records(given, "records")?, format, Segmentation::of_language(lang))?;
    Ok(files.into_iter().map(|file| Array::of2(&file.name.into(), &Uint8Array::from(&file.bytes[..]))).collect())
}
