//! Joins the clauses of a message that speak of the same plan.

use super::act::Act;
use super::cue::{AGAINST, Cue, Cues, MEETING};
use super::mention::Mentions;
use super::when::When;

/// The most plans that one message can speak of.
const MOST_STATEMENTS: usize = 8;
/// The cues of a clause that means its time, more than an earlier clause did: "it starts at 8, so come at 7".
const INSISTING: Cues = Cues::of(&[Cue::Meet, Cue::Offer, Cue::Move]);

/// From this sureness on, a statement is more likely than not.
pub(super) const LIKELY: f32 = 0.5;

/// What a message does to one plan.
#[derive(Clone, Debug)]
pub(super) struct Statement {
    /// The strongest act of its clauses.
    pub act: Act,
    /// Whether one of them agrees, as the first of "great, where?" does.
    pub accepts: bool,
    /// How sure the acts are: that of its surest clause with a day or a time, or else of its surest.
    pub sureness: f32,
    /// The same for undoing what was planned, where the clause with its time, or else its day, alone counts.
    pub force: f32,
    /// Its choices are what it puts forward; what it declines or replaces is ruled out.
    pub mentions: Mentions,
    /// The index of its first clause.
    pub clause: usize,
}

impl Statement {
    pub fn new(clause: usize, act: Act, sureness: f32, mut mentions: Mentions) -> Self {
        let is_move = act == Act::Change || act.is_for() && mentions.cues.has(Cue::Move);
        let replaces = is_move && mentions.choices.len() > 1 && !mentions.cues.has(Cue::Or);
        if act.is_against() || replaces {
            // "Move Tuesday's lesson to Friday" names the old day first.
            let offered = mentions.choices.pop_if(|_| replaces);
            let named = std::mem::replace(&mut mentions.choices, Vec::from_iter(offered));
            named.first().inspect(|old| mentions.ruled_out.update(old));
        }
        if sureness < LIKELY {
            (mentions.topic, mentions.people) = (None, Vec::new());
        }
        // "Can we reschedule?" ends a plan until it has a new time.
        let only_postpones = act == Act::Change
            && mentions.cues.has_any(AGAINST)
            && mentions.choices.is_empty()
            && mentions.shift.is_none();
        let act = if only_postpones { Act::Decline } else { act };
        Self { act, accepts: act == Act::Accept, sureness, force: sureness, mentions, clause }
    }

    pub fn when(&self) -> When {
        self.mentions.when()
    }

    /// Whether it starts a plan if it is about none that there is, as "see you at 6" does and "ok" does not.
    pub fn can_start_plan(&self) -> bool {
        self.act.is_for() && (self.act != Act::Accept || self.when().is_known() || self.mentions.cues.has(Cue::Meet))
    }

    /// Whether it only sounds like an excuse, as "I'm off work" does before "so yes".
    fn is_reason_for(&self, next: &Self) -> bool {
        let is_plain_yes = next.act == Act::Accept && next.mentions.cues.has(Cue::Yes) && !next.when().is_known();
        self.act == Act::Decline
            && !self.mentions.cues.has_any(AGAINST)
            && !self.mentions.cues.has(Cue::No)
            && is_plain_yes
    }

    fn is_continued_by(&self, next: &Self) -> bool {
        let (own, other) = (&self.mentions, &next.mentions);
        let has_other_topic = own.class().zip(other.class()).is_some_and(|(own, other)| own != other);
        let is_added = other.cues.has(Cue::Also) && (other.cues.has_any(MEETING) || next.when().time.is_some());
        let is_another = match self.act.is_for() {
            true if self.when().has_other_day(&next.when()) => is_added || has_other_topic,
            true => has_other_topic && self.when().has_other_time(&next.when()),
            false => own.ruled_out.has_other_day(&other.ruled_out),
        };
        (self.act.is_for(), self.act.is_against()) == (next.act.is_for(), next.act.is_against()) && !is_another
    }

    fn absorb(&mut self, next: &Self) {
        let (knows, next_knows) = (self.when().is_known(), next.when().is_known());
        let insists = next.mentions.cues.has_any(INSISTING) && next.sureness >= LIKELY;
        let overrides = insists
            || next.sureness > self.sureness && (self.sureness < LIKELY || !self.when().has_other_day(&next.when()));
        let before = self.when();
        self.mentions.absorb(&next.mentions, overrides);
        self.sureness = match (knows, next_knows) {
            (true, false) => self.sureness,
            (false, true) => next.sureness.max(self.sureness.midpoint(next.sureness)),
            _ => self.sureness.max(next.sureness),
        };
        let gives_when = if before.time.is_some() { before.time != self.when().time } else { before != self.when() };
        if gives_when && self.mentions.shift.is_none() {
            self.force = next.sureness;
        } else if !knows {
            self.force = self.sureness;
        }
        self.accepts |= next.accepts;
        if next.act as u8 > self.act as u8 && (next.sureness >= LIKELY || self.sureness < LIKELY) {
            self.act = next.act;
        }
    }
}

/// The statements that some clauses make. What is declined comes first, so that an offer in the same message replaces it.
pub(super) fn join(clauses: Vec<Statement>) -> Vec<Statement> {
    let mut statements: Vec<Statement> = Vec::new();
    let mut clauses = clauses.into_iter().peekable();
    while let Some(clause) = clauses.next() {
        if clauses.peek().is_some_and(|next| clause.is_reason_for(next)) {
            continue;
        }
        let (has_room, against) =
            (statements.len() < MOST_STATEMENTS, statements.partition_point(|other| other.act.is_against()));
        let end = if clause.act.is_against() { against } else { statements.len() };
        match statements[..end].last_mut() {
            Some(last) if last.is_continued_by(&clause) => last.absorb(&clause),
            _ if has_room => statements.insert(end, clause),
            _ => {}
        }
    }
    statements
}
