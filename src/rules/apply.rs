//! Applies rules through an index on each one's rarest condition, its *anchor*: a rule is tried only where that is met.

use super::Rule;
use super::template::{Template, Window};
use crate::format::hash;
use crate::tagger::tags::Tag;
use crate::text::Units;

/// Anchors below this number are tags, and the others words.
const FIRST_WORD: usize = 256;
/// With so many slots for its words, an index turns nearly every other word away at the first.
const FEWEST_SLOTS: usize = 1024;
/// The end of a linked list.
const END: u32 = u32::MAX;

/// A unit whose tag the rules would change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    /// Its index.
    pub unit: usize,
    /// The tag that the rules leave it with.
    pub tag: Tag,
    /// The last rule that changed it.
    pub rule: usize,
}

#[derive(Clone, Debug)]
struct IndexedRule {
    template: Template,
    words: [u64; 2],
    tags: [Tag; 3],
    to: Tag,
    anchor: usize,
    /// Where the anchor stands, seen from the unit to change.
    window: Window,
    /// The next rule with the same anchor.
    next: u32,
}

impl IndexedRule {
    fn matches(&self, unit: isize, units: &Units, tags: &[Tag]) -> bool {
        let tag_at = |at: isize| tags.get(at as usize).copied().unwrap_or(Tag::OUTSIDE);
        let word_at = |at: isize| match units.get(at as usize) {
            Some(unit) => Some(unit.hash),
            None => (at == -1 || at == units.len() as isize).then(|| hash::bytes(b"")),
        };
        let mut words = self.template.words.iter().zip(self.words);
        self.template.tags.iter().zip(self.tags).all(|(offset, tag)| tag_at(unit + offset) == tag)
            && words.all(|(window, word)| window.clone().any(|offset| word_at(unit + offset) == Some(word)))
    }
}

/// [`Rules`](super::Rules), ready to apply.
#[derive(Clone, Debug, Default)]
pub struct RuleIndex {
    rules: Vec<IndexedRule>,
    /// For each anchor, its first rule.
    first_rules: Vec<u32>,
    /// The hashes of the anchors that are words.
    words: Vec<u64>,
    /// An open-addressed table of indexes into `words`, mostly empty so that a miss costs one read.
    slots: Vec<u32>,
}

impl RuleIndex {
    pub(super) fn new(rules: &[Rule]) -> Self {
        let slots = vec![END; (rules.len() * 8).max(FEWEST_SLOTS).next_power_of_two()];
        let mut index = Self { first_rules: vec![END; FIRST_WORD], slots, ..Self::default() };
        for (number, rule) in rules.iter().enumerate().rev() {
            let template = Template::numbered(rule.template);
            let words = [hash::bytes(rule.words[0].as_bytes()), hash::bytes(rule.words[1].as_bytes())];
            let rarest = usize::from(rule.rarest);
            let (anchor, window) = match rarest.checked_sub(template.words.len()) {
                Some(place) => (rule.tags[place].index(), template.tags[place]..=template.tags[place]),
                None => (index.add_word(words[rarest]), template.words[rarest].clone()),
            };
            let next = std::mem::replace(&mut index.first_rules[anchor], number as u32);
            index.rules.push(IndexedRule { template, words, tags: rule.tags, to: rule.to, anchor, window, next });
        }
        index.rules.reverse();
        index
    }

    /// Finds what the rules would change in `tags`, which has one tag for each unit.
    pub fn apply(&self, units: &Units, tags: &[Tag], corrections: &mut Corrections) {
        corrections.changes.clear();
        if self.rules.is_empty() {
            return;
        }
        let Corrections { changes, agenda, tags: current, last_rules, matched } = corrections;
        agenda.reset(self);
        for edge in [-1, units.len() as isize] {
            self.note_word(hash::bytes(b""), edge, agenda);
        }
        for (at, (unit, &tag)) in (0..).zip(units.iter().zip(tags)) {
            self.note_word(unit.hash, at, agenda);
            self.note_tag(tag, at, agenda);
        }
        current.clear();
        current.extend_from_slice(tags);
        last_rules.clear();

        let mut from = 0;
        while let Some(number) = agenda.next_rule(from) {
            from = number + 1;
            let rule = &self.rules[number];
            for at in agenda.places(rule.anchor) {
                for unit in at - rule.window.end()..at - rule.window.start() + 1 {
                    if (unit as usize) < current.len() && rule.matches(unit, units, current) {
                        matched.push(unit as usize);
                    }
                }
            }
            while let Some(unit) = matched.pop() {
                if std::mem::replace(&mut current[unit], rule.to) != rule.to {
                    last_rules.resize(tags.len(), 0);
                    last_rules[unit] = number as u32;
                    self.note_tag(rule.to, unit as isize, agenda);
                }
            }
        }
        for (unit, &rule) in last_rules.iter().enumerate() {
            if current[unit] != tags[unit] {
                changes.push(Change { unit, tag: current[unit], rule: rule as usize });
            }
        }
    }

    /// The slot that holds a word, or else the empty one where it would go.
    #[inline]
    fn slot(&self, word: u64) -> usize {
        let mask = self.slots.len() - 1;
        let mut slot = hash::key(hash::join(0, word)) as usize & mask;
        while self.words.get(self.slots[slot] as usize).is_some_and(|&held| held != word) {
            slot = (slot + 1) & mask;
        }
        slot
    }

    fn add_word(&mut self, word: u64) -> usize {
        let slot = self.slot(word);
        if self.slots[slot] == END {
            self.slots[slot] = self.words.len() as u32;
            self.words.push(word);
            self.first_rules.push(END);
        }
        FIRST_WORD + self.slots[slot] as usize
    }

    #[inline]
    fn note_word(&self, word: u64, at: isize, agenda: &mut Agenda) {
        let word = self.slots[self.slot(word)];
        if word != END {
            agenda.add(self, FIRST_WORD + word as usize, at);
        }
    }

    #[inline]
    fn note_tag(&self, tag: Tag, at: isize, agenda: &mut Agenda) {
        if self.first_rules[tag.index()] != END {
            agenda.add(self, tag.index(), at);
        }
    }
}

/// One place where an anchor stands.
#[derive(Clone, Copy, Debug)]
struct Occurrence {
    anchor: u32,
    at: isize,
    /// The occurrence of the same anchor before this one.
    previous: u32,
}

/// Where the anchors stand in one text, and so which rules are worth trying.
#[derive(Clone, Debug, Default)]
struct Agenda {
    occurrences: Vec<Occurrence>,
    /// For each anchor, its latest occurrence.
    latest: Vec<u32>,
    /// A bit for each rule whose anchor has been seen.
    waiting: Vec<u64>,
}

impl Agenda {
    fn reset(&mut self, index: &RuleIndex) {
        while let Some(occurrence) = self.occurrences.pop() {
            self.latest[occurrence.anchor as usize] = END;
        }
        self.latest.resize(index.first_rules.len(), END);
        self.waiting.clear();
        self.waiting.resize(index.rules.len().div_ceil(64), 0);
    }

    fn add(&mut self, index: &RuleIndex, anchor: usize, at: isize) {
        let previous = std::mem::replace(&mut self.latest[anchor], self.occurrences.len() as u32);
        self.occurrences.push(Occurrence { anchor: anchor as u32, at, previous });
        let mut number = if previous == END { index.first_rules[anchor] } else { END } as usize;
        while let Some(rule) = index.rules.get(number) {
            self.waiting[number / 64] |= 1 << (number % 64);
            number = rule.next as usize;
        }
    }

    /// The first waiting rule with this number or a higher one.
    fn next_rule(&self, from: usize) -> Option<usize> {
        let mut block = from / 64;
        let mut bits = self.waiting.get(block)? & (u64::MAX << (from % 64));
        while bits == 0 {
            block += 1;
            bits = *self.waiting.get(block)?;
        }
        Some(block * 64 + bits.trailing_zeros() as usize)
    }

    fn places(&self, anchor: usize) -> impl Iterator<Item = isize> {
        let occurrence = |number: u32| self.occurrences.get(number as usize);
        std::iter::successors(occurrence(self.latest[anchor]), move |last| occurrence(last.previous))
            .map(|seen| seen.at)
    }
}

/// What the rules made of one text. Reuse it, with any index, and applying rules allocates nothing.
#[derive(Clone, Debug, Default)]
pub struct Corrections {
    changes: Vec<Change>,
    agenda: Agenda,
    tags: Vec<Tag>,
    /// For each unit, the last rule that changed it. Empty until one does.
    last_rules: Vec<u32>,
    matched: Vec<usize>,
}

impl Corrections {
    /// The units whose final tag differs from the tagger's, in order.
    pub fn changes(&self) -> &[Change] {
        &self.changes
    }
}
