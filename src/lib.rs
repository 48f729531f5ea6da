//! Finds people, places, organisations, dates, times and phone numbers in short, messy messages.

pub mod calendar;
#[cfg(feature = "train")]
pub mod corpus;
mod error;
#[cfg(feature = "train")]
pub mod example;
pub mod hash;
pub mod patterns;
pub mod rules;
#[cfg(feature = "train")]
pub mod score;
pub mod setting;
pub mod tags;
pub mod text;

pub use error::{Error, Result};

/// The settings of a property test that tries the same cases on every run.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(2027), failure_persistence: None, ..Config::default() }
}
