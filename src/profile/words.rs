//! Decides what a word that the user has listed, added or removed means in one message.

use std::ops::Range;

use super::index::{Kind, LONGEST_PHRASE, Note, neighbours, phrase_key};
use super::settle::verdict;
use super::stored::{PERSON, find_label};
use super::{NO_LABEL, Profile, cues, habits, hangul};
use crate::pipeline::{Analysis, Found, Pipeline, Stage};
use crate::tagger::lists::Role;
use crate::text::{Case, Unit, UnitKind};

/// The chance that the tagger must give a listed name that is an ordinary word too, by how common that word is.
const ORDINARY_NAME: [f32; 4] = [0.15, 0.1, 0.05, 0.02];
/// The same for a word that the user added, if it is among the most common. Any other always counts.
const ORDINARY_ADDITION: f32 = 0.03;
/// The same for what is seldom a name: the `Plumber` of `Dave Plumber`.
const SELDOM: f32 = 0.25;
/// The same for a later word of a contact's name that is no ordinary word.
const SURNAME: f32 = 0.005;
/// The context settles between two meanings if it makes one this many times as likely.
const CLEAR_ODDS: f32 = 20.0;
/// The label that the tagger gave a listed name stands if it is this many times as likely as the user's.
const TAGGER_ODDS: f32 = 100.0;
/// The same for a pattern's label.
const PATTERN_ODDS: f32 = 3.0;
/// A longer entity around a listed name stands from this confidence, and around an added word from twice this.
const LONGER_ENTITY: f32 = 0.3;

/// One message, as a profile reads it.
pub(super) struct Reading<'a> {
    profile: &'a Profile,
    pipeline: &'a Pipeline,
    labels: &'a [String],
    analysis: &'a Analysis,
}

/// One thing that a phrase may mean here, with all that speaks for it.
#[derive(Clone, Copy)]
struct Meaning {
    label: u8,
    /// By the tagger, and by the signs around it.
    chance: f32,
    /// How many of its two neighbours it shares with a correction, at most.
    likeness: u8,
    count: f32,
    is_added: bool,
}

impl Profile {
    pub(super) fn reading<'a>(
        &'a self,
        pipeline: &'a Pipeline,
        labels: &'a [String],
        analysis: &'a Analysis,
    ) -> Reading<'a> {
        Reading { profile: self, pipeline, labels, analysis }
    }
}

impl Reading<'_> {
    /// The entities that the user has said are none.
    pub fn removals(&self) -> Vec<Found> {
        let mut verdicts = Vec::new();
        for Found { units, .. } in &self.analysis.found {
            if self.meaning(units.clone()).is_some_and(|meaning| meaning.label == NO_LABEL) {
                verdicts.push(verdict(units.clone(), NO_LABEL, 0.0));
            }
        }
        verdicts
    }

    /// The user's names that the model missed or took for something else, the longest first at each place.
    pub fn additions(&self) -> Vec<Found> {
        let (mut verdicts, mut start) = (Vec::new(), 0);
        while start < self.analysis.units.len() {
            let (mut end, last) = (start, self.analysis.units.len().min(start + LONGEST_PHRASE));
            while end < last && self.notes(start..end + 1).iter().any(Option::is_some) {
                end += 1;
            }
            while end > start && !self.settles(start..end, &mut verdicts) {
                end -= 1;
            }
            start = end.max(start + 1);
        }
        verdicts
    }

    /// Whether a phrase is one of the user's names here. If that is news, it is added to `verdicts`.
    fn settles(&self, mut phrase: Range<usize>, verdicts: &mut Vec<Found>) -> bool {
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
        verdicts.push(verdict(phrase, meaning.label, 0.8 + 0.2 * meaning.chance.min(1.0)));
        true
    }

    /// Whether what the model found stands against one of the user's names that overlaps it.
    fn stands(&self, rival: &Found, phrase: &Range<usize>, meaning: Meaning) -> bool {
        let units = &self.analysis.units;
        let is_possessive = rival.units == (phrase.start..phrase.end + 1) && units.word(phrase.end) == "'s";
        let runs_on = rival.units.end > phrase.end && !is_possessive && !hangul::is_follower(units, phrase.end);
        if runs_on || rival.units.start < phrase.start {
            // `Baker Street` is no contact named Baker, nor `5 May` one named May.
            rival.stage == Stage::Pattern
                || rival.confidence >= LONGER_ENTITY * if meaning.is_added { 2.0 } else { 1.0 }
        } else {
            let is_same_phrase = (rival.units == *phrase || is_possessive) && !meaning.is_added;
            let odds = if rival.stage == Stage::Pattern { PATTERN_ODDS } else { TAGGER_ODDS };
            is_same_phrase && rival.confidence > odds * meaning.chance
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
        let around = neighbours(&self.analysis.units, phrase.start, phrase.end);
        let mut meanings: Vec<Meaning> = Vec::new();
        for note in self.notes(phrase.clone()).into_iter().flat_map(Option::unwrap_or_default) {
            let label = self.profile.label_in(self.labels, note.label);
            let is_listed = matches!(note.kind, Kind::Name | Kind::FirstName | Kind::LaterName);
            let shares = |side: usize| !is_listed && note.neighbours[side] == around[side];
            let cue = if note.label == PERSON { cues::for_a_person(&self.analysis.units, phrase.clone()) } else { 1.0 };
            let (chance, likeness) =
                (cue * self.chance(phrase.clone(), label), u8::from(shares(0)) + u8::from(shares(1)));
            if chance < self.least_chance(phrase.clone(), note, shares(0), likeness) {
                continue;
            }
            let count = note.amount;
            let mut meaning = Meaning { label, chance, likeness, count, is_added: note.kind == Kind::Added };
            if let Some(same) = meanings.iter().position(|other| other.label == label) {
                let same = meanings.remove(same);
                meaning.count = if is_listed { count.max(same.count) } else { count + same.count };
                meaning.likeness = likeness.max(same.likeness);
                meaning.is_added |= same.is_added;
            }
            meanings.push(meaning);
        }
        meanings.into_iter().reduce(|earlier, later| if earlier.beats(later) { earlier } else { later })
    }

    /// The chance that the tagger must give a note's label for the note to count here.
    fn least_chance(&self, phrase: Range<usize>, note: &Note, follows_same_word: bool, likeness: u8) -> f32 {
        const NEVER: f32 = 2.0;
        let (all, units) = (&self.analysis.units, &self.analysis.units[phrase.clone()]);
        // A small number means what the word before it makes it mean.
        if matches!(units, [only] if only.kind == UnitKind::Number && only.folded().len() <= 2) && !follows_same_word {
            return NEVER;
        }
        // `pa` and `ma` are kin in one language and particles in another.
        let is_kin = self.is(Role::Kin, units) && (units.len() > 1 || units[0].folded().len() > 2);
        let band = self.pipeline.lists().band(Role::Common, units);
        let is_patterned = || find_label(&self.pipeline.model().pattern_labels, self.profile.label_name(note.label));
        let as_word = match (note.kind, band) {
            (Kind::Removed, _) => return 0.0,
            (Kind::Added | Kind::Name, _) if is_kin => 0.0,
            (Kind::Added, Some(0)) if likeness < 2 => ORDINARY_ADDITION,
            (Kind::Added, Some(1)) if likeness < 2 && is_patterned().is_some() => ORDINARY_ADDITION,
            (Kind::Added, _) => 0.0,
            (Kind::FirstName | Kind::LaterName, _) if is_kin || self.is(Role::Title, units) => SELDOM,
            (Kind::Kept, _) if is_patterned().is_some() => SELDOM,
            (Kind::LaterName | Kind::Kept, Some(_)) => SELDOM,
            (Kind::LaterName, None) => SURNAME,
            (_, Some(band)) => ORDINARY_NAME[band],
            (_, None) if units.len() == 1 && !self.pipeline.lists().has_common_words => ORDINARY_NAME[3],
            (_, None) => 0.0,
        };
        as_word.max(hangul::least_chance(all, phrase, is_kin))
    }

    /// The tagger's chance that a phrase has a label, or none. A label that the tagger lacks gets a small one.
    fn chance(&self, phrase: Range<usize>, label: u8) -> f32 {
        let mut sum = 0.0;
        for unit in phrase.clone() {
            sum += habits::chance(self.pipeline, &self.analysis.tagging, unit, label);
        }
        sum / phrase.len() as f32
    }

    fn is(&self, role: Role, units: &[Unit]) -> bool {
        self.pipeline.lists().band(role, units).is_some()
    }

    /// What the lists and the corrections say of a phrase, where it is known or starts one that is.
    fn notes(&self, phrase: Range<usize>) -> [Option<&[Note]>; 2] {
        let key = phrase_key(self.analysis.units.folded(), &self.analysis.units[phrase]);
        [self.profile.names.get(key), self.profile.lessons.get(key)]
    }
}

impl Meaning {
    /// The words around it decide, then a clear view of the tagger's, then the counts.
    fn beats(self, other: Self) -> bool {
        let is_clear = self.chance.max(other.chance) > CLEAR_ODDS * self.chance.min(other.chance);
        if self.likeness != other.likeness {
            self.likeness > other.likeness
        } else if is_clear || self.count == other.count {
            self.chance > other.chance
        } else {
            self.count > other.count
        }
    }
}
