//! No model file and no text makes the engine panic. `FUZZ_CASES` asks for a longer run than the usual.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use whowhen::calendar::DateTime;
use whowhen::setting::{Region, Setting};
use whowhen::{Extractor, Model};

/// Where a file's length and checksum are, and where its content starts.
const LENGTH: usize = 6;
const CHECKSUM: usize = 10;
const CONTENT: usize = 18;

/// One of each format.
const MODELS: [&[u8]; 2] = [include_bytes!("fixtures/format-1/shipped-en.bin"), include_bytes!("../models/en.model")];

fn config(usual: u32) -> Config {
    let cases = std::env::var("FUZZ_CASES").map_or(usual, |cases| cases.parse().unwrap());
    Config { cases, rng_seed: RngSeed::Fixed(2027), failure_persistence: None, ..Config::default() }
}

fn fnv1a(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

fn check(extractor: &mut Extractor, text: &str, now: i64) {
    let setting = Setting { now: DateTime::from_local_minutes(now), region: Region::US };
    let mut end = 0;
    for entity in extractor.extract(text, &setting).unwrap() {
        assert!(end <= entity.bytes.start && !text[entity.bytes.clone()].is_empty(), "{entity:?}");
        end = entity.bytes.end;
    }
    for moment in extractor.moments(text, &setting).unwrap() {
        assert!(
            !text[moment.bytes.clone()].is_empty() && moment.until.is_none_or(|until| until.date >= moment.start.date),
            "{moment:?}"
        );
    }
    let (pipeline, analysis) = extractor.analyse(text).unwrap();
    let model = pipeline.model();
    for correction in pipeline.explain(analysis).iter().filter_map(|story| story.correction) {
        assert!(!model.rules.describe(correction.rule, &model.tags).is_empty());
    }
}

#[test]
fn any_text_gives_sound_entities() {
    let piece = "\\PC|[0-9]{1,4}|[ ./:+~()*_,$£#\n-]|[ ]|(may|fri|next|at|pm|in|min|to|easter|every|week|weekend|for|hours|days|tonight|EST|utc|code|ref|k|만|원|sara|call|kl|halv|v|om|imorn|alas|bukas|ng|kal|baje|dedh|내일|시|반|월|일|부터|민수) ?";
    let texts =
        prop::collection::vec(prop::string::string_regex(piece).unwrap(), 0..16).prop_map(|pieces| pieces.concat());
    let extractors = Model::LANGUAGES.map(|lang| Extractor::new(Model::shipped(lang).unwrap()).unwrap());
    let extractors = std::cell::RefCell::new(extractors);
    proptest!(config(2000), |(text in texts, now in prop_oneof![29_000_000i64..32_000_000, any::<i64>()])| {
        extractors.borrow_mut().iter_mut().for_each(|extractor| check(extractor, &text, now));
    });
}

proptest! {
    #![proptest_config(config(600))]

    /// The checksum is made right again, so that the damage reaches the tables.
    #[test]
    fn a_damaged_model_is_refused_or_runs(
        model in prop::sample::select(&MODELS),
        changes in prop::collection::vec((prop_oneof![CONTENT..200, CONTENT..1 << 20], any::<u8>()), 1..4),
        cut in prop::option::weighted(0.1, CONTENT..1 << 18),
    ) {
        let mut bytes = model.to_vec();
        changes.into_iter().for_each(|(index, byte)| bytes[CONTENT + (index - CONTENT) % (model.len() - CONTENT)] = byte);
        bytes.truncate(cut.unwrap_or(model.len()));
        let (length, checksum) = ((bytes.len() - CONTENT) as u32, fnv1a(&bytes[CONTENT..]));
        bytes[LENGTH..CHECKSUM].copy_from_slice(&length.to_le_bytes());
        bytes[CHECKSUM..CONTENT].copy_from_slice(&checksum.to_le_bytes());
        match Model::from_bytes(&bytes).and_then(Extractor::new) {
            Ok(mut extractor) => check(&mut extractor, "Ana, call 0151 496 0000 at half 7 on Fri 12/3 or meet in New York", 30_000_000),
            Err(error) => prop_assert!(matches!(error.code(), "BAD_MODEL" | "NEWER_FORMAT")),
        }
    }
}
