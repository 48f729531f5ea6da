//! What earlier releases stored opens, and gives what it gave.

use whowhen::calendar::DateTime;
use whowhen::setting::{Region, Setting};
use whowhen::{Extractor, Model};

/// A model, and for some hundreds of model-written messages the spans that the release which wrote it gave.
fn fixture(name: &str) -> (Vec<u8>, Vec<(String, Vec<String>)>) {
    let path = format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"));
    let cases = std::fs::read_to_string(format!("{path}.jsonl")).unwrap();
    (
        std::fs::read(format!("{path}.bin")).unwrap(),
        cases.lines().map(|line| serde_json::from_str(line).unwrap()).collect(),
    )
}

fn assert_same_spans(model: Model, cases: &[(String, Vec<String>)]) {
    let mut extractor = Extractor::new(model).unwrap();
    let setting = Setting { now: DateTime::parse("2027-03-10T09:00").unwrap(), region: Region::US };
    assert!(cases.len() > 300);
    for (text, wanted) in cases {
        let entities = extractor.extract(text, &setting).unwrap();
        let found: Vec<_> =
            entities.iter().map(|entity| format!("{}|{}", &text[entity.bytes.clone()], entity.label)).collect();
        assert_eq!(&found, wanted, "{text}");
    }
}

#[test]
fn stored_models_give_the_same_spans_before_and_after_they_are_stored_again() {
    for name in [
        "format-1/shipped-en",
        "format-1/command-line-ko",
        "format-1/studio-sv",
        "format-2/shipped-en",
        "format-2/shipped-ko",
    ] {
        let (bytes, cases) = fixture(name);
        let model = Model::from_bytes(&bytes).unwrap();
        assert_same_spans(Model::from_bytes(&model.to_bytes()).unwrap(), &cases);
        assert_same_spans(model, &cases);
    }
}

#[test]
fn a_model_of_format_1_still_gives_values() {
    let mut extractor = Extractor::new(Model::from_bytes(&fixture("format-1/shipped-en").0).unwrap()).unwrap();
    let setting = Setting { now: DateTime::parse("2027-03-10T09:00").unwrap(), region: Region::parse("GB").unwrap() };
    let entities =
        extractor.extract("ring 07700 900123 tomorrow at 6pm, or on Diwali or on Mother's Day", &setting).unwrap();
    let values: Vec<_> = entities.iter().filter_map(|entity| Some(entity.value.as_ref()?.value())).collect();
    assert_eq!(values, ["+447700900123", "2027-03-11", "18:00", "2027-10-29", "2028-03-26"]);
}

#[test]
fn a_format_that_is_yet_to_come_is_named() {
    let mut bytes = Model::shipped("en").unwrap().to_bytes();
    bytes[4] += 1;
    let error = Model::from_bytes(&bytes).unwrap_err();
    assert_eq!(error.code(), "NEWER_FORMAT");
    assert!(error.to_string().contains("format 3"));
}
