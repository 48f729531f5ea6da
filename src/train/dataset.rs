//! Training texts as numbers: each feature that is seen often enough gets rows in one table of weights.

use std::ops::Range;

use rustc_hash::FxHashMap;
use wide::f32x16;

use crate::format::hash;
use crate::patterns::Scan;
use crate::pipeline::model::Model;
use crate::tagger::LANES;
use crate::tagger::example::{Example, Gold};
use crate::tagger::features::{Evidence, Group, Sink, Template};
use crate::tagger::lists::ListIndex;
use crate::tagger::tags::TagSet;
use crate::tagger::weights::Weights;
use crate::text::Units;

/// A text to learn from, in one or more spellings.
#[derive(Clone, Debug)]
pub struct Lesson {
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

/// A feature at a unit.
#[derive(Clone, Copy, Debug)]
pub struct Occurrence {
    /// The feature's first row in the table of weights.
    pub row: u32,
    /// The unit's index.
    pub unit: u32,
    /// The feature's kind.
    pub template: Template,
}

impl Occurrence {
    /// The rows of scores that it bears on, where the first unit's is row [`REACH`](crate::tagger::features::REACH).
    #[inline]
    pub fn window(self) -> Range<usize> {
        let window = self.template.window();
        self.unit as usize + window.start..self.unit as usize + window.end
    }
}

/// One variant of a lesson.
#[derive(Clone, Debug, Default)]
pub struct Sentence {
    /// Its features, but for the topics.
    pub occurrences: Vec<Occurrence>,
    /// Its features that bear on a whole passage.
    pub topics: Vec<Occurrence>,
    /// Its right tags.
    pub gold: Gold,
    /// The scores of the model that training goes on from, if any, in rows as an [`Occurrence::window`] counts them.
    pub base_scores: Vec<f32x16>,
}

/// All that a learner learns from.
#[derive(Clone, Debug, Default)]
pub struct Dataset {
    /// The tags to learn.
    pub tags: TagSet,
    /// In order of their rows.
    pub features: Vec<Feature>,
    /// How many rows the table of weights has.
    pub row_count: usize,
    /// For each lesson, its variants and its visits in a pass.
    pub lessons: Vec<(Vec<Sentence>, f32)>,
    /// The weights of the model that training goes on from, if any.
    pub base: Option<Weights>,
}

/// Which features are learned.
#[derive(Clone, Copy, Debug)]
pub struct Selection<'a> {
    /// None of these groups.
    pub without: &'a [Group],
    /// Only those that are seen in this many lessons.
    pub least_lessons: u32,
}

/// A feature while the texts are read.
struct Sighting {
    feature: Feature,
    lessons: u32,
    last_lesson: u32,
}

#[derive(Default)]
struct Collector<'a> {
    without: &'a [Group],
    indexes: FxHashMap<u64, u32>,
    sightings: Vec<Sighting>,
    lesson: u32,
    /// Until rows are given out, `row` is an index into `sightings`.
    occurrences: Vec<Occurrence>,
}

impl Sink for Collector<'_> {
    fn add(&mut self, unit: usize, template: Template, value: u64) {
        if template != Template::Bias && self.without.contains(&template.group()) {
            return;
        }
        let hash = template.hash(value);
        let index = *self.indexes.entry(hash).or_insert_with(|| {
            let feature = Feature { key: hash::key(hash), template, row: 0 };
            self.sightings.push(Sighting { feature, lessons: 0, last_lesson: u32::MAX });
            self.sightings.len() as u32 - 1
        });
        let sighting = &mut self.sightings[index as usize];
        sighting.lessons += u32::from(std::mem::replace(&mut sighting.last_lesson, self.lesson) != self.lesson);
        self.occurrences.push(Occurrence { row: index, unit: unit as u32, template: sighting.feature.template });
    }
}

impl Dataset {
    /// Draws the features of lessons, with the units, tags, patterns and lists of a model that has no weights yet.
    pub fn new(lessons: &[Lesson], model: &Model, lists: &ListIndex, selection: Selection) -> Self {
        let mut dataset = Self { tags: model.tags.clone(), ..Self::default() };
        let mut collector = Collector { without: selection.without, ..Collector::default() };
        let (mut units, mut scan, segmentation) = (Units::default(), Scan::default(), model.segmentation);
        for lesson in lessons {
            let sentences = lesson.variants.iter().map(|example| {
                units.split(&example.text, segmentation);
                model.patterns.scan(&units, &mut scan);
                collector.occurrences.clear();
                Evidence { units: &units, segmentation, scan: &scan, lists }.features(&mut collector);
                let gold = example.gold(&units, &model.tags);
                Sentence { occurrences: collector.occurrences.clone(), gold, ..Sentence::default() }
            });
            dataset.lessons.push((sentences.collect(), lesson.visits));
            collector.lesson += 1;
        }
        let rows: Vec<Option<u32>> = (collector.sightings.iter())
            .map(|sighting| {
                (sighting.lessons >= selection.least_lessons).then(|| dataset.add_feature(sighting.feature))
            })
            .collect();
        for sentence in dataset.lessons.iter_mut().flat_map(|(sentences, _)| sentences) {
            sentence
                .occurrences
                .retain_mut(|occurrence| rows[occurrence.row as usize].map(|row| occurrence.row = row).is_some());
            sentence.topics = sentence.occurrences.extract_if(.., |found| found.template == Template::Topic).collect();
            sentence.occurrences.shrink_to_fit();
        }
        dataset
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
