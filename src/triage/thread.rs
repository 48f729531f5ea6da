//! Decides which plan each statement of a thread is about.

use super::cue::{Cue, Cues, MEETING, PLANNING};
use super::plan::{self, Appointment, HOUR, Plan, State};
use super::statement::{Statement, TERSE, When};
use super::{Kind, Reading};
use crate::entities::calendar::Date;
use crate::format::hash;

/// Only so many of the latest plans can still change, which keeps linking linear.
const OPEN_PLANS: usize = 16;
/// A detail that a plan lacks is taken from a clause that says this much else.
const ROOMY: i32 = 4 * TERSE;
/// How long a question waits for its answer.
const ANSWER_MINUTES: i64 = 120;

/// The messages of one conversation. Add them in the order in which they were sent.
#[derive(Debug, Default)]
pub struct Thread {
    plans: Vec<Plan>,
    length: usize,
    /// The first three who wrote.
    senders: Vec<String>,
    /// The cues of the last statement, which may have asked "how many" or "where".
    asked: Cues,
    /// A day that was asked about and made no plan, and the minute until which an answer can take it.
    asked_day: (Option<Date>, i64),
}

/// The message at hand.
#[derive(Clone, Copy)]
struct Turn<'a> {
    reading: &'a Reading,
    from: &'a str,
    sender: u64,
    /// Its place in the thread, and its minute.
    at: (usize, i64),
    /// Whether it answers "where?".
    says_where: bool,
}

impl Turn<'_> {
    /// Whether the talk is still of a plan, so that a bare "7?" is about it.
    fn follows(&self, plan: &Plan) -> bool {
        let (messages, hours) = (self.at.0 - plan.last.0, (self.at.1 - plan.last.1) / i64::from(HOUR));
        (messages <= 3 && hours < 36) || (messages <= 12 && hours < 2) || plan.when.day == Some(self.reading.sent.date)
    }

    fn is_open(&self, plan: &Plan) -> bool {
        match plan.when.day {
            Some(day) if plan.is_day_said && day >= self.reading.sent.date => true,
            Some(day) if !plan.is_withdrawn() => day >= self.reading.sent.date,
            _ => self.follows(plan),
        }
    }
}

impl Thread {
    /// Adds the next message. `from` is empty if the sender is not known.
    pub fn add(&mut self, from: &str, reading: &Reading) {
        if self.senders.len() < 3 {
            plan::add_name(&mut self.senders, from);
        }
        let at = (self.length, reading.sent.local_minutes());
        let says_where = self.asked.has(Cue::Where);
        let turn = Turn { reading, from, sender: hash::bytes(from.as_bytes()), at, says_where };
        for statement in &reading.statements {
            let is_count = statement.when.day.is_none() && statement.when.time.is_some_and(|time| time.is_guessed);
            if !self.asked.has(Cue::Count) || !is_count {
                self.follow(statement, turn);
            }
            self.asked = statement.cues;
        }
        self.length += 1;
    }

    /// The appointments that stand. No two sit on the same message.
    pub fn finish(self) -> Vec<Appointment> {
        let (mut taken, mut appointments) = (vec![false; self.length], Vec::new());
        for plan in self.plans {
            let Some(mut appointment) = plan.finish(self.senders.len() > 2) else { continue };
            let Appointment { seat, messages, .. } = &mut appointment;
            let mut seats =
                [*seat].into_iter().chain(messages.iter().copied()).chain(*seat..self.length.min(*seat + 4));
            let Some(free) = seats.find(|&seat| !taken[seat]) else { continue };
            (*seat, taken[free]) = (free, true);
            appointments.push(appointment);
        }
        appointments
    }

    fn follow(&mut self, statement: &Statement, turn: Turn) {
        let Statement { cues, when, dropped, .. } = *statement;
        let (mut subject, mut is_replaced) = (self.subject(statement, dropped, turn), false);
        if let Some(plan) = subject.and_then(|index| self.plans.get_mut(index)) {
            is_replaced = answer(plan, statement, turn) || dropped.is_known() || cues.has(Cue::Move);
            if statement.is_aside && when.is_known() && turn.follows(plan) {
                return;
            }
        }
        // "Sunday's off, Friday is still on" does not move the one to the other.
        if dropped.day.is_some() && when.day.is_some() && !cues.has(Cue::Move) {
            let own = self.subject(statement, When::default(), turn);
            subject = own.filter(|&index| self.plans[index].when.day == when.day).or(subject);
        }
        let is_proposal = is_proposal(statement, turn.reading);
        // "And dinner at 7" is on the day that was just spoken of.
        let last = self.plans.last().filter(|plan| cues.has(Cue::Also) && plan.is_day_said && turn.follows(plan));
        let day = when.day.or(last.filter(|_| when.is_known()).and_then(|plan| plan.when.day));
        match subject.and_then(|index| self.plans.get_mut(index)) {
            Some(plan) if is_replaced || !is_other_plan(plan, statement, turn) => {
                change(plan, statement, turn, is_proposal, is_replaced);
            }
            _ if is_proposal => {
                // A plan that never got a day or a time is not worth a place among the open ones.
                self.plans.pop_if(|plan| !plan.when.is_known());
                let mut plan = Plan { host: turn.sender, is_vague: cues.has(Cue::VagueDay), ..Plan::default() };
                // "What are you doing on Saturday?" gives its day to "come over at 6".
                let day = day.or(self.asked_day.0.take().filter(|_| turn.at.1 < self.asked_day.1));
                record(&mut plan, statement, When { day, ..when }, statement.place.as_ref(), turn);
                self.plans.push(plan);
            }
            _ if when.day.is_some() && cues.has(Cue::Question) => {
                self.asked_day = (when.day, turn.at.1 + ANSWER_MINUTES)
            }
            _ => {}
        }
    }

    /// The open plan that a statement is most likely about.
    fn subject(&self, statement: &Statement, dropped: When, turn: Turn) -> Option<usize> {
        let Statement { when, topic, .. } = *statement;
        let (mut best, mut best_score) = (None, (0, 0));
        for (index, plan) in self.plans.iter().enumerate().skip(self.plans.len().saturating_sub(OPEN_PLANS)) {
            let is_ruled_out = match (dropped.day, plan.when.day) {
                // Said on the day itself, a weekday is a week away.
                (Some(day), Some(own)) => day != own && !(own == turn.reading.sent.date && day.days_after(own) == 7),
                _ => {
                    dropped.time.is_some()
                        && plan.when.time.is_some()
                        && dropped.on_the_dial() != plan.when.on_the_dial()
                }
            };
            let is_same_day = when.day.is_some() && when.day == plan.when.day;
            if !turn.is_open(plan) || (is_ruled_out && !when.is_known()) {
                continue;
            }
            let score = 1
                + 8 * u8::from(dropped.is_known() && !is_ruled_out)
                + 4 * u8::from(is_same_day)
                + 2 * u8::from(topic != 0 && topic == plan.topic)
                + u8::from(turn.follows(plan));
            if (score, plan.last.0) >= best_score && !(is_ruled_out && !is_same_day && plan.state == State::Agreed) {
                (best, best_score) = (Some(index), (score, plan.last.0));
            }
        }
        best
    }
}

/// Whether a statement can start a plan, if only one with no day yet: "lunch?".
fn is_proposal(statement: &Statement, reading: &Reading) -> bool {
    let Statement { cues, when, distances: [day, time, _], .. } = *statement;
    if reading.kind == Kind::Appointment {
        return reading.statements.len() == 1 || when.time.is_some() || day <= TERSE;
    }
    let is_invitation = cues.has(Cue::Meet) || (cues.has(Cue::Topic) && cues.has(Cue::Question));
    is_invitation && (!when.is_known() || day.min(time) < -TERSE) && !statement.withdraws()
}

/// Gives a plan those details of a statement that seem to be about it.
fn change(plan: &mut Plan, statement: &Statement, turn: Turn, is_proposal: bool, is_replaced: bool) {
    let (when, follows) = (statement.when, turn.follows(plan));
    let is_sure = is_proposal && when.is_known();
    let counts = |detail: usize, is_lacking: bool| {
        let reach = match (follows || is_sure, is_lacking) {
            (true, true) => ROOMY,
            (true, false) => TERSE,
            _ if is_replaced => -TERSE,
            _ => i32::MIN,
        };
        (is_sure && (detail < 2 || is_lacking)) || statement.distances[detail] <= reach
    };
    if when.day.is_some() && when.day != plan.when.day && !counts(0, false) {
        return;
    }
    let is_on_the_way = when.is_countdown() && plan.when.time.is_some() && !is_replaced;
    let time = when.time.filter(|_| counts(1, plan.when.time.is_none()) && !is_on_the_way);
    let lacks_place = plan.place.is_none() || statement.drops_other;
    let place = statement.place.as_ref().filter(|_| turn.says_where || counts(2, lacks_place));
    let place = place.or(turn.reading.people.last().filter(|_| turn.says_where && statement.has_bare_name));
    // A withdrawn plan comes back only with something new.
    let is_news = when.day != plan.when.day || !plan.is_withdrawn() || is_proposal;
    let is_offered = statement.cues.has_any(PLANNING) || statement.distances[2] <= 0;
    let offers_place = place.is_some() && (!plan.is_withdrawn() || is_offered);
    if (when.day.is_some() && is_news) || time.is_some() || offers_place {
        record(plan, statement, When { time, ..when }, place, turn);
    }
}

/// Makes a message one of those that made a plan.
#[inline(never)]
fn record(plan: &mut Plan, statement: &Statement, when: When, place: Option<&String>, turn: Turn) {
    if plan.take(statement, when, place, turn.reading) || plan.messages.is_empty() {
        (plan.seat, plan.author) = (turn.at.0, turn.sender);
    } else if plan.author != turn.sender {
        plan.state = State::Agreed;
    }
    if plan.messages.last() != Some(&turn.at.0) {
        plan.messages.push(turn.at.0);
    }
    plan.last = turn.at;
    plan::add_name(&mut plan.who, turn.from);
    for name in turn.reading.people.iter().filter(|&name| place != Some(name)) {
        plan::add_name(&mut plan.who, name);
    }
}

/// Lets a statement agree to a plan, decline it or call it off. Says whether it was against the plan.
fn answer(plan: &mut Plan, statement: &Statement, turn: Turn) -> bool {
    let Statement { cues, dropped, .. } = *statement;
    let is_reply = turn.at.0 - plan.last.0 <= 2 && (plan.author != turn.sender || turn.from.is_empty());
    let is_asked = is_reply && plan.state == State::Proposed;
    let is_about_another = !dropped.is_known() && has_other_topic(plan, statement);
    let is_its_day = dropped.day.zip(plan.when.day).is_none_or(|(day, own)| day.days_after(own) % 7 == 0);
    let withdraws = (statement.withdraws() || (is_asked && statement.is_against)) && !is_about_another && is_its_day;
    let says_no = is_asked && cues.has(Cue::No) && !cues.has(Cue::Yes);
    if !withdraws && !says_no {
        if is_reply && cues.has(Cue::Yes) && !plan.is_withdrawn() {
            (plan.state, plan.agreed, plan.last) = (State::Agreed, None, turn.at);
            plan::add_name(&mut plan.who, turn.from);
        }
        return false;
    }
    plan.last = turn.at;
    match plan.agreed.take().filter(|_| is_asked && !cues.has(Cue::Cancel)) {
        // Only the change is declined.
        Some(agreed) => (plan.when, plan.state) = (agreed, State::Agreed),
        None if cues.has(Cue::Cancel) || plan.host == turn.sender => plan.state = State::Cancelled,
        None if plan.state != State::Cancelled => plan.state = State::Declined,
        None => {}
    }
    true
}

fn has_other_topic(plan: &Plan, statement: &Statement) -> bool {
    statement.topic != 0 && plan.topic != 0 && statement.topic != plan.topic
}

/// Whether a statement is about something new, and not about the plan that it is nearest to.
fn is_other_plan(plan: &Plan, statement: &Statement, turn: Turn) -> bool {
    let Statement { cues, when, .. } = *statement;
    let is_other_day = when.day.is_some() && plan.when.day.is_some() && when.day != plan.when.day;
    let is_other_time = when.time.is_some() && plan.when.time.is_some();
    let has_own_subject = cues.has_any(MEETING) || statement.place.is_some();
    let is_added = has_other_topic(plan, statement) || (cues.has(Cue::Also) && has_own_subject && !plan.is_withdrawn());
    if is_other_day {
        let is_whole = plan.state == State::Agreed && plan.is_day_said;
        let is_second = plan.last.0 == turn.at.0 && !plan.is_withdrawn();
        let says_more = statement.distances[0] > if is_whole { 0 } else { ROOMY };
        let stands_alone = is_whole && (cues.has(Cue::Topic) || (has_own_subject && !cues.has(Cue::Offer)));
        is_added || is_second || says_more || stands_alone || !turn.follows(plan)
    } else {
        (is_other_time && is_added)
            || (when.day.is_none() && !turn.follows(plan) && (is_other_time || has_other_topic(plan, statement)))
    }
}
