//! Learns acts, links and confidence from written threads, and acts from messages that have only a kind.

use std::sync::Arc;

use fastrand::Rng;
use rustc_hash::FxHashMap;

use super::choices::{self, Choice};
use super::script::{Line, MOST_PLANS, Mark, Script};
use super::{Reader, Triage};
use crate::Result;
use crate::entities::calendar::DateTime;
use crate::format::table::Packed;
use crate::tagger::classifier::learn::{self, Options, Sample};
use crate::triage::act::{self, ACTS, Act, Context};
use crate::triage::cue::{AGAINST, Cue, Cues, WHEN};
use crate::triage::outline::{Outline, WORD};
use crate::triage::statement::Statement;
use crate::triage::thread::Judge;
use crate::triage::{ClauseReading, Kind, Reading, Thread, Triager, link, standing};

/// Confidence is learned on threads that the acts were not, in so many rounds.
const FOLDS: usize = 3;
/// A language with fewer threads reads them again, with other small talk, so that it learns as much from its cues.
const LEAST_READINGS: usize = 900;
/// How much a clause counts whose act is only inferred from the kind of its message.
const INFERRED_WEIGHT: f32 = 0.3;
/// How much a clause counts that changes, declines, cancels or defers, as few do.
const RARE_WEIGHT: f32 = 2.5;
/// The share of messages that small talk is put after, and the share of that which names a day, a time or a place.
const TALK_SHARE: f32 = 0.3;
const DETAILED_SHARE: f32 = 0.4;
/// How long after one thread the same people start another.
const PAUSE_MINUTES: std::ops::Range<i64> = 2 * 60..8 * 60;
/// A message that has no time may still propose, accept or decline, so a clause with these is not taken for nothing.
const TELLING: Cues = Cues::of(&[Cue::Meet, Cue::Cancel, Cue::Refuse, Cue::Move, Cue::Offer, Cue::Defer]);

/// What the marks of some threads teach.
#[derive(Default)]
struct Lessons {
    acts: Vec<Sample>,
    links: Vec<Choice>,
}

/// Gives `triage`, which has its cues and kinds, the rest of its weights.
pub(super) fn learn(
    triage: &mut Triage,
    material: &super::Material,
    reader: &mut Reader,
    most_bytes: usize,
) -> Result<()> {
    let kinds_only = triage.start()?;
    let (inferred, small_talk) = infer_acts(&material.messages, reader)?;
    let mut random = Rng::with_seed(1);
    let mut talk = |random: &mut Rng| {
        let lines = &small_talk[usize::from(random.f32() < DETAILED_SHARE)];
        random.choice(lines).copied().unwrap_or_default().to_owned()
    };
    let mut folds: Vec<Lessons> = (0..FOLDS).map(|_| Lessons::default()).collect();
    let fold_scripts = |fold: usize| -> Vec<&Script> { material.threads.iter().skip(fold).step_by(FOLDS).collect() };
    for (fold, lessons) in folds.iter_mut().enumerate() {
        let scripts = fold_scripts(fold);
        for script in scripts.iter().cycle().take(scripts.len().max(LEAST_READINGS / FOLDS)) {
            let next = scripts[random.usize(..scripts.len())];
            lessons.add(&script.followed_by(next, random.i64(PAUSE_MINUTES)), &kinds_only, reader)?;
            lessons.add(&script.interleaved(TALK_SHARE, &mut random, &mut talk), &kinds_only, reader)?;
        }
    }
    let acts_without = |left_out: Option<usize>| {
        let others = folds.iter().enumerate().filter(|&(fold, _)| Some(fold) != left_out);
        let samples: Vec<Sample> = others.flat_map(|(_, lessons)| &lessons.acts).chain(&inferred).cloned().collect();
        learn_acts(&samples, if left_out.is_some() { usize::MAX } else { most_bytes })
    };
    let weights: Vec<Packed> = (0..FOLDS).map(Some).chain([None]).map(acts_without).collect();
    triage.links = choices::learn(&folds.into_iter().flat_map(|lessons| lessons.links).collect::<Vec<_>>());

    let mut plans = Vec::new();
    for (fold, weights) in weights.into_iter().enumerate() {
        triage.act_weights = Some(weights);
        // The last weights have seen every thread, but not the messages that are kept for tuning.
        let lone: Vec<(Script, Option<bool>)> = match fold {
            FOLDS => {
                material.unseen.iter().map(|&(text, kind)| (alone(text), Some(kind == Kind::Appointment))).collect()
            }
            _ => fold_scripts(fold).into_iter().map(|script| (script.clone(), None)).collect(),
        };
        let triager = triage.start()?;
        for (script, is_plan) in lone {
            plans.extend(standing_choices(&script, is_plan, &triager, reader)?);
        }
    }
    triage.standing = choices::learn(&plans);
    Ok(())
}

fn alone(text: &str) -> Script {
    Script { lines: vec![Line { text: text.into(), ..Line::default() }], outcome: Vec::new() }
}

fn learn_acts(samples: &[Sample], most_bytes: usize) -> Packed {
    learn::learn(samples, Options { classes: ACTS.len(), most_bytes, key_bits: 24, dropout: 0.5, rate: 0.05 })
}

/// Calls `follow` with each line of a thread, its outline and its reading.
fn read_script(
    script: &Script,
    triager: &Arc<Triager>,
    reader: &mut Reader,
    mut follow: impl FnMut(&Line, &Outline, &Reading),
) -> Result<()> {
    let mut minute = reader.setting.now.local_minutes() - script.lines.first().map_or(0, |first| first.delay);
    for line in &script.lines {
        minute += line.delay;
        let sent = DateTime::from_local_minutes(minute);
        reader.outline(&line.text, sent, |outline| follow(line, outline, &triager.read_outline(outline, sent)))?;
    }
    Ok(())
}

/// Whether each plan that a model finds in a thread is one: all or none if `is_plan` says so, or else those of its outcome.
fn standing_choices(
    script: &Script,
    is_plan: Option<bool>,
    triager: &Arc<Triager>,
    reader: &mut Reader,
) -> Result<Vec<Choice>> {
    let mut thread = Thread::default();
    read_script(script, triager, reader, |line, _, reading| thread.add(&line.from, reading))?;
    let standing = thread.plans.iter().filter(|plan| !plan.has_ended(thread.is_group()));
    let choices = standing.filter_map(|plan| {
        let is_right = is_plan.unwrap_or(script.outcome.contains(&plan.details.when.day?));
        Some(Choice { options: vec![standing::signs(plan, thread.length)], right: is_right.then_some(0) })
    });
    Ok(choices.collect())
}

/// Samples of the acts that the kinds of some messages imply, and those that are only small talk: without a detail
/// that a plan could take, and with one.
fn infer_acts<'a>(messages: &[(&'a str, Kind)], reader: &mut Reader) -> Result<(Vec<Sample>, [Vec<&'a str>; 2])> {
    let (mut samples, mut small_talk) = (Vec::new(), [Vec::new(), Vec::new()]);
    for &(text, kind) in messages.iter().filter(|(_, kind)| kind.may_plan()) {
        reader.outline(text, reader.setting.now, |outline| {
            let is_dated = |cues: Cues| cues.has(Cue::Day) || cues.has(Cue::Time);
            let dated = outline.clauses.iter().filter(|clause| is_dated(clause.cues)).count();
            for (index, clause) in outline.clauses.iter().enumerate() {
                let is_plain = dated == 1 || clause.cues.has(Cue::Meet) || outline.cues.has(Cue::Booking);
                let act = match kind {
                    Kind::Appointment if !is_dated(clause.cues) || !is_plain || clause.cues.has_any(AGAINST) => {
                        continue;
                    }
                    Kind::Appointment if clause.cues.has(Cue::Move) => Act::Change,
                    Kind::Appointment if clause.cues.has(Cue::Yes) => Act::Accept,
                    Kind::Appointment => Act::Propose,
                    _ if clause.cues.has_any(TELLING) || clause.rest <= WORD => continue,
                    _ => Act::Nothing,
                };
                samples.push(Sample { keys: own_keys(outline, index), class: act as usize, weight: INFERRED_WEIGHT });
            }
            let is_answer = outline
                .clauses
                .iter()
                .any(|clause| clause.rest <= WORD && (clause.cues.has_any(WHEN) || clause.cues.has(Cue::Yes)));
            if kind == Kind::Other
                && !outline.cues.has_any(TELLING)
                && !is_answer
                && text.len() <= super::LONGEST_CHATTER
            {
                small_talk[usize::from(dated > 0 || outline.cues.has(Cue::Place))].push(text);
            }
        })?;
    }
    Ok((samples, small_talk))
}

fn own_keys(outline: &Outline, clause: usize) -> Vec<u32> {
    let mut keys = Vec::new();
    act::own_features(outline, clause, &mut |key| keys.push(key));
    keys
}

impl Lessons {
    fn add(&mut self, script: &Script, triager: &Arc<Triager>, reader: &mut Reader) -> Result<()> {
        let (mut thread, mut plans) = (Thread::default(), FxHashMap::default());
        read_script(script, triager, reader, |line, outline, reading| {
            thread.follow(&line.from, reading, &mut Teacher { lessons: self, plans: &mut plans, line, outline });
        })
    }
}

/// Judges one line by its marks, and notes what a model would have had to go by.
struct Teacher<'a> {
    lessons: &'a mut Lessons,
    /// The index in the thread of each plan that the marks number.
    plans: &'a mut FxHashMap<usize, usize>,
    line: &'a Line,
    outline: &'a Outline<'a>,
}

impl Teacher<'_> {
    /// The mark at a clause's day or time, or else in its middle.
    fn mark(&self, clause: usize) -> Mark {
        let clause = &self.outline.clauses[clause];
        let dated = self.outline.tokens_of(clause).iter().find(|token| token.is_any(WHEN));
        let unit = dated.map_or(clause.units.start.midpoint(clause.units.end), |token| token.units.start);
        self.line.mark_at(self.outline.units[unit].bytes().start)
    }
}

impl Judge for Teacher<'_> {
    fn act(&mut self, index: usize, clause: &ClauseReading, context: &Context) -> (Act, f32) {
        let (act, mut keys) = (self.mark(index).act, own_keys(self.outline, index));
        act::context_features(context, clause.mentions.cues, clause.rest, &mut |key| keys.push(key));
        let weight = if matches!(act, Act::Nothing | Act::Accept | Act::Propose) { 1.0 } else { RARE_WEIGHT };
        self.lessons.acts.push(Sample { keys, class: act as usize, weight });
        // A model takes a move with no word for it as a proposal, and the links must still find its plan.
        let is_plain = clause.mentions.cues.has_any(Cues::of(&[Cue::Move, Cue::Shift]));
        (if act == Act::Change && !is_plain { Act::Propose } else { act }, 1.0)
    }

    fn plan(&mut self, statement: &Statement, plans: &[(usize, link::Signs)], next: usize) -> Option<(usize, f32)> {
        let mark = self.mark(statement.clause);
        let right = plans.iter().position(|(index, _)| self.plans.get(&mark.plan) == Some(index));
        // Two threads that were joined may happen to plan for one day, and are then not plainly about two things.
        let is_rival =
            |(index, (_, signs)): (usize, &(usize, link::Signs))| Some(index) != right && link::is_same_day(signs);
        let is_unclear = mark.plan > MOST_PLANS && plans.iter().enumerate().any(is_rival);
        if mark.act != Act::Nothing && !plans.is_empty() && !is_unclear {
            self.lessons.links.push(Choice { options: plans.iter().map(|(_, signs)| signs.into()).collect(), right });
        }
        if right.is_none() && statement.can_start_plan() {
            self.plans.insert(mark.plan, next);
        }
        right.map(|right| (plans[right].0, 1.0))
    }
}
