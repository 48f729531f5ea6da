//! Labelled text, as training and scoring see it.

use std::ops::Range;

use crate::tagger::tags::{Chunk, Tag, TagSet};
use crate::text::Units;

/// A labelled stretch of a text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Span {
    /// Where it is, in bytes.
    pub bytes: Range<usize>,
    /// What it is, such as `PER`.
    pub label: String,
}

/// A text with its right spans.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Example {
    /// The text, untouched.
    pub text: String,
    /// In order, not overlapping, and on character boundaries.
    pub spans: Vec<Span>,
    /// The labels that were looked for, if not all. Others are unknown here, not absent.
    pub labels: Option<Vec<String>>,
}

impl Example {
    /// Whether the absence of a span with this label means that there is none.
    pub fn knows(&self, label: &str) -> bool {
        self.labels.as_ref().is_none_or(|known| known.iter().any(|known| known == label))
    }

    /// The right tags of `units`, which are this text's. Spans with a label outside `tags` count as no entity.
    pub fn gold(&self, units: &Units, tags: &TagSet) -> Gold {
        let mut end = 0;
        let chunks = self.spans.iter().filter_map(|span| {
            let covered = units.covering(span.bytes.clone());
            // Two spans within one unit: the first has it.
            let chunk = Chunk { units: covered.start.max(end)..covered.end, label: tags.find_label(&span.label)? };
            end = end.max(covered.end);
            (!chunk.units.is_empty()).then_some(chunk)
        });
        let unknown =
            (0..).zip(tags.labels()).filter(|(_, label)| !self.knows(label)).map(|(index, _)| index).collect();
        Gold { tags: tags.encode(chunks, units.len()), unknown }
    }
}

/// The right tags of one text, as far as they are known.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Gold {
    /// One for each unit.
    pub tags: Vec<Tag>,
    /// The labels that nobody looked for: a unit tagged `O` may have any of their tags.
    pub unknown: Vec<u8>,
}

impl Gold {
    /// Whether `tag` may be the right one for a unit.
    pub fn allows(&self, unit: usize, tag: Tag, tags: &TagSet) -> bool {
        let gold = self.tags[unit];
        gold == tag || (gold == Tag::OUTSIDE && tags.label_of(tag).is_some_and(|label| self.unknown.contains(&label)))
    }
}
