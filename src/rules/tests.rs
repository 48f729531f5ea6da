use proptest::prelude::*;

use super::*;
use crate::tagger::tags::Scheme;
use crate::text::{Segmentation, Units};

pub const WORDS: [&str; 4] = ["", "a", "b", "c"];

pub fn tag_set() -> TagSet {
    TagSet::new(Scheme::Bio, vec!["PER".into(), "LOC".into()])
}

pub fn units_of(words: impl IntoIterator<Item = usize>) -> Units {
    Units::of(&words.into_iter().map(|word| WORDS[word]).collect::<Vec<_>>().join(" "), Segmentation::Words)
}

/// The tags after one rule, found by trying it at every unit.
pub fn apply_naively(rule: &Rule, units: &Units, tags: &[Tag]) -> Vec<Tag> {
    let template = Template::numbered(rule.template);
    let words: Vec<&str> = [""].into_iter().chain((0..units.len()).map(|unit| units.word(unit))).chain([""]).collect();
    let matches = |unit: isize| {
        let has = |word: &str, offset: isize| words.get((unit + offset + 1) as usize) == Some(&word);
        let tag_at = |offset: isize| tags.get((unit + offset) as usize).copied().unwrap_or_default();
        template.words.iter().zip(&rule.words).all(|(window, word)| window.clone().any(|offset| has(word, offset)))
            && template.tags.iter().zip(rule.tags).all(|(&offset, tag)| tag_at(offset) == tag)
    };
    (0..).zip(tags).map(|(unit, &tag)| if matches(unit) { rule.to } else { tag }).collect()
}

fn any_rule() -> impl Strategy<Value = Rule> {
    (0..Template::COUNT, 0u8..12, [0usize..4, 0..4], [0u8..3, 0..3, 0..3], 0u8..3).prop_filter_map(
        "anchored on O",
        |(template, rarest, words, tags, to)| {
            let shape = Template::numbered(template);
            let rarest = rarest % (shape.words.len() + shape.tags.len()) as u8;
            let words = words.map(|word| WORDS[word].into());
            let is_anchored = usize::from(rarest).checked_sub(shape.words.len()).is_none_or(|place| tags[place] != 0);
            is_anchored.then(|| Rule { template, rarest, words, tags: tags.map(Tag), to: Tag(to) })
        },
    )
}

proptest! {
    #![proptest_config(crate::seeded(128))]

    #[test]
    fn the_index_gives_what_trying_every_rule_everywhere_gives(
        cases in prop::collection::vec(
            (prop::collection::vec(any_rule(), 0..150), prop::collection::vec((1usize..4, 0u8..3), 0..12)),
            3,
        ),
    ) {
        let mut corrections = Corrections::default();
        for (rules, text) in cases {
            let units = units_of(text.iter().map(|unit| unit.0));
            let original: Vec<Tag> = text.iter().map(|unit| Tag(unit.1)).collect();
            let (mut tags, mut last) = (original.clone(), vec![0; text.len()]);
            for (number, rule) in rules.iter().enumerate() {
                let next = apply_naively(rule, &units, &tags);
                (0..tags.len()).filter(|&unit| next[unit] != tags[unit]).for_each(|unit| last[unit] = number);
                tags = next;
            }
            let changed = (0..tags.len()).filter(|&unit| tags[unit] != original[unit]);
            let expected: Vec<_> = changed.map(|unit| Change { unit, tag: tags[unit], rule: last[unit] }).collect();
            Rules { rules, alpha: ALWAYS }.index().apply(&units, &original, &mut corrections);
            prop_assert_eq!(corrections.changes(), expected);
        }
    }

    #[test]
    fn a_damaged_table_is_refused_or_harmless(rules in prop::collection::vec(any_rule(), 1..4), at: usize, byte: u8) {
        let mut bytes = postcard::to_allocvec(&Rules { rules, alpha: 0.5 }).unwrap();
        let at = at % bytes.len();
        bytes[at] = byte;
        if let Ok(rules) = postcard::from_bytes::<Rules>(&bytes) && rules.check(&tag_set()).is_ok() {
            let mut corrections = Corrections::default();
            rules.index().apply(&units_of([1, 2, 3]), &[Tag(0), Tag(1), Tag(2)], &mut corrections);
            prop_assert!(corrections.changes().iter().all(|change| change.tag.index() < tag_set().count()));
            prop_assert!((0..rules.len()).all(|rule| rules.describe(rule, &tag_set()).starts_with("change ")));
        }
    }
}

#[test]
fn there_are_65_different_templates() {
    let all: std::collections::HashSet<_> =
        (0..Template::COUNT).map(Template::numbered).map(|t| (t.words, t.tags)).collect();
    assert_eq!(all.len(), 65);
}

#[test]
fn rules_read_as_sentences() {
    let rule = |template, words: [&str; 2], tags: [u8; 3]| Rule {
        template,
        rarest: 0,
        words: words.map(String::from),
        tags: tags.map(Tag),
        to: Tag(3),
    };
    let mut rules = Rules { rules: vec![rule(10, ["sa", ""], [0; 3]); 2], alpha: 0.5 };
    rules.rules.push(rule(44, ["", "st"], [1, 2, 0]));
    rules.retain(|index| index != 0);
    assert_eq!(rules.describe(0, &tag_set()), r#"change O to B-LOC if the previous word is "sa""#);
    assert_eq!(
        rules.describe(1, &tag_set()),
        "change any tag to B-LOC if the previous word is the start of the text and the next word is \"st\" \
         and the next tag is B-PER and the tag two after is I-PER"
    );
}
