//! Decides what a word that the user has listed, added or removed means in one message.

use std::ops::Range;

use super::apply::override_with;
use super::context::Likeness;
use super::cues::Cue;
use super::index::{Kind, LONGEST_PHRASE, Note, phrase_key};
use super::stored::PERSON;
use super::{LoadedModel, NO_LABEL, Profile, hangul, rules};
use crate::pipeline::{Analysis, Found, Stage};
use crate::tagger::lists::Role;
use crate::text::{Case, Unit, UnitKind};

/// The probability that a listed name needs if it is an ordinary word too, for each band of how common that word is.
const ORDINARY_NAME: [f32; 4] = [0.35, 0.3, 0.1, 0.02];
/// The same for an ordinary word that the user added, outside a context like that of the correction.
const ORDINARY_ADDITION: [f32; 4] = [0.3, 0.15, 0.05, 0.01];
/// The tagger's probability for an added word is taken to be at least this, so that a cue can carry an uncommon one.
const LEAST_OF_ADDITION: f32 = 0.002;
/// The probability that a word such as `love` needs, which is said to people as often as of them.
const AMBIGUOUS_KIN: f32 = 0.6;
/// From this band on, one shared neighbour makes a context like that of an addition.
const UNCOMMON_BAND: usize = 2;
/// The probability that a word needs which is seldom a name: the `Plumber` of `Dave Plumber`.
const SELDOM: f32 = 0.25;
/// The same for a later word of a contact's name that is no ordinary word.
const SURNAME: f32 = 0.005;
const ALWAYS: f32 = 0.0;
const NEVER: f32 = f32::INFINITY;
/// A number with no more digits than this means what the word before it makes it mean. A word for kin with no more
/// letters, such as `pa`, is a particle in another language.
const SHORT: usize = 2;
/// The labels of everyday words, which are seldom wrong. One that the user removes or relabels was part of a name.
const EVERYDAY_LABELS: [&str; 5] = ["DATE", "TIME", "DURATION", "REPEAT", "MONEY"];
/// The context decides between two meanings if it makes one this many times as likely. With less, the word alone may be why.
const CLEAR_ODDS: f32 = 200.0;
/// The label that the tagger gave a listed name stands if it is this many times as likely as the user's.
const TAGGER_ODDS: f32 = 100.0;
/// The same for a pattern's label.
const PATTERN_ODDS: f32 = 3.0;
/// A longer entity around a listed name stands from this confidence, and around an added word from twice this.
const LONGER_ENTITY: f32 = 0.3;
/// The confidence of a user's name that the tagger sees no sign of.
const LEAST_CONFIDENCE: f32 = 0.8;

/// Looks up the words of one message in a profile.
pub(super) struct Lookup<'a> {
    pub profile: &'a Profile,
    pub model: LoadedModel<'a>,
    pub labels: &'a [String],
    pub analysis: &'a Analysis,
}

/// One thing that a phrase may mean here, with all that speaks for it.
#[derive(Clone, Copy)]
struct Meaning {
    label: u8,
    /// By the tagger, and by the cues around it.
    probability: f32,
    /// How many of its two neighbours it shares with a correction, at most.
    same_neighbours: u8,
    count: f32,
    is_added: bool,
}

/// What sort of word a phrase is, apart from what the user has said of it.
#[derive(Clone, Copy, PartialEq)]
enum Sort {
    SmallNumber,
    /// A pronoun, or a single letter.
    FunctionWord,
    /// A word that can only mean a person: `mum`.
    Kin,
    /// One with another sense too: `love`.
    AmbiguousKin,
    /// A date, a time or an amount here.
    Everyday,
    /// An ordinary word, with its band.
    Ordinary(usize),
    Rare,
}

impl Lookup<'_> {
    /// The entities that the user has said are none.
    pub fn removals(&self) -> Vec<Found> {
        let mut overrides = Vec::new();
        for Found { units, .. } in &self.analysis.found {
            if self.meaning(units.clone()).is_some_and(|meaning| meaning.label == NO_LABEL) {
                overrides.push(override_with(units.clone(), NO_LABEL, 0.0));
            }
        }
        overrides
    }

    /// The user's names that the model missed or took for something else, the longest first at each place.
    pub fn additions(&self) -> Vec<Found> {
        let (mut overrides, mut start) = (Vec::new(), 0);
        while start < self.analysis.units.len() {
            let (mut end, last) = (start, self.analysis.units.len().min(start + LONGEST_PHRASE));
            while end < last && self.notes(start..end + 1).iter().any(Option::is_some) {
                end += 1;
            }
            while end > start && !self.accepts(start..end, &mut overrides) {
                end -= 1;
            }
            start = end.max(start + 1);
        }
        overrides
    }

    /// Whether a phrase is one of the user's names here. If that is news, it is added to `overrides`.
    fn accepts(&self, mut phrase: Range<usize>, overrides: &mut Vec<Found>) -> bool {
        let Some(meaning) = self.meaning(phrase.clone()).filter(|meaning| meaning.label != NO_LABEL) else {
            return false;
        };
        let Analysis { units, found, .. } = self.analysis;
        if !meaning.is_added && self.labels[usize::from(meaning.label)] == "PER" {
            phrase.start += self.title_length(&units[phrase.clone()]);
        }
        let first = found.partition_point(|rival| rival.units.end <= phrase.start);
        for rival in found[first..].iter().take_while(|rival| rival.units.start < phrase.end) {
            if rival.units == phrase && rival.label == meaning.label {
                return true;
            }
            if self.stands(rival, &phrase, meaning) {
                return false;
            }
        }
        overrides.push(override_with(
            phrase,
            meaning.label,
            LEAST_CONFIDENCE + (1.0 - LEAST_CONFIDENCE) * meaning.probability.min(1.0),
        ));
        true
    }

    /// Whether what the model found stands against one of the user's names that overlaps it.
    fn stands(&self, rival: &Found, phrase: &Range<usize>, meaning: Meaning) -> bool {
        let units = &self.analysis.units;
        let is_possessive = rival.units == (phrase.start..phrase.end + 1)
            && self.model.cues.starts_at(Cue::Possessive, units, phrase.end);
        let runs_on = rival.units.end > phrase.end
            && !is_possessive
            && !self.model.cues.starts_at(Cue::Ending, units, phrase.end);
        if runs_on || rival.units.start < phrase.start {
            // `Baker Street` is no contact named Baker, nor `5 May` one named May.
            rival.stage == Stage::Pattern
                || rival.confidence >= LONGER_ENTITY * if meaning.is_added { 2.0 } else { 1.0 }
        } else {
            let is_same_phrase = (rival.units == *phrase || is_possessive) && !meaning.is_added;
            let odds = if rival.stage == Stage::Pattern { PATTERN_ODDS } else { TAGGER_ODDS };
            is_same_phrase && rival.confidence > odds * meaning.probability
        }
    }

    /// How many units at the start of a name are a title: the `Dr.` of `Dr. Rao`.
    fn title_length(&self, name: &[Unit]) -> usize {
        let is_title = name[0].case != Case::None && self.is(Role::Title, &name[..1]);
        let rest = name.iter().skip(1).position(|unit| unit.kind == UnitKind::Word);
        rest.filter(|_| is_title).map_or(0, |marks| 1 + marks)
    }

    /// What a phrase means here, if the user has said anything that fits.
    fn meaning(&self, phrase: Range<usize>) -> Option<Meaning> {
        let (LoadedModel { pipeline, cues }, units) = (self.model, &self.analysis.units);
        let mut notes = self.notes(phrase.clone()).into_iter().flat_map(Option::unwrap_or_default).peekable();
        notes.peek()?;
        let (sort, mut meanings) = (self.sort(phrase.clone()), Vec::<Meaning>::new());
        let odds_of_person = match (sort, cues.odds_of_person(units, phrase.clone())) {
            // `meet Friday` has both a cue and a capital.
            (Sort::Everyday, odds) => odds.min(1.0),
            // Common words come after any cue by chance: `thanks will do`.
            (Sort::Ordinary(..UNCOMMON_BAND) | Sort::AmbiguousKin, odds) => odds.sqrt(),
            (_, odds) => odds,
        };
        for note in notes {
            let label = self.profile.label_in(self.labels, note.label);
            let is_listed = matches!(note.kind, Kind::Name | Kind::FirstName | Kind::LaterName);
            let likeness = if is_listed {
                Likeness::default()
            } else {
                note.context.likeness(pipeline, self.analysis, phrase.clone())
            };
            let odds = if note.label == PERSON { odds_of_person } else { 1.0 };
            let least = if note.kind == Kind::Added { LEAST_OF_ADDITION } else { 0.0 };
            let probability = odds * self.probability(phrase.clone(), label).max(least);
            if probability < self.least_probability(phrase.clone(), sort, note, likeness, odds) {
                continue;
            }
            let (count, same_neighbours) = (note.amount, likeness.same_neighbours);
            let mut meaning =
                Meaning { label, probability, same_neighbours, count, is_added: note.kind == Kind::Added };
            if let Some(same) = meanings.iter().position(|other| other.label == label) {
                let same = meanings.remove(same);
                meaning.count = if is_listed { count.max(same.count) } else { count + same.count };
                meaning.same_neighbours = same_neighbours.max(same.same_neighbours);
                meaning.is_added |= same.is_added;
            }
            meanings.push(meaning);
        }
        meanings.into_iter().reduce(|earlier, later| if earlier.beats(later) { earlier } else { later })
    }

    fn sort(&self, phrase: Range<usize>) -> Sort {
        let Analysis { units: all, found, .. } = self.analysis;
        let (units, is_cue) = (&all[phrase.clone()], |cue| self.model.cues.is(cue, all, phrase.clone()));
        let length = units[units.len() - 1].folded().end - units[0].folded().start;
        let entity = found.get(found.partition_point(|entity| entity.units.end <= phrase.start));
        let is_everyday = |entity: &Found| {
            entity.units == phrase && EVERYDAY_LABELS.contains(&self.labels[usize::from(entity.label)].as_str())
        };
        if entity.is_some_and(is_everyday) {
            Sort::Everyday
        } else if units[0].kind == UnitKind::Number && units.len() == 1 && length <= SHORT {
            Sort::SmallNumber
        } else if length == 1 || is_cue(Cue::Pronoun) {
            Sort::FunctionWord
        } else if is_cue(Cue::AmbiguousKin) {
            Sort::AmbiguousKin
        } else if self.is(Role::Kin, units) && length > SHORT {
            Sort::Kin
        } else {
            self.model.pipeline.lists().band(Role::Common, units).map_or(Sort::Rare, Sort::Ordinary)
        }
    }

    /// The probability that a note's label needs for the note to count here, given the `odds` of the cues around it.
    fn least_probability(&self, phrase: Range<usize>, sort: Sort, note: &Note, likeness: Likeness, odds: f32) -> f32 {
        let (LoadedModel { pipeline, cues }, all) = (self.model, &self.analysis.units);
        let units = &all[phrase.clone()];
        let is_part_of_name = matches!(note.kind, Kind::FirstName | Kind::LaterName);
        let has_patterns =
            || pipeline.model().pattern_labels.iter().any(|label| label == self.profile.label_name(note.label));
        let as_word = match (note.kind, sort) {
            (_, Sort::SmallNumber) if !likeness.follows_same_word => NEVER,
            (Kind::Removed, Sort::Everyday) if !likeness.is_alike => NEVER,
            (Kind::Removed, _) => return ALWAYS,
            (Kind::Added, _) if likeness.is_alike => ALWAYS,
            (_, Sort::FunctionWord) => NEVER,
            (_, Sort::AmbiguousKin) => AMBIGUOUS_KIN,
            (Kind::Added, Sort::Everyday) => ORDINARY_NAME[0],
            (Kind::Added, Sort::Ordinary(UNCOMMON_BAND..)) if likeness.shares_a_word && odds >= 1.0 => ALWAYS,
            // Many ordinary words are too rare for the lists, and give themselves away only by an article.
            (Kind::Added, Sort::Rare) if odds < 1.0 => SELDOM,
            (Kind::Added, Sort::Ordinary(band)) => ORDINARY_ADDITION[band],
            (Kind::Added, _) | (Kind::Name, Sort::Kin) => ALWAYS,
            _ if is_part_of_name && self.is(Role::Title, units) => SELDOM,
            (Kind::Kept, _) if has_patterns() => SELDOM,
            (_, Sort::Kin) | (Kind::LaterName | Kind::Kept, Sort::Ordinary(_) | Sort::Everyday) => SELDOM,
            (Kind::LaterName, _) => SURNAME,
            (_, Sort::Everyday) => ORDINARY_NAME[0],
            (_, Sort::Ordinary(band)) => ORDINARY_NAME[band],
            _ if units.len() == 1 && !pipeline.lists().has_common_words => ORDINARY_NAME[ORDINARY_NAME.len() - 1],
            _ => ALWAYS,
        };
        as_word.max(hangul::least_probability(all, cues, phrase, sort == Sort::Kin))
    }

    /// The tagger's probability that a phrase has a label, or none. A label that the tagger lacks gets a small one.
    fn probability(&self, phrase: Range<usize>, label: u8) -> f32 {
        let mut sum = 0.0;
        for unit in phrase.clone() {
            sum += rules::probability(self.model.pipeline, &self.analysis.tagging, unit, label);
        }
        sum / phrase.len() as f32
    }

    fn is(&self, role: Role, units: &[Unit]) -> bool {
        self.model.pipeline.lists().band(role, units).is_some()
    }

    /// What the lists and the corrections say of a phrase, where it is known or starts one that is.
    fn notes(&self, phrase: Range<usize>) -> [Option<&[Note]>; 2] {
        let key = phrase_key(self.analysis.units.folded(), &self.analysis.units[phrase]);
        [self.profile.names.get(key), self.profile.learned.get(key)]
    }
}

impl Meaning {
    /// The words around it decide, then a clear view of the tagger's, then the counts.
    fn beats(self, other: Self) -> bool {
        let is_clear = self.probability.max(other.probability) > CLEAR_ODDS * self.probability.min(other.probability);
        if self.same_neighbours != other.same_neighbours {
            self.same_neighbours > other.same_neighbours
        } else if is_clear || self.count == other.count {
            self.probability > other.probability
        } else {
            self.count > other.count
        }
    }
}
