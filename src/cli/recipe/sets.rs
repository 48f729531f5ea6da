//! The sets of texts that recipes name, and `whowhen build-export`, which writes one out.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::json;

use super::labels::{self, Parts};
use super::public::Source;
use super::written::{self, Written};
use crate::cli::files;
use crate::tagger::example::Span;
use crate::text::offsets::{CodePoints, Cursor};

/// Where a set's texts and labels come from.
#[derive(Clone, Copy)]
pub enum Origin<'a> {
    /// `en/messages`: a language's model-written messages.
    Written,
    /// `btc`: a public corpus, with its authors' labels if it has any.
    Public(&'a Source),
    /// `read/nus-sms`: a public corpus, with the labels in that file of `models/labels`.
    Labelled { source: &'a Source, folder: &'a str },
}

/// All the sets of a folder of models.
pub struct Sets {
    models: PathBuf,
    sources: BTreeMap<String, Source>,
}

impl Sets {
    const CORPORA: &str = "corpora.toml";

    pub fn open(models: &Path) -> Result<Self> {
        let path = models.join(Self::CORPORA);
        let sources = toml::from_str(&files::read_text(&path)?).with_context(|| path.display().to_string())?;
        Ok(Self { models: models.into(), sources })
    }

    pub fn origin<'a>(&'a self, name: &'a str) -> Result<Origin<'a>> {
        let source = |id| self.sources.get(id).with_context(|| format!("{} has no corpus \"{id}\"", Self::CORPORA));
        Ok(match name.split_once('/') {
            Some((_, "messages")) => Origin::Written,
            Some((folder, id)) => Origin::Labelled { source: source(id)?, folder },
            None => Origin::Public(source(name)?),
        })
    }

    /// The project's own files that a set is read from.
    pub fn files(&self, name: &str) -> Result<Vec<PathBuf>> {
        Ok(match self.origin(name)? {
            Origin::Written => files::files_in(&self.models.join(name), "txt")?,
            Origin::Public(_) => vec![self.models.join(Self::CORPORA)],
            Origin::Labelled { .. } => vec![self.models.join(Self::CORPORA), self.label_file(name)],
        })
    }

    /// `data` is the folder that holds corpora/.
    pub fn read(&self, name: &str, data: &Path) -> Result<Parts> {
        let (mut parts, corpora) = (Parts::default(), data.join("corpora"));
        match self.origin(name)? {
            Origin::Written => {
                for path in self.files(name)? {
                    let part = match path.file_stem().and_then(|stem| stem.to_str()) {
                        Some(stem) if stem.starts_with("dev") => &mut parts.dev,
                        Some(stem) if stem.starts_with("held-out") => &mut parts.test,
                        _ => &mut parts.train,
                    };
                    part.extend(written::read(&path)?);
                }
            }
            Origin::Public(source) => parts.train = source.read(&corpora)?,
            Origin::Labelled { source, .. } => parts = labels::read(&self.label_file(name), &source.read(&corpora)?)?,
        }
        Ok(parts)
    }

    fn label_file(&self, name: &str) -> PathBuf {
        self.models.join("labels").join(format!("{name}.txt"))
    }
}

/// Writes a set of texts that recipes can name as JSONL, with its labels
#[derive(clap::Args)]
pub struct Arguments {
    /// The folder that holds corpora.toml, such as models
    folder: PathBuf,
    /// A corpus, such as btc; the project's labels for one, such as read/nus-sms; or messages, such as en/messages
    set: String,
    /// The folder that holds corpora/
    #[arg(long, value_name = "DIR")]
    data: PathBuf,
    /// Only this part
    #[arg(long, value_parser = ["train", "rules", "dev", "test"])]
    part: Option<String>,
}

pub fn export(Arguments { folder, set, data, part }: &Arguments) -> Result<()> {
    let mut parts = Sets::open(folder)?.read(set, data)?;
    let mut out = std::io::BufWriter::new(std::io::stdout().lock());
    let wanted = parts.named().into_iter().filter(|(name, _)| part.as_ref().is_none_or(|part| part == name));
    for Written { example, kind, .. } in wanted.flat_map(|(_, rows)| rows) {
        let mut cursor = Cursor::<CodePoints>::new(&example.text);
        let span = |Span { bytes, label }: &Span| json!({ "start": cursor.offset(bytes.start).0, "end": cursor.offset(bytes.end).0, "label": label });
        let spans: Vec<_> = example.spans.iter().map(span).collect();
        writeln!(out, "{}", json!({ "text": example.text, "spans": spans, "labels": example.labels, "kind": kind }))?;
    }
    Ok(out.flush()?)
}
