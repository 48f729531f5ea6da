//! Whom a message asks its reader to call.

use serde::Serialize;

use super::cue::{Cue, Cues};
use super::outline::{Outline, Token, WORD};
use crate::entities::Value;
use crate::pipeline::Valued;
use crate::text::{Case, Gap, UnitKind};

/// The most units between an introduction and its name: "this is `Dr` Shah".
const TITLE_GAP: usize = 1;
/// A clause with no more rest than this only gives its number: "I'm on 07700 900123".
const ONLY_A_NUMBER: i32 = 4 * WORD;
const CALLING: Cues = Cues::of(&[Cue::Call, Cue::AskCall]);

/// Whom to call back.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Call {
    /// The number that the message gives for the call. Without one, the sender is meant.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub number: Option<String>,
    /// The name that the caller gives as their own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
}

impl Call {
    pub(super) fn of(outline: &Outline, valued: Valued) -> Self {
        let value_of =
            |token: &Token| valued.entities().find(|(_, found, _)| found.units == token.units)?.2.map(Value::value);
        let name = outline.tokens.iter().find(|token| token.is(Cue::Person) && is_sender(outline, token));
        let mut numbers =
            outline.tokens.iter().filter(|token| token.is(Cue::Phone) && is_to_call(outline, token, name));
        Self { number: numbers.find_map(value_of), name: name.map(|name| outline.written(&name.units).into()) }
    }
}

/// Whether a name is introduced as the sender's, or signs the message.
fn is_sender(outline: &Outline, name: &Token) -> bool {
    let (units, Token { units: own, .. }) = (outline.units, name);
    let beside = |cue: Cue, gap: usize| outline.tokens.iter().any(|other| other.is(cue) && other.points_at(own, gap));
    // "It's about Jo" and "it's Jo's birthday" introduce nobody.
    let has_title = own.start > 0 && units[own.start - 1].case != Case::Lower;
    let is_owner = outline.tokens.iter().any(|other| other.is(Cue::House) && other.units.start == own.end);
    let is_last = units[own.end..].iter().all(|unit| unit.kind != UnitKind::Word || unit.bytes().len() == 1);
    let starts_signature =
        own.start > 0 && (units[own.start].gap == Gap::Line || ["-", "/", "."].contains(&units.word(own.start - 1)));
    let is_introduced = beside(Cue::Introduction, if has_title { TITLE_GAP } else { 0 });
    (is_introduced || is_last && starts_signature) && !is_owner && !beside(Cue::Greeting, 0)
}

/// Whether a number is given for the call, and not as somebody else's.
fn is_to_call(outline: &Outline, number: &Token, sender: Option<&Token>) -> bool {
    let clause = &outline.clauses[number.clause];
    let is_another = |token: &Token| token.is(Cue::Person) && sender.is_none_or(|sender| sender.units != token.units);
    let only_gives_it = clause.rest <= ONLY_A_NUMBER && !outline.tokens_of(clause).iter().any(is_another);
    let is_theirs = outline
        .tokens_of(clause)
        .iter()
        .any(|token| token.is(Cue::TheirNumber) && token.units.end <= number.units.start);
    !is_theirs && (clause.cues.has_any(CALLING) || only_gives_it)
}
