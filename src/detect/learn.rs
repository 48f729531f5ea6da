//! Learns the detector's table.

use super::{CLASSES, LANGUAGES, Stored, features};
use crate::tagger::classifier::learn::{self, Options, Sample};
use crate::text::Units;

/// The table is part of the core wasm module, which has little room.
const OPTIONS: Options = Options { classes: CLASSES, most_bytes: 4200, key_bits: 19, dropout: 0.3, rate: 0.2 };
/// A text is also learned from in pieces of this many words, as short messages are.
const PIECE_WORDS: usize = 4;
/// A piece counts for less, since one of a mixed message may be all English.
const PIECE_WEIGHT: f32 = 0.15;

/// The bytes of a table learned from the texts of each language, all languages counting the same.
pub fn learn(texts: &[(&str, Vec<String>)], inputs: u64) -> Vec<u8> {
    let (mut samples, mut units) = (Vec::new(), Units::default());
    let fewest = texts.iter().map(|(_, texts)| texts.len()).min().unwrap_or_default();
    for (class, lang) in LANGUAGES[..CLASSES].iter().enumerate() {
        for (_, texts) in texts.iter().filter(|(known, _)| known == lang) {
            let mut add = |text: &str, weight: f32| {
                let mut keys = Vec::new();
                features(text, &mut units, &mut |key| keys.push(key));
                samples.push(Sample { keys, class, weight: weight * fewest as f32 / texts.len() as f32 });
            };
            for text in texts {
                add(text, 1.0);
                let words: Vec<&str> = text.split_whitespace().collect();
                words.chunks_exact(PIECE_WORDS).for_each(|piece| add(&piece.join(" "), PIECE_WEIGHT));
            }
        }
    }
    let stored: Stored = (inputs, learn::learn(&samples, OPTIONS));
    postcard::to_allocvec(&stored).expect("plain data can always be written")
}

/// The `inputs` that a table was learned with.
pub fn inputs(table: &[u8]) -> Option<u64> {
    postcard::from_bytes::<Stored>(table).ok().map(|(inputs, _)| inputs)
}
