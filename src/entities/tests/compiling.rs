use super::*;

#[test]
fn the_example_in_the_manual_works() {
    let manual = include_str!("../../../docs/adding-a-language.md");
    let source = manual.split("```").nth(1).unwrap().trim_start_matches("text");
    let german = compile("de", Some(source), &[]).unwrap();
    assert_eq!(german.home_region(), Some(*b"DE"));
    assert_eq!(find_likely(&german, "Morgen um halb drei?"), ["Morgen|DATE|2027-03-11", "halb drei|TIME|14:30"]);
    assert_eq!(find_likely(&german, "es war Montag, 14 Uhr"), ["Montag|DATE|2027-03-08", "14 Uhr|TIME|14:00"]);
}

/// One expression that overlaps many words, such as `[a-z]{7}`, can triple a table.
#[test]
fn shipped_tables_leave_room_for_a_tagger() {
    for lang in LANGUAGES {
        let size = postcard::to_allocvec(shipped(lang)).unwrap().len();
        assert!(size < 100_000, "{lang} takes {size} bytes");
    }
}

#[test]
fn a_language_with_no_file_gets_what_needs_no_words() {
    let found = find_likely(&compile("xx", None, &[]).unwrap(), "2027-04-01 18:30 +46701740605 a.org");
    assert_eq!(
        found,
        ["2027-04-01|DATE|2027-04-01", "18:30|TIME|18:30", "+46701740605|PHONE|+46701740605", "a.org|URL"]
    );
    assert!(find_likely(&Patterns::default(), "2027-04-01 18:30 +46701740605 a.org").is_empty());
}

#[test]
fn a_mistake_in_a_file_is_named_with_its_line() {
    for (source, cause) in [
        ("\nregion Mars", "Mars"),
        ("\ninclude klingon", "no shipped pattern file called klingon"),
        ("[atoms]\nday ahead=1 : x", "no field called ahead"),
        ("[atoms]\nday : (x", "unclosed group"),
        ("[atoms]\nweekday weekday=1.. : x", "needs a series"),
        ("[rules]\nDATE sure = nonsense", "no rule or kind of atom called nonsense"),
        ("[rules]\nDATE sure = (digits", "has no )"),
        ("[rules]\nDATE certain = digits", "not an outcome"),
        ("[rules]\nDATE sure = >digits digits", "must start with an atom"),
        ("[rules]\nDATE sure = again\nagain = digits again", "contains itself"),
    ] {
        let message = compile("xx", Some(source), &[]).unwrap_err().to_string();
        assert!(message.starts_with("xx patterns, line 2: ") && message.contains(cause), "{message}");
    }
}

#[test]
fn a_users_expressions_match_whole_units_and_outrank_the_shipped_ones() {
    let custom = [("INVOICE", r"(?i)\bINV-\d{4}\b"), ("SLOT", r"Friday \d+:\d+"), ("INVOICE", "#[0-9]+")];
    let found = find_likely(&compile("en", None, &custom).unwrap(), "inv-1234 INV-12345 #77 Friday 10:30 6pm");
    assert_eq!(found, ["inv-1234|INVOICE", "#77|INVOICE", "Friday 10:30|SLOT", "6pm|TIME|18:00"]);
}

#[test]
fn a_users_bad_expression_is_refused_with_its_cause() {
    for (regex, cause) in [
        ("a(", "at character 2"),
        ("^", "matches no text"),
        ("(a|b)*a(a|b){30}", "too large"),
        (r"\w{9999}", "too large"),
    ] {
        let message = compile("xx", None, &[("CODE", regex)]).unwrap_err().to_string();
        assert!(message.contains("CODE") && message.contains(cause), "{message}");
    }
}

#[test]
fn case_counts_in_a_users_expression_and_its_capture_group_marks_the_span() {
    let custom = [
        ("AIRPORT", "[A-Z]{3}"),
        ("SEAT", r"seat (\d+[A-F]) please"),
        ("TAG", "(?i)tag: ?([a-z]+)"),
        ("LAUGH", "(ha)+"),
    ];
    let found = find_likely(&compile("xx", None, &custom).unwrap(), "see you at LHR, seat 12C please, Tag: Blue haha");
    assert_eq!(found, ["LHR|AIRPORT", "12C|SEAT", "Blue|TAG", "haha|LAUGH"]);
}
