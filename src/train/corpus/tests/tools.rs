use serde_json::{Value, json};

use super::*;
use crate::text::Segmentation;

const RING: &str = "😀 ring [Åsa|PER]";

#[test]
fn each_tool_is_recognised_and_read_in_its_own_unit() {
    let region = r#"{"result":[{"type":"choices","value":{"choices":["a"]}},{"value":{"start":7,"end":10,"text":"Åsa","labels":["PER"]}}]}"#;
    let files = [
        (Format::Jsonl, r#"{"text":"😀 ring Åsa","spans":[{"start":7,"end":10,"label":"PER"}]}"#.to_owned()),
        (Format::Jsonl, r#"{"text":"😀 ring Åsa","spans":[[7.0,"10","PER"]]}"#.into()),
        (Format::Doccano, r#"{"text":"😀 ring Åsa","label":[[8,11,"PER"]]}"#.into()),
        (Format::Doccano, r#"{"data":"😀 ring Åsa","labels":[[8,11,"PER"]]}"#.into()),
        (Format::Doccano, r#"{"text":"😀 ring Åsa","entities":[{"id":0,"start_offset":8,"end_offset":11,"label":"PER"}]}"#.into()),
        (Format::LabelStudio, format!(r#"[{{"data":{{"text":"😀 ring Åsa"}},"annotations":[{region},{{"was_cancelled":true}}]}}]"#)),
        (Format::LabelStudio, format!(r#"[{{"data":{{"sms":"😀 ring Åsa"}},"completions":[{}]}}]"#, region.replace('7', "8").replace("10", "11"))),
        (Format::Prodigy, r#"{"text":"😀 ring Åsa","spans":[{"start":7,"end":10,"label":"PER"}],"answer":"accept"}"#.into()),
        (Format::Spacy, r#"[["😀 ring Åsa",{"entities":[[7,10,"PER"]]}]]"#.into()),
        (Format::Spacy, r#"["😀 ring Åsa",{"entities":[[7,10,"PER"]]}]"#.into()),
        (Format::Spacy, "{\"classes\":[\"PER\"],\n\"annotations\":[[\"😀 ring Åsa\",{\"entities\":[[8,11,\"PER\"]]}],null]}".into()),
        (Format::Spacy, r#"{"text":"😀 ring Åsa","ents":[{"start":7,"end":10,"label":"PER"}],"tokens":[{"start":0}]}"#.into()),
        (Format::Spacy, r#"[{"paragraphs":[{"sentences":[{"tokens":[{"orth":"😀 ring","ner":"O"},{"orth":"Åsa","ner":"U-PER"}]}]}]}]"#.into()),
    ];
    for (format, content) in files {
        let imported = read("export", &content);
        assert_eq!((imported.format, marked(&imported)), (format, vec![RING.to_owned()]), "{content}");
    }
}

#[test]
fn each_tool_is_written_in_its_own_unit() {
    let records = read("a", r#"{"text":"😀 ring Åsa","spans":[[7,10,"PER"]]}"#).records;
    let last = |format| {
        String::from_utf8(export(&records, format, Segmentation::Words).unwrap().pop().unwrap().bytes).unwrap()
    };
    let parsed = |format| serde_json::from_str::<Value>(&last(format)).unwrap();
    assert_eq!(parsed(Format::Doccano), json!({ "text": "😀 ring Åsa", "label": [[8, 11, "PER"]] }));
    assert_eq!(parsed(Format::Spacy), json!([["😀 ring Åsa", { "entities": [[7, 10, "PER"]] }]]));
    assert_eq!(
        parsed(Format::LabelStudio)[0]["annotations"][0]["result"][0]["value"],
        json!({ "start": 7, "end": 10, "text": "Åsa", "labels": ["PER"] })
    );
    assert_eq!(
        parsed(Format::Prodigy)["spans"],
        json!([{ "start": 7, "end": 10, "label": "PER", "token_start": 2, "token_end": 2 }])
    );
    assert_eq!(last(Format::Conll), "😀\tO\nring\tO\nÅsa\tB-PER\n\n");
    assert_eq!(last(Format::Brat), "T1\tPER 7 10\tÅsa\n");
}

#[test]
fn an_open_unit_is_reported_and_can_be_chosen() {
    let files = [file("a.jsonl", r#"{"text":"😀 ring Åsa nu","label":[[7,10,"PER"]]}"#)];
    assert_eq!(import(&files, ImportOptions::default()).unwrap().assumed_offsets, Some(OffsetUnit::Utf16));
    let chosen =
        import(&files, ImportOptions { offsets: Some(OffsetUnit::CodePoints), ..ImportOptions::default() }).unwrap();
    assert_eq!((marked(&chosen), chosen.assumed_offsets), (vec![format!("{RING} nu")], None));
    assert_eq!(read("a.jsonl", r#"{"text":"Åsa 😀","label":[[0,3,"PER"]]}"#).assumed_offsets, None);
}

#[test]
fn only_what_a_person_checked_is_confirmed() {
    let files = [
        r#"{"text":"Ana","spans":[[0,3,"PER"]],"answer":"reject"}"#,
        r#"[{"data":{"text":"Ana"},"predictions":[{"result":[{"value":{"start":0,"end":3,"labels":["PER"]}}]}]}]"#,
    ];
    for content in files {
        assert_eq!(marked(&read("a.json", content)), ["? [Ana|PER]"]);
    }
    assert_eq!(marked(&read("a.jsonl", r#"{"text":"Ana","label":[]}"#)), ["? Ana"]);
}

#[test]
fn bad_records_are_named_and_the_rest_are_kept() {
    let deep = format!(r#"{{"text":"a","meta":{}}}"#, "[".repeat(100_000));
    let bad = [
        (r#"{"text":"Ana","spans":[[0,4,"PER"]]}"#, "the span 0–4 (PER) is outside its text, which is 3 long"),
        (r#"{"text":"Ana","spans":[[2,2,"PER"]]}"#, "the span 2–2 (PER) must end after it starts"),
        (r#"{"text":"Ana","spans":[[1,3,"LOC"],[0,2,"PER"]]}"#, "the span 1–3 (LOC) overlaps the one before it"),
        (r#"{"text":"Ana","spans":[[0,3," "]]}"#, "the span 0–3 has no label"),
        (
            r#"{"text":"Ana","spans":[{"start":0,"end":2,"label":"X","text":"Bo"}]}"#,
            r#"the span 0–2 (X) covers "An", not "Bo""#,
        ),
        (r#"{"text":"Ana","spans":[[-1,3,"PER"]]}"#, r#""-1" is no offset"#),
        (r#"{"spans":[]}"#, r#""text" is missing"#),
        ("7", "a record must be a JSON object"),
        (&deep, "this is not valid JSON (recursion limit exceeded)"),
    ];
    for (line, message) in bad {
        let imported = read("a.jsonl", format!("{line}\r\n\r\n{{\"text\":\"ok\",\"spans\":[]}}"));
        assert_eq!(
            (marked(&imported), problems(&imported)),
            (vec!["ok".into()], vec![format!("a.jsonl:1: {message}")])
        );
    }
}

#[test]
fn a_cut_list_keeps_its_whole_records() {
    let imported = read("a.json", "[\n{\"data\":{\"text\":\"a\"}},\n{\"data\":{}},\n{\"data\":\n{\"te");
    assert_eq!(marked(&imported), ["? a"]);
    assert_eq!(imported.problems.iter().map(|problem| problem.line).collect::<Vec<_>>(), [3, 5]);
}

#[test]
fn brat_pairs_its_files() {
    let files = [
        file("a.ann", "#1\tAnnotatorNotes T1\thm\r\nT1\tLOC 0 3;5 9\tNew York\r\n"),
        file("a.txt", "New\r\nYork"),
        file("b.txt", "\u{feff}Ana"),
        file("b.ann", "T1\tPER 0 3\tAna"),
        file("c.txt", "Ana and Bo"),
        file("c.ann", "T1\tPER 0 3\tAna\nT2\tPER 7 9\tBo"),
        file("d.txt", "hi"),
        file("e.ann", ""),
    ];
    let imported = import(&files, ImportOptions::default()).unwrap();
    assert_eq!(marked(&imported), ["[New\r\nYork|LOC]", "[Ana|PER]", "? hi"]);
    assert_eq!(
        problems(&imported),
        [r#"c.ann:2: the span 7–9 (PER) covers " B", not "Bo""#, "e.ann:1: its text, e.txt, is missing"]
    );
}

#[test]
fn brat_keeps_the_names_of_files_unless_they_lead_elsewhere() {
    for (document, name) in [("chat 1", "chat 1.txt"), ("../chat", "1.txt")] {
        let records = read("a.jsonl", json!({ "text": "hi", "document": document }).to_string()).records;
        assert_eq!(export(&records, Format::Brat, Segmentation::Words).unwrap()[0].name, name);
    }
}
