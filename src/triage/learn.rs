//! Builds what a model stores for triage, from files of cues and from messages with their kinds.

use super::cue::Cue;
use super::outline::Outline;
use super::{Kind, Triage, kind};
use crate::entities::setting::Setting;
use crate::patterns::Phrases;
use crate::tagger::classifier::learn::{self, Options, Sample};
use crate::{Error, Extractor, Result};

/// The most bytes that triage adds to a model. The classifier gets what the cues leave.
pub const MOST_BYTES: usize = 16_000;
const FEWEST_WEIGHT_BYTES: usize = 2_000;
const MOST_WEIGHT_BYTES: usize = 10_000;
/// How much an appointment or a callback counts. Unseen wording is otherwise taken for `other` too readily.
const RARE_WEIGHT: f32 = 3.5;
/// A longer `other` message is often an advert or a notice, which would change the kind of one that it was joined to.
const LONGEST_CHATTER: usize = 70;

/// Learns kinds from what `extractor` finds in `messages`. Each file of `cues` is a name and a text.
pub fn learn(
    cues: &[(String, String)],
    messages: &[(&str, Kind)],
    extractor: &mut Extractor,
    setting: &Setting,
) -> Result<Triage> {
    let mut triage = Triage { cues: Phrases::compile(cues, Cue::NAMES)?, ..Triage::default() };
    let taken = postcard::to_allocvec(&triage).map_or(0, |bytes| bytes.len()) + 16;
    let room = MOST_BYTES.checked_sub(taken).filter(|&room| room >= FEWEST_WEIGHT_BYTES).ok_or_else(|| {
        Error::TooLarge(format!("the triage cues take {taken} bytes, of at most {}", MOST_BYTES - FEWEST_WEIGHT_BYTES))
    })?;
    let mut samples = Vec::new();
    for (text, kind) in with_chatter(messages) {
        let (pipeline, analysis) = extractor.analyse(&text)?;
        let (outline, mut keys) = (Outline::new(&triage.cues, pipeline, analysis, setting), Vec::new());
        kind::features(&outline, &analysis.units, &mut |key| keys.push(key));
        samples.push(Sample {
            keys,
            class: kind as usize,
            weight: if kind == Kind::Other { 1.0 } else { RARE_WEIGHT },
        });
    }
    let options = Options {
        classes: Kind::ALL.len(),
        most_bytes: room.min(MOST_WEIGHT_BYTES),
        key_bits: 22,
        dropout: 0.25,
        rate: 0.08,
    };
    triage.weights = learn::learn(&samples, options);
    Ok(triage)
}

/// Each message alone, and again beside some small talk, so that a long message keeps the kind of its one request.
fn with_chatter(messages: &[(&str, Kind)]) -> Vec<(String, Kind)> {
    let is_chatter = |&&(text, kind): &&(&str, Kind)| kind == Kind::Other && text.chars().count() <= LONGEST_CHATTER;
    let chatter: Vec<&str> = messages.iter().filter(is_chatter).map(|&(text, _)| text).collect();
    let (mut all, mut random) = (Vec::new(), fastrand::Rng::with_seed(1));
    for &(text, kind) in messages {
        let mut parts = [text, random.choice(&chatter).copied().unwrap_or_default()];
        random.shuffle(&mut parts);
        all.extend([(text.into(), kind), (parts.join(". "), kind)]);
    }
    all
}
