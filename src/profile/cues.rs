//! The words of a language that help to tell what a user's names mean, as its `profile.txt` gives them.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::hangul;
use crate::format::{MODEL, Section};
use crate::pipeline::model::Model;
use crate::text::{Case, Gap, UnitKind, Units};
use crate::{Error, Result, shipped};

/// How many times as likely one sign makes a person, or as unlikely.
const STRENGTH: f32 = 30.0;

/// A kind of word. `docs/profile.md` describes each.
#[derive(Clone, Copy, Debug)]
pub(super) enum Cue {
    BeforePerson,
    AfterPerson,
    NotBeforePerson,
    AfterPlace,
    Ending,
    Possessive,
    Article,
    Qualifier,
    AmbiguousKin,
    Pronoun,
}

/// What a file calls each [`Cue`].
const NAMES: [&str; 10] = [
    "before-person",
    "after-person",
    "not-before-person",
    "after-place",
    "endings",
    "possessives",
    "articles",
    "qualifiers",
    "ambiguous-kin",
    "pronouns",
];

/// The text of a `profile.txt`, as a model stores it.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct CueFile(pub String);

impl Section for CueFile {
    const NAME: &str = "profile cues";
    const VERSION: u16 = 1;
}

/// The words of each [`Cue`].
#[derive(Clone, Debug, Default)]
pub struct Cues([Vec<String>; NAMES.len()]);

impl Cues {
    /// A model's own, or else those that ship for its language, or else none.
    pub fn of(model: &Model) -> Result<Self> {
        match model.later_sections.get(&MODEL)? {
            Some(CueFile(text)) => Self::parse(&text).map_err(|_| MODEL.damaged()),
            None => Self::parse(shipped::find(shipped::PROFILE_CUES, &model.lang).unwrap_or_default()),
        }
    }

    /// Reads lines such as `articles: the`. One that starts with `#` is a comment.
    pub fn parse(text: &str) -> Result<Self> {
        let mut cues = Self::default();
        for line in text.lines() {
            let mut words = line.split_ascii_whitespace();
            let Some(first) = words.next().filter(|first| !first.starts_with('#')) else { continue };
            let Some(cue) = NAMES.iter().position(|&name| first.strip_suffix(':') == Some(name)) else {
                return Err(Error::BadPattern(format!("\"{first}\" is not a kind of cue with its colon")));
            };
            cues.0[cue].extend(words.map(String::from));
        }
        Ok(cues)
    }

    /// Adds the words of another language.
    pub(super) fn extend(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(own, more)| own.extend_from_slice(more));
    }

    /// Whether some units are a word of this kind.
    pub(super) fn is(&self, cue: Cue, units: &Units, Range { start, end }: Range<usize>) -> bool {
        let text = &units.folded()[units[start].folded().start..units[end - 1].folded().end];
        self.0[cue as usize].iter().any(|word| word == text)
    }

    /// Whether a word of this kind starts at a unit: a whole unit, or syllables that go on from those before them.
    pub(super) fn starts_at(&self, cue: Cue, units: &Units, index: usize) -> bool {
        if hangul::is_attached(units, index) {
            let rest = &units.folded()[units[index].folded().start..];
            return self.0[cue as usize].iter().any(|word| rest.starts_with(word.as_str()));
        }
        index < units.len() && !hangul::is_syllable(units, index) && self.is(cue, units, index..index + 1)
    }

    /// What to multiply the tagger's probability of a person by. A tagger that has seen `will` as a verb a thousand
    /// times gives it little even in `dinner with Will`.
    pub(super) fn odds_of_person(&self, units: &Units, Range { start, end }: Range<usize>) -> f32 {
        let follows_word = start > 0 && units[start].gap == Gap::Space && units[start - 1].kind == UnitKind::Word;
        let follows = |cue| follows_word && self.starts_at(cue, units, start - 1);
        let is_capitalised = follows_word && units[start].case == Case::Title;
        let has_cue = follows(Cue::BeforePerson) || self.starts_at(Cue::AfterPerson, units, end);
        let has_cue_against = follows(Cue::NotBeforePerson) || self.starts_at(Cue::AfterPlace, units, end);
        let signs =
            [(is_capitalised, STRENGTH), (has_cue && !has_cue_against, STRENGTH), (has_cue_against, 1.0 / STRENGTH)];
        signs.iter().filter(|(is_there, _)| *is_there).map(|(_, odds)| odds).product()
    }
}
