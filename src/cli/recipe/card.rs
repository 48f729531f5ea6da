//! Writes a model's card: its data, credits, licence, size, scores and weaknesses.

use std::collections::BTreeSet;
use std::fmt::Write;

use crate::rules::Rules;
use crate::tagger::example::Example;
use crate::tagger::tags::TagSet;
use crate::tagger::weights::Weights;
use crate::train::evaluate;
use crate::{Extractor, Model};
use anyhow::Result;

use super::written::{self, Written};
use super::{Material, Recipe};

pub fn write(recipe: &Recipe, material: &Material, model: &Model) -> Result<String> {
    let Recipe { lang, name, licence, list_credits, weaknesses, .. } = recipe;
    let mut card = format!("# The {name} model\n\n`whowhen build` writes this card from `recipe.toml`.\n\n");
    let (size, rules) = (model.to_bytes().len().div_ceil(1000), model.rules.len());
    writeln!(card, "`{lang}.model` is {size} kB and has {rules} correction rules. Its licence is {licence}.\n")?;
    writeln!(card, "## Data\n\n| Source | Credit | Licence | Texts | Labels used |\n|---|---|---|---:|---|")?;
    writeln!(
        card,
        "| [messages](messages) | Model-written and model-labelled | MIT | {} | all |",
        material.training[0].len()
    )?;
    for (source, texts) in recipe.corpus.iter().zip(&material.training[1..]) {
        let labels = source.labels.as_ref().map_or(vec!["all"], |labels| {
            labels.values().map(String::as_str).collect::<BTreeSet<_>>().into_iter().collect()
        });
        let by = if source.is_model_labelled() { ", model-labelled" } else { "" };
        let super::public::Source { name, url, credit, licence, .. } = source;
        writeln!(card, "| [{name}]({url}) | {credit} | {licence} | {} | {}{by} |", texts.len(), labels.join(" "))?;
    }
    if !material.kinds_only.is_empty() {
        writeln!(
            card,
            "\nTriage also learns from {} messages that have only a model-labelled kind.",
            material.kinds_only.len()
        )?;
    }
    writeln!(card, "\nWord lists: {list_credits}, and [the project's own](../lists.md).\n")?;
    write_scores(&mut card, &material.held_out, model)?;
    if let Some(scores) = super::triage::scores(&material.held_out, model)? {
        writeln!(card, "\nTriage gives them their kinds with an F1 of {scores}.")?;
    }
    writeln!(card, "\n## What it is bad at\n")?;
    weaknesses.iter().try_for_each(|weakness| writeln!(card, "- {weakness}"))?;
    Ok(card)
}

fn write_scores(card: &mut String, held_out: &[Written], model: &Model) -> Result<()> {
    let examples: Vec<Example> = held_out.iter().map(|written| written.example.clone()).collect();
    let weights = Weights { transitions: vec![0], ..Weights::default() };
    let patterns_alone = Model { tags: TagSet::default(), weights, rules: Rules::default(), ..model.clone() };
    let tagger_alone = Model { pattern_labels: Vec::new(), ..model.clone() };
    let scores =
        [evaluate(patterns_alone, &examples)?, evaluate(tagger_alone, &examples)?, evaluate(model.clone(), &examples)?];
    writeln!(
        card,
        "## Scores\n\nExact F1 on {} held-out messages. They are model-written and model-labelled, so real ones are likely harder.\n",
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
