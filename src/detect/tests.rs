use proptest::prelude::*;

use super::*;

#[test]
fn short_messages_are_told_apart() {
    let mut detector = Detector::default();
    for (lang, texts) in [
        ("en", ["on my way", "where r u", "THANKS, SEE YOU THEN", "we loved 서울 and want to go back", "12:30"]),
        ("sv", ["är du hemma", "kommer snart", "tack, vi ses", "RING MIG", "jag ar pa vag"]),
        ("fil", ["saan ka na", "sige po", "ingat kayo", "late ako sa meeting", "wala pa"]),
        ("hi-en", ["kahan hai tu", "theek hai", "call karo", "meeting kab hogi", "कल मिलते हैं"]),
        ("ko", ["어디야", "ㅋㅋㅋ", "Starbucks 앞", "ok 7시", "\u{1102}\u{1166}"]),
    ] {
        for text in texts {
            assert_eq!(detector.detect(text), lang, "{text}");
        }
    }
}

#[test]
fn only_the_languages_on_offer_are_chosen() {
    let mut detector = Detector::default();
    assert_eq!(detector.choose("내일 보자", ["sv", "ko"]), 1);
    assert_eq!(detector.choose("see you tomorrow", ["ko", "sv"]), 1);
    assert_eq!(detector.choose("bis morgen", ["de", "en"]), 1);
    assert_eq!(detector.choose("bis morgen", ["de", "nl"]), 0);
}

proptest! {
    #![proptest_config(crate::seeded(128))]

    #[test]
    fn letter_case_changes_nothing(text in "[a-zåäö ]{0,40}") {
        let mut detector = Detector::default();
        prop_assert_eq!(detector.detect(&text), detector.detect(&text.to_uppercase()));
    }

    #[test]
    fn any_text_gets_a_shipped_language(piece: String, times in 1usize..200) {
        prop_assert!(crate::Model::LANGUAGES.contains(&Detector::default().detect(&piece.repeat(times))));
    }
}
