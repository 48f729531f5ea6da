//! How models and profiles are stored: a container of named sections, and the codes that keep tables small.

mod bits;
mod container;
pub mod hash;
mod migration;
mod sections;
pub mod table;

pub use container::{Container, MODEL, PROFILE};
pub use sections::{Section, Sections};
