//! What the classifiers see: hashed features, each made of a template and up to two values.

use std::ops::Range;

use super::cue::{Cue, Cues};
use super::outline::{Outline, Token};
use crate::format::hash;
use crate::tagger::classifier::STEPS;
use crate::text::UnitKind;

/// The entities whose own words would only mislead.
const UNREAD: Cues =
    Cues::of(&[Cue::Day, Cue::PastDay, Cue::Time, Cue::Place, Cue::Organisation, Cue::Person, Cue::Phone, Cue::Entity]);
/// How many bytes of a word stand for its stem.
const STEM: usize = 4;
/// What stands for an emoji; a number is this and its count of digits.
const SIGN: u64 = 100;

/// Models store hashes of these numbers, so a new template goes at the end.
#[derive(Clone, Copy)]
pub(super) enum Template {
    SaysWhen,
    Length,
    Stem,
    Word,
    WordPair,
    WordSkip,
    Cue,
    CueAndWhen,
    CueAndClauseWhen,
    CuePair,
    CueAndRest,
    Label,
    LabelAndCue,
    Shape,
    CueBefore,
    CueAfter,
    Stage,
    StageAndShape,
    StageAndCue,
    LastAct,
    Asked,
    Lacking,
    Echo,
    Kind,
    Guess,
    Host,
}

/// Reports the key of each feature, once.
pub(super) struct Features<'a> {
    /// The last key with each first six bits, which catches most repeats.
    seen: [u32; 64],
    found: &'a mut dyn FnMut(u32),
}

impl<'a> Features<'a> {
    pub fn new(found: &'a mut dyn FnMut(u32)) -> Self {
        Self { seen: [0; 64], found }
    }

    pub fn add(&mut self, template: Template, first: u64, second: u64) {
        let key = hash::key(hash::join(hash::join(template as u64, first), second));
        if std::mem::replace(&mut self.seen[key as usize >> 26], key) != key {
            (self.found)(key);
        }
    }

    /// The words of some units, alone and in pairs, with the kind of each entity in place of its words.
    pub fn add_words(&mut self, outline: &Outline, tokens: &[Token], units: Range<usize>) {
        let (mut entities, mut index) = (tokens.iter().filter(|token| token.is_any(UNREAD)).peekable(), units.start);
        let (mut last, mut before_last) = (0, 0);
        while index < units.end {
            let (unit, text) = (outline.units[index], outline.units.word(index).as_bytes());
            let entity = entities.next_if(|token| token.units.start == index);
            index = entity.map_or(index + 1, |entity| entity.units.end);
            let word = match (entity, unit.kind) {
                (Some(entity), _) if entity.is(Cue::Entity) => {
                    self.add(Template::Label, entity.number as u64, last);
                    if unit.kind == UnitKind::Url {
                        self.add_host(text);
                    }
                    entity.kind.into()
                }
                (Some(entity), _) => entity.kind.into(),
                (_, UnitKind::Number) => SIGN + text.len() as u64,
                (_, UnitKind::Emoji) => SIGN,
                _ => {
                    if let Some(stem) = text.get(..STEM) {
                        self.add(Template::Stem, hash::bytes(stem), 0);
                    }
                    unit.hash
                }
            };
            self.add(Template::Word, word, 0);
            self.add(Template::WordPair, word, last);
            self.add(Template::WordSkip, word, before_last);
            (last, before_last) = (word, last);
        }
        self.add(Template::WordPair, 0, last);
    }

    /// The last part of an address's host and its length, by which a shortened or a throwaway one shows.
    fn add_host(&mut self, address: &[u8]) {
        let host = address.split(|&byte| byte == b'/').find(|part| part.contains(&b'.')).unwrap_or_default();
        let ending = host.rsplit(|&byte| byte == b'.').next().unwrap_or_default();
        self.add(Template::Host, hash::bytes(ending), 0);
        self.add(Template::Host, 0, (host.len() + 1).ilog2().into());
    }
}

/// Turns a classifier's scores into the probability of each class.
pub(super) fn probabilities<const CLASSES: usize>(scores: [i32; CLASSES]) -> [f32; CLASSES] {
    let mut shares = scores.map(|score| score as f32 / STEPS as f32);
    softmax(&mut shares);
    shares
}

/// Turns log-odds into probabilities.
pub(super) fn softmax(scores: &mut [f32]) {
    let best = scores.iter().copied().fold(f32::MIN, f32::max);
    scores.iter_mut().for_each(|score| *score = (*score - best).exp());
    let total: f32 = scores.iter().sum();
    scores.iter_mut().for_each(|odds| *odds /= total);
}

/// The index of the first of the highest.
pub(super) fn likeliest(scores: &[f32]) -> usize {
    (0..scores.len()).fold(0, |best, index| if scores[index] > scores[best] { index } else { best })
}

/// One plain feature of a choice: how far it holds, and its weight in log-odds before any learning.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sign {
    pub value: f32,
    pub weight: f32,
}

impl Sign {
    pub fn new(value: impl Into<f32>, weight: f32) -> Self {
        Self { value: value.into(), weight }
    }

    /// The log-odds that some signs give, where `learned` has what a model adds to each weight.
    pub fn score(signs: &[Self], learned: &[f32]) -> f32 {
        let learned = |index| learned.get(index).copied().unwrap_or(0.0);
        signs.iter().enumerate().map(|(index, sign)| sign.value * (sign.weight + learned(index))).sum()
    }
}
