//! The patterns alone, with no tagger.

mod compiling;
mod damage;
mod messages;

use std::sync::LazyLock;

use super::*;
use crate::entities::calendar::DateTime;
use crate::entities::setting::Setting;
use crate::text::{Segmentation, Units};

const LANGUAGES: [&str; 5] = ["en", "ko", "sv", "fil", "hi-en"];

fn shipped(lang: &str) -> &'static Patterns {
    static ALL: LazyLock<[Patterns; 5]> =
        LazyLock::new(|| LANGUAGES.map(|lang| Patterns::compile(lang, None, &[]).unwrap()));
    &ALL[LANGUAGES.iter().position(|known| *known == lang).unwrap()]
}

fn setting(now: &str, region: &str) -> Setting {
    Setting { now: DateTime::parse(now).unwrap(), region: Region::parse(region).unwrap() }
}

/// Every candidate that is at least this certain, as `text|LABEL|value~until`.
fn find(patterns: &Patterns, lang: &str, text: &str, setting: Setting, least: Certainty) -> Vec<String> {
    let (units, mut scan) = (Units::of(text, Segmentation::of_language(lang)), Scan::default());
    patterns.scan(&units, &mut scan);
    let kept = scan.candidates().iter().filter(|candidate| candidate.certainty >= least);
    let spans: Vec<Span> = kept.map(|found| Span { units: found.units.clone(), label: found.label }).collect();
    let describe = |(index, span): (usize, &Span)| {
        let value = patterns.value(&units, &scan, &spans, index, &setting);
        let (start, until) = (value.as_ref().map(Value::value), value.and_then(|value| value.until()));
        describe(
            &text[units.bytes(span.units.clone())],
            patterns.label_name(span.label),
            start.as_deref(),
            until.as_deref(),
        )
    };
    spans.iter().enumerate().map(describe).collect()
}

fn describe(text: &str, label: &str, value: Option<&str>, until: Option<&str>) -> String {
    let value = value.map(|value| format!("|{value}")).unwrap_or_default();
    let until = until.map(|until| format!("~{until}")).unwrap_or_default();
    format!("{text}|{label}{value}{until}")
}

/// What stands without a tagger, in Britain on the morning of Wednesday 10 March 2027.
fn find_likely(patterns: &Patterns, text: &str) -> Vec<String> {
    find(patterns, "en", text, setting("2027-03-10T09:00", "GB"), Certainty::Likely)
}
