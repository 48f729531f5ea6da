//! Training texts as numbers: each feature that is seen often enough gets rows in one table of weights.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::entities::Vocabulary;
use crate::format::hash;
use crate::patterns::Scan;
use crate::pipeline::model::Model;
use crate::tagger::LANES;
use crate::tagger::example::{Example, Gold};
use crate::tagger::features::{Evidence, Group, Template, Word};
use crate::tagger::lists::{ClassId, ListIndex};
use crate::tagger::tags::TagSet;
use crate::tagger::weights::Weights;
use crate::text::Units;

/// A text to learn from, in one or more spellings.
#[derive(Clone, Debug)]
pub struct Instance {
    /// The text as it was given, then its variants. Each visit takes the next in turn.
    pub variants: Vec<Example>,
    /// How often it is visited in a pass, on average.
    pub visits: f32,
}

/// A feature of the training texts.
#[derive(Clone, Copy, Debug)]
pub struct Feature {
    /// Its key in a model.
    pub key: u32,
    /// Its kind, which says how many rows it has.
    pub template: Template,
    /// Its first row in the table of weights.
    pub row: u32,
}

/// A feature at a unit. These take most of a dataset's memory, so they have no padding.
#[derive(Clone, Copy, Debug)]
#[repr(C, packed)]
pub struct Occurrence {
    /// The feature's first row in the table of weights.
    pub row: u32,
    /// The unit's index.
    pub unit: u32,
    /// The feature's kind.
    pub template: Template,
}

impl Occurrence {
    /// The rows of scores that it bears on, where the first unit's is row `REACH`.
    #[inline]
    pub fn window(self) -> Range<usize> {
        let window = self.template.window();
        self.unit as usize + window.start..self.unit as usize + window.end
    }
}

/// One variant of an instance.
#[derive(Clone, Debug, Default)]
pub struct Sentence {
    /// For each unit, its place in [`Dataset::words`].
    pub words: Vec<u32>,
    /// The features that its units have from their context.
    pub occurrences: Vec<Occurrence>,
    /// Its right tags.
    pub gold: Gold,
    /// For each unit, the score of each tag of the model that training goes on from, if any.
    pub base_scores: Box<[i16]>,
}

/// All that a learner learns from.
#[derive(Clone, Debug, Default)]
pub struct Dataset {
    /// The tags to learn.
    pub tags: TagSet,
    /// In order of their rows.
    pub features: Vec<Feature>,
    /// For each different word, the features that it has wherever it stands, as if at unit 0. They are most of a
    /// text's, so keeping them once saves most of the memory.
    pub words: Vec<Vec<Occurrence>>,
    /// How many rows the table of weights has.
    pub row_count: usize,
    /// For each instance, its variants and its visits in a pass.
    pub instances: Vec<(Vec<Sentence>, f32)>,
    /// The weights of the model that training goes on from, if any.
    pub base: Option<Weights>,
}

/// Which features are learned.
#[derive(Clone, Copy, Debug)]
pub struct Selection<'a> {
    /// None of these groups.
    pub without: &'a [Group],
    /// Only those that are seen in this many instances.
    pub least_instances: u32,
}

/// In how many instances a feature has been seen.
struct Frequency {
    feature: Feature,
    instances: u32,
    last_instance: u32,
}

/// Numbers the features. Until rows are given out, the `row` of an occurrence is an index into `frequencies`.
#[derive(Default)]
struct Collector<'a> {
    without: &'a [Group],
    indexes: FxHashMap<u64, u32>,
    frequencies: Vec<Frequency>,
    /// By a word's fingerprint, its place in `words` and its class.
    word_indexes: FxHashMap<u64, (u32, ClassId)>,
    words: Vec<Vec<Occurrence>>,
    instance: u32,
    sentence: Sentence,
}

impl Collector<'_> {
    fn occurrence(&mut self, unit: usize, template: Template, value: u64) -> Option<Occurrence> {
        if template != Template::Bias && self.without.contains(&template.group()) {
            return None;
        }
        let hash = template.hash(value);
        let index = *self.indexes.entry(hash).or_insert_with(|| {
            let feature = Feature { key: hash::key(hash), template, row: 0 };
            self.frequencies.push(Frequency { feature, instances: 0, last_instance: u32::MAX });
            self.frequencies.len() as u32 - 1
        });
        Some(Occurrence { row: index, unit: unit as u32, template: self.frequencies[index as usize].feature.template })
    }

    /// Counts the features of the sentence at hand, and hands it over.
    fn finish_sentence(&mut self, gold: Gold) -> Sentence {
        let Self { frequencies, words, instance, sentence, .. } = self;
        let of_words = sentence.words.iter().flat_map(|&word| &words[word as usize]);
        for occurrence in of_words.chain(&sentence.occurrences) {
            let Frequency { instances, last_instance, .. } = &mut frequencies[occurrence.row as usize];
            *instances += u32::from(std::mem::replace(last_instance, *instance) != *instance);
        }
        // A copy has no spare capacity.
        let finished = Sentence { gold, ..sentence.clone() };
        sentence.words.clear();
        sentence.occurrences.clear();
        finished
    }

    fn add_text(&mut self, evidence: Evidence) {
        let classes: Vec<ClassId> = (0..evidence.units.len()).map(|unit| self.add_word(evidence.word(unit))).collect();
        evidence.context_features(&classes, &mut |unit, template, value| {
            let occurrence = self.occurrence(unit, template, value);
            self.sentence.occurrences.extend(occurrence);
        });
    }

    fn add_word(&mut self, word: Word) -> ClassId {
        let (index, class) = self.word_indexes.get(&word.fingerprint()).copied().unwrap_or_else(|| {
            let mut features = Vec::new();
            let class = word.features(&mut |template, value| features.extend(self.occurrence(0, template, value)));
            let entry = (self.words.len() as u32, class);
            self.words.push(features);
            self.word_indexes.insert(word.fingerprint(), entry);
            entry
        });
        self.sentence.words.push(index);
        class
    }
}

impl Dataset {
    /// Draws the features of instances, with the units, tags, patterns and lists of a model that has no weights yet.
    pub fn new(instances: &[Instance], model: &Model, lists: &ListIndex, selection: Selection) -> Self {
        let mut dataset = Self { tags: model.tags.clone(), ..Self::default() };
        let mut collector = Collector { without: selection.without, ..Collector::default() };
        let (mut units, mut scan, segmentation) = (Units::default(), Scan::default(), model.segmentation);
        let vocabulary = Vocabulary::of(&model.patterns);
        for instance in instances {
            let sentences = instance.variants.iter().map(|example| {
                units.split(&example.text, segmentation);
                vocabulary.scan(&model.patterns, &units, &mut scan);
                collector.add_text(Evidence { units: &units, segmentation, scan: &scan, lists });
                collector.finish_sentence(example.gold(&units, &model.tags))
            });
            dataset.instances.push((sentences.collect(), instance.visits));
            collector.instance += 1;
        }
        let is_frequent = |frequency: &Frequency| frequency.instances >= selection.least_instances;
        let rows: Vec<Option<u32>> = (collector.frequencies.iter())
            .map(|frequency| is_frequent(frequency).then(|| dataset.add_feature(frequency.feature)))
            .collect();
        dataset.words = collector.words;
        dataset.retain(|occurrence| rows[occurrence.row as usize].map(|row| occurrence.row = row).is_some());
        dataset
    }

    /// Keeps the occurrences that pass a test, which may change them.
    pub fn retain(&mut self, keep: impl Fn(&mut Occurrence) -> bool) {
        let sentences = self.instances.iter_mut().flat_map(|(sentences, _)| sentences);
        for occurrences in sentences.map(|sentence| &mut sentence.occurrences).chain(&mut self.words) {
            occurrences.retain_mut(&keep);
            occurrences.shrink_to_fit();
        }
    }

    /// All the features of a sentence.
    #[inline]
    pub fn occurrences<'a>(&'a self, sentence: &'a Sentence) -> impl Iterator<Item = Occurrence> {
        let of_word = |(unit, &word): (u32, &u32)| {
            self.words[word as usize].iter().map(move |&occurrence| Occurrence { unit, ..occurrence })
        };
        (0..).zip(&sentence.words).flat_map(of_word).chain(sentence.occurrences.iter().copied())
    }

    /// How many blocks a row has.
    pub fn blocks(&self) -> usize {
        self.tags.count().div_ceil(LANES)
    }

    /// Gives a feature its rows, and returns the first.
    pub fn add_feature(&mut self, feature: Feature) -> u32 {
        let row = self.row_count as u32;
        self.features.push(Feature { row, ..feature });
        self.row_count += feature.template.window().len();
        row
    }
}
