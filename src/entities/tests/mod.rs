//! The patterns alone, with no tagger.

mod compiling;
mod damage;
mod kinds;
mod messages;

use std::sync::LazyLock;

use super::*;
use crate::entities::calendar::DateTime;
use crate::entities::setting::{Region, Setting};
use crate::entities::zone::TimeZone;
use crate::text::Segmentation;

const LANGUAGES: [&str; 5] = ["en", "ko", "sv", "fil", "hi-en"];

fn shipped(lang: &str) -> &'static Patterns {
    static ALL: LazyLock<[Patterns; 5]> = LazyLock::new(|| LANGUAGES.map(|lang| compile(lang, None, &[]).unwrap()));
    &ALL[LANGUAGES.iter().position(|known| *known == lang).unwrap()]
}

fn setting(now: &str, region: &str) -> Setting {
    Setting { now: DateTime::parse(now).unwrap(), region: Region::parse(region).unwrap() }
}

/// A text as the patterns alone read it.
struct Scanned<'a> {
    patterns: &'a Patterns,
    vocabulary: Vocabulary,
    units: Units,
    scan: Scan,
}

impl<'a> Scanned<'a> {
    fn new(patterns: &'a Patterns, lang: &str, text: &str) -> Self {
        let (vocabulary, units, mut scan) =
            (Vocabulary::of(patterns), Units::of(text, Segmentation::of_language(lang)), Scan::default());
        vocabulary.scan(patterns, &units, &mut scan);
        Self { patterns, vocabulary, units, scan }
    }

    fn message<'m>(&'m self, spans: &'m [Span], setting: Setting, zone: &'m TimeZone) -> Message<'m> {
        let context = self.scan.context(self.patterns, &self.units);
        Message {
            context,
            vocabulary: &self.vocabulary,
            candidates: self.scan.candidates(),
            spans,
            setting,
            zone,
            dialled_from: None,
        }
    }

    /// The units and the label of each candidate that is at least this certain.
    fn candidates(&self, least: Certainty) -> Vec<(Range<usize>, &str)> {
        let kept = self.scan.candidates().iter().filter(|found| found.certainty >= least);
        kept.map(|found| (found.units.clone(), self.patterns.labels().nth(found.label.into()).unwrap().as_str()))
            .collect()
    }

    /// Those of some spans that have a type, with their values.
    fn valued(&self, spans: &[(Range<usize>, &str)], setting: Setting, zone: &TimeZone) -> Vec<Span> {
        let span = |(units, label): &(Range<usize>, &str)| {
            Some(Span { units: units.clone(), of: type_of(label)?, confidence: 1.0, value: None })
        };
        let mut spans: Vec<Span> = spans.iter().filter_map(span).collect();
        self.message(&[], setting, zone).work_out_values(&mut spans);
        spans
    }
}

/// Every candidate that is at least this certain, as `text|LABEL|value~until unit`. The unit is a currency or a zone.
fn find(patterns: &Patterns, lang: &str, text: &str, setting: Setting, least: Certainty) -> Vec<String> {
    let scanned = Scanned::new(patterns, lang, text);
    let candidates = scanned.candidates(least);
    let spans = scanned.valued(&candidates, setting, &TimeZone::UTC);
    let describe = |(units, label): &(Range<usize>, &str)| {
        let value = spans.iter().find(|span| span.units == *units).and_then(|span| span.value.as_ref());
        let (start, until) = (value.map(Value::value), value.and_then(Value::until));
        let unit = value.and_then(|value| value.currency().or(value.zone())).map(|unit| format!(" {unit}"));
        describe(&text[scanned.units.bytes(units.clone())], label, start.as_deref(), until.as_deref())
            + &unit.unwrap_or_default()
    };
    candidates.iter().map(describe).collect()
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
