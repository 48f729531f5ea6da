//! Word lists, kept as hashes. Being in one is evidence for the tagger, not a verdict.

#[cfg(feature = "train")]
mod build;
mod clusters;

#[cfg(feature = "train")]
pub use build::WordList;
pub use clusters::Clusters;
use serde::{Deserialize, Serialize};

use crate::format::Section;

use crate::format::hash;
use crate::format::table::{BloomFilter, KeyTable, Packed};
use crate::text::{Segmentation, Unit};

/// How many bands of rank, from most to least common, a list is cut into.
const BANDS: u16 = 4;

/// The lists that have the same index in every model, so that a profile can ask what kind of word a name is.
#[derive(Clone, Copy, Debug)]
pub enum Role {
    /// `WORD-common`: the language's ordinary words.
    Common,
    /// `WORD-kin`: `mum`, `엄마`.
    Kin,
    /// `WORD-titles`: `dr`, `kuya`.
    Title,
}

/// What the lists say of a word or a phrase.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Class {
    /// For each list that it is in, the list's index times [`BANDS`], plus its band.
    members: Vec<u16>,
    /// No entry that starts with it has more units than this.
    reach: u8,
}

impl Class {
    /// One number for each list that it is in, with its rank there.
    pub fn members(&self) -> impl Iterator<Item = u64> {
        self.members.iter().map(|&member| member.into())
    }

    /// The lists that it is in, without ranks, as one number: 0 for none.
    fn summary(&self) -> u64 {
        self.members.iter().fold(0, |summary, member| hash::join(summary, (member / BANDS).into()))
    }
}

/// A model's lists, as they are stored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lists {
    /// Most common first, since an entry's class is stored in fewer bits the earlier it is.
    classes: Vec<Class>,
    entries: Packed,
}

impl Section for Lists {
    const NAME: &str = "lists";
    const VERSION: u16 = 1;
}

impl Lists {
    /// The lists and some clusters for looking up, unless they are damaged.
    pub fn index(&self, clusters: &Clusters) -> Option<ListIndex> {
        let table =
            self.entries.unpack(|reader| reader.gamma().filter(|&class| class as usize <= self.classes.len()))?;
        let classes =
            [Class::default()].iter().chain(&self.classes).map(|class| (class.clone(), class.summary())).collect();
        let is_common = |member: &u16| member / BANDS == Role::Common as u16;
        let has_common_words = self.classes.iter().any(|class| class.members.iter().any(is_common));
        Some(ListIndex {
            filter: BloomFilter::of(&table),
            table,
            classes,
            clusters: clusters.unpack()?,
            has_common_words,
        })
    }
}

/// The place of a [`Class`] in a [`ListIndex`] and, in the top byte, a word's cluster. The default is that of a word in
/// no list and no cluster.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ClassId(u32);

impl ClassId {
    const PLACE_BITS: u32 = u32::BITS - u8::BITS;

    /// The same class, for a word of this cluster.
    #[inline]
    pub fn in_cluster(self, cluster: u8) -> Self {
        Self(self.0 | u32::from(cluster) << Self::PLACE_BITS)
    }

    /// The word's cluster, or 0.
    #[inline]
    pub fn cluster(self) -> u8 {
        (self.0 >> Self::PLACE_BITS) as u8
    }

    /// The family of the word's cluster, or 0.
    #[inline]
    pub fn family(self) -> u8 {
        self.cluster().div_ceil(clusters::FAMILY_SIZE)
    }

    #[inline]
    fn place(self) -> usize {
        (self.0 % (1 << Self::PLACE_BITS)) as usize
    }
}

/// A model's lists, for looking up.
#[derive(Clone, Debug)]
pub struct ListIndex {
    table: KeyTable,
    filter: BloomFilter,
    /// Each with its summary.
    classes: Vec<(Class, u64)>,
    clusters: KeyTable,
    /// Whether one of the lists has [`Role::Common`].
    pub has_common_words: bool,
}

impl ListIndex {
    /// The class of the word with this hash.
    #[inline]
    pub fn word(&self, word: u64) -> ClassId {
        self.phrase(hash::join(0, word))
    }

    /// What the lists say of the words of a class.
    #[inline]
    pub fn class(&self, id: ClassId) -> &Class {
        &self.classes[id.place()].0
    }

    /// The lists that a class is in, as one number: 0 for none.
    #[inline]
    pub fn summary(&self, id: ClassId) -> u64 {
        self.classes[id.place()].1
    }

    /// The cluster of the word with this hash, or 0.
    #[inline]
    pub fn cluster(&self, word: u64) -> u8 {
        self.clusters.get(clusters::key(word)) as u8
    }

    /// The lists that a word is in and the family of its cluster, as one number.
    #[inline]
    pub fn summary_with_family(&self, id: ClassId) -> u64 {
        self.summary(id) ^ u64::from(id.family()) << u8::BITS
    }

    /// The length and the class of the longest entry of several units that `units` start with.
    /// `first` is the class of the first unit.
    #[inline(always)]
    pub fn longest(&self, units: &[Unit], first: ClassId, segmentation: Segmentation) -> Option<(usize, ClassId)> {
        let head = head_length(segmentation);
        let mut reach = if head == 1 { self.class(first).reach.into() } else { head };
        let (mut phrase, mut length, mut longest) = (hash::join(0, units.first()?.hash), 1, None);
        while length < reach.min(units.len()) {
            (phrase, length) = (hash::join(phrase, units[length].hash), length + 1);
            let id = self.phrase(phrase);
            if length == head {
                reach = self.class(id).reach.into();
            }
            if self.summary(id) != 0 {
                longest = Some((length, id));
            }
        }
        longest
    }

    /// The band of a phrase in one list, from 0 for its most common entries. Nothing if it is not in that list.
    pub fn band(&self, role: Role, units: &[Unit]) -> Option<usize> {
        let id = self.phrase(units.iter().fold(0, |phrase, unit| hash::join(phrase, unit.hash)));
        let member = self.class(id).members.iter().find(|&member| member / BANDS == role as u16)?;
        Some((member % BANDS).into())
    }

    #[inline(always)]
    fn phrase(&self, phrase: u64) -> ClassId {
        let key = hash::key(phrase);
        ClassId(if self.filter.passes(key) { self.table.get(key) } else { 0 })
    }
}

/// How many of an entry's first units tell how far to look on. Nearly every syllable starts some name.
fn head_length(segmentation: Segmentation) -> usize {
    match segmentation {
        Segmentation::Words => 1,
        Segmentation::Syllables => 2,
    }
}
