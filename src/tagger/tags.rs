//! Tags, which say for each unit where it stands in an entity, and their way to and from spans.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::format::Section;

/// The most labels that one model can have.
pub const MOST_LABELS: usize = 80;
/// Ends the name of a label that is not given out. A tagger keeps such a label, or it would take its entities for others.
pub const HIDDEN: &str = " (hidden)";

/// One of a [`TagSet`]'s tags.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Tag(pub u8);

impl Tag {
    /// `O`: in no entity.
    pub const OUTSIDE: Self = Self(0);

    /// Its place among the tags of its set.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// How the units of an entity are tagged.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Scheme {
    /// `B` for the first unit and `I` for the others.
    #[default]
    Bio,
    /// As `Bio`, with `E` for the last of several. A lone `B` is an entity of one unit.
    Bieo,
}

/// Where a unit stands in its entity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position {
    /// `B`.
    Begin,
    /// `I`.
    Inside,
    /// `E`.
    End,
}

/// The units of one entity.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Chunk {
    /// The indexes of its units.
    pub units: Range<usize>,
    /// Its label's index in the tag set.
    pub label: u8,
}

/// A model's labels, and the tags that they make under its scheme.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TagSet {
    scheme: Scheme,
    labels: Vec<String>,
}

impl Section for TagSet {
    const NAME: &str = "tags";
    const VERSION: u16 = 1;
}

impl TagSet {
    /// The tags of at most [`MOST_LABELS`] labels.
    pub fn new(scheme: Scheme, labels: Vec<String>) -> Self {
        Self { scheme, labels }
    }

    /// How entities are tagged.
    pub fn scheme(&self) -> Scheme {
        self.scheme
    }

    /// The labels' names, by index.
    pub fn labels(&self) -> &[String] {
        &self.labels
    }

    /// The index of the label with this name.
    pub fn find_label(&self, name: &str) -> Option<u8> {
        self.labels.iter().position(|label| label == name).map(|index| index as u8)
    }

    /// How many tags there are, `O` included.
    pub fn count(&self) -> usize {
        1 + self.labels.len() * usize::from(self.per_label())
    }

    /// Every tag, in order.
    pub fn all(&self) -> impl Iterator<Item = Tag> + Clone + use<> {
        (0..self.count() as u8).map(Tag)
    }

    /// The tag for a position in an entity. Without `E` tags, the end is inside.
    pub fn tag(&self, label: u8, position: Position) -> Tag {
        Tag(1 + label * self.per_label() + (position as u8).min(self.per_label() - 1))
    }

    /// The label and the position of any tag but `O`.
    #[inline]
    pub fn parts(&self, tag: Tag) -> Option<(u8, Position)> {
        let index = tag.0.checked_sub(1)?;
        let position = [Position::Begin, Position::Inside, Position::End][usize::from(index % self.per_label())];
        Some((index / self.per_label(), position))
    }

    /// The label of any tag but `O`.
    pub fn label_of(&self, tag: Tag) -> Option<u8> {
        self.parts(tag).map(|(label, _)| label)
    }

    /// The indexes of a label's tags.
    pub fn tags_of(&self, label: u8) -> Range<usize> {
        let first = self.tag(label, Position::Begin).index();
        first..first + usize::from(self.per_label())
    }

    /// A tag as people write it: `O`, `B-PER`.
    pub fn name(&self, tag: Tag) -> String {
        self.parts(tag).map_or_else(
            || "O".into(),
            |(label, position)| [["B-", "I-", "E-"][position as usize], &self.labels[usize::from(label)]].concat(),
        )
    }

    /// Whether `next` can come right after `previous`. A text starts and ends as if beside `O`.
    pub fn may_follow(&self, previous: Tag, next: Tag) -> bool {
        match (self.parts(previous), self.parts(next)) {
            (previous, None | Some((_, Position::Begin))) => {
                self.scheme == Scheme::Bio || previous.is_none_or(|(_, position)| position != Position::Inside)
            }
            (previous, Some((label, _))) => previous.is_some_and(|(open, at)| open == label && at != Position::End),
        }
    }

    /// The tags of a text of `unit_count` units with these entities.
    pub fn encode(&self, chunks: impl IntoIterator<Item = Chunk>, unit_count: usize) -> Vec<Tag> {
        let mut tags = vec![Tag::OUTSIDE; unit_count];
        for Chunk { units, label } in chunks {
            tags[units.clone()].fill(self.tag(label, Position::Inside));
            tags[units.end - 1] = self.tag(label, Position::End);
            tags[units.start] = self.tag(label, Position::Begin);
        }
        tags
    }

    /// The entities that tags stand for.
    ///
    /// An impossible sequence is repaired: a tag that continues nothing begins an entity, and one that is never
    /// ended ends with its last unit.
    pub fn chunks<'a>(&'a self, tags: &'a [Tag]) -> impl Iterator<Item = Chunk> + 'a {
        let mut end = 0;
        std::iter::from_fn(move || {
            let start = end + tags[end..].iter().position(|&tag| tag != Tag::OUTSIDE)?;
            let (label, mut position) = self.parts(tags[start])?;
            end = start + 1;
            while position != Position::End
                && let Some((next_label, next)) = tags.get(end).and_then(|&tag| self.parts(tag))
                && next_label == label
                && next != Position::Begin
            {
                (position, end) = (next, end + 1);
            }
            Some(Chunk { units: start..end, label })
        })
    }

    #[inline]
    fn per_label(&self) -> u8 {
        match self.scheme {
            Scheme::Bio => 2,
            Scheme::Bieo => 3,
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn set(scheme: Scheme) -> TagSet {
        TagSet::new(scheme, vec!["PER".into(), "LOC".into()])
    }

    #[test]
    fn a_lone_b_is_an_entity_of_one_unit() {
        let set = set(Scheme::Bieo);
        let tags = set.encode([Chunk { units: 0..1, label: 0 }, Chunk { units: 2..5, label: 1 }], 5);
        assert_eq!(
            tags.iter().map(|&tag| set.name(tag)).collect::<Vec<_>>(),
            ["B-PER", "O", "B-LOC", "I-LOC", "E-LOC"]
        );
    }

    proptest! {
        #![proptest_config(crate::seeded(256))]

        #[test]
        fn repair_gives_a_possible_sequence_and_keeps_one(raw in prop::collection::vec(0u8..35, 0..9), bieo: bool) {
            let set = set(if bieo { Scheme::Bieo } else { Scheme::Bio });
            let tags: Vec<Tag> = raw.iter().map(|&tag| Tag(tag % set.count() as u8)).collect();
            let is_possible = |tags: &[Tag]| {
                [&[Tag::OUTSIDE], tags, &[Tag::OUTSIDE]].concat().windows(2).all(|pair| set.may_follow(pair[0], pair[1]))
            };
            let repaired = set.encode(set.chunks(&tags), tags.len());
            prop_assert!(is_possible(&repaired));
            prop_assert_eq!(repaired == tags, is_possible(&tags));
        }
    }
}
