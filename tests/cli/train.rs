//! `whowhen train`.

use std::fs;
use std::process::Command;

use whowhen::Model;
use whowhen::train::evaluate;

use crate::{Folder, corpus};

fn model(folder: &Folder, name: &str) -> Vec<u8> {
    fs::read(folder.0.path().join(name)).unwrap()
}

fn f1(model: &[u8], jsonl: &str) -> f64 {
    let examples = whowhen::train::corpus::read_examples("test.jsonl", jsonl.as_bytes()).unwrap();
    evaluate(Model::from_bytes(model).unwrap(), &examples).unwrap().exact().f1()
}

#[test]
fn a_model_finds_new_names_with_or_without_capitals_and_adds_only_labels_that_need_no_examples() {
    let folder = Folder::new();
    for scheme in ["bio", "bieo"] {
        folder.output(&format!("train train.jsonl --lang fil --scheme {scheme} --out m"));
        let mut test = folder.read("test.jsonl");
        assert!(f1(&model(&folder, "m"), &test) > 0.95);
        test = test.to_lowercase();
        for label in ["PER", "LOC", "DATE", "EVENT", "MISC"] {
            test = test.replace(&format!("\"{}\"", label.to_lowercase()), &format!("\"{label}\""));
        }
        assert!(f1(&model(&folder, "m"), &test) > 0.95);
    }
    folder.write("in.txt", "tawagan mo sa 0917 555 0123 o ana@example.com 6pm");
    let found = folder.output("tag --model m in.txt");
    assert_eq!(["PHONE", "EMAIL", "TIME"].map(|label| found.contains(label)), [true, true, false], "{found}");
}

#[test]
fn the_same_input_gives_the_same_model_on_any_number_of_cores() {
    let folder = Folder::new();
    let trained_on = |threads: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_whowhen"));
        command.args("train train.jsonl --dev test.jsonl --lang fil --out m".split(' ')).current_dir(folder.0.path());
        assert!(command.env("RAYON_NUM_THREADS", threads).output().unwrap().status.success());
        model(&folder, "m")
    };
    assert!(trained_on("1") == trained_on("3"));
}

#[test]
fn a_label_that_was_not_looked_for_is_not_learned_as_absent() {
    let folder = Folder::new();
    let without_dates = |line: &str| {
        let mut record: serde_json::Value = serde_json::from_str(line).unwrap();
        record["spans"].as_array_mut().unwrap().retain(|span| span["label"] != "DATE");
        record["labels"] = serde_json::json!(["PER", "LOC", "EVENT", "MISC"]);
        format!("{record}\n")
    };
    folder.write("partial.jsonl", &corpus::jsonl(1000..1800).lines().map(without_dates).collect::<String>());
    folder.output("train train.jsonl partial.jsonl --lang xx --no-rules --out m");
    assert!(f1(&model(&folder, "m"), &folder.read("test.jsonl")) > 0.95);
}

#[test]
fn max_kb_caps_the_file() {
    let folder = Folder::new();
    fs::create_dir_all(folder.0.path().join("lists/fil")).unwrap();
    folder.write("lists/fil/PER-first.txt", &(0..9000).map(|number| format!("Ana{number}\r\n")).collect::<String>());
    folder.output("train train.jsonl --lang fil --lists lists --max-kb 4 --out m");
    assert!(model(&folder, "m").len() <= 4000);
    assert!(f1(&model(&folder, "m"), &folder.read("test.jsonl")) > 0.9);
    assert!(folder.error("train train.jsonl --lang fil --max-kb 0 --out m").contains("no room"));
}

#[test]
fn a_failure_names_its_cause_and_leaves_files_as_they_were() {
    let folder = Folder::new();
    folder.write("m", "an earlier model");
    folder.write(
        "bad.jsonl",
        "{\"text\":\"ok\",\"spans\":[]}\n{\"text\":\"ok\",\"spans\":[{\"start\":0,\"end\":9,\"label\":\"PER\"}]}\n",
    );
    folder.write("bare.jsonl", "{\"text\":\"ok\",\"spans\":[]}\n");
    for (line, cause) in [
        ("train bad.jsonl --lang en --out m", "bad.jsonl:2"),
        ("train bare.jsonl --lang en --out m", "no labelled spans"),
        ("train train.jsonl --lang en --lists nowhere --out m", "nowhere"),
        ("train train.jsonl --lang en --out nowhere/m", "cannot write nowhere/m"),
        ("train train.jsonl --lang en --out train.jsonl", "would replace an input"),
    ] {
        assert!(folder.error(line).contains(cause), "{line}");
    }
    assert_eq!(folder.read("m"), "an earlier model");
}

#[test]
fn a_base_model_keeps_what_it_knew_and_learns_a_new_label() {
    let row = |food: &str| {
        let span = serde_json::json!({ "start": 7, "end": 7 + food.len(), "label": "FOOD" });
        format!("{}\n", serde_json::json!({ "text": format!("we ate {food} there"), "spans": [span] }))
    };
    let rows = ["soup", "rice", "cake", "pasta", "curry", "toast"].map(row).concat();
    let folder = Folder::with(&[("food.jsonl", &rows), ("in.txt", "we ate figs there\nask Maria to call at 6pm")]);
    folder.output("train food.jsonl --base en --out first");
    folder.output("train food.jsonl --base first --lang EN --out second");
    for name in ["first", "second"] {
        let found = folder.output(&format!("tag --model {name} in.txt"));
        for wanted in [r#""FOOD","text":"figs""#, r#""PER","text":"Maria""#, r#""value":"18:00""#] {
            assert!(found.contains(wanted), "{found}");
        }
    }
    assert!(folder.error("train food.jsonl --base en --lang sv --out m").contains("the base model is for en"));
    assert!(folder.error("train food.jsonl --base first --out first").contains("would replace an input"));
    assert!(folder.error("train food.jsonl --base english --out m").contains("cannot read english"));
}

#[test]
fn too_much_text_is_refused_before_any_training() {
    let example = |text: String| whowhen::train::Example { text, ..Default::default() };
    let corpus = whowhen::train::Corpus::new(vec![example("a ".repeat(500_000)); 51], "en");
    let error = whowhen::train::train(&[corpus], &[], &whowhen::train::TrainOptions::new("en"), &|_| {}).unwrap_err();
    assert_eq!((error.code(), error.to_string().contains("51 MB")), ("TOO_LARGE", true));
}
