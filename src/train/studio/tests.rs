use super::*;
use crate::Extractor;
use crate::pipeline::Pipeline;
use crate::tagger::example::Span;

const PEOPLE: [&str; 8] = ["Ana", "Bo", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hana"];
const PLACES: [&str; 5] = ["Oslo", "Lima", "Pune", "Cebu", "Bern"];

/// An example from `ring [Ana|PER]`.
fn example(marked: &str) -> Example {
    let mut example = Example::default();
    for piece in marked.split(['[', ']']) {
        let (text, label) = piece.split_once('|').map_or((piece, None), |(text, label)| (text, Some(label)));
        let bytes = example.text.len()..example.text.len() + text.len();
        example.spans.extend(label.map(|label| Span { bytes, label: label.into() }));
        example.text += text;
    }
    example
}

fn trained(marked: &[&str], project: Project) -> Model {
    let project = Project { lang: "en".into(), ..project };
    let model = train(marked.iter().copied().map(example).collect(), project, &|_| {}).unwrap();
    Model::from_bytes(&model.to_bytes()).unwrap()
}

fn base() -> Model {
    static BASE: std::sync::LazyLock<Model> = std::sync::LazyLock::new(|| {
        let lines = (0..32).map(|index| match index % 2 {
            0 => format!("please ring [{}|PER] now", PEOPLE[index / 2 % 8]),
            _ => format!("we flew to [{}|LOC] again", PLACES[index % 5]),
        });
        trained(&lines.collect::<Vec<_>>().iter().map(String::as_str).collect::<Vec<_>>(), Project::default())
    });
    BASE.clone()
}

fn on_base() -> Project {
    Project { base: Some(base()), ..Project::default() }
}

#[track_caller]
fn assert_finds(model: &Model, marked: &[&str]) {
    let mut extractor = Extractor::new(model.clone()).unwrap();
    for Example { text, spans, .. } in marked.iter().copied().map(example) {
        assert_eq!(extractor.spans(&text).unwrap(), spans, "{text}");
    }
}

#[test]
fn no_examples_give_what_the_base_and_the_patterns_find() {
    let patterns = vec![("ORDER".into(), r"#\d{4}".into())];
    let from_nothing = trained(&[], Project { patterns: patterns.clone(), ..Project::default() });
    assert_finds(&from_nothing, &["please ring Ana now about [#1234|ORDER] tomorrow"]);

    let from_base = trained(&[], Project { patterns, ..on_base() });
    assert_eq!(from_base.weights, base().weights);
    assert_finds(&from_base, &["please ring [Ivo|PER] now about [#1234|ORDER]"]);
}

#[test]
fn one_example_is_learned_and_the_base_is_not_forgotten() {
    let instance = "we ate [pancit|FOOD] there";
    assert_finds(&trained(&[instance], Project::default()), &[instance]);
    assert_finds(
        &trained(&[instance], on_base()),
        &[instance, "please ring [Ivo|PER] now", "we flew to [Riga|LOC] again"],
    );
}

#[test]
fn a_removed_label_is_neither_given_nor_taken_for_another() {
    let project = Project { labels: Some(vec!["PER".into()]), ..on_base() };
    let model = trained(&["we flew to [Oslo|LOC] again", "please ring [Jo|PER] now"], project);
    assert_finds(&model, &["we flew to Riga again", "please ring [Ivo|PER] now"]);

    let again = |labels| trained(&[], Project { labels, base: Some(model.clone()), ..Project::default() });
    assert_finds(&again(None), &["we flew to Riga again"]);
    assert_finds(&again(Some(vec!["LOC".into()])), &["we flew to [Riga|LOC] again"]);
}

#[test]
fn a_model_that_knows_nothing_can_be_a_base() {
    let instance = "we ate [pancit|FOOD] there";
    let blank = trained(&["nothing here", ""], Project::default());
    assert_finds(&trained(&[instance], Project { base: Some(blank), ..Project::default() }), &[instance]);
}

#[test]
fn the_least_sure_text_comes_first_and_its_twin_waits() {
    let texts = ["please ring Ana now", "Zed likes Quill", "Zed likes Quill", "", "Mox hates Vrant"];
    let order = rank(&Pipeline::new(base()).unwrap(), texts);
    assert_eq!((BTreeSet::from_iter(&order[..2]), &order[2..]), (BTreeSet::from([&1, &4]), &[2, 0, 3][..]));
}

fn renaming(names: &[(&str, &str)], base: Model) -> Project {
    let renamed = names.iter().map(|&(from, to)| (from.into(), to.into())).collect();
    Project { renamed, base: Some(base), ..Project::default() }
}

#[test]
fn a_renamed_label_keeps_what_the_base_knew_and_frees_its_name() {
    let lessons = ["please ring [Jo|PERSON] now", "we ate [pancit|PER] there"];
    let model = trained(&lessons, renaming(&[("PER", "PERSON")], base()));
    assert_finds(&model, &["please ring [Ivo|PERSON] now", lessons[1], "we flew to [Riga|LOC] again"]);

    let again = trained(&[], renaming(&[("PERSON", "WHO"), ("PER", "FOOD")], model));
    assert_finds(&again, &["please ring [Ivo|WHO] now", "we ate [pancit|FOOD] there"]);
}

#[test]
fn merged_labels_are_both_given_under_one_name() {
    let project = Project { labels: Some(vec!["LOC".into()]), ..renaming(&[("PER", "LOC")], base()) };
    assert_finds(&trained(&[], project), &["please ring [Ivo|LOC] now", "we flew to [Riga|LOC] again"]);
}

#[test]
fn a_renamed_date_keeps_its_patterns() {
    let model = trained(&[], renaming(&[("DATE", "DAY")], Model::shipped("en").unwrap()));
    assert_finds(&model, &["due on [2027-03-14|DAY]"]);
}
