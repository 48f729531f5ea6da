//! The kinds of entity that have values.

pub mod calendar;
pub mod setting;
pub mod timestamp;
pub mod zone;
