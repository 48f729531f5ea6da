use serde_json::Value;

use crate::{Folder, corpus};

/// The JSON of a report.
struct Figures(Value);

impl Figures {
    fn of(folder: &Folder, arguments: &str) -> Self {
        folder.output(&format!("experiment {arguments} --out report.html"));
        Self(serde_json::from_str(&folder.read("report.json")).unwrap())
    }

    fn rows(&self, title: &str) -> &[Value] {
        let table = self.0["tables"].as_array().unwrap().iter().find(|table| table["title"] == title);
        table.unwrap_or_else(|| panic!("no table {title}"))["rows"].as_array().unwrap()
    }

    fn get(&self, title: &str, row: &str, column: &str) -> f64 {
        let is_named = |cells: &&Value| cells.as_object().unwrap().values().next().unwrap() == row;
        self.rows(title).iter().find(is_named).unwrap_or_else(|| panic!("no row {row}"))[column].as_f64().unwrap()
    }
}

#[test]
fn seon_compares_five_systems_over_five_folds_and_three_sizes() {
    let folder = Folder::new();
    let figures = Figures::of(&folder, "seon train.jsonl --lang xx --labels PER,LOC --test test.jsonl");
    for system in ["TBL", "ME", "ME+CR", "CRF", "CRF+CR"] {
        assert!(figures.get("Systems", system, "F1").min(figures.get("Systems", system, "F1 on the test file")) > 85.0);
    }
    assert_eq!(figures.get("Systems", "TBL", "Rules"), 2.0);
    let turns: f64 = (1..=5).map(|turn| figures.get("F1 in each turn", &turn.to_string(), "CRF")).sum();
    assert!((turns / 5.0 - figures.get("Systems", "CRF", "F1")).abs() < 0.011);
    assert_eq!(figures.get("F1 against training size", "3", "ME"), figures.get("Systems", "ME", "F1"));
    let size = |folds| figures.get("Model size against training size", folds, "CRF");
    assert!(size("1") < size("3"));
    assert_eq!(figures.rows("Mended and broken after CRF").len(), 10);
    assert!(folder.read("report.html").contains("α = "));
    assert!(Figures::of(&folder, "seon-full train.jsonl --lang xx --limit 80").get("Systems", "CRF+CR", "F1") > 85.0);
}

#[test]
fn ek_uses_parts_of_speech_and_patterns() {
    let figures = Figures::of(&Folder::new(), "ek train.jsonl --test test.jsonl --lang fil --treebank words.conllu");
    let exact = |table, row| figures.get(table, row, "Exact span F1");
    assert!(exact("Learners", "Logistic regression") > 95.0 && exact("Learners", "Linear SVM") > 95.0);
    assert!(exact("Feature groups", "Parts of speech") > 60.0);
    assert!(exact("Feature groups", "Patterns' atoms") < exact("Feature groups", "All"));
    assert!((20.0..50.0).contains(&exact("Patterns, classifier and merge", "Patterns")));
    assert!(exact("Patterns, classifier and merge", "Merged") > 95.0);
}

#[test]
fn buco_shows_what_rules_add_to_a_lexicon() {
    let figures = Figures::of(&Folder::new(), "buco train.jsonl --lang xx --treebank words.conllu");
    assert!(figures.get("Systems", "Lexicon", "Recall") < 80.0);
    assert_eq!(figures.get("Systems", "Lexicon and rules", "F1"), 100.0);
    assert!(figures.get("Systems", "With the proper-noun filter", "F1") > 95.0);
    assert_eq!(figures.get("Lexicon and rules, by label", "EVENT", "Entities"), 25.0);
    assert_eq!(figures.rows("The first rules")[0]["Rule"], r#"change O to B-PER if the previous word is "si""#);
}

#[test]
fn ebona_gives_the_error_rate_and_a_falling_loss() {
    let folder = Folder::new();
    let wrong = r#"{"text": "tawagan mo si Ana", "spans": [{"start": 14, "end": 17, "label": "LOC"}]}"#;
    folder.write("test.jsonl", &format!("{}{wrong}", corpus::jsonl(2..3).repeat(3)));
    let figures = Figures::of(&folder, "ebona train.jsonl --test test.jsonl --lang xx --limit 80");
    assert_eq!(figures.get("Iterative scaling", "PER", "Error rate"), 25.0);
    let loss = |passes, method| figures.get("Loss", passes, method);
    assert!(loss("5", "Iterative scaling") > loss("160", "Iterative scaling"));
    assert!(loss("160", "Iterative scaling") >= loss("160", "L-BFGS"));
}

#[test]
fn christina_gives_each_tag_and_three_means() {
    let folder = Folder::new();
    let wrong = r#"{"text": "salamat po", "spans": [{"start": 0, "end": 7, "label": "LOC"}]}"#;
    folder.write("test.jsonl", &format!("{}{wrong}", corpus::jsonl(2..3)));
    let figures = Figures::of(&folder, "christina train.jsonl --test test.jsonl --lang xx");
    // Four O, of F1 8/9; one B-PER, of F1 1; one B-LOC, of F1 0.
    for system in ["CRF", "Decision tree"] {
        let f1 = ["O", "Micro mean", "Macro mean", "Weighted mean"].map(|row| figures.get(system, row, "F1"));
        assert_eq!(f1, [88.89, 83.33, 62.96, 75.93], "{system}");
    }
}

#[test]
fn learners_compares_all_five() {
    let figures = Figures::of(&Folder::new(), "learners train.jsonl --test test.jsonl --lang xx --limit 100");
    assert_eq!(figures.rows("Learners").len(), 5);
    assert!(figures.rows("Learners").iter().all(|row| row["F1 with rules"].as_f64().unwrap() > 90.0));
    assert!(figures.get("Learners", "lexicon", "F1 without rules") < 90.0);
}

#[test]
fn a_report_is_self_contained_repeatable_and_keeps_labels_as_text() {
    let folder = Folder::new();
    folder.write("train.jsonl", &folder.read("train.jsonl").replace("EVENT", "<b>R&D"));
    Figures::of(&folder, "buco train.jsonl --lang xx");
    let page = folder.read("report.html");
    assert!(page.contains("<svg") && page.contains("&lt;b&gt;R&amp;D"));
    assert!(!["<b>", "<script", "<link", "src=", "NaN"].iter().any(|part| page.contains(part)));
    Figures::of(&folder, "buco train.jsonl --lang xx");
    assert_eq!(folder.read("report.html"), page);
}

#[test]
fn bad_arguments_are_named_and_no_input_is_replaced() {
    let folder = Folder::new();
    folder.write("notes.json", &corpus::jsonl(0..40));
    for (arguments, cause) in [
        ("notes.json --out notes.html", "writing notes.json would replace an input"),
        ("train.jsonl --out report.JSON", "--out names the web page"),
        ("train.jsonl --out nowhere/report.html", "cannot write nowhere/report.html"),
        ("train.jsonl --out report.html --limit 9", "needs 20 texts with entities"),
        ("train.jsonl --out report.html --labels PER,CITY", "CITY"),
        ("train.jsonl --out report.html --treebank test.jsonl", "test.jsonl:1: this is not a row of CoNLL-U"),
    ] {
        let error = folder.error(&format!("experiment buco --lang xx {arguments}"));
        assert!(error.contains(cause), "{error}");
    }
    assert_eq!(folder.read("notes.json"), corpus::jsonl(0..40));
}
