//! Makes more of each text: other names in it, and the ways in which people type carelessly.

use fastrand::Rng;
use rustc_hash::FxHashMap;

use crate::tagger::example::{Example, Span};
use crate::tagger::lists::WordList;
use crate::text::Segmentation;

/// Dates, times and numbers are spelled too closely with the words around them to be swapped.
const UNSWAPPED: [&str; 6] = ["DATE", "TIME", "PHONE", "EMAIL", "URL", "QUANTITY"];

/// The share of swaps that draw on the word lists, where the name is in one.
const FROM_LISTS: f32 = 0.7;
/// How many names are drawn, at most, to find one that suits its place.
const MOST_DRAWS: usize = 20;
/// Shorter words are not misspelled.
const SHORTEST_MISSPELLED: usize = 4;

const EMOJI: [&str; 8] = ["❤️", "😂😂", "🙏", "😊", " 😍", " 🎉🎉", "😭", " 👍"];

/// How the texts of a corpus are varied. The shares are from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Variation {
    /// How many variants each text has besides itself.
    pub copies: usize,
    /// The share of their names that are swapped for others.
    pub swapped: f32,
    /// The share of their swapped first names that are given a surname, from the list `PER-last`.
    pub surnamed: f32,
    /// The share of them that lose their capitals or, in Korean, their spaces.
    pub careless: f32,
    /// The share of them that are in capitals throughout.
    pub shouted: f32,
    /// The share of their other words that are misspelled, so that an unknown word is not always a name.
    pub misspelled: f32,
    /// The share of their spans that get emoji straight after them, which are no part of a name.
    pub emoji: f32,
}

/// Names to swap in: those of the lists, and those of a corpus.
#[derive(Debug)]
pub(super) struct Varier<'a> {
    segmentation: Segmentation,
    /// For each entry in lower case, the lists that it is in.
    listed: FxHashMap<String, Vec<&'a WordList>>,
    surnames: &'a [String],
    /// For each label, the different names that the corpus has.
    seen: FxHashMap<&'a str, Vec<&'a str>>,
    random: Rng,
}

impl<'a> Varier<'a> {
    pub fn new(lists: &'a [WordList], segmentation: Segmentation) -> Self {
        let mut listed: FxHashMap<String, Vec<&WordList>> = FxHashMap::default();
        for list in lists {
            list.entries.iter().for_each(|entry| listed.entry(entry.to_lowercase()).or_default().push(list));
        }
        let surnames =
            lists.iter().find(|list| list.label == "PER" && list.name == "last").map_or(&[][..], |list| &list.entries);
        Self { segmentation, listed, surnames, seen: FxHashMap::default(), random: Rng::with_seed(1) }
    }

    /// Takes the names of a corpus, in place of the last one's.
    pub fn draw_on(&mut self, examples: &'a [Example]) {
        self.seen.clear();
        let mut names: Vec<(&str, &str)> = (examples.iter())
            .flat_map(|example| {
                example.spans.iter().map(|span| (span.label.as_str(), &example.text[span.bytes.clone()]))
            })
            .collect();
        names.sort_unstable();
        names.dedup();
        names.into_iter().for_each(|(label, name)| self.seen.entry(label).or_default().push(name));
    }

    /// A text, followed by its variants.
    pub fn variants(&mut self, example: &Example, variation: Variation) -> Vec<Example> {
        // The careless ones are spread evenly, so that every text has its share of them.
        let offset = self.random.f32();
        let careless_before = |copy: usize| (copy as f32 * variation.careless + offset) as usize;
        let copies = (0..variation.copies)
            .map(|copy| self.vary(example, variation, careless_before(copy + 1) > careless_before(copy)));
        [example.clone()].into_iter().chain(copies).collect()
    }

    fn vary(&mut self, example: &Example, variation: Variation, is_careless: bool) -> Example {
        let (is_shouted, segmentation) = (self.random.f32() < variation.shouted, self.segmentation);
        let mut varied = Example { labels: example.labels.clone(), ..Example::default() };
        let mut write = |piece: &str, label: Option<&String>| {
            let start = varied.text.len();
            varied.text += &match segmentation {
                Segmentation::Syllables if is_careless => without_spaces(piece),
                _ if is_shouted => piece.to_uppercase(),
                _ if is_careless => piece.to_lowercase(),
                _ => piece.into(),
            };
            varied.spans.extend(label.map(|label| Span { bytes: start..varied.text.len(), label: label.clone() }));
        };
        let mut end = 0;
        for Span { bytes, label } in &example.spans {
            write(&self.misspell(&example.text[end..bytes.start], variation.misspelled), None);
            let name = &example.text[bytes.clone()];
            let is_swapped = self.random.f32() < variation.swapped && !UNSWAPPED.contains(&label.as_str());
            let mut other = is_swapped.then(|| self.swap(name, label)).flatten();
            if let Some(other) = other.as_mut().filter(|other| label == "PER" && other.chars().all(char::is_alphabetic))
                && self.random.f32() < variation.surnamed
                && let Some(surname) = self.random.choice(self.surnames)
            {
                *other = format!("{other} {}", cased_like(name, surname));
            }
            write(other.as_deref().unwrap_or(name), Some(label));
            if self.random.f32() < variation.emoji && !example.text[bytes.end..].starts_with(char::is_alphanumeric) {
                write(self.random.choice(EMOJI).unwrap_or_default(), None);
            }
            end = bytes.end;
        }
        write(&self.misspell(&example.text[end..], variation.misspelled), None);
        varied
    }

    /// Another name of the same kind: from the same list, word by word from the same lists, or from the corpus.
    fn swap(&mut self, name: &str, label: &str) -> Option<String> {
        if self.random.f32() < FROM_LISTS {
            if let Some(other) = self.listed_like(name, label) {
                return Some(other);
            }
            let words: Vec<String> =
                name.split(' ').map(|word| self.listed_like(word, label).unwrap_or_else(|| word.into())).collect();
            if words.join(" ") != name {
                return Some(words.join(" "));
            }
        }
        let seen = self.seen.get(label)?;
        let mut others = std::iter::repeat_with(|| seen[self.random.usize(..seen.len())]).take(MOST_DRAWS);
        others.find(|other| can_replace(name, other)).map(|other| cased_like(name, other))
    }

    fn listed_like(&mut self, name: &str, label: &str) -> Option<String> {
        let lists: Vec<_> = self.listed.get(&name.to_lowercase())?.iter().filter(|list| list.label == label).collect();
        let entries = &self.random.choice(lists)?.entries;
        // The common entries are drawn more often.
        let mut others =
            std::iter::repeat_with(|| &entries[(self.random.f32().powi(2) * (entries.len() - 1) as f32) as usize])
                .take(MOST_DRAWS);
        others.find(|other| can_replace(name, other)).map(|other| cased_like(name, other))
    }

    fn misspell(&mut self, text: &str, share: f32) -> String {
        let mut misspell = |word: &str| {
            let mut letters: Vec<char> = word.chars().collect();
            if letters.len() >= SHORTEST_MISSPELLED
                && letters[1..].iter().all(|letter| letter.is_lowercase())
                && self.random.f32() < share
            {
                let index = self.random.usize(1..letters.len());
                match self.random.u8(..5) {
                    0 => letters.insert(index, letters[index]),
                    1 if index > 1 => letters.swap(index - 1, index),
                    // Drawn out, as in `Heyyy`.
                    2 => _ = letters.splice(index..index, [letters[index]; 3]),
                    _ => _ = letters.remove(index),
                }
            }
            String::from_iter(letters)
        };
        text.split(' ').map(&mut misspell).collect::<Vec<_>>().join(" ")
    }
}

/// Whether what stands around one name suits another: a handle needs a handle, and a Korean particle the same ending.
fn can_replace(name: &str, other: &str) -> bool {
    let ends_open = |name: &str| {
        name.chars()
            .last()
            .filter(|last| ('가'..='힣').contains(last))
            .map(|last| (last as u32 - 0xac00).is_multiple_of(28))
    };
    let sigil = |name: &str| name.chars().next().filter(|first| matches!(first, '@' | '#'));
    ends_open(name) == ends_open(other) && sigil(name) == sigil(other)
}

fn cased_like(name: &str, other: &str) -> String {
    let has_capitals = |text: &str| text.contains(char::is_uppercase);
    if !has_capitals(name) {
        return other.to_lowercase();
    }
    if has_capitals(other) || other.starts_with(['@', '#']) {
        return other.into();
    }
    let capitalised =
        |word: &str| word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect::<String>();
    other.split(' ').map(capitalised).collect::<Vec<_>>().join(" ")
}

fn without_spaces(text: &str) -> String {
    text.replace(' ', "")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_swapped_name_keeps_its_label_its_case_and_its_place() {
        let lists =
            [WordList { label: "PER".into(), name: "first".into(), entries: vec!["Östen".into(), "Bo".into()] }];
        let examples = [Example {
            text: "Ring bo nu".into(),
            spans: vec![Span { bytes: 5..7, label: "PER".into() }],
            labels: None,
        }];
        let mut varier = Varier::new(&lists, Segmentation::Words);
        varier.draw_on(&examples);
        let variants = varier
            .variants(&examples[0], Variation { copies: 20, swapped: 1.0, careless: 0.5, ..Variation::default() });
        let mut texts: Vec<_> = variants
            .iter()
            .map(|variant| (variant.text.as_str(), &variant.text[variant.spans[0].bytes.clone()]))
            .collect();
        texts.sort_unstable();
        texts.dedup();
        assert_eq!(
            texts,
            [("Ring bo nu", "bo"), ("Ring östen nu", "östen"), ("ring bo nu", "bo"), ("ring östen nu", "östen")]
        );
    }
}
