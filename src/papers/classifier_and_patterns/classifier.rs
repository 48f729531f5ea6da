//! The thesis's classifier, which tags each unit on its own and can be shown parts of speech.

use rustc_hash::FxHashMap;
use wide::f32x16;

use crate::Result;
use crate::papers::parts_of_speech::PartsOfSpeech;
use crate::papers::{Setup, dynamic_lists, trial};
use crate::tagger::example::Example;
use crate::tagger::features::{Group, Template};
use crate::tagger::tags::{Scheme, Tag, TagSet};
use crate::text::Segmentation;
use crate::train::dataset::{Dataset, Feature, Occurrence};
use crate::train::independent::{Cases, lanes};
use crate::train::{self, Learner, TrainOptions};

/// These join a list or an atom with a word, so with them a group would not be alone.
const WITH_A_WORD: [Template; 5] = [
    Template::WordThenClass,
    Template::ClassThenWord,
    Template::PhraseThenWord,
    Template::WordThenAtom,
    Template::AtomThenWord,
];

/// One configuration of it.
#[derive(Clone, Copy)]
pub struct Classifier<'a> {
    pub learner: Learner,
    pub groups: &'a [Group],
    pub parts_of_speech: Option<&'a PartsOfSpeech>,
    /// Whether it has the setup's lists.
    pub static_lists: bool,
    /// The cut-off of the lists drawn from its training data, if it has those.
    pub cut_off: Option<usize>,
}

pub fn tag_set(setup: &Setup) -> TagSet {
    TagSet::new(Scheme::Bio, setup.labels())
}

impl Classifier<'_> {
    /// The tags of each test text, not yet repaired.
    pub fn tag(self, setup: &Setup, training: &[Example], test: &[Example]) -> Result<Vec<Vec<Tag>>> {
        let segmentation = Segmentation::of_language(&setup.lang);
        let mut lists = if self.static_lists { setup.lists.clone() } else { Vec::new() };
        lists.extend(self.cut_off.into_iter().flat_map(|cut_off| dynamic_lists::draw(training, segmentation, cut_off)));
        let without = Group::all_but(self.groups);
        let options = TrainOptions { scheme: Scheme::Bio, lists, without, ..setup.options(self.learner) };
        // The test texts come last, and are not fitted to: a feature that only they have keeps no weight.
        let examples = [training, test].concat();
        let (_, mut dataset) = trial::featurised(&examples, &options)?;
        if !self.groups.contains(&Group::Unigrams) {
            dataset.retain(|occurrence| !WITH_A_WORD.contains(&occurrence.template));
        }
        if let Some(tagger) = self.parts_of_speech {
            add_parts_of_speech(&mut dataset, tagger, &examples);
        }
        let (instances, descent) = (Vec::from_iter(0..training.len()), train::descent(&dataset, &options));
        let weights = self.learner.fit(&dataset, descent, &instances, None, 0, &|| {}).table(&dataset);
        let mut scores = vec![f32x16::ZERO; dataset.blocks()];
        let tag_instance = |instance| {
            let cases = Cases::new(&dataset, &[instance]);
            let best = cases.all.iter().map(|case| {
                cases.score(case, &weights, &mut scores);
                let score = |tag: &Tag| lanes(&scores)[tag.index()];
                dataset.tags.all().max_by(|first, second| score(first).total_cmp(&score(second))).unwrap_or_default()
            });
            best.collect()
        };
        Ok((training.len()..examples.len()).map(tag_instance).collect())
    }
}

/// Gives each unit its part of speech, alone and with the one before it.
fn add_parts_of_speech(dataset: &mut Dataset, tagger: &PartsOfSpeech, examples: &[Example]) {
    // Like a shape, a part of speech bears on two units to each side. No model stores these, so they need no key.
    let template = Template::Shape;
    let mut rows = FxHashMap::default();
    for (instance, parts) in tagger.tag(examples).into_iter().enumerate() {
        let mut before = "";
        for (unit, (_, part)) in (0..).zip(parts) {
            for value in [(None, part), (Some(std::mem::replace(&mut before, part)), part)] {
                let row =
                    *rows.entry(value).or_insert_with(|| dataset.add_feature(Feature { key: 0, template, row: 0 }));
                dataset.instances[instance].0[0].occurrences.push(Occurrence { row, unit, template });
            }
        }
    }
}
