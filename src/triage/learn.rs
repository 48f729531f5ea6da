//! Builds what a model stores for triage, from files of cues and from messages with their kinds.

use super::cue::Cue;
use super::outline::Outline;
use super::{Kind, Triage, kind};
use crate::classifier::learn::{self, Options, Sample};
use crate::patterns::Phrases;
use crate::setting::Setting;
use crate::{Error, Extractor, Result};

/// The most bytes that triage adds to a model. The classifier gets what the cues leave.
pub const MOST_BYTES: usize = 16_000;
const FEWEST_WEIGHT_BYTES: usize = 2_000;
const MOST_WEIGHT_BYTES: usize = 10_000;
/// How much an appointment or a callback counts. Unseen wording is otherwise taken for `other` too readily.
const RARE_WEIGHT: f32 = 3.5;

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
    for &(text, kind) in messages {
        let (pipeline, analysis) = extractor.analyse(text)?;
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
