//! The days, times, places and people that a clause mentions, whatever it does with them.

use std::ops::Range;

use super::cue::{Cue, Cues, Side, WHEN};
use super::outline::{Clause, Outline, Token, WORD};
use super::when::When;
use crate::text::{Case, Gap, UnitKind};

/// The most days and times that are kept to choose from.
const MOST_CHOICES: usize = 6;
/// The most units between a preposition and its place: "at `the old` station".
const PLACE_GAP: usize = 2;
/// The most words in a name that only its capitals show to be one.
const LONGEST_NAME: usize = 4;
const NAMES: Cues = Cues::of(&[Cue::Place, Cue::Organisation, Cue::Person]);

const NOUNS: Cues = Cues::of(&[Cue::Venue, Cue::Topic]);

/// How plainly some words name the place to meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Plainness {
    /// A name that is a place only as the answer to "where?".
    Answer,
    /// A common noun: "cinema tonight?".
    Noun,
    /// The same after a preposition.
    Common,
    /// A place's name.
    Named,
    /// The same after a preposition.
    Stated,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Place {
    pub text: String,
    pub plainness: Plainness,
}

impl Place {
    /// Whether one is the other, or a part of it: "costa" after "Costa Coffee".
    pub fn is_like(&self, other: &Self) -> bool {
        let holds = |whole: &Self, part: &Self| {
            whole
                .text
                .as_bytes()
                .windows(part.text.len().max(1))
                .any(|own| own.eq_ignore_ascii_case(part.text.as_bytes()))
        };
        holds(self, other) || holds(other, self)
    }
}

/// What a meeting is for.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Topic {
    pub text: String,
    /// Topics of the same class are alike. Class 0 says nothing: "appointment".
    pub class: i32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Mentions {
    /// Each day or time, in order: two for "Monday at 9 or Tuesday".
    pub choices: Vec<When>,
    /// What a word such as "not" rules out.
    pub ruled_out: When,
    pub place: Option<Place>,
    pub topic: Option<Topic>,
    /// The hour that words such as "lunch" suggest.
    pub usual_hour: Option<i32>,
    /// By how many minutes something is moved.
    pub shift: Option<i32>,
    /// The minutes of a time whose hour is left unsaid.
    pub minute: Option<i32>,
    /// Whether it only says that somebody else cannot come.
    pub excuses_another: bool,
    pub people: Vec<String>,
    pub cues: Cues,
}

impl Mentions {
    pub fn of(outline: &Outline, clause: &Clause) -> Self {
        let (mut mentions, tokens) = (Self { cues: clause.cues, ..Self::default() }, outline.tokens_of(clause));
        let has_beside = |cue: Cue, token: &Token| {
            let has_side = |other: &Token| [Side::After as i32, Side::Before as i32].contains(&other.number);
            tokens.iter().any(|other| other.is(cue) && has_side(other) && other.points_at(&token.units, 1))
        };
        mentions.excuses_another = clause.cues.has(Cue::Others)
            && matches!(tokens, [subject, refusal, ..] if refusal.is(Cue::Refuse) && subject.units.end == refusal.units.start);
        let mut is_ruled_out = false;
        for (index, token) in tokens.iter().enumerate() {
            let overlaps = |cue: Cue| tokens.iter().any(|other| other.is(cue) && other.overlaps(token));
            if token.is_any(WHEN)
                && !overlaps(Cue::Shift)
                && (clause.cues.has(Cue::Move) || !has_beside(Cue::Aside, token))
            {
                // "Not Friday at 7" rules out the time with its day.
                is_ruled_out =
                    has_beside(Cue::Except, token) || is_ruled_out && token.when.has_same_day(&mentions.ruled_out);
                let is_weekday = tokens.iter().any(|other| other.is(Cue::Weekday) && other.units == token.units);
                if is_ruled_out {
                    mentions.ruled_out.update(&token.when);
                } else if !token.is(Cue::Hour) || stands_alone(outline, clause, token) {
                    mentions.add_when(When { is_weekday, ..token.when });
                }
            }
            if token.is(Cue::Part) || token.is(Cue::Day) && token.number != 0 {
                mentions.usual_hour = Some(token.number);
            } else if token.is(Cue::Shift) {
                mentions.shift = Some(token.number);
            } else if token.is(Cue::Minute) && !overlaps(Cue::Time) {
                mentions.minute = Some(token.number);
            } else if token.is(Cue::Topic) && !has_beside(Cue::Aside, token) {
                mentions.add_topic(Topic { text: outline.written(&token.units).into(), class: token.number });
            }
            let place = place_at(outline, clause, index);
            match place.filter(|_| !has_beside(Cue::Except, token) && !has_beside(Cue::Aside, token)) {
                Some((units, plainness)) if plainness > Plainness::Answer || clause.rest == 0 => {
                    mentions.add_place(Place { text: outline.written(&units).into(), plainness });
                }
                _ if token.is(Cue::Person)
                    && !tokens.iter().any(|other| other.is(Cue::Greeting) && other.points_at(&token.units, 0)) =>
                {
                    mentions.people.push(outline.written(&token.units).into());
                }
                _ => {}
            }
        }
        mentions
    }

    /// The first of its choices.
    pub fn when(&self) -> When {
        self.choices.first().copied().unwrap_or_default()
    }

    /// The class of its topic, if that says anything.
    pub fn class(&self) -> Option<i32> {
        self.topic.as_ref().map(|topic| topic.class).filter(|&class| class != 0)
    }

    /// Takes in what a later clause mentions about the same plan. Its day and time count only if `overrides`, or where
    /// there were none.
    pub fn absorb(&mut self, later: &Self, overrides: bool) {
        match (&mut self.choices[..], &later.choices[..]) {
            ([own], [new]) if !later.cues.has(Cue::Or) && (overrides || !own.has_other_day(new)) => {
                let (mut first, second) = if overrides { (*own, *new) } else { (*new, *own) };
                first.update(&second);
                *own = When { is_weekday: own.is_weekday || new.is_weekday, ..first };
            }
            _ => later.choices.iter().for_each(|&choice| self.add_when(choice)),
        }
        self.ruled_out.update(&later.ruled_out);
        later.place.iter().for_each(|place| self.add_place(place.clone()));
        later.topic.iter().for_each(|topic| self.add_topic(topic.clone()));
        (self.usual_hour, self.shift) = (later.usual_hour.or(self.usual_hour), later.shift.or(self.shift));
        self.minute = later.minute.or(self.minute);
        self.people.extend_from_slice(&later.people);
        self.cues.add(later.cues);
    }

    fn add_when(&mut self, when: When) {
        let has_room = self.choices.len() < MOST_CHOICES;
        match self.choices.last_mut() {
            Some(last) if !last.has_other_day(&when) && !last.has_other_time(&when) => {
                let is_weekday = last.is_weekday || when.is_weekday;
                last.update(&when);
                last.is_weekday = is_weekday;
            }
            _ if has_room && (when.is_known() || when.period.is_some()) => self.choices.push(when),
            _ => {}
        }
    }

    fn add_place(&mut self, place: Place) {
        if self.place.as_ref().is_none_or(|own| own.plainness < place.plainness) {
            self.place = Some(place);
        }
    }

    fn add_topic(&mut self, topic: Topic) {
        if self.topic.is_none() || self.class().is_none() && topic.class != 0 {
            self.topic = Some(topic);
        }
    }
}

/// Whether a unit is a word of a clause that is neither a cue nor an entity.
fn is_plain_word(outline: &Outline, clause: &Clause, unit: usize) -> bool {
    clause.units.contains(&unit)
        && outline.units[unit].kind == UnitKind::Word
        && !outline.tokens_of(clause).iter().any(|token| token.units.contains(&unit))
}

/// Whether a bare number counts or labels nothing, unlike those of "2 tickets" and "room 12".
fn stands_alone(outline: &Outline, clause: &Clause, hour: &Token) -> bool {
    let is_label =
        |token: &Token| token.is_any(Cues::of(&[Cue::Venue, Cue::Place])) && token.units.end == hour.units.start;
    let counts = |token: &Token| token.is_any(NOUNS) && token.units.start == hour.units.end;
    // Beside a plain time it is a party's size, unless the two are choices or one replaces the other.
    let has_two_times = clause.cues.has_any(Cues::of(&[Cue::Or, Cue::Except, Cue::Move]));
    let is_plain_time = |token: &Token| token.is(Cue::Time) && (token.units.start < hour.units.start || !has_two_times);
    !outline.tokens_of(clause).iter().any(is_plain_time)
        && ![hour.units.start.wrapping_sub(1), hour.units.end].iter().any(|&unit| is_plain_word(outline, clause, unit))
        && !outline.tokens_of(clause).iter().any(|token| counts(token) || is_label(token) && clause.rest > 0)
}

/// The place that a token of a clause names, or that follows it.
fn place_at(outline: &Outline, clause: &Clause, index: usize) -> Option<(Range<usize>, Plainness)> {
    let tokens = outline.tokens_of(clause);
    let (token, mut units) = (&tokens[index], tokens[index].units.clone());
    if token.is(Cue::At) && token.number == 0 {
        return capitalised_after(outline, clause, units.end).map(|name| (name, Plainness::Named));
    }
    let is_venue = token.is(Cue::Venue) && !tokens.iter().any(|other| other.is_any(NAMES) && other.overlaps(token));
    if !is_venue && !token.is_any(NAMES) {
        return None;
    }
    let follows = |cue: Cue, gap: usize| tokens.iter().any(|other| other.is(cue) && other.points_at(&token.units, gap));
    let house = tokens.iter().find(|other| other.is(Cue::House) && other.units.start == units.end);
    let (is_at, is_towards) = (follows(Cue::At, PLACE_GAP), follows(Cue::Towards, PLACE_GAP));
    let plainness = if token.is(Cue::Person) {
        units.end = house.map_or(units.end, |house| house.units.end);
        let owns_more = is_plain_word(outline, clause, units.end) && house.is_some();
        match (house, follows(Cue::At, 0) && token.units.start > clause.units.start) {
            (Some(_), _) if !owns_more && (is_at || is_towards || clause.rest == 0) => Plainness::Named,
            (None, true) if tokens.iter().any(|at| at.is(Cue::At) && at.number == 0) => Plainness::Named,
            _ => Plainness::Answer,
        }
    } else if is_venue || tokens.iter().any(|other| other.is_any(NOUNS) && other.units == units) {
        match is_at || is_towards {
            true => Plainness::Common,
            false if token.number == 0 => Plainness::Noun,
            false => Plainness::Answer,
        }
    } else if is_at || is_towards && token.is(Cue::Place) {
        Plainness::Stated
    } else if token.is(Cue::Place) {
        Plainness::Named
    } else if is_towards || clause.rest <= WORD {
        Plainness::Common
    } else {
        Plainness::Answer
    };
    Some((units, plainness))
}

/// The words with capitals that start at a unit, if the tagger took them for nothing: "at `Caravan`".
fn capitalised_after(outline: &Outline, clause: &Clause, start: usize) -> Option<Range<usize>> {
    let is_entity = |unit| {
        outline.tokens_of(clause).iter().any(|token| {
            (token.is_any(NAMES) || token.is_any(WHEN) || token.is(Cue::Entity) || token.is(Cue::VagueTime))
                && token.units.contains(&unit)
        })
    };
    let is_name = |&unit: &usize| {
        let word = outline.units[unit];
        word.case == Case::Title && word.gap == Gap::Space && word.bytes().len() > 1 && !is_entity(unit)
    };
    let start = start
        + usize::from(
            start < clause.units.end
                && outline.units[start].case == Case::Lower
                && outline.units.word(start).len() <= 3,
        );
    let length = (start..clause.units.end).take(LONGEST_NAME).take_while(is_name).count();
    (length > 0).then_some(start..start + length)
}
