//! Writes a model's card: its data, credits, licence, size, scores and weaknesses.

use std::collections::BTreeSet;
use std::fmt::Write;

use crate::rules::Rules;
use crate::tagger::tags::TagSet;
use crate::tagger::weights::Weights;
use crate::train::evaluate;
use crate::train::score::{Counts, Scores};
use crate::{Extractor, Model};
use anyhow::Result;

use super::sets::{Origin, Sets};
use super::written::{self, Written};
use super::{Material, Recipe, examples, named_sets};

const NAMES: [&str; 3] = ["PER", "LOC", "ORG"];

pub fn write(recipe: &Recipe, sets: &Sets, material: &Material, model: &Model) -> Result<String> {
    let Recipe { lang, name, licence, list_credits, weaknesses, .. } = recipe;
    let mut card = format!("# The {name} model\n\n`whowhen build` writes this card from `recipe.toml`.\n\n");
    let size = model.to_bytes().len().div_ceil(1000);
    writeln!(card, "`{lang}.model` is {size} kB. Its licence is {licence}.\n")?;
    write_real_scores(&mut card, &material.real_tests, model)?;
    write_written_scores(&mut card, &material.held_out, model)?;
    let real = material.real_tests.iter().flat_map(|(_, lines)| lines);
    let written = material.held_out.iter().chain(&material.held_out_kinds);
    let kinds =
        [("real", super::triage::scores(real, model)?), ("model-written", super::triage::scores(written, model)?)];
    for (origin, scores) in kinds.into_iter().filter_map(|(origin, scores)| Some((origin, scores?))) {
        writeln!(card, "\nTriage of held-out {origin} messages: {scores}.")?;
    }
    writeln!(card, "\n## What it is bad at\n")?;
    weaknesses.iter().try_for_each(|weakness| writeln!(card, "- {weakness}"))?;
    write_data(&mut card, recipe, sets, material)?;
    writeln!(card, "\nWord lists: {list_credits}, and [the project's own](../lists.md).")?;
    Ok(card)
}

fn write_data(card: &mut String, recipe: &Recipe, sets: &Sets, material: &Material) -> Result<()> {
    writeln!(card, "\n## Data\n\n| Source | Credit | Licence | Texts trained on | Labels |\n|---|---|---|---:|---|")?;
    let usages = named_sets(&recipe.training).chain(named_sets(&recipe.borrowed));
    for ((name, usage), texts) in usages.zip(material.training.iter().chain(&material.borrowed)) {
        let (source, labels) = match sets.origin(name)? {
            Origin::Written => (None, "Model-labelled".into()),
            Origin::Labelled { source, folder } => {
                (Some(source), format!("Model-labelled: [{folder}](../labels/README.md)"))
            }
            Origin::Public(source) => {
                let labels: BTreeSet<&str> = source.labels.iter().flatten().map(|(_, ours)| ours.as_str()).collect();
                (Some(source), format!("Its authors' {}", Vec::from_iter(labels).join(" ")))
            }
        };
        let credit = source.map_or_else(
            || format!("[{name}](../{name}) | Model-written | MIT"),
            |source| format!("[{}]({}) | {} | {}", source.name, source.url, source.credit, source.licence),
        );
        if !texts.is_empty() {
            writeln!(card, "| {credit} | {} | {labels} |", usage.of(texts).examples.len())?;
        }
    }
    if !material.kinds_only.is_empty() {
        let count = material.kinds_only.len();
        writeln!(card, "\nTriage also learns from {count} messages that have only a model-labelled kind.")?;
    }
    Ok(())
}

fn write_real_scores(card: &mut String, tests: &[(String, Vec<Written>)], model: &Model) -> Result<()> {
    writeln!(
        card,
        "## Scores on real text\n\nExact F1 on lines that people wrote, and that nothing was trained or tuned on."
    )?;
    writeln!(
        card,
        "They are model-labelled, and most were picked as likely to hold an entity. Names are PER, LOC and ORG.\n"
    )?;
    writeln!(card, "| Corpus | Lines | Names in them | F1 of names | F1 of all labels |\n|---|---:|---:|---:|---:|")?;
    let all = ("**All**".to_owned(), tests.iter().flat_map(|(_, lines)| lines.clone()).collect());
    for (corpus, lines) in tests.iter().chain([&all]) {
        let scores = evaluate(model.clone(), &examples(lines))?;
        let (names, all) = (names(&scores), scores.exact());
        writeln!(
            card,
            "| {corpus} | {} | {} | {:.1} | {:.1} |",
            lines.len(),
            names.gold,
            100.0 * names.f1(),
            100.0 * all.f1()
        )?;
    }
    if model.rules.is_empty() {
        return Ok(writeln!(card, "\nIt has no correction rules: none that were learned helped on the dev data.\n")?);
    }
    let scores = evaluate(Model { rules: Rules::default(), ..model.clone() }, &examples(&all.1))?;
    let (count, [names, all]) = (model.rules.len(), [names(&scores), scores.exact()].map(|counts| 100.0 * counts.f1()));
    Ok(writeln!(card, "\nCorrection rules: {count}. Without them, the last row would have {names:.1} and {all:.1}.\n")?)
}

fn names(scores: &Scores) -> Counts {
    scores.labels().filter(|(label, _)| NAMES.contains(label)).map(|(_, scores)| scores.exact).sum()
}

fn write_written_scores(card: &mut String, held_out: &[Written], model: &Model) -> Result<()> {
    let examples = examples(held_out);
    let weights = Weights { transitions: vec![0], ..Weights::default() };
    let patterns_alone = Model { tags: TagSet::default(), weights, rules: Rules::default(), ..model.clone() };
    let tagger_alone = Model { pattern_labels: Vec::new(), ..model.clone() };
    let scores =
        [evaluate(patterns_alone, &examples)?, evaluate(tagger_alone, &examples)?, evaluate(model.clone(), &examples)?];
    writeln!(
        card,
        "## Scores on model-written messages\n\nExact F1 on {} held-out messages, which are easier than real ones.\n",
        examples.len()
    )?;
    writeln!(card, "| Label | Patterns alone | Tagger alone | Merged |\n|---|---:|---:|---:|")?;
    let mut row = |label: &str, f1: [f64; 3]| {
        writeln!(card, "| {label} | {} |", f1.map(|f1| format!("{:.1}", 100.0 * f1)).join(" | "))
    };
    for (label, _) in scores[2].labels() {
        row(
            label,
            scores.each_ref().map(|scores| {
                scores.labels().find(|(name, _)| *name == label).map_or(0.0, |(_, found)| found.exact.f1())
            }),
        )?;
    }
    row("**All**", scores.each_ref().map(|scores| scores.exact().f1()))?;

    let mut extractor = Extractor::new(model.clone())?;
    let setting = written::setting(model)?;
    let (mut all, mut right, mut wrong) = (0u32, 0u32, 0u32);
    for written in held_out {
        let entities = extractor.extract(&written.example.text, &setting)?;
        for (span, wanted) in &written.values {
            let value =
                entities.iter().find(|entity| entity.bytes == span.bytes).and_then(|entity| entity.value.as_ref());
            let found = value
                .map(|value| [Some(value.value()), value.until()].into_iter().flatten().collect::<Vec<_>>().join("~"));
            all += 1;
            right += u32::from(found.as_ref() == Some(wanted));
            wrong += u32::from(found.is_some_and(|found| found != *wanted));
        }
    }
    let share = |count: u32| 100.0 * f64::from(count) / f64::from(all.max(1));
    Ok(writeln!(
        card,
        "\nOf their {all} values, {:.1}% are found and right, and {:.1}% are wrong.",
        share(right),
        share(wrong)
    )?)
}
