//! All the training units in one row, with their present tags, and the places where each word and tag stands.

use rustc_hash::FxHashMap;

use super::Sample;
use crate::rules::Rule;
use crate::rules::template::{Template, Window};
use crate::tagger::tags::{Tag, TagSet};

const WORD_BITS: usize = 20;
/// Stands for padding, and for a word seen once, about which no rule is worth having.
const NO_WORD: u32 = 0;
/// The empty word on either side of a text.
const EDGE: u32 = 1;
/// Keeps every template from seeing into the next text.
const PADDING: [u32; 4] = [EDGE, NO_WORD, NO_WORD, EDGE];
/// How far from its unit a template reads tags.
pub(super) const TAG_REACH: usize = 2;

/// The words and then the tags that fill a template, packed into 56 bits.
pub(super) type Context = u64;

/// A rule, in the learner's own numbering of words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Proposal {
    pub template: u8,
    pub context: Context,
    pub to: Tag,
}

/// A site is a place in the row: a unit, or padding.
pub(super) struct Sites<'a> {
    samples: &'a [&'a Sample],
    tag_set: &'a TagSet,
    vocabulary: Vec<&'a str>,
    words: Vec<u32>,
    tags: Vec<Tag>,
    /// The sample and the unit of each site that is not padding.
    origins: Vec<Option<(u32, u32)>>,
    word_sites: Vec<Vec<u32>>,
    /// The sites that have, or once had, each tag.
    tag_sites: Vec<Vec<u32>>,
}

impl<'a> Sites<'a> {
    pub fn new(samples: &'a [&'a Sample], tag_set: &'a TagSet) -> Self {
        let words_of = |sample: &'a Sample| (0..sample.units.len()).map(|unit| sample.units.word(unit));
        let mut vocabulary = vec!["", ""];
        let mut numbers = FxHashMap::<&str, u32>::default();
        for word in samples.iter().flat_map(|sample| words_of(sample)) {
            let seen_again = |number: &mut u32| {
                if *number == NO_WORD && vocabulary.len() < 1 << WORD_BITS {
                    *number = vocabulary.len() as u32;
                    vocabulary.push(word);
                }
            };
            numbers.entry(word).and_modify(seen_again).or_insert(NO_WORD);
        }
        let (word_sites, tag_sites) = (vec![Vec::new(); vocabulary.len()], vec![Vec::new(); tag_set.count()]);
        let (words, tags, origins) = Default::default();
        let mut sites = Self { samples, tag_set, vocabulary, words, tags, origins, word_sites, tag_sites };
        sites.pad();
        for (number, sample) in (0..).zip(samples) {
            for (unit, (word, &tag)) in (0..).zip(words_of(sample).zip(&sample.predicted)) {
                sites.push(numbers[word], tag, Some((number, unit)));
            }
            sites.pad();
        }
        sites
    }

    fn pad(&mut self) {
        PADDING.into_iter().for_each(|word| self.push(word, Tag::OUTSIDE, None));
    }

    fn push(&mut self, word: u32, tag: Tag, origin: Option<(u32, u32)>) {
        let site = self.words.len() as u32;
        self.word_sites[word as usize].push(site);
        self.tag_sites[tag.index()].push(site);
        self.words.push(word);
        self.tags.push(tag);
        self.origins.push(origin);
    }

    /// The sites that are units.
    pub fn units(&self) -> impl Iterator<Item = usize> {
        (0..self.origins.len()).filter(|&site| self.is_unit(site))
    }

    pub fn is_unit(&self, site: usize) -> bool {
        self.origins.get(site).is_some_and(Option::is_some)
    }

    pub fn retag(&mut self, site: usize, tag: Tag) {
        self.tags[site] = tag;
        self.tag_sites[tag.index()].push(site as u32);
    }

    /// What a change of tag here would gain.
    pub fn gain(&self, site: usize, to: Tag) -> i32 {
        self.origins[site].map_or(0, |(sample, unit)| {
            super::gain(&self.samples[sample as usize].gold, unit as usize, self.tags[site], to, self.tag_set)
        })
    }

    /// The right tag, if the present one is known to be wrong.
    pub fn mending(&self, site: usize) -> Option<Tag> {
        let (sample, unit) = self.origins[site]?;
        Some(self.samples[sample as usize].gold.tags[unit as usize]).filter(|&right| self.gain(site, right) > 0)
    }

    /// Visits, once each, the ways in which a template is filled at a unit.
    #[inline]
    pub fn contexts(&self, template: Template, site: usize, mut visit: impl FnMut(Context)) {
        let tag_at = |offset: isize| u64::from(self.tags[site.wrapping_add_signed(offset)].0);
        let words_in = |window: &Window| {
            &self.words[site.wrapping_add_signed(*window.start())..=site.wrapping_add_signed(*window.end())]
        };
        let tags = template.tags.iter().fold(0, |packed, &offset| packed << 8 | tag_at(offset));
        let mut visit_words = |words: u64| visit(words << (8 * template.tags.len()) | tags);
        match template.words {
            // Nothing but `O` is no evidence.
            [] if tags == 0 => {}
            [] => visit_words(0),
            [window] => {
                let words = words_in(window);
                for (place, &word) in words.iter().enumerate() {
                    if word != NO_WORD && !words[..place].contains(&word) {
                        visit_words(word.into());
                    }
                }
            }
            [first, second, ..] => {
                let (first, second) = (words_in(first)[0], words_in(second)[0]);
                if first != NO_WORD && second != NO_WORD {
                    visit_words(u64::from(first) << WORD_BITS | u64::from(second));
                }
            }
        }
    }

    /// The units whose tag a rule would change, in order.
    pub fn changed_by(&self, proposal: Proposal) -> Vec<usize> {
        let template = Template::numbered(proposal.template);
        let (_, window, anchors) = self.rarest(proposal);
        let mut changed = Vec::new();
        for &anchor in anchors {
            for site in window.clone().map(|offset| (anchor as usize).wrapping_add_signed(-offset)) {
                if self.is_unit(site) && self.tags[site] != proposal.to {
                    self.contexts(template, site, |context| {
                        changed.extend((context == proposal.context).then_some(site))
                    });
                }
            }
        }
        changed.sort_unstable();
        changed.dedup();
        changed
    }

    /// A proposal as it is stored.
    pub fn rule(&self, proposal: Proposal) -> Rule {
        let (words, tags) = unpack(proposal);
        let words = words.map(|word| self.vocabulary[word].to_owned());
        Rule { template: proposal.template, rarest: self.rarest(proposal).0, words, tags, to: proposal.to }
    }

    /// The number of a rule's rarest condition, where it stands from the unit, and the sites that may meet it.
    fn rarest(&self, proposal: Proposal) -> (u8, Window, &[u32]) {
        let template = Template::numbered(proposal.template);
        let (words, tags) = unpack(proposal);
        let words = template.words.iter().zip(words).map(|(window, word)| (window.clone(), &self.word_sites[word]));
        let tags = template.tags.iter().zip(tags).map(|(&at, tag)| (at..=at, &self.tag_sites[tag.index()]));
        (0..)
            .zip(words.chain(tags))
            // An `O` may be met outside the text, where the index of the finished rules does not look.
            .filter(|(_, (_, sites))| !std::ptr::eq(*sites, &self.tag_sites[Tag::OUTSIDE.index()]))
            .map(|(number, (window, sites))| (number, window, sites.as_slice()))
            .min_by_key(|(_, window, sites)| sites.len() * window.clone().count())
            .expect("every context has a word or a tag other than O")
    }
}

fn unpack(Proposal { template, mut context, .. }: Proposal) -> ([usize; 2], [Tag; 3]) {
    let template = Template::numbered(template);
    let (mut words, mut tags) = ([NO_WORD as usize; 2], [Tag::OUTSIDE; 3]);
    for tag in tags[..template.tags.len()].iter_mut().rev() {
        (*tag, context) = (Tag(context as u8), context >> 8);
    }
    for word in words[..template.words.len()].iter_mut().rev() {
        (*word, context) = ((context % (1 << WORD_BITS)) as usize, context >> WORD_BITS);
    }
    (words, tags)
}
