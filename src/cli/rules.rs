//! `whowhen rules`.

use std::io::{self, Write};

use crate::Model;
use crate::pipeline::Pipeline;
use anyhow::Result;

use crate::cli::models::ModelChoice;

/// Lists a model's correction rules, in the order in which they apply
#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    model: ModelChoice,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let pipeline = Pipeline::new(arguments.model.model()?)?;
    let (model, mut out) = (pipeline.model(), io::stdout().lock());
    let (count, alpha) = (model.rules.len(), model.rules.alpha());
    match count {
        0 => writeln!(out, "This model has no correction rules.")?,
        _ if alpha > 1.0 => writeln!(out, "Rules: {count}. They always overrule the tagger.")?,
        _ => {
            writeln!(out, "Rules: {count}. They overrule a tagger whose lead in probability is below α = {alpha:.3}.")?
        }
    }
    (0..count).try_for_each(|rule| writeln!(out, "{}", line(model, rule)))?;
    Ok(())
}

/// A rule with its number, from 1.
pub fn line(model: &Model, rule: usize) -> String {
    printable(&format!("rule {}: {}", rule + 1, model.rules.describe(rule, &model.tags)))
}

/// Text that stays on one line, and gives the terminal no orders.
pub fn printable(text: &str) -> String {
    text.replace("\r\n", " ").replace(char::is_control, " ")
}
