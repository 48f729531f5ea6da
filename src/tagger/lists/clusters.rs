//! Clusters of words that are used alike. What the tagger learns of one word then holds for all of its cluster.

use serde::{Deserialize, Serialize};

use crate::format::table::{KeyTable, Packed};
use crate::format::{Section, hash};

/// A cluster's number tells its family, which is broad, such as surnames or verbs: 1 to 16 are one, 17 to 32 the next.
pub(super) const FAMILY_SIZE: u8 = 16;

/// Each word's cluster, from 1, as it is stored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clusters(Packed);

impl Section for Clusters {
    const NAME: &str = "clusters";
    const VERSION: u16 = 1;
}

impl Clusters {
    /// Packs words in lower case, each with its cluster.
    #[cfg(feature = "train")]
    pub fn new<'a>(words: impl Iterator<Item = (&'a str, std::num::NonZeroU8)>) -> Self {
        // A word is looked up once, and a wrong cluster is weak evidence.
        const SPARE_BITS: u8 = 8;
        let entries: Vec<_> = words.map(|(word, cluster)| (key(hash::bytes(word.as_bytes())), cluster)).collect();
        let key_bits = Packed::key_bits_for(entries.len(), SPARE_BITS);
        Self(Packed::new(key_bits, entries, |writer, cluster| writer.bits(cluster.get().into(), u8::BITS)))
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.size() == 0
    }

    pub(super) fn unpack(&self) -> Option<KeyTable> {
        self.0.unpack(|reader| Some(reader.bits(u8::BITS)))
    }
}

/// The key of the word with this hash.
#[inline]
pub(super) fn key(word: u64) -> u32 {
    hash::key(hash::join(0, word))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tagger::lists::Lists;

    #[test]
    fn words_of_one_family_are_alike_in_context() {
        let words = [("pisa", 17), ("kansas", 18), ("heck", 200)];
        let clusters = Clusters::new(words.into_iter().map(|(word, cluster)| (word, cluster.try_into().unwrap())));
        let index = Lists::default().index(&clusters).unwrap();
        let [pisa, kansas, heck, other] = ["pisa", "kansas", "heck", "other"].map(|word| {
            let word = hash::bytes(word.as_bytes());
            index.word(word).in_cluster(index.cluster(word))
        });
        assert_eq!([pisa, kansas, heck, other].map(|class| class.cluster()), [17, 18, 200, 0]);
        assert_eq!(index.summary_with_family(pisa), index.summary_with_family(kansas));
        assert_ne!(index.summary_with_family(pisa), index.summary_with_family(heck));
        assert_eq!(index.summary_with_family(other), index.summary(other));
    }
}
