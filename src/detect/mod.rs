//! Tells which of the shipped languages a text is in. It needs no model.
//!
//! Korean and Hindi in their own letters go by script. Among the rest, a classifier over words and runs of letters
//! decides.

#[cfg(feature = "cli")]
pub mod learn;

use crate::format::hash;
use crate::format::table::Packed;
use crate::tagger::classifier::Classifier;
use crate::text::{Segmentation, UnitKind, Units};

/// The classifier's classes, then the one language that script alone decides.
const LANGUAGES: [&str; 5] = ["en", "sv", "fil", "hi-en", "ko"];
const CLASSES: usize = 4;
const HINDI: usize = 3;
const KOREAN: usize = 4;
/// The start of a text tells as much as all of it.
const BYTES_READ: usize = 1000;
/// A shorter message in ASCII tells too little of its language.
const SHORT: usize = 24;
const NEIGHBOURS: usize = 2;
/// Outweighs any words.
const SCRIPT_SCORE: i32 = 1 << 20;

/// What `models/detect.bin` holds: the hash of the texts that it was learned from, and the weights.
type Stored = (u64, Packed);

/// Tells languages apart.
///
/// ```
/// let mut detector = whowhen::detect::Detector::default();
/// assert_eq!(detector.detect("ses vi imorgon?"), "sv");
/// assert_eq!(detector.choose("ses vi imorgon?", ["ko", "en"]), 1);
/// ```
#[derive(Clone, Debug)]
pub struct Detector {
    classifier: Classifier,
    units: Units,
}

impl Default for Detector {
    fn default() -> Self {
        Self::from_bytes(include_bytes!("../../models/detect.bin")).expect("the shipped table is whole")
    }
}

impl Detector {
    /// A detector with another table than the shipped one. Nothing if it is damaged.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (_, weights): Stored = postcard::from_bytes(bytes).ok()?;
        Some(Self { classifier: Classifier::new(&weights, CLASSES)?, units: Units::default() })
    }

    /// The likeliest of the shipped languages. A text with no letters is taken for English.
    pub fn detect(&mut self, text: &str) -> &'static str {
        LANGUAGES[self.choose(text, LANGUAGES)]
    }

    /// The index of the likeliest of some languages. One that is not shipped is the least likely.
    pub fn choose<'a>(&mut self, text: &str, languages: impl IntoIterator<Item = &'a str>) -> usize {
        let scores = self.scores(text);
        let (mut best, mut best_score) = (0, None);
        for (index, lang) in languages.into_iter().enumerate() {
            let score = LANGUAGES.iter().position(|known| *known == lang).map(|class| scores[class]);
            if score > best_score {
                (best, best_score) = (index, score);
            }
        }
        best
    }

    /// The same for `thread[place]`, where `thread` is in order of time. A short message goes with its neighbours.
    pub fn choose_in_thread<'a>(
        &mut self,
        thread: &[impl AsRef<str>],
        place: usize,
        languages: impl IntoIterator<Item = &'a str>,
    ) -> usize {
        let text = thread[place].as_ref();
        if text.len() >= SHORT || !text.is_ascii() {
            return self.choose(text, languages);
        }
        let nearby = &thread[place.saturating_sub(NEIGHBOURS)..thread.len().min(place + NEIGHBOURS + 1)];
        let texts: Vec<&str> = [text].into_iter().chain(nearby.iter().map(AsRef::as_ref)).collect();
        self.choose(&texts.join(" "), languages)
    }

    fn scores(&mut self, text: &str) -> [i32; 5] {
        let mut scores = [0; CLASSES];
        let Scripts { latin, hangul, devanagari } =
            features(text, &mut self.units, &mut |key| self.classifier.add(key, &mut scores));
        let [en, sv, fil, hindi] = scores;
        let mut scores = [en, sv, fil, hindi, -SCRIPT_SCORE];
        // Both languages borrow English words freely, and English borrows none of their letters.
        for (class, count) in [(HINDI, devanagari), (KOREAN, hangul)] {
            if 2 * count > latin {
                scores[class] = SCRIPT_SCORE + count;
            }
        }
        scores
    }
}

/// How many units of a text are in each script.
#[derive(Default)]
struct Scripts {
    latin: i32,
    hangul: i32,
    devanagari: i32,
}

/// Reports the keys of a text's words in Latin letters, and of each run of two to four letters in them.
fn features(text: &str, units: &mut Units, found: &mut dyn FnMut(u32)) -> Scripts {
    units.split(&text[..text.floor_char_boundary(BYTES_READ)], Segmentation::Syllables);
    let mut scripts = Scripts::default();
    for unit in units.iter().filter(|unit| unit.kind == UnitKind::Word) {
        let word = &units.folded().as_bytes()[unit.folded()];
        match word {
            [0xe0, 0xa4 | 0xa5, ..] => scripts.devanagari += 1,
            [0xe1, 0x84..=0x87, ..] | [0xe3, 0x84..=0x86, ..] | [0xea..=0xed, ..] => scripts.hangul += 1,
            [..0xc8, ..] => {
                scripts.latin += 1;
                found(hash::key(hash::join(0, unit.hash)));
                let mut last = u32::from(b' ');
                for &byte in word.iter().chain(b" ") {
                    last = last << 8 | u32::from(byte);
                    for (length, run) in [(2, last & 0xffff), (3, last & 0xff_ffff), (4, last)] {
                        if run >> (8 * length - 8) != 0 {
                            found(hash::key(hash::join(length, run.into())));
                        }
                    }
                }
            }
            _ => {}
        }
    }
    if scripts.latin > 0 {
        found(0);
    }
    scripts
}

#[cfg(test)]
mod tests;
