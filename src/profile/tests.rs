use std::sync::LazyLock;

use proptest::prelude::*;

use super::Cues;
use super::index::{Kind, Note};
use super::rules::alpha;
use crate::format::hash;
use crate::{Extractor, Model};

/// One profile, in each format.
const STORED: [&[u8]; 2] =
    [include_bytes!("../../tests/fixtures/profile-1.bin"), include_bytes!("../../tests/fixtures/profile-2.bin")];
const HEADER_SIZE: usize = 18;

fn english() -> Extractor {
    static ENGLISH: LazyLock<Extractor> = LazyLock::new(|| Extractor::new(Model::shipped("en").unwrap()).unwrap());
    ENGLISH.clone()
}

fn found(ner: &mut Extractor, text: &str) -> Vec<String> {
    ner.spans(text).unwrap().into_iter().map(|span| format!("{}/{}", &text[span.bytes], span.label)).collect()
}

#[test]
fn alpha_lies_between_what_a_rule_mends_and_breaks() {
    let record = |fixed: &[f32], broken: &[f32]| {
        let fixed = fixed.iter().map(|&d| Note::new(Kind::Fixed, 0, d));
        fixed.chain(broken.iter().map(|&d| Note::new(Kind::Broken, 0, d))).collect::<Vec<_>>()
    };
    assert_eq!(alpha(&record(&[0.125, 0.375], &[0.625, 0.875])), Some(0.5));
    assert_eq!(alpha(&record(&[0.375, 0.625], &[])), Some(0.75));
    assert_eq!(alpha(&record(&[0.25], &[])), None);
    assert_eq!(alpha(&record(&[0.25, 0.25], &[0.125, 0.875])), None);
    assert_eq!(alpha(&record(&[], &[0.5])), None);
}

#[test]
fn corrections_of_other_words_in_the_same_place_teach_a_rule() {
    let mut ner = english();
    let words = ["zor", "blat", "vren", "quim", "dop", "skel"]
        .map(|start| ["ix", "ung", "ep", "ot"].map(|end| [start, end].concat()));
    let texts: Vec<String> = words.as_flattened().iter().map(|word| format!("ask {word} about it")).collect();
    let mut taken_for_people: Vec<&String> =
        texts.iter().filter(|text| found(&mut ner, text).iter().any(|entity| entity.ends_with("/PER"))).collect();
    let mut confidence = |text: &str| {
        let (_, analysis) = ner.analyse(text).unwrap();
        analysis.found[0].confidence.to_bits()
    };
    taken_for_people.sort_by_cached_key(|text| confidence(text));
    let (unseen, corrected) = taken_for_people.split_first().unwrap();

    ner.correct(corrected[0], &[]).unwrap();
    assert_eq!(found(&mut ner, unseen).len(), 1, "one correction makes no rule");
    corrected.iter().for_each(|text| ner.correct(text, &[]).unwrap());
    assert_eq!(found(&mut ner, unseen), [""; 0]);

    let mut reloaded = english();
    reloaded.set_profile(&ner.profile()).unwrap();
    assert_eq!(found(&mut reloaded, unseen), [""; 0]);
}

#[test]
fn a_later_correction_leaves_nothing_of_the_earlier() {
    let (mut twice, mut once) = (english(), english());
    twice.correct("the biscuit is for tom", &[(4..11, "PER")]).unwrap();
    assert_eq!(found(&mut twice, "have you seen biscuit"), ["biscuit/PER"]);
    for ner in [&mut twice, &mut once] {
        ner.correct("the biscuit is for tom", &[(19..22, "PER")]).unwrap();
    }
    assert_eq!(twice.profile(), once.profile());
    assert_eq!(found(&mut twice, "have you seen biscuit"), [""; 0]);
}

#[test]
fn corrections_that_disagree_go_by_the_words_around() {
    let mut ner = english();
    ner.correct("feed the mango now", &[(9..14, "PET")]).unwrap();
    ner.correct("one ripe mango please", &[(9..14, "FOOD")]).unwrap();
    assert_eq!(found(&mut ner, "walk the mango"), ["mango/PET"]);
    assert_eq!(found(&mut ner, "a ripe mango"), ["mango/FOOD"]);
}

#[test]
fn a_clone_starts_with_the_profile_and_then_goes_its_own_way() {
    let mut ner = english();
    ner.personalize(None, Some(vec!["The Quiet Hive".into()])).unwrap();
    let mut clone = ner.clone();
    clone.correct("ab12", &[(0..4, "SKU")]).unwrap();
    assert_eq!(found(&mut clone, "the quiet hive has ab12"), ["the quiet hive/LOC", "ab12/SKU"]);
    assert_eq!(found(&mut ner, "the quiet hive has ab12"), ["the quiet hive/LOC"]);
}

#[test]
fn spans_come_in_any_order_and_are_refused_by_their_fault() {
    let mut ner = english();
    ner.correct("åsa, bo", &[(6..8, "PER"), (0..4, "PER")]).unwrap();
    assert_eq!(found(&mut ner, "åsa, bo"), ["åsa/PER", "bo/PER"]);
    let mut refusal = |spans| ner.correct("åsa, bo", spans).unwrap_err().to_string();
    assert_eq!(refusal(&[(1..4, "PER")]), "a span is outside its text, or cuts a character in two");
    assert_eq!(refusal(&[(0..4, "PER"), (2..8, "PER")]), "the span \"sa, bo\" overlaps another");
}

#[test]
fn every_format_opens_and_is_written_back_whole_in_the_latest() {
    for stored in STORED {
        let mut ner = english();
        ner.set_profile(stored).unwrap();
        assert_eq!(found(&mut ner, "biscuit has ab12"), ["biscuit/PER", "ab12/SKU"]);
        assert_eq!(ner.profile(), STORED[STORED.len() - 1]);
    }
}

#[test]
fn every_shipped_file_of_cues_is_read_and_a_misspelled_kind_is_named() {
    for (lang, text) in crate::shipped::PROFILE_CUES {
        assert!(Cues::parse(text).is_ok(), "{lang}");
    }
    assert!(Cues::parse("# words\npronuns: u").unwrap_err().to_string().contains("pronuns"));
}

proptest! {
    #![proptest_config(crate::seeded(1500))]

    /// The length and the checksum are made right again, so that the damage reaches what reads the content.
    #[test]
    fn a_damaged_profile_is_refused_or_works(
        stored in prop::sample::select(&STORED[..]),
        edits in prop::collection::vec((any::<prop::sample::Index>(), prop_oneof![0u8..32, any::<u8>()]), 1..4),
        cut in prop::option::weighted(0.2, any::<prop::sample::Index>()),
    ) {
        let mut body = stored[HEADER_SIZE..].to_vec();
        edits.into_iter().for_each(|(place, byte)| *place.get_mut(&mut body) = byte);
        let body = &body[..cut.map_or(body.len(), |cut| cut.index(body.len()))];
        let bytes = [&stored[..6], &(body.len() as u32).to_le_bytes(), &hash::bytes(body).to_le_bytes(), body].concat();
        let mut ner = english();
        if let Err(error) = ner.set_profile(&bytes) {
            prop_assert!(matches!(error.code(), "BAD_PROFILE" | "NEWER_FORMAT"));
            prop_assert_eq!(ner.profile(), english().profile());
        } else {
            for text in ["biscuit has ab12", "😀 see you at 6pm", "quillon and mum at the quiet hive on friday, 성수"] {
                prop_assert!(ner.spans(text).unwrap().is_sorted_by(|one, next| one.bytes.end <= next.bytes.start));
            }
        }
    }
}
