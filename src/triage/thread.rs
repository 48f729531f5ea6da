//! Follows one conversation: what each clause does, which plan that is about, and what becomes of the plan.

use super::act::{self, Act, Context, Stage};
use super::appointment::Appointment;
use super::cue::{AGAINST, Cue, Cues};
use super::features::{Sign, likeliest, softmax};
use super::link;
use super::mention::{Mentions, Plainness};
use super::outline::WORD;
use super::plan::{self, Plan, State};
use super::statement::{self, LIKELY, Statement};
use super::when::{HOUR, When};
use super::{ClauseReading, Reading};
use crate::entities::calendar::DateTime;
use crate::format::hash;

/// Only so many of the latest plans can still change, which keeps linking linear.
const OPEN_PLANS: usize = 16;
/// Once so many have written, a thread is a group.
const GROUP: usize = 3;
/// The talk is still of a plan within either of these: so many messages, and so many hours.
const SLOW_REPLY: (usize, usize) = (2, 20);
const BUSY_TALK: (usize, usize) = (10, 2);
/// For how many messages a day that was asked about can go to a new plan.
const ASKED_DAY_MESSAGES: usize = 6;
/// How sure a name is to be the place of a plan that has none, if it answers "where?" or stands alone.
const ANSWER_SURENESS: f32 = 0.5;

/// The messages of one conversation. Add them in the order in which they were sent.
#[derive(Debug, Default)]
pub struct Thread {
    pub(super) plans: Vec<Plan>,
    pub(super) length: usize,
    /// The first few who wrote.
    senders: Vec<String>,
    /// What the reader goes by.
    own_names: Vec<String>,
    /// The cues of the last message, and the last act in it.
    last_cues: Cues,
    last_act: Act,
    /// A day that was asked about and made no plan, the hour that it suggests, and where in the thread that was.
    asked_day: Option<(When, Option<i32>, (usize, i64))>,
}

/// The message at hand.
pub(super) struct Turn<'a> {
    pub from: &'a str,
    /// The hash of `from`.
    pub sender: u64,
    pub sent: DateTime,
    /// Its place in the thread, and its minute.
    pub at: (usize, i64),
    /// How likely it is to be an appointment, taken alone.
    pub appointment: f32,
    /// Whether a business writes in it about a booking.
    pub is_booking: bool,
    pub is_group: bool,
    /// Its cues, and those of the message before.
    pub cues: Cues,
    pub cues_before: Cues,
}

impl Turn<'_> {
    /// How many messages and hours ago a plan was last spoken of.
    pub fn since(&self, plan: &Plan) -> (usize, usize) {
        self.since_message(plan.last)
    }

    fn since_message(&self, (place, minute): (usize, i64)) -> (usize, usize) {
        (self.at.0 - place, usize::try_from((self.at.1 - minute) / i64::from(HOUR)).unwrap_or(0))
    }

    /// Whether the talk is still of a plan, so that a bare "7?" is about it.
    pub fn follows(&self, plan: &Plan) -> bool {
        let (messages, hours) = self.since(plan);
        let waits = plan.state == State::Proposed;
        messages <= BUSY_TALK.0 && hours < BUSY_TALK.1 || waits && messages <= SLOW_REPLY.0 && hours < SLOW_REPLY.1
    }

    /// Whether somebody else put forward what a plan now is.
    pub fn answers(&self, plan: &Plan) -> bool {
        plan.author != self.sender || self.from.is_empty() && plan.last.0 < self.at.0
    }

    /// Whether it can be about a plan. A business only ever writes about its own bookings.
    fn can_reach(&self, plan: &Plan) -> bool {
        let is_to_come = plan.details.when.day.map(|day| day >= self.sent.date);
        let is_own = !self.is_booking
            || plan.host == self.sender
            || !self.is_group && (plan.evidence.is_booking || self.follows(plan));
        is_own && (is_to_come == Some(true) || self.follows(plan))
    }
}

/// Makes the two choices that are learned. In training, the marks of a written thread make them instead.
pub(super) trait Judge {
    /// What a clause does, and how sure that is.
    fn act(&mut self, index: usize, clause: &ClauseReading, context: &Context) -> (Act, f32);

    /// Which of some plans a statement is about, if any, and how sure that is. A new plan would get the index `next`.
    fn plan(&mut self, statement: &Statement, plans: &[(usize, link::Signs)], next: usize) -> Option<(usize, f32)>;
}

impl Judge for &Reading {
    fn act(&mut self, _: usize, clause: &ClauseReading, context: &Context) -> (Act, f32) {
        let (mut scores, cues) = (clause.scores, clause.mentions.cues);
        match &self.triager.acts {
            Some(acts) => act::context_features(context, cues, clause.rest, &mut |key| acts.add(key, &mut scores)),
            None => scores = act::scores_by_cues(cues, clause.rest, self.kind, context),
        }
        Act::choose(scores, cues)
    }

    fn plan(&mut self, _: &Statement, plans: &[(usize, link::Signs)], _: usize) -> Option<(usize, f32)> {
        let mut scores: Vec<f32> = plans.iter().map(|(_, signs)| Sign::score(signs, &self.triager.links)).collect();
        scores.push(0.0);
        softmax(&mut scores);
        let best = likeliest(&scores);
        Some((plans.get(best)?.0, scores[best]))
    }
}

impl Thread {
    /// Adds the next message. `from` is empty if the sender is not known.
    pub fn add(&mut self, from: &str, mut reading: &Reading) {
        self.follow(from, reading, &mut reading);
    }

    /// The appointments that stand.
    pub fn finish(self) -> Vec<Appointment> {
        let mut appointments = self.finish_with_cancelled();
        appointments.retain(|appointment| !appointment.is_cancelled);
        appointments
    }

    /// The appointments that stand and those that were called off, in the order in which they were first spoken of.
    pub fn finish_with_cancelled(self) -> Vec<Appointment> {
        let is_group = self.is_group();
        self.plans.iter().filter_map(|plan| Appointment::of(plan, self.length, is_group, &self.own_names)).collect()
    }

    pub(super) fn is_group(&self) -> bool {
        self.senders.len() >= GROUP
    }

    pub(super) fn follow(&mut self, from: &str, reading: &Reading, judge: &mut dyn Judge) {
        if !self.is_group() && reading.kind.may_plan() {
            plan::add_name(&mut self.senders, from);
        }
        if reading.is_own {
            plan::add_name(&mut self.own_names, from);
        }
        let turn = Turn {
            from,
            sender: hash::bytes(from.as_bytes()),
            sent: reading.sent,
            at: (self.length, reading.sent.local_minutes()),
            appointment: reading.appointment,
            is_booking: reading.is_booking,
            is_group: self.is_group(),
            cues: reading.cues,
            cues_before: std::mem::replace(&mut self.last_cues, reading.cues),
        };
        let latest = self.latest_plan(&turn).map(|(index, _)| index);
        let context = self.context(latest.map(|index| &self.plans[index]), &turn);
        if let Some(plan) =
            latest.map(|index| &mut self.plans[index]).filter(|plan| turn.since(plan).0 == 1 && turn.answers(plan))
        {
            let is_elsewhere = |said: &Mentions| said.excuses_another || said.when().has_other_day(&plan.details.when);
            if reading.clauses.iter().any(|clause| is_elsewhere(&clause.mentions)) {
                plan.evidence.has_aside = true;
            } else {
                plan.evidence.add_reply(reading.cues);
            }
        }
        for statement in statement::join(self.acts(reading, context, &turn, judge)) {
            self.link(statement, reading, &turn, judge);
        }
        self.length += 1;
    }

    /// The plans that a message can be about, each with its index.
    fn open_plans<'a>(&'a self, turn: &'a Turn) -> impl Iterator<Item = (usize, &'a Plan)> {
        let latest = self.plans.iter().enumerate().skip(self.plans.len().saturating_sub(OPEN_PLANS));
        latest.filter(|(_, plan)| turn.can_reach(plan))
    }

    fn latest_plan<'a>(&'a self, turn: &'a Turn) -> Option<(usize, &'a Plan)> {
        self.open_plans(turn).max_by_key(|(_, plan)| (plan.is_likely() && turn.follows(plan), plan.last.0))
    }

    /// Each clause of a message that does something.
    fn acts(&mut self, reading: &Reading, mut context: Context, turn: &Turn, judge: &mut dyn Judge) -> Vec<Statement> {
        let mut acts = Vec::new();
        for (index, clause) in reading.clauses.iter().enumerate() {
            let (said, when) = (&clause.mentions, clause.mentions.when());
            context.echoes = [false; 2];
            if when.day.is_some() || said.topic.is_some() {
                for (_, plan) in self.open_plans(turn) {
                    context.echoes[0] |= when.has_same_day(&plan.details.when);
                    context.echoes[1] |= said.class().is_some() && said.class() == plan.class();
                }
            }
            let (mut act, mut sureness) = judge.act(index, clause, &context);
            if is_beside_the_point(clause, act, turn) {
                act = Act::Nothing;
            }
            context.last_act = (if sureness >= LIKELY { act } else { Act::Nothing }, true);
            let says_where = said.place.is_some() && turn.cues_before.has(Cue::Where) && context.lacks[2];
            let is_bare =
                said.place.as_ref().is_some_and(|place| place.plainness >= Plainness::Named) && clause.rest <= WORD;
            if (says_where || is_bare && (context.lacks[2] || !acts.is_empty()))
                && act == Act::Nothing
                && !when.is_known()
            {
                (act, sureness) = (Act::Propose, ANSWER_SURENESS);
            }
            if act != Act::Nothing {
                let mut mentions = said.clone();
                if let Some(place) = mentions.place.as_mut().filter(|_| says_where) {
                    place.plainness = place.plainness.max(Plainness::Named);
                }
                acts.push(Statement::new(index, act, sureness, mentions));
            } else if when.day.is_some() && said.cues.has(Cue::Question) {
                self.asked_day = Some((When { day: when.day, ..When::default() }, said.usual_hour, turn.at));
            }
        }
        self.last_act = acts.iter().rfind(|last| last.sureness >= LIKELY).map(|last| last.act).unwrap_or_default();
        acts
    }

    fn context(&self, latest: Option<&Plan>, turn: &Turn) -> Context {
        let mut context = Context {
            last_act: (self.last_act, false),
            asked: turn.cues_before,
            appointment: turn.appointment,
            ..Context::default()
        };
        let Some(plan) = latest.filter(|plan| plan.is_likely()) else { return context };
        context.stage = match (turn.follows(plan), plan.is_off(turn), plan.state) {
            (false, true, _) => Stage::NoPlan,
            (false, false, _) => Stage::Earlier,
            (true, true, _) => Stage::JustCalledOff,
            (true, false, State::Agreed)
                if plan.author == turn.sender || plan.messages.last() != Some(&(turn.at.0 - 1)) =>
            {
                Stage::JustAgreed
            }
            _ if turn.answers(plan) => Stage::Asked,
            _ => Stage::Asking,
        };
        if turn.follows(plan) {
            context.lacks = [!plan.is_day_said, plan.details.when.time.is_none(), plan.details.place.is_none()];
        }
        context
    }

    fn link(&mut self, mut statement: Statement, reading: &Reading, turn: &Turn, judge: &mut dyn Judge) {
        let latest = self.latest_plan(turn).map(|(index, _)| index);
        // A doubtful new plan would only draw the answers away from one that is being made.
        let is_busy = latest.is_some_and(|index| self.plans[index].is_likely() && turn.follows(&self.plans[index]));
        let any_has_day = self.open_plans(turn).any(|(_, plan)| statement.when().has_same_day(&plan.details.when));
        let signs = |(index, plan)| (index, link::signs(&statement, plan, turn, Some(index) == latest, any_has_day));
        let plans: Vec<_> =
            self.open_plans(turn).filter(|(_, plan)| !link::spares(&statement, plan, turn)).map(signs).collect();
        let (index, sureness) = match judge.plan(&statement, &plans, self.plans.len()) {
            Some(chosen) => chosen,
            None if statement.can_start_plan() && (statement.sureness >= LIKELY || !is_busy) => {
                self.lend_day(&mut statement, latest, turn);
                self.plans.push(Plan::new(turn, reading.triager.clone()));
                (self.plans.len() - 1, 1.0)
            }
            None => return,
        };
        // A plain yes is to all the plans of the message that it answers.
        let is_plain_yes = statement.act == Act::Accept && !statement.when().is_known();
        let answered = self.plans[index].messages.last().copied();
        for (other, plan) in self.plans.iter_mut().enumerate().rev().take(OPEN_PLANS) {
            if other == index || is_plain_yes && plan.messages.last().copied() == answered {
                plan.apply(&statement, sureness, turn);
            }
        }
    }

    /// Gives a new plan with no day the one that was just spoken of: "and dinner at 7", or "what are you doing on
    /// Saturday?" before "come over at 6".
    fn lend_day(&mut self, statement: &mut Statement, latest: Option<usize>, turn: &Turn) {
        let is_recent = |at| matches!(turn.since_message(at), (..=ASKED_DAY_MESSAGES, hours) if hours < BUSY_TALK.1);
        let asked = self.asked_day.take().filter(|&(.., at)| is_recent(at));
        let before = latest.map(|index| &self.plans[index]).filter(|plan| plan.is_day_said && is_recent(plan.last));
        let before = before.filter(|_| statement.mentions.cues.has(Cue::Also) && statement.when().time.is_some());
        let day = before.map_or(asked.and_then(|(when, ..)| when.day), |plan| plan.details.when.day);
        let said = &mut statement.mentions;
        if day.is_some() && said.when().day.is_none() && said.when().period.is_none() {
            said.choices.resize(said.choices.len().max(1), When::default());
            said.choices.iter_mut().for_each(|choice| choice.day = choice.day.or(day));
            said.usual_hour = said.usual_hour.or(asked.and_then(|(_, hour, _)| hour));
        }
    }
}

/// Whether a clause cannot do what it seems to.
fn is_beside_the_point(ClauseReading { mentions, rest, .. }: &ClauseReading, act: Act, turn: &Turn) -> bool {
    let (when, asked) = (mentions.when(), turn.cues_before);
    let answers_how_many = asked.has(Cue::Count) && !asked.has(Cue::When) && when.is_guessed && when.day.is_none();
    let only_says_sorry = *rest == 0 && mentions.cues == Cues::of(&[Cue::Break]) && !turn.cues.has_any(AGAINST);
    answers_how_many || act.is_against() && (only_says_sorry || mentions.excuses_another)
}
