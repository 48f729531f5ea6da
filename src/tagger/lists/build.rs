//! Packs lists of words into a model.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{BANDS, Class, Lists, head_length};
use crate::format::hash;
use crate::format::table::Packed;
use crate::text::{Segmentation, Units};

/// The ranks at which a list's later bands start.
const BAND_STARTS: [usize; BANDS as usize - 1] = [400, 2_500, 10_000];
/// The values that a class's reach is rounded up to, which keeps the classes few. Longer entries are left out.
const REACHES: [u8; 5] = [2, 3, 4, 6, 12];
/// The name of the `WORD` list that has each [`Role`](super::Role).
const ROLE_NAMES: [&str; 3] = ["common", "kin", "titles"];
/// Such a list is kept this many times as deep as the others, since profiles rely on it too.
const ROLE_DEPTH: usize = 3;
/// See [`Packed::key_bits_for`].
const SPARE_BITS: u8 = 10;

/// A list of words or phrases, most common first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WordList {
    /// The label that its entries often have, or any other name for a list of words that are no entities.
    pub label: String,
    /// What sets it apart from other lists of its label, such as `first` or `towns`.
    pub name: String,
    /// Its words or phrases.
    pub entries: Vec<String>,
}

impl Lists {
    /// Packs lists into about `most_bytes`, by leaving out the ends of the longest.
    pub fn build(lists: &[WordList], segmentation: Segmentation, most_bytes: usize) -> Self {
        let mut depth = lists.iter().map(|list| list.entries.len()).max().unwrap_or(0);
        loop {
            let packed = Self::to_depth(lists, segmentation, depth);
            let size =
                packed.entries.size() + packed.classes.iter().map(|class| class.members.len() + 2).sum::<usize>();
            if size <= most_bytes {
                return packed;
            }
            depth = ((depth as f64 * most_bytes as f64 / size as f64) as usize).min(depth * 19 / 20);
        }
    }

    fn to_depth(lists: &[WordList], segmentation: Segmentation, depth: usize) -> Self {
        let mut entries: BTreeMap<u64, Class> = BTreeMap::new();
        let mut units = Units::default();
        for (index, list) in (ROLE_NAMES.len() as u16..u16::MAX / BANDS).zip(lists) {
            let role = ROLE_NAMES.iter().position(|&name| list.label == "WORD" && list.name == name);
            let index = role.map_or(index, |role| role as u16);
            for (rank, entry) in
                list.entries.iter().take(if role.is_some() { ROLE_DEPTH * depth } else { depth }).enumerate()
            {
                units.split(entry, segmentation);
                let Some(&reach) = REACHES.iter().find(|&&reach| (1..=reach.into()).contains(&units.len())) else {
                    continue;
                };
                let phrase = |length| units[..length].iter().fold(0, |phrase, unit| hash::join(phrase, unit.hash));
                let members = &mut entries.entry(phrase(units.len())).or_default().members;
                if members.last().is_none_or(|last| last / BANDS != index) {
                    members.push(index * BANDS + BAND_STARTS.partition_point(|&start| start <= rank) as u16);
                }
                if units.len() > head_length(segmentation) {
                    let head = entries.entry(phrase(head_length(segmentation))).or_default();
                    head.reach = head.reach.max(reach);
                }
            }
        }
        let mut counts: BTreeMap<&Class, u32> = BTreeMap::new();
        entries.values().for_each(|class| *counts.entry(class).or_default() += 1);
        let mut classes: Vec<&Class> = counts.keys().copied().collect();
        classes.sort_by_key(|class| Reverse(counts[class]));
        let ids: BTreeMap<&Class, u32> = classes.iter().copied().zip(1..).collect();
        let keyed = entries.iter().map(|(&phrase, class)| (hash::key(phrase), ids[class])).collect();
        Self {
            entries: Packed::new(Packed::key_bits_for(entries.len(), SPARE_BITS), keyed, |writer, &id| {
                writer.gamma(id)
            }),
            classes: classes.into_iter().cloned().collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tagger::lists::Role;

    fn list(entries: &[&str]) -> WordList {
        WordList { entries: entries.iter().map(|&entry| entry.into()).collect(), ..WordList::default() }
    }

    fn longest(entries: &[&str], text: &str, segmentation: Segmentation) -> Option<usize> {
        let index = Lists::build(&[list(entries)], segmentation, usize::MAX).index(&Default::default()).unwrap();
        let units = Units::of(text, segmentation);
        index.longest(&units, index.word(units[0].hash), segmentation).map(|(length, _)| length)
    }

    #[test]
    fn the_longest_phrase_is_found_however_it_is_typed() {
        assert_eq!(longest(&["New York", "New York City"], "new  YORK city hall", Segmentation::Words), Some(3));
        assert_eq!(longest(&["New York City"], "new york hall", Segmentation::Words), None);
        assert_eq!(longest(&["서울", "서울 시청"], "서울시청에서", Segmentation::Syllables), Some(4));
    }

    #[test]
    fn a_list_with_a_role_is_known_wherever_it_comes() {
        let kin = WordList { label: "WORD".into(), name: "kin".into(), ..list(&["mum"]) };
        let index = Lists::build(&[list(&["sara"]), list(&["lund"]), kin], Segmentation::Words, usize::MAX)
            .index(&Default::default())
            .unwrap();
        let band = |role, word| index.band(role, &Units::of(word, Segmentation::Words));
        assert_eq!(
            [band(Role::Kin, "Mum"), band(Role::Kin, "lund"), band(Role::Common, "sara")],
            [Some(0), None, None]
        );
    }

    #[test]
    fn a_budget_costs_the_least_common_entries() {
        let entries = (0..5000).map(|number| number.to_string()).collect();
        let lists = Lists::build(&[WordList { entries, ..WordList::default() }], Segmentation::Words, 2000);
        let index = lists.index(&Default::default()).unwrap();
        let is_listed = |word: &str| index.summary(index.word(hash::bytes(word.as_bytes()))) != 0;
        assert!(lists.entries.size() <= 2000 && is_listed("500") && !is_listed("4000"));
    }
}
