//! Correction rules, which mend a tagger's habitual errors, and the decision function that says when to trust them.
//!
//! Rules apply in order. Each looks at the tags that the earlier ones left, and changes all its units at once. Just
//! outside a text stands the empty word, and every tag out there is `O`.

mod apply;
mod describe;
#[cfg(feature = "train")]
mod learn;
mod template;
#[cfg(all(test, feature = "train"))]
mod tests;

pub use apply::{Change, Corrections, RuleIndex};
#[cfg(feature = "train")]
pub use learn::{Decision, Margins, RuleOptions, Sample, learn};
use serde::{Deserialize, Serialize};

use crate::format::Section;
use template::Template;

use crate::tagger::tags::{Tag, TagSet};
use crate::{Error, Result};

/// An α that no difference of two probabilities reaches.
#[cfg(feature = "train")]
const ALWAYS: f32 = 2.0;

/// "If these words and tags stand around a unit, give it this tag."
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Rule {
    template: u8,
    /// Which condition was rarest in training, counting the words and then the tags.
    rarest: u8,
    /// Folded. Those that the template has no place for are empty.
    words: [String; 2],
    tags: [Tag; 3],
    to: Tag,
}

/// An ordered list of rules, and the threshold α of their decision function.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rules {
    rules: Vec<Rule>,
    alpha: f32,
}

impl Section for Rules {
    const NAME: &str = "rules";
    const VERSION: u16 = 1;
}

impl Rules {
    /// How many rules there are.
    pub fn len(&self) -> usize {
        self.rules.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.rules.is_empty()
    }

    /// The lead in probability from which the tagger overrules the rules. Above 1, the rules always win.
    pub fn alpha(&self) -> f32 {
        self.alpha
    }

    /// The decision function. `d` is the tagger's probability for its own tag, less that for the rules' tag.
    pub fn prefers_rule(&self, d: f32) -> bool {
        d < self.alpha
    }

    /// One rule in plain words, such as `change O to B-LOC if the previous word is "sa"`.
    pub fn describe(&self, index: usize, tags: &TagSet) -> String {
        describe::describe(&self.rules[index], tags)
    }

    /// Refuses a damaged table. One that passes is safe to describe and to apply.
    pub fn check(&self, tags: &TagSet) -> Result<()> {
        let is_sound = |rule: &Rule| {
            let template = Template::numbered(rule.template);
            rule.template < Template::COUNT
                && usize::from(rule.rarest) < template.words.len() + template.tags.len()
                && rule.tags.iter().chain([&rule.to]).all(|tag| tag.index() < tags.count())
        };
        if self.alpha.is_finite() && self.rules.iter().all(is_sound) {
            Ok(())
        } else {
            Err(Error::BadModel("its correction rules are damaged".into()))
        }
    }

    /// Keeps the rules whose present index passes a test.
    pub fn retain(&mut self, mut keep: impl FnMut(usize) -> bool) {
        let mut indexes = 0..;
        self.rules.retain(|_| indexes.next().is_some_and(&mut keep));
    }

    /// Puts the rules of a base model before these, each only once. If it has any, its α holds for all.
    #[cfg(feature = "train")]
    pub fn extend(&mut self, base: &Self) {
        if !base.is_empty() {
            let is_same =
                |a: &Rule, b: &Rule| (a.template, &a.words, a.tags, a.to) == (b.template, &b.words, b.tags, b.to);
            let own = self.rules.iter().filter(|rule| !base.rules.iter().any(|known| is_same(known, rule)));
            *self = Self { rules: base.rules.iter().chain(own).cloned().collect(), alpha: base.alpha };
        }
    }

    /// Keeps the first rules, which are worth most.
    pub fn truncate(&mut self, count: usize) {
        self.rules.truncate(count);
    }

    /// The rules, made ready to apply.
    pub fn index(&self) -> RuleIndex {
        RuleIndex::new(&self.rules)
    }
}
