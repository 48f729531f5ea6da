//! Finds people, places, organisations, dates, times and phone numbers in short, messy messages.

#[cfg(feature = "train")]
pub mod agreement;
pub mod calendar;
pub mod classifier;
#[cfg(feature = "train")]
pub mod corpus;
pub mod detect;
pub mod envelope;
mod error;
#[cfg(feature = "train")]
pub mod example;
#[cfg(feature = "cli")]
pub mod experiment;
mod extractor;
pub mod features;
pub mod hash;
pub mod lists;
mod model;
pub mod patterns;
pub mod pipeline;
mod profile;
pub mod rules;
#[cfg(feature = "train")]
pub mod score;
pub mod setting;
#[cfg(feature = "train")]
pub mod studio;
pub mod table;
pub mod tagger;
pub mod tags;
pub mod text;
#[cfg(feature = "train")]
pub mod train;
pub mod triage;
#[cfg(feature = "wasm")]
mod wasm;

pub use error::{Error, Result};
pub use extractor::{Entity, Extractor};
pub use model::Model;
pub use profile::KnownName;

/// The settings of a property test that tries the same cases on every run.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(2027), failure_persistence: None, ..Config::default() }
}
