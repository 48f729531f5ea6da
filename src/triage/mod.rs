//! Gives each message a kind, and joins what a thread says into appointments.
//!
//! ```text
//! entities + cues → outline ─┬→ kind, call ──────────────┬→ reading
//!                            └→ mentions of each clause ─┘
//! readings → the act of each clause → statements → the plan that each is about → plans → appointments
//! ```
//!
//! A [`Reading`] depends on its message alone, so messages can be read in any order and on any thread.
//!
//! ```
//! use whowhen::{Extractor, Model, calendar::DateTime, setting::{Region, Setting}, triage::Thread};
//!
//! let mut extractor = Extractor::new(Model::shipped("en")?)?;
//! let setting = Setting { now: DateTime::parse("2027-03-10T09:00")?, region: Region::parse("GB")? };
//! let mut thread = Thread::default();
//! for (from, text) in [("Ana", "lunch friday?"), ("Ben", "sure, at 1"), ("Ana", "make it 2")] {
//!     let (_entities, reading) = extractor.triage(text, &setting)?;
//!     thread.add(from, &reading);
//! }
//! let appointment = &thread.finish()[0];
//! assert_eq!(appointment.date.iso(), "2027-03-12");
//! assert_eq!(appointment.time.unwrap().iso(), "14:00");
//! # Ok::<(), whowhen::Error>(())
//! ```

mod act;
mod appointment;
#[cfg(any(feature = "cli", feature = "wasm"))]
pub(crate) mod batch;
mod call;
mod cue;
mod features;
mod kind;
#[cfg(feature = "cli")]
pub(crate) mod learn;
mod link;
mod mention;
mod outline;
mod plan;
mod standing;
mod statement;
#[cfg(all(test, feature = "cli"))]
mod tests;
mod thread;
mod when;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use appointment::Titles;
pub use appointment::{Appointment, Schedule};
pub use call::Call;
pub use kind::Kind;
pub use thread::Thread;

use crate::entities::calendar::DateTime;
use crate::format::table::Packed;
use crate::format::{MODEL, Section};
use crate::patterns::Phrases;
use crate::pipeline::Valued;
use crate::tagger::classifier::{Classifier, STEPS};
use crate::{Model, Result};
use cue::{Cue, Cues};
use mention::Mentions;
use outline::Outline;

/// Many notices end with a number to call and ask for nothing, so the probability of a callback counts for only this share.
const CALLBACK_DISCOUNT: f32 = 0.5;

/// What a model stores for triage.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Triage {
    cues: Phrases,
    kind_weights: Packed,
    /// The name of each class of `kind_weights`.
    kinds: Vec<String>,
    /// Nothing in a model that has learned from no threads.
    act_weights: Option<Packed>,
    /// What it adds to the weight of each sign in [`link`], and in [`standing`].
    links: Vec<f32>,
    standing: Vec<f32>,
    titles: Titles,
}

impl Section for Triage {
    const NAME: &str = "triage";
    const VERSION: u16 = 2;
}

/// A model's triage, ready to run.
#[derive(Debug)]
pub(crate) struct Triager {
    cues: Phrases,
    kind_classifier: Classifier,
    /// The kind of each class. One that this release does not know is `other`.
    kinds: Vec<Kind>,
    acts: Option<Classifier>,
    links: Vec<f32>,
    standing: Vec<f32>,
    titles: Titles,
}

/// Who sent a message.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sender<'a> {
    /// Their name or number, or nothing if it is not known.
    pub from: &'a str,
    /// Whether it is the reader, who need not call back and is left out of `who` and of titles.
    pub is_reader: bool,
}

/// What one message says, apart from its thread.
#[derive(Clone, Debug)]
pub struct Reading {
    /// What it is.
    pub kind: Kind,
    /// When it was sent.
    pub sent: DateTime,
    /// Whom to call, if it is a callback.
    pub call: Option<Call>,
    /// How likely it is to be an appointment.
    appointment: f32,
    cues: Cues,
    is_booking: bool,
    is_own: bool,
    /// None if it can bear on no plan.
    clauses: Vec<ClauseReading>,
    triager: Arc<Triager>,
}

#[derive(Clone, Debug)]
struct ClauseReading {
    /// For each act, by its own words.
    scores: act::Scores,
    /// How much it says besides its cues and entities.
    rest: i32,
    mentions: Mentions,
}

impl Triager {
    /// Nothing for a model that was not trained to triage.
    pub fn of(model: &Model) -> Result<Option<Self>> {
        model.later_sections.get(&MODEL)?.map(|triage| Self::new(triage).ok_or_else(|| MODEL.damaged())).transpose()
    }

    fn new(Triage { cues, kind_weights, kinds, act_weights, links, standing, titles }: Triage) -> Option<Self> {
        let is_sound =
            cues.are_sound() && links.iter().chain(&standing).all(|weight| weight.abs() < f32::from(i8::MAX));
        Some(Self {
            kind_classifier: Classifier::new(&kind_weights, kinds.len()).filter(|_| is_sound)?,
            kinds: kinds.iter().map(|name| Kind::named(name).unwrap_or(Kind::Other)).collect(),
            acts: act_weights.map_or(Some(None), |weights| Classifier::new(&weights, act::ACTS.len()).map(Some))?,
            cues,
            links,
            standing,
            titles,
        })
    }

    /// Reads a text whose values are worked out. `labels` are those that its entities number.
    pub fn read(
        self: &Arc<Self>,
        text: &str,
        valued: Valued,
        labels: &[String],
        sent: DateTime,
        sender: Sender,
    ) -> Reading {
        let outline = Outline::new(&self.cues, text, valued, labels, sent.date);
        let mut reading = self.read_outline(&outline, sent);
        reading.is_own = sender.is_reader;
        match reading.kind {
            Kind::Callback if sender.is_reader => reading.kind = Kind::Other,
            Kind::Callback => reading.call = Some(Call::of(&outline, valued)),
            _ => {}
        }
        reading
    }

    fn read_outline(self: &Arc<Self>, outline: &Outline, sent: DateTime) -> Reading {
        let mut scores = vec![0; self.kinds.len()];
        kind::features(outline, &mut |key| self.kind_classifier.add(key, &mut scores));
        let mut shares: Vec<f32> = scores.into_iter().map(|score| score as f32 / STEPS as f32).collect();
        features::softmax(&mut shares);
        let class_of = |wanted: Kind| self.kinds.iter().position(|&kind| kind == wanted);
        let appointment = class_of(Kind::Appointment).map_or(0.0, |class| shares[class]);

        if let Some(callback) = class_of(Kind::Callback) {
            shares[callback] *= CALLBACK_DISCOUNT;
        }
        let kind = self.kinds[features::likeliest(&shares)];

        let read_clause = |(index, clause): (usize, &outline::Clause)| {
            let mut scores = act::Scores::default();
            if let Some(acts) = &self.acts {
                act::own_features(outline, index, &mut |key| acts.add(key, &mut scores));
            }
            ClauseReading { scores, rest: clause.rest, mentions: Mentions::of(outline, clause) }
        };
        let clauses =
            if kind.may_plan() { outline.clauses.iter().enumerate().map(read_clause).collect() } else { Vec::new() };
        let is_booking = outline.cues.has(Cue::Booking) && !outline.cues.has(Cue::Question);
        Reading {
            kind,
            sent,
            call: None,
            appointment,
            cues: outline.cues,
            is_booking,
            is_own: false,
            clauses,
            triager: Arc::clone(self),
        }
    }
}
