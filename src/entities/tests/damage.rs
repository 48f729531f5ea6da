use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;

const PIECES: &str = "0 1 5 12 29 31 99 730 2027 9999 270406 07700900123 99999999999999999999 + ( ) - / : . , \n at in to \
    of the pm next last ago days years feb friday tomorrow easter call half 내일 시 월 일 반 부터 kl halv v kal baje alas";

fn jumble() -> impl Strategy<Value = String> {
    let piece = (select(PIECES.split(' ').collect::<Vec<_>>()), select(vec!["", " "]));
    prop::collection::vec(piece, 0..24).prop_map(|pieces| pieces.into_iter().flat_map(<[_; 2]>::from).collect())
}

proptest! {
    #![proptest_config(crate::seeded(400))]

    #[test]
    fn candidates_are_in_order_for_any_text_at_any_time(
        text in jumble(),
        lang in select(&LANGUAGES),
        now in select(vec!["0001-01-01", "2028-02-29T23:59", "9999-12-31T23:59"]),
    ) {
        let Scanned { units, scan, .. } = Scanned::new(shipped(lang), lang, &text);
        let edges = scan.candidates().iter().flat_map(|found| [found.units.start, found.units.end]);
        prop_assert!(edges.chain([units.len()]).is_sorted());
        let valued = find(shipped(lang), lang, &text, setting(now, "SE"), Certainty::Doubtful);
        prop_assert_eq!(valued.len(), scan.candidates().len());
    }

    #[test]
    fn a_damaged_table_is_refused_or_harmless(text in jumble(), damage in any::<[(Index, u8); 4]>()) {
        static STORED: LazyLock<Vec<u8>> = LazyLock::new(|| postcard::to_allocvec(shipped("en")).unwrap());
        let mut bytes = STORED.clone();
        for (index, value) in damage {
            // Leaving the top bit alone keeps most numbers their length, so that the table still reads.
            *index.get_mut(&mut bytes) ^= value & 0x7f;
        }
        if let Ok(patterns) = postcard::from_bytes::<Patterns>(&bytes) {
            match patterns.check() {
                Ok(()) => prop_assert!(find_likely(&patterns, &text).len() <= text.len()),
                Err(error) => prop_assert_eq!(error.code(), "BAD_MODEL"),
            }
        }
    }
}

#[test]
fn a_stored_table_finds_the_same() {
    let stored: Patterns = postcard::from_bytes(&postcard::to_allocvec(shipped("en")).unwrap()).unwrap();
    stored.check().unwrap();
    assert_eq!(find_likely(&stored, "tmrw 6pm"), ["tmrw|DATE|2027-03-11", "6pm|TIME|18:00"]);
}
