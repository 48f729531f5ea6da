use proptest::prelude::*;

use super::*;
use crate::entities::calendar::Date;

#[test]
fn every_known_fault_and_its_kin_come_out_right() {
    let cases = concat!(
        include_str!("../../../tests/fixtures/known-faults.jsonl"),
        include_str!("../../../tests/fixtures/faults-of-the-same-kinds.jsonl")
    );
    let mut failures = Vec::new();
    for line in cases.lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let [text, lang, now, region] = ["text", "lang", "now", "region"].map(|key| case[key].as_str().unwrap());
        let wanted = case["spans"].as_array().unwrap().iter().filter_map(|span| {
            let [text, label, value, until] = ["text", "label", "value", "until"].map(|key| span[key].as_str());
            let zone = span["zone"].as_str().map(|zone| format!(" {zone}")).unwrap_or_default();
            (!matches!(label?, "PER" | "LOC" | "ORG")).then_some(describe(text?, label?, value, until) + &zone)
        });
        let mut found = find(shipped(lang), lang, text, setting(now, region), Certainty::Likely);
        // The cases give no spans of the other labels.
        found.retain(|found| ["DATE", "TIME", "PHONE", "EMAIL", "URL"].contains(&found.split('|').nth(1).unwrap()));
        let wanted: Vec<_> = wanted.collect();
        if found != wanted {
            failures.push(format!("{}: {text}\n    got {found:?}, not {wanted:?}", case["fault"]));
        }
    }
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}

#[test]
fn english_is_understood_within_every_language() {
    for lang in LANGUAGES {
        let found = find(shipped(lang), lang, "next friday 3-5pm", setting("2027-03-10T09:00", "GB"), Certainty::Sure);
        assert_eq!(found, ["next friday|DATE|2027-03-19", "3-5pm|TIME|15:00~17:00"], "{lang}");
    }
}

#[test]
fn numbers_are_dialled_as_their_region_does() {
    for (region, written, dialled) in [
        ("IT", "06 6988 4857", "+390669884857"),
        ("RU", "8 (912) 345-67-89", "+79123456789"),
        ("BY", "8 029 491-19-11", "+375294911911"),
        ("HU", "06 20 123 4567", "+36201234567"),
        ("BR", "(11) 96123-4567", "+5511961234567"),
        ("AR", "011 15-2345-6789", "+5491123456789"),
        ("CO", "(601) 2345678", "+576012345678"),
        ("NO", "40 61 23 45", "+4740612345"),
        ("FK", "51234", "+50051234"),
        ("IN", "91 98765 43210", "+919876543210"),
    ] {
        let found =
            find(shipped("en"), "en", &format!("call {written}"), setting("2027-03-10", region), Certainty::Likely);
        assert_eq!(found, [format!("{written}|PHONE|{dialled}")]);
    }
}

#[test]
fn a_number_that_cannot_be_dialled_has_no_value() {
    assert_eq!(find_likely(shipped("en"), "call 555-0147"), ["555-0147|PHONE"]);
}

#[test]
fn a_span_that_only_the_tagger_found_gets_its_value() {
    let value = |text, units, label| {
        let scanned = Scanned::new(shipped("en"), "en", text);
        let spans = scanned.valued(&[(units, label)], setting("2027-03-10T09:00", "GB"), &TimeZone::UTC);
        spans[0].value.as_ref().map(Value::value)
    };
    assert_eq!(value("shall we do 1835", 3..4, "TIME").unwrap(), "18:35");
    assert_eq!(value("maybe 23 then", 1..2, "DATE").unwrap(), "2027-03-23");
    assert_eq!(value("see you on friday", 2..4, "DATE").unwrap(), "2027-03-12");
    assert_eq!(value("at some point", 1..3, "TIME"), None);
}

#[test]
fn lookalikes_codes_and_runs_of_several_spans_are_ruled_out() {
    for (text, units, is_ruled_out) in [
        ("all monday at 8", 1..2, true),
        ("all monday at 8", 3..4, false),
        ("at 192.168.10.15", 1..2, true),
        ("202 555 0110 202 555 0111", 0..6, true),
        ("202 555 0110 202 555 0111", 0..3, false),
        ("20 mins after kickoff", 0..4, false),
    ] {
        let Scanned { scan, .. } = Scanned::new(shipped("en"), "en", text);
        assert_eq!(scan.rules_out(&units), is_ruled_out, "{text} {units:?}");
    }
}

#[test]
fn an_address_ends_where_people_mean_it_to() {
    for (text, wanted) in [
        ("only.www.example.tv now", &["www.example.tv|URL"][..]),
        ("see example.com:8080/a or example.com?q=1", &["example.com:8080/a|URL", "example.com?q=1|URL"]),
        ("parcel-track.click or forms.gle/Qw8", &["parcel-track.click|URL", "forms.gle/Qw8|URL"]),
        ("tried example.com?no luck", &["example.com|URL"]),
        ("malmö.se/öppet…", &["malmö.se/öppet|URL"]),
        ("jo@mail.co.in.send it", &["jo@mail.co.in|EMAIL"]),
        ("jo@example.museum", &["jo@example.museum|EMAIL"]),
        ("done.he/she can come.so.no", &[]),
    ] {
        assert_eq!(find_likely(shipped("en"), text), wanted);
    }
}

proptest! {
    #![proptest_config(crate::seeded(128))]

    #[test]
    fn a_written_day_is_read_back(days in 0..20_000) {
        let date = Date::new(2000, 1, 1).unwrap().plus_days(days).unwrap();
        let (year, month, day) = date.parts();
        let name = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"][month as usize - 1];
        for (lang, region, text) in [
            ("en", "US", format!("{month}/{day}/{year}")),
            ("en", "GB", format!("{day} {name} {year}")),
            ("sv", "SE", date.iso()),
            ("ko", "KR", format!("{year}년 {month}월 {day}일")),
            ("fil", "PH", format!("{name} {day}, {year}")),
            ("hi-en", "IN", format!("{day:02}-{month:02}-{year}")),
        ] {
            let found = find(shipped(lang), lang, &text, setting("2027-03-10", region), Certainty::Sure);
            prop_assert_eq!(found, [format!("{text}|DATE|{}", date.iso())]);
        }
    }

    #[test]
    fn a_weekday_is_the_next_one_whenever_it_is_said(minutes in 28_000_000..34_000_000i64, weekday in 1..=7) {
        let setting = Setting { now: DateTime::from_local_minutes(minutes), ..setting("2027-03-10", "GB") };
        let name = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"][weekday as usize - 1];
        let wanted = (1..=7).filter_map(|days| setting.now.date.plus_days(days)).find(|day| day.weekday() == weekday);
        let found = find(shipped("en"), "en", name, setting, Certainty::Sure);
        prop_assert_eq!(found, [format!("{name}|DATE|{}", wanted.unwrap().iso())]);
    }

    #[test]
    fn a_bare_hour_is_the_next_one_outside_the_small_hours(now in 0..1440i64, hour in 1..=12i64) {
        let setting = Setting { now: DateTime::from_local_minutes(now), ..setting("2027-03-10", "GB") };
        let mut coming_hours = (now / 60 + 1..).map(|later| later % 24);
        let wanted = coming_hours.find(|later| later % 12 == hour % 12 && !(1..6).contains(later)).unwrap();
        let found = find(shipped("en"), "en", &format!("see you at {hour}"), setting, Certainty::Likely);
        prop_assert_eq!(found, [format!("{hour}|TIME|{wanted:02}:00")]);
    }
}
