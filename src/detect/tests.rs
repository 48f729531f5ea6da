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
fn one_word_for_a_day_is_enough() {
    for (lang, text) in [("sv", "Imorgon 15:00"), ("sv", "fredag 3pm"), ("fil", "mamaya 3pm"), ("hi-en", "Kal 6pm")] {
        assert_eq!(Detector::default().detect(text), lang, "{text}");
    }
}

#[test]
fn only_the_languages_on_offer_are_chosen() {
    let mut detector = Detector::default();
    assert_eq!(detector.choose("내일 보자", ["sv", "ko"]), 1);
    assert_eq!(detector.choose("see you tomorrow", ["ko", "sv"]), 1);
    assert_eq!(detector.choose("see you there", ["de", "en"]), 1);
    assert_eq!(detector.choose("bis morgen", ["de", "nl"]), 0);
}

#[test]
fn a_short_message_with_no_foreign_word_stays_with_english_or_the_first_language() {
    let mut detector = Detector::default();
    for text in ["Dentist 3pm", "Sam 07700 900123", "Priya 6pm", "Anders, Friday", "gym 7am", "Manila flight 14:05"] {
        assert_eq!(detector.detect(text), "en", "{text}");
        assert_eq!(detector.choose(text, ["en", "hi-en", "fil", "sv", "ko"]), 0, "{text}");
        assert_eq!(detector.choose(text, ["sv", "hi-en", "fil"]), 0, "{text}");
    }
    for text in ["Sam 07700 900123", "12:30", "👍", ""] {
        for languages in [["sv", "en"], ["ko", "en"], ["fil", "hi-en"]] {
            assert_eq!(detector.choose(text, languages), 0, "{text}");
        }
    }
}

#[test]
fn a_short_message_goes_with_its_neighbours_unless_it_has_a_foreign_word() {
    let thread = ["ska vi ses imorgon?", "ok 18", "sige po", "ses där", "we can all meet at the usual place then"];
    let (mut detector, languages) = (Detector::default(), ["en", "fil", "sv"]);
    let chosen = [0, 1, 2, 3, 4].map(|place| languages[detector.choose_in_thread(&thread, place, languages)]);
    assert_eq!(chosen, ["sv", "sv", "fil", "sv", "en"]);
}

proptest! {
    #![proptest_config(crate::seeded(128))]

    #[test]
    fn shouting_changes_nothing(text in "([a-zåäö]{2,8} ){0,8}") {
        let mut detector = Detector::default();
        prop_assert_eq!(detector.detect(&text), detector.detect(&text.to_uppercase()));
    }

    #[test]
    fn the_order_of_languages_changes_nothing_once_a_text_has_a_word(
        word in prop::sample::select(&["tomorrow", "imorgon", "bukas", "nahi", "내일"][..]),
        rest in "[a-z0-9 ]{0,30}",
        languages in Just(crate::Model::LANGUAGES).prop_shuffle(),
    ) {
        let (mut detector, text) = (Detector::default(), format!("{word} {rest}"));
        prop_assume!(word.is_ascii() || rest.split(|each: char| !each.is_alphabetic()).count() < 4);
        prop_assert_eq!(languages[detector.choose(&text, languages)], detector.detect(&text));
    }

    #[test]
    fn any_text_gets_a_shipped_language(piece: String, times in 1usize..200) {
        prop_assert!(crate::Model::LANGUAGES.contains(&Detector::default().detect(&piece.repeat(times))));
    }
}
