//! What a clause does to a plan. Its own words are scored with its message, and its setting in the thread is added later.

use super::Kind;
use super::cue::{AGAINST, Cue, Cues, WHEN};
use super::features::{Features, Template, likeliest, probabilities};
use super::outline::{Outline, WORD};
use crate::tagger::classifier::STEPS;

/// A clause that names a day, a time or a place is followed up from this probability, since what is said next may show
/// it to be a plan after all.
const WORTH_FOLLOWING: f32 = 0.12;

/// What is put forward or asked in a clause.
const SHAPE: Cues = Cues::of(&[Cue::Day, Cue::Time, Cue::Hour, Cue::Question]);
const PLACES: Cues = Cues::of(&[Cue::Place, Cue::Venue, Cue::Organisation]);
/// What a message can ask of the next.
const ASKING: Cues = Cues::of(&[Cue::Where, Cue::When, Cue::Count, Cue::Question, Cue::Meet, Cue::Topic]);

/// Models store the weights in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Act {
    #[default]
    Nothing,
    /// Agrees to a plan.
    Accept,
    /// Puts forward a meeting, or its day, time or place.
    Propose,
    /// Moves a plan.
    Change,
    /// Says that the sender cannot come, or cannot then.
    Decline,
    /// Calls a plan off for everyone.
    Cancel,
    /// Puts off an answer.
    Defer,
}

pub(super) const ACTS: [Act; 7] =
    [Act::Nothing, Act::Accept, Act::Propose, Act::Change, Act::Decline, Act::Cancel, Act::Defer];

/// A score for each act.
pub(super) type Scores = [i32; ACTS.len()];

impl Act {
    pub fn is_for(self) -> bool {
        matches!(self, Self::Accept | Self::Propose | Self::Change)
    }

    pub fn is_against(self) -> bool {
        matches!(self, Self::Decline | Self::Cancel)
    }

    /// The act of a clause, and how sure it is that the clause is for or against a plan, whichever act it is exactly.
    pub fn choose(scores: Scores, cues: Cues) -> (Self, f32) {
        let [nothing, accept, propose, change, decline, cancel, defer] = probabilities(scores);
        let (is_for, against) = (accept + propose + change, decline + cancel);
        let is_followed = (cues.has_any(WHEN) || cues.has_any(PLACES)) && is_for >= WORTH_FOLLOWING && is_for > against;
        match likeliest(&[if is_followed { 0.0 } else { nothing }, is_for, against, defer]) {
            0 => (Self::Nothing, nothing),
            1 => ([Self::Accept, Self::Propose, Self::Change][likeliest(&[accept, propose, change])], is_for),
            2 => (if cancel > decline { Self::Cancel } else { Self::Decline }, against),
            _ => (Self::Defer, defer),
        }
    }
}

/// How far the talk about the latest plan has come, as the sender of a message finds it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Stage {
    #[default]
    NoPlan,
    /// A plan stands, but the talk has moved on.
    Earlier,
    /// Somebody else has just put something forward.
    Asked,
    /// The sender has.
    Asking,
    JustAgreed,
    JustCalledOff,
}

/// The setting of a clause in its thread.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Context {
    pub stage: Stage,
    /// Whether the plan that is being talked of has no day, no time and no place yet.
    pub lacks: [bool; 3],
    /// The act of the clause before it, and whether that is in the same message.
    pub last_act: (Act, bool),
    /// The cues of the message before.
    pub asked: Cues,
    /// Whether it names the day, and the topic, of a plan that stands.
    pub echoes: [bool; 2],
    /// How likely its message is to be an appointment, taken alone.
    pub appointment: f32,
}

impl Context {
    /// Whether a clause has the day, the time and the place that the plan lacks.
    fn fills(&self, cues: Cues) -> [bool; 3] {
        let [day, time, place] = self.lacks;
        [day && cues.has(Cue::Day), time && (cues.has(Cue::Time) || cues.has(Cue::Hour)), place && cues.has_any(PLACES)]
    }

    fn is_talked_of(&self) -> bool {
        !matches!(self.stage, Stage::NoPlan | Stage::Earlier)
    }
}

/// What a clause holds, and whether it says anything else, as one value.
fn shape(cues: Cues, rest: i32) -> u64 {
    let length = [0, WORD, 3 * WORD].iter().filter(|&&limit| rest > limit).count() as u64;
    cues.among(SHAPE) | u64::from(cues.has_any(PLACES)) << 2 | length
}

/// Reports the key of each feature that a clause has whatever its thread.
pub(super) fn own_features(outline: &Outline, index: usize, found: &mut dyn FnMut(u32)) {
    let (mut features, clause) = (Features::new(found), &outline.clauses[index]);
    let (tokens, says_when) = (outline.tokens_of(clause), clause.cues.has_any(WHEN).into());
    features.add(Template::SaysWhen, says_when, 0);
    features.add(Template::Shape, shape(clause.cues, clause.rest), 0);
    features.add_words(outline, tokens, clause.units.clone());
    let mut previous = u64::MAX;
    for kind in tokens.iter().map(|token| token.kind.into()) {
        features.add(Template::Cue, kind, 0);
        features.add(Template::CueAndWhen, kind, says_when + 2 * u64::from(clause.cues.has(Cue::Question)));
        features.add(Template::CuePair, kind, previous);
        features.add(Template::CueAndRest, kind, (clause.rest > WORD).into());
        previous = kind;
    }
    for (template, neighbour) in [(Template::CueBefore, index.wrapping_sub(1)), (Template::CueAfter, index + 1)] {
        let cues = outline.clauses.get(neighbour).map(|neighbour| neighbour.cues).unwrap_or_default();
        cues.kinds().for_each(|kind| features.add(template, kind, says_when));
    }
}

/// Reports the key of each feature that a clause has from its setting.
pub(super) fn context_features(context: &Context, cues: Cues, rest: i32, found: &mut dyn FnMut(u32)) {
    let mut features = Features::new(found);
    let bits = |flags: &[bool]| flags.iter().fold(0, |bits, &flag| 2 * bits + u64::from(flag));
    let (stage, shape) = (context.stage as u64, shape(cues, rest));
    let (is_talked_of, guess) = (context.is_talked_of(), guess(cues, rest, context) as u64);
    let outline = bits(&[cues.has_any(WHEN), cues.has_any(PLACES), rest > WORD]);
    // Several times over, since training hides each feature now and then.
    for (view, value) in [0, stage, outline, bits(&context.echoes)].into_iter().enumerate() {
        features.add(Template::Guess, guess, 4 * value + view as u64);
    }
    features.add(Template::Stage, stage, outline);
    features.add(Template::StageAndShape, is_talked_of.into(), shape);
    features.add(Template::LastAct, 2 * context.last_act.0 as u64 + u64::from(context.last_act.1), outline);
    features.add(Template::Kind, (3.0 * context.appointment) as u64, outline);
    for kind in Cues(context.asked.among(ASKING)).kinds() {
        features.add(Template::Asked, kind, 2 * outline + u64::from(is_talked_of));
    }
    features.add(Template::Lacking, bits(&context.fills(cues)), (rest > WORD).into());
    for kind in cues.kinds() {
        features.add(Template::StageAndCue, stage, kind);
        if context.echoes.contains(&true) {
            features.add(Template::Echo, kind, 0);
        }
    }
}

/// The plainest reading of a clause's cues. The classifier sees it as one more feature.
pub(super) fn guess(cues: Cues, rest: i32, context: &Context) -> Act {
    let (is_terse, has_detail) = (rest <= WORD, cues.has_any(WHEN) || cues.has_any(PLACES));
    let (is_asked, is_about_another) = (context.stage == Stage::Asked, cues.has(Cue::Others));
    let is_on_plan = is_terse || context.is_talked_of() || context.echoes.contains(&true) || cues.has(Cue::Meet);
    let is_invitation = cues.has(Cue::Meet) || cues.has(Cue::Topic) && cues.has(Cue::Question);
    match () {
        _ if is_about_another => Act::Nothing,
        _ if (cues.has(Cue::Move) && has_detail) || cues.has(Cue::Shift) => Act::Change,
        _ if cues.has(Cue::Cancel) && is_on_plan => Act::Cancel,
        _ if cues.has(Cue::Refuse) && is_on_plan || cues.has(Cue::No) && is_terse && is_asked => Act::Decline,
        _ if cues.has(Cue::Defer) && is_asked => Act::Defer,
        _ if cues.has_any(AGAINST) || cues.has(Cue::Aside) && !cues.has(Cue::Meet) => Act::Nothing,
        _ if cues.has(Cue::Yes) && is_terse && context.is_talked_of() => Act::Accept,
        _ if is_invitation || has_detail && cues.has(Cue::Offer) => Act::Propose,
        _ if has_detail && is_terse && context.is_talked_of() && !context.asked.has(Cue::Count) => Act::Propose,
        _ => Act::Nothing,
    }
}

/// Scores for a model that has learned no acts, as those of format 1 have not.
pub(super) fn scores_by_cues(cues: Cues, rest: i32, kind: Kind, context: &Context) -> Scores {
    const SURE: i32 = 5 * STEPS;
    let act = match guess(cues, rest, context) {
        Act::Nothing if kind == Kind::Appointment && cues.has_any(WHEN) && !cues.has_any(AGAINST) => Act::Propose,
        act => act,
    };
    ACTS.map(|other| if other == act { SURE } else { 0 })
}
