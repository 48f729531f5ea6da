//! `whowhen convert` and `whowhen eval`.

use serde_json::{Value, json};

use crate::Folder;

const CORPUS: &str = r#"{"text":"😀 ring Åsa\r\ni morgon","spans":[{"start":7,"end":10,"label":"PER"}]}
{"text":"nothing here","spans":[]}
{"text":"민지는 왔어","spans":[{"start":0,"end":2,"label":"PER"}]}
"#;

#[test]
fn a_corpus_comes_back_from_every_tool_unchanged() {
    let folder = Folder::with(&[("corpus.jsonl", CORPUS)]);
    for format in ["jsonl", "doccano", "label-studio", "prodigy", "spacy", "brat"] {
        folder.output(&format!("convert corpus.jsonl --to {format} --out {format}"));
        assert_eq!(folder.output(&format!("convert {format}")), CORPUS, "{format}");
    }
    assert_eq!(folder.output("convert brat/1.ann"), CORPUS.split_inclusive('\n').next().unwrap());

    folder.output("convert corpus.jsonl --to conll --lang ko --out columns");
    assert_eq!(folder.output("convert columns"), CORPUS.replace(r"\r\n", " "));
}

#[test]
fn convert_keeps_the_good_records_and_names_the_bad() {
    let folder = Folder::with(&[("a.jsonl", &format!("{CORPUS}{{\"text\":\"Bo\",\"spans\":[[0,9,\"PER\"]]}}"))]);
    let (succeeded, output, messages) = folder.run("convert a.jsonl");
    assert_eq!((succeeded, &*output), (false, CORPUS));
    assert!(messages.starts_with("a.jsonl:4: the span 0–9 (PER) is outside its text"), "{messages}");
}

#[test]
fn convert_says_what_it_guessed_and_can_be_told() {
    let folder =
        Folder::with(&[("a.csv", "from;text\nAna;hi\n"), ("b.jsonl", r#"{"text":"😀 Bo ok","label":[[2,4,"PER"]]}"#)]);
    assert!(folder.run("convert a.csv").2.contains("under \"text\""));
    assert!(folder.output("convert a.csv --column 1").starts_with(r#"{"text":"Ana""#));
    assert!(folder.run("convert b.jsonl").2.contains("--offsets code-points"));
    assert!(folder.output("convert b.jsonl --offsets code-points").contains(r#""start":2,"end":4"#));
}

#[test]
fn convert_takes_a_field_by_name_and_the_names_of_tags() {
    let numbered = r#"{"id":12345678901234567890123,"tokens":["hi","Bo"],"ner_tags":[0,1]}"#;
    let folder = Folder::with(&[("a.jsonl", r#"{"body":"hi","reply":"ok"}"#), ("b.jsonl", numbered)]);
    assert!(folder.run("convert a.jsonl").2.contains("under \"body\""));
    assert!(folder.output("convert a.jsonl --column reply").starts_with(r#"{"text":"ok""#));
    assert!(folder.run("convert b.jsonl").2.contains("--tags"));
    let expected = r#"{"text":"hi Bo","spans":[{"start":3,"end":5,"label":"PER"}],"id":12345678901234567890123}"#;
    assert_eq!(folder.output("convert b.jsonl --tags O,B-PER").trim(), expected);
}

#[test]
fn convert_overwrites_neither_its_input_nor_a_folder_in_use() {
    let folder = Folder::with(&[("a.jsonl", CORPUS)]);
    assert!(folder.error("convert a.jsonl --to conll --out ./a.jsonl").contains("would replace an input"));
    assert!(folder.error("convert a.jsonl --to brat --out .").contains("is not empty"));
    assert!(folder.error("convert a.jsonl --to csv").contains("read but not written"));
    assert!(folder.error("convert missing.jsonl").contains("cannot read missing.jsonl"));
    assert_eq!(folder.output("convert a.jsonl"), CORPUS);
}

#[test]
fn eval_scores_each_label_exactly_and_partly() {
    let training =
        ["tea", "soup", "rice", "cake"].map(|food| format!("we O\nate O\n{food} B-FOOD\nthere O\n\n")).concat();
    let test = r#"{"text":"we ate tea there","spans":[[7,10,"FOOD"]]}
{"text":"we ate soup there","spans":[[7,17,"FOOD"]]}
{"text":"we ate rice there","spans":[[7,11,"CROP"]]}
{"text":"we ate cake there","spans":[{"start":7,"end":11,"label":"CROP","optional":true}]}
{"text":"we ate cake there","spans":[],"labels":["CROP"]}"#;
    let folder = Folder::with(&[("train.conll", &training), ("test.jsonl", test), ("bad.conll", "we O\nate\n")]);
    folder.output("train train.conll --lang en --out food.model --no-rules");

    let (_, tables, messages) = folder.run("eval --model food.model test.jsonl");
    let expected = "\
label  spans  precision  recall    F1  partial precision  partial recall  partial F1
CROP       1        0.0     0.0   0.0                0.0             0.0         0.0
FOOD       2       33.3    50.0  40.0               66.7           100.0        80.0
all        3       33.3    33.3  33.3               66.7            66.7        66.7

Confusion matrix: the right label (rows) against the one predicted there (columns)
        CROP  FOOD  (none)
CROP       0     1       0
FOOD       0     2       0
(none)     0     0       0
";
    assert_eq!((&*tables, &*messages), (expected, "The model does not have these labels: CROP\n"));

    let report: Value = serde_json::from_str(&folder.output("eval --model food.model test.jsonl --json")).unwrap();
    assert_eq!(report["labels"]["FOOD"]["exact"]["recall"], 0.5);
    assert_eq!(report["confusion"]["CROP"], json!({ "CROP": 0, "FOOD": 1, "(none)": 0 }));
    assert_eq!(report.get("errors"), None);

    let wrong = "\
right      we ate [soup there FOOD]
predicted  we ate [soup FOOD] there

right      we ate [rice CROP] there
predicted  we ate [rice FOOD] there

";
    assert_eq!(folder.output("eval --model food.model test.jsonl --errors"), [wrong, expected].concat());
    let report = folder.output("eval --model food.model test.jsonl --errors --json");
    let errors = &serde_json::from_str::<Value>(&report).unwrap()["errors"];
    assert_eq!(errors[0]["predicted"], json!([{ "start": 7, "end": 11, "label": "FOOD", "text": "soup" }]));
    assert_eq!((&errors[1]["spans"][0]["label"], errors.get(2)), (&json!("CROP"), None));
    assert!(folder.error("eval --model food.model bad.conll").contains("bad.conll:2: this row has no tag"));
}
