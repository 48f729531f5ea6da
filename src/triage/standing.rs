//! How likely a plan is to be one, from all that its thread has said about it.

use super::act::Act;
use super::cue::{Cue, Cues};
use super::features::{Sign, softmax};
use super::link::doublings;
use super::plan::Plan;
use super::statement::{LIKELY, Statement};
use super::thread::Turn;

/// A plan that is less likely than this is left out.
pub(super) const LEAST_CONFIDENCE: f32 = 0.5;

/// To ask "where?", "what time?" or "for how many?" is half to accept.
const ASKING_DETAILS: Cues = Cues::of(&[Cue::Where, Cue::When, Cue::Count]);
const INVITING: Cues = Cues::of(&[Cue::Meet, Cue::Topic, Cue::Offer, Cue::Move, Cue::Question, Cue::Booking]);

/// What has been said for and against a plan. Each probability is the highest so far.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Evidence {
    /// That a statement which gave it a day or a time meant a plan.
    dated: f32,
    /// That any statement proposed it.
    proposed: f32,
    /// That a guest accepted it, or added to it.
    answered: f32,
    /// That a message which gave it a day or a time is an appointment, taken alone.
    appointment: f32,
    /// That the last word on it was to decline or to put off an answer.
    doubted: f32,
    statements: usize,
    /// The cues of those statements, of the message that led up to it with its first, and of the reply that decided it.
    cues: Cues,
    opening: Cues,
    reply: Cues,
    pub is_booking: bool,
    /// The next message was about another day or another person, and so was no answer.
    pub has_aside: bool,
}

impl Evidence {
    /// The sureness of the surest statement that put it forward.
    pub fn strength(&self) -> f32 {
        self.dated.max(self.proposed)
    }

    /// Notes the cues of a reply, unless it has been accepted already.
    pub fn add_reply(&mut self, cues: Cues) {
        if self.answered < LIKELY {
            self.reply = cues;
        }
        if cues.has_any(ASKING_DETAILS) {
            self.answered = self.answered.max(LIKELY);
        }
    }

    pub fn add(&mut self, statement: &Statement, sureness: f32, is_guest: bool, turn: &Turn) {
        let raise =
            |highest: &mut f32, holds: bool, value: f32| *highest = highest.max(if holds { value } else { 0.0 });
        if !statement.act.is_for() {
            // Once somebody has accepted, it is a plan, whoever else drops out.
            return raise(&mut self.doubted, self.answered < LIKELY || !turn.is_group, sureness);
        }
        let is_dated = statement.when().is_known();
        raise(&mut self.dated, is_dated, statement.sureness);
        raise(&mut self.proposed, statement.act != Act::Accept, statement.sureness);
        raise(&mut self.answered, is_guest || turn.from.is_empty() && self.statements > 0, sureness);
        raise(&mut self.appointment, is_dated, turn.appointment);
        self.doubted *= 1.0 - sureness;
        if self.statements == 0 {
            self.opening = Cues(turn.cues.0 | turn.cues_before.0);
        }
        self.statements += 1;
        self.cues.add(statement.mentions.cues);
        self.is_booking |= turn.is_booking;
    }
}

/// What speaks for and against a plan, in a thread of so many messages. Models store their weights in this order.
pub(super) fn signs(plan: &Plan, length: usize) -> Vec<Sign> {
    let (evidence, when) = (&plan.evidence, &plan.details.when);
    // Nobody has had the chance to answer the last message, and nobody answers a notice, so each stands on its own words.
    let is_last = plan.last.0 + 1 + usize::from(evidence.has_aside) == length;
    let stands_alone = evidence.statements == 1 && (is_last || evidence.is_booking);
    let if_alone = |holds: bool, value: f32| if holds == stands_alone { value } else { 0.0 };
    let mut signs = vec![
        Sign::new(true, -4.0),
        Sign::new(evidence.dated, 2.5),
        Sign::new(evidence.proposed, 1.0),
        Sign::new(evidence.answered, 2.0),
        Sign::new(if_alone(false, evidence.appointment), 1.5),
        Sign::new(if_alone(true, evidence.appointment * evidence.dated), 3.5),
        Sign::new(stands_alone, -0.5),
        Sign::new(if plan.has_ended(false) { 0.0 } else { evidence.doubted }, -1.5),
        Sign::new(doublings(evidence.statements.min(8) / 2), 0.5),
        Sign::new(when.time.is_some(), 0.5),
        Sign::new(when.is_countdown, -1.5),
        Sign::new(plan.is_day_said, 0.0),
        Sign::new(plan.details.place.is_some(), 0.3),
        Sign::new(plan.topic.is_some(), 0.3),
        Sign::new(evidence.cues.has(Cue::Meet), 0.7),
        Sign::new(evidence.is_booking, 1.0),
        Sign::new(when.repeat.is_some(), -0.5),
        Sign::new(!evidence.cues.has_any(INVITING) && !stands_alone, -1.0),
    ];
    for cues in [evidence.cues, evidence.opening, evidence.reply] {
        signs.extend((0..u64::BITS).map(|kind| Sign::new(cues.0 >> kind & 1 == 1 && !stands_alone, 0.0)));
    }
    signs
}

pub(super) fn confidence(plan: &Plan, length: usize) -> f32 {
    let mut odds = [Sign::score(&signs(plan, length), &plan.triager.standing), 0.0];
    softmax(&mut odds);
    odds[0]
}
