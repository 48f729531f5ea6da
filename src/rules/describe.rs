//! Puts a rule into plain words.

use super::Rule;
use super::template::Template;
use crate::tagger::tags::TagSet;

pub(super) fn describe(rule: &Rule, tags: &TagSet) -> String {
    let template = Template::numbered(rule.template);
    let placed_tags = || template.tags.iter().zip(rule.tags);
    let from = placed_tags().find(|(offset, _)| **offset == 0).map_or("any tag".into(), |(_, tag)| tags.name(tag));
    let mut text = ["change ", &from, " to ", &tags.name(rule.to)].concat();
    let mut joiner = " if ";
    let mut add = |parts: &[&str]| {
        text.push_str(std::mem::replace(&mut joiner, " and "));
        text.extend(parts.iter().copied());
    };
    for (window, word) in template.words.iter().zip(&rule.words) {
        let place = match (*window.start(), *window.end()) {
            (-3, -1) => "one of the three words before",
            (1, 3) => "one of the three words after",
            (-2, _) => "the word two before",
            (-1, _) => "the previous word",
            (0, _) => "the word",
            (1, _) => "the next word",
            _ => "the word two after",
        };
        match (word.is_empty(), *window.start() < 0) {
            (true, true) => add(&[place, " is the start of the text"]),
            (true, false) => add(&[place, " is the end of the text"]),
            (false, _) => add(&[place, " is \"", word, "\""]),
        }
    }
    for (offset, tag) in placed_tags() {
        let place = match offset {
            -2 => "the tag two before",
            -1 => "the previous tag",
            0 => continue,
            1 => "the next tag",
            _ => "the tag two after",
        };
        add(&[place, " is ", &tags.name(tag)]);
    }
    text
}
