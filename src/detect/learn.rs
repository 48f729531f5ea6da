//! Learns the detector's table from how often each language uses each word.

use std::collections::BTreeMap;

use regex_syntax::hir::{Class, HirKind};

use super::words::{StoredWords, WordClassifier, features, key_of};
use super::{ENGLISH, Language, NEUTRAL, NEUTRAL_SHARE, Stored, is_word_of, words};
use crate::format::table::Packed;
use crate::tagger::classifier::learn::{self, Options, Sample};
use crate::tagger::example::Example;
use crate::text::{Case, Segmentation, UnitKind, Units};
use crate::{Error, Result};

/// The table is part of the core wasm module, which has little room.
const WEIGHT_BYTES: usize = 3000;
const MOST_EXCEPTIONS: usize = 1800;
const KEY_BITS: u8 = 20;
const LEARNING_RATE: f32 = 0.2;
/// A word belongs to a language if that uses it this many times as often as English does. It is English if English
/// uses it this many times as often as some other language does.
const OWN_RATIO: f32 = 8.0;
/// An English or neutral word needs no exception if that is this many times as likely as its being foreign.
const SURE: f32 = 2.0;
/// A word is a name too if it is this share of the names.
const NAMESAKE_SHARE: f32 = 0.00001;
/// A word that is ordinary this many times as often as it is a name is no name.
const RAREST_AS_NAME: f32 = 50.0;
/// The labels of spans whose words say nothing of a language.
const NAMES: [&str; 4] = ["PER", "LOC", "ORG", "EVENT"];
/// How much a word of a date, a time or the like counts. With the wrong model, it would be lost.
const VALUE_WEIGHT: f32 = 4.0;
/// By Zipf's law, the share of a text that is the first word of a list of common words. The nth has an nth of that.
const FIRST_WORD_SHARE: f32 = 0.1;
/// How many times as much a language's texts count as its list of common words.
const TEXTS_TO_LIST: f32 = 3.0;
/// A word counts as its frequency to this power, since a short message hangs on its rarer words.
const FLATTENING: f32 = 0.6;
const SAMPLES_A_CLASS: f32 = 40_000.0;

/// What there is to learn one language from.
pub struct Source {
    /// Its code.
    pub lang: String,
    /// The Unicode name of a script that no other language has, such as `Hangul`.
    pub script: Option<String>,
    /// Its sets of texts. The first is of messages, and counts as much as all the others.
    pub sets: Vec<Vec<Example>>,
    /// Its ordinary words, the most common first.
    pub common_words: Vec<String>,
    /// Lists of names, the most common first in each.
    pub names: Vec<Vec<String>>,
}

/// Each word's share of some texts.
#[derive(Default)]
struct Frequencies(BTreeMap<String, f32>);

impl Frequencies {
    fn of(&self, word: &str) -> f32 {
        self.0.get(word).copied().unwrap_or_default()
    }

    fn add(&mut self, word: &str, amount: f32) {
        *self.0.entry(word.into()).or_default() += amount;
    }

    fn add_ranked(&mut self, entries: &[String], language: &Language) {
        for (rank, entry) in (1..).zip(entries) {
            let units = Units::of(entry, Segmentation::Syllables);
            words(&units)
                .filter(|(word, _)| !language.writes(word))
                .for_each(|(word, _)| self.add(word, FIRST_WORD_SHARE / rank as f32));
        }
    }

    fn scale_to(&mut self, total: f32) {
        let factor = total / self.0.values().sum::<f32>();
        self.0.values_mut().for_each(|amount| *amount *= factor);
    }
}

/// The bytes of a table. The first of `sources` is English.
pub fn learn(sources: &[Source], inputs: u64) -> Result<Vec<u8>> {
    let (mut classified, mut by_script, mut names) = (Vec::new(), Vec::new(), Frequencies::default());
    for source in sources {
        let script = source.script.as_deref().map(script_ranges).transpose()?.unwrap_or_default();
        let language = Language { name: &source.lang, script, english_share: 0.0 };
        match count(source, &language, &mut names) {
            Some(frequencies) => classified.push((language, frequencies)),
            None => by_script.push(language),
        }
    }
    let (mut languages, frequencies): (Vec<_>, Vec<_>) = classified.into_iter().unzip();
    names.scale_to(NEUTRAL_SHARE);
    let classes = sort_words(&mut languages, &frequencies, names);
    let options = Options {
        classes: classes.len(),
        most_bytes: WEIGHT_BYTES,
        key_bits: KEY_BITS,
        dropout: 0.0,
        rate: LEARNING_RATE,
    };
    let weights = learn::learn(&samples(&classes), options);
    let mut words = StoredWords { classes: classes.len() as u8, weights, exceptions: Packed::default() };
    words.exceptions = exceptions(&classes, WordClassifier::new(&words).expect("these weights were just learned"));
    languages.extend(by_script);
    let stored = Stored { inputs, languages, words };
    Ok(postcard::to_allocvec(&stored).expect("plain data can always be written"))
}

/// The `inputs` that a table was learned with.
pub fn inputs(table: &[u8]) -> Option<u64> {
    postcard::from_bytes::<Stored>(table).ok().map(|stored| stored.inputs)
}

fn script_ranges(name: &str) -> Result<Vec<[u32; 2]>> {
    match regex_syntax::parse(&format!(r"\p{{script={name}}}")).map(|parsed| parsed.into_kind()) {
        Ok(HirKind::Class(Class::Unicode(class))) => {
            Ok(class.iter().map(|run| [run.start().into(), run.end().into()]).collect())
        }
        _ => Err(Error::BadArgument(format!("\"{name}\" is not a Unicode script such as Hangul or Cyrillic"))),
    }
}

/// The frequencies of a language's ordinary words, unless most are in its own script. Its names are added to `names`.
fn count(source: &Source, language: &Language, names: &mut Frequencies) -> Option<Frequencies> {
    let (mut ordinary, mut own_names, mut in_script) = (Frequencies::default(), Frequencies::default(), 0.0);
    let sets = source.sets.iter().filter(|set| !set.is_empty());
    let others = sets.clone().count().max(2) - 1;
    let weight_of = |index: usize, set: &[Example]| if index == 0 { others as f32 } else { 1.0 } / set.len() as f32;
    let texts = sets.enumerate().flat_map(|(index, set)| set.iter().map(move |text| (text, weight_of(index, set))));
    for (Example { text, spans, .. }, weight) in texts {
        let units = Units::of(text, Segmentation::Syllables);
        // Each text counts the same, which favours the words of short ones.
        let weight = weight / units.len().max(1) as f32;
        for (index, unit) in units.iter().enumerate().filter(|(_, unit)| unit.kind == UnitKind::Word) {
            let span = spans.iter().find(|span| span.bytes.contains(&unit.bytes().start));
            match units.word(index) {
                word if language.writes(word) => in_script += weight,
                word if span.is_some_and(|span| NAMES.contains(&span.label.as_str())) => own_names.add(word, weight),
                word => ordinary.add(word, weight * if span.is_some() { VALUE_WEIGHT } else { 1.0 }),
            }
        }
    }
    if in_script > ordinary.0.values().sum::<f32>() {
        return None;
    }
    ordinary.scale_to(TEXTS_TO_LIST);
    ordinary.add_ranked(&source.common_words, language);
    ordinary.scale_to(1.0);
    own_names.scale_to(1.0);
    source.names.iter().for_each(|list| own_names.add_ranked(list, language));
    own_names.scale_to(1.0);
    own_names.0.iter().for_each(|(word, share)| names.add(word, *share));
    Some(ordinary)
}

/// The words of each class. It also notes how much English each language has.
fn sort_words(languages: &mut [Language], frequencies: &[Frequencies], mut names: Frequencies) -> Vec<Frequencies> {
    let mut classes: Vec<Frequencies> = (0..=languages.len()).map(|_| Frequencies::default()).collect();
    // The `of` of `Bank of Ayr` is no name.
    names.0.retain(|word, share| frequencies.iter().all(|ordinary| ordinary.of(word) < *share * RAREST_AS_NAME));
    for (index, own) in frequencies.iter().enumerate() {
        for (word, &share) in own.0.iter().filter(|(word, share)| names.of(word) < **share) {
            let in_english = frequencies[ENGLISH].of(word);
            if share > OWN_RATIO * in_english {
                classes[index + 1].add(word, share);
            } else if frequencies.iter().all(|other| in_english <= OWN_RATIO * other.of(word)) {
                classes[NEUTRAL].add(word, share * NEUTRAL_SHARE / frequencies.len() as f32);
            } else if index == ENGLISH {
                classes[ENGLISH + 1].add(word, share);
            } else {
                languages[index].english_share += share * (1.0 - NEUTRAL_SHARE);
            }
        }
    }
    names.0.iter().for_each(|(word, share)| classes[NEUTRAL].add(word, *share));
    classes
}

fn samples(classes: &[Frequencies]) -> Vec<Sample> {
    let mut samples = Vec::new();
    for (class, frequencies) in classes.iter().enumerate() {
        let total: f32 = frequencies.0.values().map(|share| share.powf(FLATTENING)).sum();
        // Systematic sampling: a common word comes many times, and of the rare ones only some come at all.
        let mut due = 0.0;
        for (word, share) in &frequencies.0 {
            let mut keys = Vec::new();
            features(word, |key| keys.push(key));
            due += share.powf(FLATTENING) / total * SAMPLES_A_CLASS;
            samples.extend(std::iter::repeat_n(Sample { keys, class, weight: 1.0 }, due as usize));
            due = f32::fract(due);
        }
    }
    samples
}

/// The commonest words that a classifier would not take for what they are.
fn exceptions(classes: &[Frequencies], mut classifier: WordClassifier) -> Packed {
    // Of the words that share a key, only the commonest may be an exception.
    let mut commonest: BTreeMap<u32, f32> = BTreeMap::new();
    let place = |word: &str| key_of(word) >> (u32::BITS - u32::from(KEY_BITS));
    for (word, share) in classes.iter().flat_map(|frequencies| &frequencies.0) {
        let most = commonest.entry(place(word)).or_default();
        *most = most.max(*share);
    }
    let mut mistaken = Vec::new();
    for (class, frequencies) in classes.iter().enumerate() {
        for (word, &share) in &frequencies.0 {
            let probabilities = classifier.probabilities(word);
            let is_right = match class.checked_sub(1).filter(|&language| language != ENGLISH) {
                Some(language) => is_word_of(language, probabilities, Case::Title),
                None => probabilities[class] > probabilities[ENGLISH + 2..].iter().sum::<f32>() * SURE,
            };
            if !is_right && commonest[&place(word)] == share {
                let least_share = |other: usize| if other == NEUTRAL { NAMESAKE_SHARE } else { share / OWN_RATIO };
                let has = |other: &usize| {
                    *other == class || (class != NEUTRAL && classes[*other].of(word) > least_share(*other))
                };
                mistaken.push((share, key_of(word), (0..classes.len()).filter(has).map(|class| 1 << class).sum()));
            }
        }
    }
    mistaken.sort_by(|a, b| b.0.total_cmp(&a.0));
    let entries = mistaken.into_iter().take(MOST_EXCEPTIONS).map(|(_, key, bits)| (key, bits)).collect();
    Packed::new(KEY_BITS, entries, |writer, &bits| writer.gamma(bits))
}
