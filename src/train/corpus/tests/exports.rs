//! Files as other tools really write them, and as they need them.

use serde_json::{Value, json};

use super::*;
use crate::text::Segmentation;

fn fixture(name: &str) -> Imported {
    read(name, std::fs::read(format!("{}/tests/fixtures/corpora/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap())
}

fn written(imported: &Imported, format: Format, segmentation: Segmentation) -> String {
    String::from_utf8(export(&imported.records, format, segmentation).unwrap().remove(0).bytes).unwrap()
}

fn read_with(content: &str, options: ImportOptions) -> Result<Imported> {
    import(&[file("a.jsonl", content)], options)
}

fn under(name: &str) -> ImportOptions {
    ImportOptions { column: Some(Column::Named(name.into())), ..ImportOptions::default() }
}

#[test]
fn spacy_gets_no_field_that_it_refuses() {
    let pairs =
        |imported| serde_json::from_str::<Value>(&written(&imported, Format::Spacy, Segmentation::Words)).unwrap();
    assert_eq!(pairs(fixture("doccano-to-spacy.jsonl")), json!([["meet Sara", { "entities": [[5, 9, "PER"]] }]]));
    let unchecked = r#"{"text":"Bo","spans":[[0,2,"PER"]],"confirmed":false,"labels":["PER"],"cats":{"A":1}}"#;
    assert_eq!(pairs(read("a.jsonl", unchecked)), json!([["Bo", { "cats": { "A": 1 } }]]));
}

#[test]
fn korean_columns_have_no_space_for_a_token_and_keep_their_spacing() {
    let columns = written(&fixture("korean-to-conll.jsonl"), Format::Conll, Segmentation::Syllables);
    let rows = [
        "내일\tSpaceAfter=Yes\tO",
        "강남역\tSpaceAfter=No\tB-LOC",
        "에서\tSpaceAfter=Yes\tO",
        "만나\tSpaceAfter=Yes\tO",
    ];
    assert_eq!(columns, rows.join("\n") + "\n\n");
    assert_eq!(marked(&read("a.conll", columns)), ["내일 [강남역|LOC]에서 만나"]);
}

#[test]
fn a_sentence_on_each_line_is_read() {
    assert_eq!(marked(&fixture("spacy-sentence-per-line.iob")), ["meet [Sara|PER]", "in [Leeds|LOC]"]);
    let imported = read("a.txt", "New|B-LOC York|I-LOC ||O\nhi|O\nno tags\n");
    assert_eq!(marked(&imported), ["[New York|LOC] |", "hi"]);
    assert_eq!(problems(&imported), ["a.txt:3: \"no\" is not a word with its tag, such as Sara|B-PER"]);
}

#[test]
fn spans_are_found_in_a_table_and_in_the_oldest_doccano_export() {
    assert_eq!(marked(&fixture("label-studio-export.csv")), ["meet [Sara|PER]"]);
    assert_eq!(marked(&fixture("doccano-old-annotations.jsonl")), ["meet [Sara|12]"]);
    let table = "annotation_id,ner,words\n1,\"[[0,2,\"\"ORGANISATION\"\"]]\",HP\n2,,none\n,,unread\n";
    assert_eq!(marked(&read("a.csv", table)), ["[HP|ORGANISATION]", "none", "? unread"]);
}

#[test]
fn a_column_may_have_any_name() {
    let imported = read("a.csv", "body,labels,confirmed,label,answer,spans\nhi,spam,yes,ham,accept,2\n");
    for format in [Format::Jsonl, Format::Doccano, Format::LabelStudio, Format::Prodigy] {
        assert_eq!(read("a.json", written(&imported, format, Segmentation::Words)).records, imported.records);
    }
    let plain = read("a.jsonl", r#"{"text":"hi","labels":"spam","confirmed":"yes"}"#);
    assert_eq!(Value::from(plain.records[0].extra.clone()), json!({ "labels": "spam", "confirmed": "yes" }));
}

#[test]
fn long_numbers_keep_their_digits() {
    let line = "{\"text\":\"hi\",\"spans\":[],\"id\":12345678901234567890123,\"price\":1.10}\n";
    assert_eq!(written(&read("a.jsonl", line), Format::Jsonl, Segmentation::Words), line);
}

#[test]
fn what_nobody_has_checked_never_comes_back_confirmed() {
    let imported = read("a.jsonl", "{\"text\":\"read\",\"spans\":[]}\n{\"text\":\"unread\"}");
    assert_eq!(written(&imported, Format::Conll, Segmentation::Words), "read\tO\n\n");
    let files = export(&imported.records, Format::Brat, Segmentation::Words).unwrap();
    assert_eq!(marked(&import(&files, ImportOptions::default()).unwrap()), ["read", "? unread"]);
    assert!(export(&imported.records[1..], Format::Conll, Segmentation::Words).is_err());
}

#[test]
fn a_table_is_recognised_whatever_its_name() {
    for content in [
        "ham\tsee you at six\nspam\twin a prize now\n",
        "see you at six\t0\nwin a prize now\t1\n",
        "Export\nid;text\n1;see you at six\n2;win a prize now",
    ] {
        assert_eq!(marked(&read("sms.txt", content)), ["? see you at six", "? win a prize now"]);
    }
    for content in ["\tsee you\n\twin now\n", "see\tyou there\nwin now\nok\n", "ok, see you\nyes, at six\n"] {
        assert_eq!(read("notes.txt", content).format, Format::Lines);
    }
}

#[test]
fn the_field_with_the_text_is_worked_out_and_can_be_chosen() {
    let content = r#"{"id":"a1","line":"ring Bo","reply":"ok","spans":[[5,7,"PER"]]}"#;
    let imported = read("a.jsonl", content);
    assert_eq!((marked(&imported), imported.table.unwrap().columns.len()), (vec!["ring [Bo|PER]".into()], 3));
    let chosen = read_with(r#"{"text":"hi","reply":"ok"}"#, under("reply")).unwrap();
    assert_eq!((marked(&chosen), &chosen.records[0].extra["text"]), (vec!["? ok".into()], &json!("hi")));
    let error = read_with(content, under("body")).unwrap_err().to_string();
    assert_eq!(error, "a.jsonl: it has no column \"body\", only id, line, reply");
}

#[test]
fn hugging_face_tags_are_read_by_name_or_by_number() {
    let named = r#"{"id":"0","tokens":["New","York","Bo"],"pos":["A","B","B"],"ner_tags":["B-LOC","I-LOC","B-PER"]}"#;
    let imported = read("a.json", named);
    assert_eq!((marked(&imported), imported.numbered_tags), (vec!["[New York|LOC] [Bo|PER]".into()], false));
    assert_eq!(Value::from(imported.records[0].extra.clone()), json!({ "id": "0" }));
    assert_eq!(marked(&read_with(named, under("pos")).unwrap()), ["[New|A] [York Bo|B]"]);

    let numbered = r#"{"tokens":["in","New","York","Bo","Al"],"ner_tags":[0,3,4,1,1]}"#;
    let imported = read("a.jsonl", numbered);
    assert_eq!(
        (marked(&imported), imported.numbered_tags),
        (vec!["in [New York|TAG_3] [Bo|TAG_1] [Al|TAG_1]".into()], true)
    );
    assert_eq!(marked(&read("a.jsonl", r#"{"tokens":["New","York"],"tags":["2",2.0]}"#)), ["[New York|TAG_2]"]);
    let with_names = |names: &str| {
        let tags = Some(names.split(' ').map(String::from).collect());
        read_with(numbered, ImportOptions { tags, ..ImportOptions::default() })
    };
    assert_eq!(marked(&with_names("O B-PER I-PER B-LOC I-LOC").unwrap()), ["in [New York|LOC] [Bo|PER] [Al|PER]"]);
    assert!(with_names("O B-PER").unwrap_err().to_string().ends_with("the tag 3 has no name, since only 2 were given"));
}
