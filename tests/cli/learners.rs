use serde_json::Value;

use crate::Folder;

/// A language with no patterns, which trains at once.
const TRAIN: &str = "train train.jsonl --lang xx --out m.model";

fn spans(folder: &Folder, text: &str) -> Vec<Value> {
    folder.write("message.txt", text);
    let record: Value = serde_json::from_str(&folder.output("tag --model m.model message.txt")).unwrap();
    record["spans"].as_array().unwrap().clone()
}

fn entities(folder: &Folder, text: &str) -> Vec<String> {
    let entity = |span: &Value| [&span["text"], &span["label"]].map(|field| field.as_str().unwrap()).join(" ");
    spans(folder, text).iter().map(entity).collect()
}

#[test]
fn every_learner_finds_new_names_by_their_context() {
    let folder = Folder::new();
    for learner in ["crf", "maxent", "gis", "svm", "lexicon"] {
        folder.output(&format!("{TRAIN} --learner {learner}"));
        assert_eq!(entities(&folder, "galing sa Bohol si Marites"), ["Bohol LOC", "Marites PER"], "{learner}");
        assert!(entities(&folder, "nasa bahay lang ako").is_empty(), "{learner}");
    }
}

#[test]
fn the_svm_is_calibrated() {
    let folder = Folder::new();
    folder.output(&format!("{TRAIN} --learner svm --no-rules"));
    // Raw margins of 1 and -1 would give under 0.5 among these eleven tags.
    assert!(spans(&folder, "tawagan mo si Ana")[0]["confidence"].as_f64().unwrap() > 0.95);
}

#[test]
fn a_label_that_nobody_looked_for_is_not_learned_as_absent() {
    let folder = Folder::new();
    let partial = "{\"text\": \"pupunta kami sa Cebu\", \"spans\": [], \"labels\": [\"PER\"]}\n".repeat(100);
    folder.write("train.jsonl", &(folder.read("train.jsonl") + &partial));
    for learner in ["gis", "svm", "lexicon"] {
        folder.output(&format!("{TRAIN} --learner {learner} --no-rules"));
        assert_eq!(entities(&folder, "pupunta kami sa Cebu"), ["Cebu LOC"], "{learner}");
    }
}

#[test]
fn a_lexicon_knows_only_its_words_and_learns_more_from_tagged_text() {
    let folder = Folder::new();
    folder.output(&format!("{TRAIN} --learner lexicon"));
    assert!(entities(&folder, "Marites po").is_empty());
    folder.write("new.txt", "tawagan mo si Marites");
    folder.write("new.jsonl", &folder.output("tag --model m.model new.txt"));
    folder.output(&format!("{TRAIN} new.jsonl --learner lexicon --no-rules"));
    assert_eq!(entities(&folder, "Marites po at si Boyet"), ["Marites PER"]);
    assert_eq!(folder.output("rules --model m.model"), "This model has no correction rules.\n");
}

#[test]
fn a_document_is_shown_by_sentence_with_the_rules_that_applied() {
    let folder = Folder::new();
    folder.output(&format!("{TRAIN} --learner lexicon"));
    let (person, place) = (r#"B-PER if the previous word is "si""#, r#"B-LOC if the previous word is "sa""#);
    assert_eq!(
        folder.output("rules --model m.model"),
        format!(
            "Rules: 2. They always overrule the tagger.\nrule 1: change O to {person}\nrule 2: change O to {place}\n"
        )
    );
    folder.write(
        "story.txt",
        "\u{feff}Dumalo si Boyet noong\r\nSinulog. Binasa niya ang Noli!\r\n\r\nSalamat\x1b po\r\n",
    );
    assert_eq!(
        folder.output("show --model m.model story.txt"),
        format!(
            "Dumalo si [Boyet PER] noong [Sinulog EVENT].\n    rule 1: change O to {person}\n\
             Binasa niya ang [Noli MISC]!\nSalamat  po\n"
        )
    );
    let coloured = folder.output("show --model m.model story.txt --color always");
    assert!(["31m[Boyet PER]", "33m[Sinulog EVENT]", "35m[Noli MISC]"].iter().all(|part| coloured.contains(part)));
    assert!(folder.error("show --model m.model missing.txt").contains("cannot read missing.txt"));
    assert!(folder.error("rules --model story.txt").contains("story.txt"));
}
