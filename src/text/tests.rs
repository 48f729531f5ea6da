use proptest::prelude::*;

use super::offsets::{CodePoints, Cursor, Utf16};
use super::*;

fn cut(text: &str, segmentation: Segmentation) -> String {
    Units::of(text, segmentation).iter().map(|unit| &text[unit.bytes()]).collect::<Vec<_>>().join("|")
}

#[test]
fn what_people_glue_together_comes_apart() {
    for (text, units) in [
        ("tmrw@5 kl17", "tmrw|@|5|kl|17"),
        ("Sara’s don't O'Brien", "Sara|’s|don't|O'Brien"),
        ("ok...see u :-) <3 😀👍🏽!!", "ok|...|see|u|:-)|<3|😀👍🏽|!!"),
        ("tel:(555) to:Sara", "tel|:|(|555|)|to|:|Sara"),
        ("@jo_90 #go4it", "@|jo_90|#|go4it"),
        ("(see https://a.io/x_(y)), jo.b+1@mail.co.uk.", "(|see|https://a.io/x_(y)|)|,|jo.b+1@mail.co.uk|."),
        ("home.in 5 bit.ly/a1. gov.co.in", "home|.|in|5|bit.ly/a1|.|gov.co.in"),
    ] {
        assert_eq!(cut(text, Segmentation::Words), units);
    }
}

#[test]
fn korean_goes_by_syllable() {
    assert_eq!(cut("내일12시 CGV에서ㅋㅋ", Segmentation::Syllables), "내|일|12|시|CGV|에|서|ㅋㅋ");
}

#[test]
fn folding_hides_how_a_text_was_typed() {
    let typed = "  MALMO\u{308}\u{a0}\r\n１２–३ \u{1100}\u{1161}\u{11bc} Lu\u{ad}nd";
    assert_eq!(Units::of(typed, Segmentation::Syllables).folded(), "malmö 12-3 강 lund");
}

#[test]
fn capitals_fold_as_unicode_says() {
    let alphabets = ['À'..='ž', 'Ǎ'..='Ǯ', 'Ά'..='Ϋ', 'Ѐ'..='ҿ', 'Ӂ'..='Ֆ', 'Ḁ'..='ỿ'];
    for capital in alphabets.into_iter().flatten().chain("ƏƠƯȘȚ".chars()).filter(|letter| letter.is_uppercase()) {
        let folded = Units::of(&capital.to_string(), Segmentation::Words).folded().chars().next();
        assert_eq!(folded, capital.to_lowercase().next(), "{capital}");
    }
}

proptest! {
    #![proptest_config(crate::seeded(512))]

    #[test]
    fn units_are_in_order_and_on_boundaries(text in "(\\PC|[a-cs.@:/' \r\n)\u{301}\u{200d}\u{1100}\u{1161}]|com){0,24}", syllables: bool) {
        let units = Units::of(&text, if syllables { Segmentation::Syllables } else { Segmentation::Words });
        let mut end = 0;
        for (index, unit) in units.iter().enumerate() {
            prop_assert!(end <= unit.bytes().start && !units.word(index).is_empty());
            prop_assert!(!text[unit.bytes()].contains(char::is_whitespace));
            end = unit.bytes().end;
        }
    }

    #[test]
    fn offsets_convert_both_ways_in_any_order(text in "\\PC{0,12}", picks in prop::collection::vec(0usize..64, 8)) {
        let (mut utf16, mut points) = (Cursor::<Utf16>::new(&text), Cursor::<CodePoints>::new(&text));
        for byte in picks.into_iter().map(|pick| text.floor_char_boundary(pick)) {
            prop_assert_eq!(utf16.offset(byte), Utf16(text[..byte].encode_utf16().count() as u32));
            prop_assert_eq!(points.byte(CodePoints(text[..byte].chars().count())), Some(byte));
        }
        prop_assert_eq!(points.byte(CodePoints(13)), None);
    }
}

#[test]
fn paired_chat_marks_are_no_units() {
    let words = |text| {
        let units = Units::of(text, Segmentation::Words);
        (0..units.len()).map(|index| units.word(index)).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(words("*Sara*, _see **you**_ at ~6~"), "sara , see you at 6");
    assert_eq!(words("2*3*4 and *143# or snake_case_name"), "2 * 3 * 4 and * 143 # or snake _ case _ name");
    assert_eq!(words("* milk\n* eggs *"), "* milk * eggs *");
}
