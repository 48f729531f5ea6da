//! Gives each message a kind, and joins what a thread says into appointments.
//!
//! ```text
//! entities + cues → outline ─┬→ kind ───────┬→ reading → thread → appointments
//!                            └→ statements ─┘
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

mod cue;
mod kind;
#[cfg(feature = "cli")]
pub mod learn;
mod outline;
mod plan;
mod statement;
#[cfg(all(test, feature = "cli"))]
mod tests;
mod thread;

use serde::{Deserialize, Serialize};

use crate::format::{MODEL, Section};
pub use kind::Kind;
pub use plan::Appointment;
pub use thread::Thread;

use crate::entities::calendar::DateTime;
use crate::entities::setting::Setting;
use crate::format::table::Packed;
use crate::patterns::Phrases;
use crate::tagger::classifier::Classifier;
use crate::{Entity, Error, Extractor, Model, Result};
use cue::Cue;
use outline::Outline;
use statement::Statement;

/// What a model stores for triage.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Triage {
    cues: Phrases,
    weights: Packed,
}

impl Section for Triage {
    const NAME: &str = "triage";
    const VERSION: u16 = 1;
}

/// A model's triage, ready to run.
#[derive(Debug)]
pub(crate) struct Triager {
    cues: Phrases,
    classifier: Classifier,
}

impl Triager {
    /// Nothing for a model that was not trained to triage.
    pub fn of(model: &Model) -> Result<Option<Self>> {
        let Some(Triage { cues, weights }) = model.later_sections.get(&MODEL)? else { return Ok(None) };
        let classifier = Classifier::new(&weights, Kind::ALL.len()).filter(|_| cues.are_sound());
        Ok(Some(Self { cues, classifier: classifier.ok_or_else(|| MODEL.damaged())? }))
    }
}

/// What one message says, apart from its thread.
#[derive(Clone, Debug)]
pub struct Reading {
    /// What it asks of its reader.
    pub kind: Kind,
    /// When it was sent.
    pub sent: DateTime,
    statements: Vec<Statement>,
    people: Vec<String>,
}

impl Extractor {
    /// The entities of a message, and its reading.
    pub fn triage(&mut self, text: &str, setting: &Setting) -> Result<(Vec<Entity>, Reading)> {
        Ok((self.extract(text, setting)?, self.read(text, setting)?))
    }

    /// Reads the text that was last analysed.
    pub(crate) fn read(&mut self, text: &str, setting: &Setting) -> Result<Reading> {
        let Self { pipeline, analysis, triager, .. } = self;
        let Some(Triager { cues, classifier }) = triager.as_deref() else {
            return Err(Error::BadArgument("this model was not trained to triage; use a shipped one".into()));
        };
        let mut outline = Outline::new(cues, pipeline, analysis, setting);
        let kind = Kind::of(classifier, &outline, &analysis.units);
        let mut people = Vec::new();
        for token in outline.tokens.iter().filter(|token| token.is(Cue::Person)) {
            plan::add_name(&mut people, token.text(text));
        }
        Ok(Reading { kind, sent: setting.now, statements: statement::all(&mut outline, text, kind), people })
    }
}
