//! A part-of-speech tagger: the same engine, trained on a treebank whose every word is a span.

use std::ops::Range;

use super::setup::split;
use super::{Setup, trial};
use crate::pipeline::{Analysis, Pipeline};
use crate::tagger::example::{Example, Span};
use crate::tagger::tags::{Scheme, Tag};
use crate::train::{self, Learner, TrainOptions};
use crate::{Error, Result};

/// The tagger is tested on one sentence in this many, and trained on the others.
const TESTED_EVERY: usize = 10;
/// Nearly every word is an error to learn from, so a few passes do.
const PASSES: usize = 6;

/// The sentences of a CoNLL-U file, each word a span with its universal part of speech.
pub fn read_treebank(name: &str, text: &str) -> Result<Vec<Example>> {
    let mut sentences = vec![Example::default()];
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.starts_with('#')) {
        let Example { text, spans, .. } = sentences.last_mut().expect("there is always one");
        match line.split('\t').collect::<Vec<_>>()[..] {
            _ if line.trim().is_empty() => sentences.push(Example::default()),
            // The words of a contraction follow it, and an empty node is no word.
            [id, ..] if id.starts_with(|first: char| first.is_ascii_digit()) && id.contains(['-', '.']) => {}
            [id, word, _, part, ..] if id.parse::<u32>().is_ok() => {
                spans.push(Span { bytes: text.len()..text.len() + word.len(), label: part.into() });
                text.extend([word, " "]);
            }
            _ => return Err(Error::BadCorpus(format!("{name}:{number}: this is not a row of CoNLL-U"))),
        }
    }
    sentences.retain(|sentence| !sentence.spans.is_empty());
    match sentences.len() {
        ..TESTED_EVERY => Err(Error::BadCorpus(format!("{name}: a treebank needs {TESTED_EVERY} sentences"))),
        _ => Ok(sentences),
    }
}

pub struct PartsOfSpeech {
    pipeline: Pipeline,
    /// The share of held-out words that it tags right.
    pub accuracy: f64,
}

impl PartsOfSpeech {
    /// The tagger of a setup that has a treebank.
    pub fn train(setup: &Setup) -> Result<Option<Self>> {
        if setup.treebank.is_empty() {
            return Ok(None);
        }
        (setup.on_step)("parts of speech");
        let (training, test) = split(&setup.treebank, 0, TESTED_EVERY);
        let options = TrainOptions {
            labels: None,
            scheme: Scheme::Bio,
            passes: Some(PASSES),
            ..setup.bare_options(Learner::Crf)
        };
        let [mut corpus] = trial::unvaried(&training);
        // Messages often have no capitals.
        corpus.variation = train::Variation { copies: 1, careless: 1.0, ..corpus.variation };
        let model = train::train(&[corpus], &[], &options, &|_| {})?;
        Ok(Some(Self {
            accuracy: train::evaluate(model.clone(), test)?.exact().recall(),
            pipeline: Pipeline::new(model)?,
        }))
    }

    /// For each text, where each of its units is, and its part of speech.
    pub fn tag(&self, examples: &[Example]) -> Vec<Vec<(Range<usize>, &str)>> {
        let (tags, mut analysis) = (&self.pipeline.model().tags, Analysis::default());
        let name = |&tag: &Tag| tags.label_of(tag).map_or("", |label| &tags.labels()[usize::from(label)]);
        let tag_one = |example: &Example| {
            self.pipeline.tag(&example.text, &mut analysis);
            analysis.units.iter().map(|unit| unit.bytes()).zip(analysis.tagging.tags.iter().map(name)).collect()
        };
        examples.iter().map(tag_one).collect()
    }

    /// For a table's note.
    pub fn note(tagger: Option<&Self>) -> String {
        tagger.map_or("No treebank was given, so there are no parts of speech.".into(), |tagger| {
            format!(
                "The part-of-speech tagger is right on {:.1}% of the held-out words of its treebank.",
                100.0 * tagger.accuracy
            )
        })
    }
}
