//! Classifies one message, by its words, its pairs of words, and its cues and entities.

use super::cue::{Cue, Cues};
use super::features::{Features, Template};
use super::outline::Outline;

/// The entities that say when a meeting could be.
const SAYS_WHEN: Cues = Cues::of(&[Cue::Day, Cue::VagueDay, Cue::Time, Cue::VagueTime]);

/// What a message is. It has the first of these that fits it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// An advert, a prize or a scam, whatever it pretends to be.
    Junk,
    /// It brings a one-time code.
    Code,
    /// It proposes, confirms or moves a meeting, a booking or a journey of the reader's, and says when.
    Appointment,
    /// It is about a parcel or an order on its way.
    Delivery,
    /// It says that an amount is due.
    Bill,
    /// It reports money that has moved, or a balance.
    Payment,
    /// It asks the reader to call, or reports a missed call.
    Callback,
    /// None of these.
    Other,
}

impl Kind {
    /// Every kind.
    pub const ALL: [Self; 8] = [
        Self::Junk,
        Self::Code,
        Self::Appointment,
        Self::Delivery,
        Self::Bill,
        Self::Payment,
        Self::Callback,
        Self::Other,
    ];

    /// Such as `appointment`.
    pub fn name(self) -> &'static str {
        ["junk", "code", "appointment", "delivery", "bill", "payment", "callback", "other"][self as usize]
    }

    /// The kind with this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name() == name)
    }

    /// Whether a message of this kind can bear on a plan. What machines send about other things never does.
    pub(super) fn may_plan(self) -> bool {
        matches!(self, Self::Appointment | Self::Callback | Self::Other)
    }
}

/// Reports the key of each feature of a message.
pub(super) fn features(outline: &Outline, found: &mut dyn FnMut(u32)) {
    let mut features = Features::new(found);
    let says_when = outline.cues.has_any(SAYS_WHEN).into();
    features.add(Template::SaysWhen, says_when, 0);
    features.add(Template::Length, (outline.length + 1).ilog2().into(), says_when);
    features.add_words(outline, &outline.tokens, 0..outline.length);

    let mut previous = 0;
    for token in &outline.tokens {
        let (kind, clause) = (token.kind.into(), &outline.clauses[token.clause]);
        features.add(Template::Cue, kind, 0);
        features.add(Template::CueAndWhen, kind, says_when);
        features.add(Template::CueAndClauseWhen, kind, clause.cues.has_any(SAYS_WHEN).into());
        features.add(Template::CuePair, kind, previous);
        features.add(Template::CueAndRest, kind, (clause.rest / 3).min(3) as u64);
        if token.is(Cue::Entity) {
            outline.cues.kinds().for_each(|cue| features.add(Template::LabelAndCue, token.number as u64, cue));
        }
        previous = kind;
    }
}
