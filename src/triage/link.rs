//! Which plan a statement is about. Each open plan gets a score from a few plain signs; a new plan, or none, scores 0.

use super::act::Act;
use super::cue::{Cue, MEETING};
use super::features::Sign;
use super::plan::{Plan, State};
use super::statement::Statement;
use super::thread::Turn;
use super::when::WEEK;

pub(super) type Signs = [Sign; 35];

/// What speaks for and against a plan, where `any_has_day` says that some plan is on the statement's day. Models
/// store what they add to each weight in this order.
pub(super) fn signs(statement: &Statement, plan: &Plan, turn: &Turn, is_latest: bool, any_has_day: bool) -> Signs {
    let (said, act, own) = (&statement.mentions, statement.act, &plan.details.when);
    let mut when = statement.when();
    own.period.inspect(|&period| when.move_into(period));
    let (messages, hours) = turn.since(plan);
    let is_settled = plan.state == State::Agreed && own.time.is_some();
    let has_other_day = plan.is_day_said && when.has_other_day(own);
    let same_topic = said.class().zip(plan.class()).map(|(said, own)| said == own);
    let same_place = said.place.as_ref().zip(plan.details.place.as_ref()).map(|(said, own)| said.is_like(own));
    let rules_out = rules_out_day(statement, plan, turn)
        .or_else(|| said.ruled_out.time.and(own.time).map(|_| said.ruled_out.has_same_time(own)));
    let is_offer = act == Act::Propose;
    let is_stale_offer = is_offer && !turn.follows(plan) && !when.has_same_day(own);
    [
        Sign::new(when.has_same_day(own), 3.5),
        Sign::new(is_offer, 2.5),
        Sign::new(act == Act::Accept || act == Act::Defer, 4.0),
        Sign::new(act == Act::Change, 5.0),
        Sign::new(act.is_against(), 3.0),
        Sign::new(is_latest, 1.0),
        Sign::new(doublings(messages), -0.6),
        Sign::new(doublings(hours), -0.3),
        Sign::new(is_stale_offer, -1.5),
        Sign::new(is_stale_offer && said.cues.has(Cue::Offer), 1.5),
        Sign::new(is_stale_offer && when.day.is_none() && said.topic.is_none() && said.cues.has(Cue::Question), 1.0),
        Sign::new(when.day.is_none() && own.day.is_some() && when.day_or_next(turn.sent) == own.day, 2.0),
        Sign::new(when.has_same_day(own) && !when.has_other_time(own) && same_topic != Some(false), 2.5),
        Sign::new(has_other_day && any_has_day && rules_out.is_none(), -4.0),
        Sign::new(has_other_day && is_stale_offer && same_topic != Some(true) && !plan.is_off(turn), -3.0),
        Sign::new(has_other_day, -0.5),
        Sign::new(has_other_day && is_settled && is_offer && same_topic != Some(true), -2.0),
        Sign::new(has_other_day && plan.messages.last() == Some(&turn.at.0) && act != Act::Change, -8.0),
        Sign::new(has_other_day && turn.is_booking && act != Act::Change, -4.0),
        Sign::new(when.has_same_time(own), 1.5),
        Sign::new(when.has_other_time(own) && is_settled && is_offer, -0.5),
        Sign::new(when.time.is_some() && own.time.is_none() || when.day.is_some() && !plan.is_day_said, 1.0),
        Sign::new(when.has_same_time(own) && when.day_or_next(turn.sent) == own.day, 3.0),
        Sign::new(!plan.is_likely() && (has_other_day || !is_latest), -2.0),
        Sign::new(rules_out == Some(true), 3.0),
        Sign::new(rules_out == Some(false), -8.0),
        Sign::new(same_topic == Some(true), 2.0),
        Sign::new(same_topic == Some(false), -1.0),
        Sign::new(same_topic == Some(false) && is_settled, -2.5),
        Sign::new(same_place == Some(true), 1.0),
        Sign::new(
            said.cues.has(Cue::Also) && said.cues.has_any(MEETING) && (has_other_day || when.has_other_time(own)),
            -4.0,
        ),
        Sign::new(said.cues.has_any(MEETING) && is_settled && is_offer, -0.5),
        Sign::new(said.cues.has(Cue::Offer), 0.5),
        Sign::new(plan.is_off(turn) && messages <= 2, 3.0),
        Sign::new(plan.is_off(turn) && !turn.follows(plan), -1.5),
    ]
}

/// Whether a statement is against another day than the plan's, and so cannot be about it.
pub(super) fn spares(statement: &Statement, plan: &Plan, turn: &Turn) -> bool {
    statement.act.is_against() && plan.is_day_said && rules_out_day(statement, plan, turn) == Some(false)
}

/// Whether the day that a statement rules out is the plan's, if both have one.
fn rules_out_day(statement: &Statement, plan: &Plan, turn: &Turn) -> Option<bool> {
    let (said, own) = statement.mentions.ruled_out.day.zip(plan.details.when.day)?;
    // Said on the day itself, a weekday is a week away.
    Some(said == own || Some(said) == turn.sent.date.plus_days(WEEK) && own == turn.sent.date)
}

/// Whether these are the signs of a plan on the statement's own day.
#[cfg(feature = "cli")]
pub(super) fn is_same_day(signs: &Signs) -> bool {
    signs[0].value > 0.0
}

/// How often 1 must be doubled to pass a count, so that the first few matter most.
pub(super) fn doublings(count: usize) -> u8 {
    (usize::BITS - count.leading_zeros()) as u8
}
