//! Finds people, places, organisations, dates, times and phone numbers in short, messy messages.
//!
//! ```
//! use whowhen::calendar::DateTime;
//! use whowhen::setting::{Region, Setting};
//! use whowhen::{Extractor, Model};
//!
//! let mut extractor = Extractor::new(Model::shipped("en")?)?;
//! let setting = Setting { now: DateTime::parse("2027-03-10T09:00")?, region: Region::parse("GB")? };
//! let entities = extractor.extract("see you tmrw", &setting)?;
//! assert_eq!(entities[0].label, "DATE");
//! assert_eq!(entities[0].value.as_ref().unwrap().value(), "2027-03-11");
//! # Ok::<(), whowhen::Error>(())
//! ```

// Each smaller build uses a part of what the default one does.
#![cfg_attr(not(feature = "papers"), allow(dead_code, unused_imports))]

// The stages, in the order of the pipeline. None uses a later one.

mod error;

mod shipped;

mod format;

mod text;

mod patterns;

mod entities;

mod tagger;

mod rules;

mod pipeline;

mod profile;

pub mod detect;

pub mod triage;

mod extractor;

#[cfg(feature = "train")]
pub mod train;

#[cfg(feature = "papers")]
mod papers;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

#[cfg(feature = "wasm")]
mod wasm;

pub use entities::timestamp::Timestamp;
pub use entities::{
    Amount, DateValue, Duration, DurationValue, Frequency, Moment, MoneyValue, Point, Repeat, TimeValue, Value,
    calendar, setting, zone,
};
pub use error::{Error, Result};
pub use extractor::{Entity, Extractor};
pub use pipeline::model::Model;
pub use profile::KnownName;

/// The settings of a property test that tries the same cases on every run.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(2027), failure_persistence: None, ..Config::default() }
}
