//! Ek and Kirkegaard's thesis: a linear classifier with parts of speech and lists, merged with regular expressions.

mod classifier;
mod merge;

use classifier::{Classifier, tag_set};

use super::Setup;
use super::parts_of_speech::PartsOfSpeech;
use super::report::{Cell, Chart, Table};
use super::trial::{self, Found};
use crate::Result;
use crate::tagger::example::Example;
use crate::tagger::features::Group;
use crate::tagger::tags::{Tag, TagSet};
use crate::text::{Segmentation, Units};
use crate::train::{Learner, TrainOptions};

/// All but what the patterns made of their atoms, which the thesis found a classifier only copies.
const GROUPS: &[Group] =
    &[Group::Unigrams, Group::Bigrams, Group::Runs, Group::Affixes, Group::Shapes, Group::Lists, Group::Atoms];
const CUT_OFFS: [usize; 3] = [1, 3, 10];
const SCORES: [&str; 5] = ["System", "Strict F1", "Partial F1", "Exact span F1", "Overlapping span F1"];
const SCORES_NOTE: &str = "Strict and partial are the thesis's scores, unit by unit: partial takes B for I.";

/// The tags of each text that is tested on.
type Tagged = Vec<Vec<Tag>>;

pub fn run(setup: &Setup) -> Result<Vec<Table>> {
    let parts_of_speech = PartsOfSpeech::train(setup)?;
    let judge = Judge::new(setup);
    let tagged = |name: &str, classifier: Classifier| -> Result<Tagged> {
        Ok(setup.tested(name, |training, test| classifier.tag(setup, training, test))?.concat())
    };
    let whole = Classifier {
        learner: Learner::Maxent,
        groups: GROUPS,
        parts_of_speech: parts_of_speech.as_ref(),
        static_lists: true,
        cut_off: Some(CUT_OFFS[1]),
    };
    let regression = tagged("logistic regression", whole)?;
    let svm = tagged("linear SVM", Classifier { learner: Learner::Svm, ..whole })?;
    let note = format!("{SCORES_NOTE} Each has all the features. {}", PartsOfSpeech::note(parts_of_speech.as_ref()));
    let learners = judge.table("Learners", &note, [("Logistic regression", &regression), ("Linear SVM", &svm)]);

    let patterns = merge::patterns(setup)?;
    let merged = merge::merged(&judge.found(&regression), &patterns);
    let own = setup.tested("whowhen's own tagger and merge", |training, test| {
        let options = TrainOptions { rules: None, fits: 1, ..setup.options(Learner::Crf) };
        trial::find(trial::train_varied(setup, training, &options)?, test)
    })?;
    let [patterns, merged, own] = [patterns, merged, own.concat()].map(|found| judge.tagged(&found));
    let note = "The thesis's merge keeps a span that only one finds; in a conflict the classifier wins for PER, and the \
                patterns for the rest. Patterns find no names, only dates, times, phone numbers and addresses.";
    let rows =
        [("Patterns", &patterns), ("Classifier", &regression), ("Merged", &merged), ("whowhen's CRF and merge", &own)];
    let merges = judge.table("Patterns, classifier and merge", note, rows);

    let [repaired, dropped] = [judge.tagged(&judge.found(&regression)), judge.without_strays(&regression)];
    let note = "A stray tag is an I that continues nothing. Spans are read as repaired unless strays are dropped.";
    let rows = [("As tagged", &regression), ("A stray begins an entity", &repaired), ("A stray is dropped", &dropped)];
    let repairs = judge.table("IOB2 repair", note, rows);

    let groups = groups(setup, whole);
    let alone = groups.iter().map(|(name, classifier)| tagged(name, *classifier)).collect::<Result<Vec<_>>>()?;
    let note = "Logistic regression with each group alone. Drawn lists hold the training data's common words, its names \
                and what comes before them, if seen at least as often as the cut-off. A list's features \
                also see capitals.";
    let rows = groups.iter().map(|(name, _)| name.as_str()).zip(&alone).chain([("All", &regression)]);
    let features = judge.table("Feature groups", note, rows);

    let labels = trial::by_label("The merge, by label", &trial::scores(setup, [&judge.found(&merged)]));
    Ok(vec![learners, merges.with(Chart::Bars(1..4)), labels, repairs, features.with(Chart::Bars(1..2))])
}

/// The classifier with one group of features, or with all but one.
fn groups<'a>(setup: &Setup, whole: Classifier<'a>) -> Vec<(String, Classifier<'a>)> {
    let has_treebank = whole.parts_of_speech.is_some();
    let none = Classifier { groups: &[], parts_of_speech: None, static_lists: false, cut_off: None, ..whole };
    let lists = Classifier { groups: &[Group::Lists], ..none };
    let mut groups = Vec::new();
    groups.extend(
        has_treebank
            .then_some(("Parts of speech".into(), Classifier { parts_of_speech: whole.parts_of_speech, ..none })),
    );
    groups.push(("Patterns' atoms".into(), Classifier { groups: &[Group::Atoms], ..none }));
    groups.extend(
        (!setup.lists.is_empty()).then_some(("Static lists".into(), Classifier { static_lists: true, ..lists })),
    );
    groups
        .extend(CUT_OFFS.map(|cut_off| {
            (format!("Drawn lists, cut-off {cut_off}"), Classifier { cut_off: Some(cut_off), ..lists })
        }));
    groups.push(("Words".into(), Classifier { groups: &[Group::Unigrams, Group::Bigrams, Group::Runs], ..none }));
    groups.push(("Affixes and shapes".into(), Classifier { groups: &[Group::Affixes, Group::Shapes], ..none }));
    groups.extend(
        has_treebank.then_some(("All but parts of speech".into(), Classifier { parts_of_speech: None, ..whole })),
    );
    groups.push(("All but drawn lists".into(), Classifier { cut_off: None, ..whole }));
    groups
}

/// Scores tags against the texts that are tested on.
struct Judge<'a> {
    setup: &'a Setup<'a>,
    tags: TagSet,
    units: Vec<Units>,
}

impl<'a> Judge<'a> {
    fn new(setup: &'a Setup) -> Self {
        let units_of = |example: &Example| Units::of(&example.text, Segmentation::of_language(&setup.lang));
        Self { setup, tags: tag_set(setup), units: setup.tested_texts().iter().map(units_of).collect() }
    }

    fn found(&self, tagged: &Tagged) -> Found {
        self.units.iter().zip(tagged).map(|(units, tags)| trial::spans(units, tags, &self.tags)).collect()
    }

    fn tagged(&self, found: &Found) -> Tagged {
        let example = |spans: &Vec<_>| Example { spans: spans.clone(), ..Example::default() };
        self.units.iter().zip(found).map(|(units, spans)| example(spans).gold(units, &self.tags).tags).collect()
    }

    fn without_strays(&self, tagged: &Tagged) -> Tagged {
        let keep = |before: &mut Tag, &tag: &Tag| {
            *before = if self.tags.may_follow(*before, tag) { tag } else { Tag::OUTSIDE };
            Some(*before)
        };
        tagged.iter().map(|tags| tags.iter().scan(Tag::OUTSIDE, keep).collect()).collect()
    }

    fn table<'b>(&self, title: &str, note: &str, rows: impl IntoIterator<Item = (&'b str, &'b Tagged)>) -> Table {
        let mut table = Table::new(title, note, &SCORES);
        for (name, tagged) in rows {
            let spans = trial::scores(self.setup, [&self.found(tagged)]);
            let strict = self.unit_f1(tagged, |gold, tag| gold == tag);
            let partial = self.unit_f1(tagged, |gold, tag| self.tags.label_of(gold) == self.tags.label_of(tag));
            table.row(name, [strict, partial, spans.exact().f1(), spans.partial().f1()].map(Cell::percent));
        }
        table
    }

    /// F1 over the units that are in an entity or are said to be.
    fn unit_f1(&self, tagged: &Tagged, agree: impl Fn(Tag, Tag) -> bool) -> f64 {
        let (mut agreed, mut total) = (0, 0);
        for ((example, units), tags) in self.setup.tested_texts().iter().zip(&self.units).zip(tagged) {
            let gold = example.gold(units, &self.tags);
            for (unit, (&right, &tag)) in gold.tags.iter().zip(tags).enumerate() {
                if right != Tag::OUTSIDE || !gold.allows(unit, tag, &self.tags) {
                    agreed += 2 * usize::from(agree(right, tag));
                    total += usize::from(right != Tag::OUTSIDE) + usize::from(tag != Tag::OUTSIDE);
                }
            }
        }
        agreed as f64 / total.max(1) as f64
    }
}
