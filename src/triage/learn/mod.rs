//! Builds what a model stores for triage, from files of cues, messages with their kinds, and written threads.

mod choices;
mod script;
mod threads;

use std::sync::Arc;

pub use super::appointment::Titles;
pub use script::Script;

use super::cue::Cue;
use super::outline::Outline;
use super::{Kind, Triage, Triager, kind};
use crate::entities::calendar::DateTime;
use crate::entities::setting::Setting;
use crate::entities::zone::TimeZone;
use crate::format::MODEL;
use crate::format::table::Packed;
use crate::patterns::Phrases;
use crate::pipeline::{Analysis, Pipeline};
use crate::tagger::classifier::learn::{self, Options, Sample};
use crate::{Error, Result};

const KIND_BYTES: usize = 15_000;
const ACT_BYTES: usize = 16_000;
/// Cues shrink to less than half when they are compressed, as weights do not.
const CUE_BYTES: usize = 30_000;
/// About how many bytes triage adds to a model that is compressed.
pub const MOST_BYTES: usize = 41_000;

/// The classes of the classifier. The others are scored against the first, which so costs no weights.
const CLASSES: [Kind; 8] =
    [Kind::Other, Kind::Appointment, Kind::Callback, Kind::Junk, Kind::Code, Kind::Delivery, Kind::Bill, Kind::Payment];
/// A kind that is so many times rarer than `other` counts for this power of that.
const RARITY_POWER: f32 = 0.35;
/// A longer `other` message is often a notice, which would change the kind of one that it was joined to.
const LONGEST_CHATTER: usize = 70;

/// What triage is learned from.
#[derive(Default)]
pub struct Material<'a> {
    /// Files of cues, each a name and a text.
    pub cues: Vec<(String, String)>,
    pub titles: Titles,
    pub messages: Vec<(&'a str, Kind)>,
    /// Messages that only the confidence of a plan is learned from, so that it sees the kinds as they come out on new text.
    pub unseen: Vec<(&'a str, Kind)>,
    pub threads: Vec<Script>,
}

/// Outlines texts for the learners.
struct Reader<'a> {
    pipeline: &'a Pipeline,
    labels: Vec<String>,
    cues: Phrases,
    setting: Setting,
    analysis: Analysis,
}

impl Reader<'_> {
    fn outline<T>(&mut self, text: &str, now: DateTime, then: impl FnOnce(&Outline) -> T) -> Result<T> {
        self.pipeline.run(text, &mut self.analysis)?;
        let zone = TimeZone::UTC;
        let valued = self.pipeline.values(&mut self.analysis, &Setting { now, ..self.setting }, &zone, None);
        Ok(then(&Outline::new(&self.cues, text, valued, &self.labels, now.date)))
    }
}

impl Triage {
    fn start(&self) -> Result<Arc<Triager>> {
        Triager::new(self.clone()).map(Arc::new).ok_or_else(|| MODEL.damaged())
    }
}

/// Learns from what `pipeline` finds in the material, which is all taken to be sent in one setting.
pub fn learn(material: &Material, pipeline: &Pipeline, setting: Setting) -> Result<Triage> {
    let cues = Phrases::compile(&material.cues, Cue::NAMES)?;
    let size = postcard::to_allocvec(&cues).map_or(0, |bytes| bytes.len());
    if size > CUE_BYTES {
        return Err(Error::TooLarge(format!("the triage cues take {size} bytes, of at most {CUE_BYTES}")));
    }
    let mut reader = Reader {
        pipeline,
        labels: pipeline.model().label_names(),
        cues: cues.clone(),
        setting,
        analysis: Analysis::default(),
    };
    let mut triage = Triage {
        cues,
        kind_weights: learn_kinds(&material.messages, &mut reader)?,
        kinds: CLASSES.map(|kind| kind.name().into()).into(),
        titles: material.titles.clone(),
        ..Triage::default()
    };
    if !material.threads.is_empty() {
        threads::learn(&mut triage, material, &mut reader, ACT_BYTES)?;
    }
    Ok(triage)
}

fn learn_kinds(messages: &[(&str, Kind)], reader: &mut Reader) -> Result<Packed> {
    let count = |kind: Kind| messages.iter().filter(|message| message.1 == kind).count().max(1) as f32;
    // Unseen wording of a rare kind is otherwise taken for `other` too readily.
    let weights = CLASSES.map(|kind| (count(Kind::Other) / count(kind)).powf(RARITY_POWER));
    let mut samples = Vec::new();
    for (text, kind) in with_chatter(messages) {
        let mut keys = Vec::new();
        reader.outline(&text, reader.setting.now, |outline| kind::features(outline, &mut |key| keys.push(key)))?;
        let class = CLASSES.iter().position(|&class| class == kind).unwrap_or_default();
        samples.push(Sample { keys, class, weight: weights[class] });
    }
    Ok(learn::learn(
        &samples,
        Options { classes: CLASSES.len(), most_bytes: KIND_BYTES, key_bits: 24, dropout: 0.45, rate: 0.06 },
    ))
}

/// Each message alone, and a request again beside some small talk, so that a long message keeps the kind of its one request.
fn with_chatter(messages: &[(&str, Kind)]) -> Vec<(String, Kind)> {
    let is_chatter = |&&(text, kind): &&(&str, Kind)| kind == Kind::Other && text.chars().count() <= LONGEST_CHATTER;
    let chatter: Vec<&str> = messages.iter().filter(is_chatter).map(|&(text, _)| text).collect();
    let (mut all, mut random) = (Vec::new(), fastrand::Rng::with_seed(1));
    for &(text, kind) in messages {
        all.push((text.into(), kind));
        if kind.may_plan() && random.bool() {
            let mut parts = [text, random.choice(&chatter).copied().unwrap_or_default()];
            random.shuffle(&mut parts);
            all.push((parts.join(". "), kind));
        }
    }
    all
}
