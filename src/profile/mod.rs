//! One user's phonebook, places and corrections, and what is learned from them.
//!
//! Only names, texts and spans are stored. All else is learned again when a profile is opened, so it outlives the
//! model that it was made with. A profile has its say after the merge, in this order:
//!
//! 1. a corrected message gets exactly its spans, and nothing more is done;
//! 2. rules drawn from the corrections change what the tagger was unsure of;
//! 3. words that the user removed go, and those that the user added or listed come in.

pub(crate) mod change;
mod correction;
mod cues;
mod habits;
mod hangul;
mod index;
mod phonebook;
mod settle;
mod stored;
#[cfg(all(test, feature = "train"))]
mod tests;
mod words;

use index::Index;
pub use stored::KnownName;
use stored::Stored;

/// The label of what is no entity, among a profile's labels and a model's alike.
const NO_LABEL: u8 = u8::MAX;

/// What one user has told, ready for looking up. It serves any number of models.
#[derive(Debug, Default)]
pub(crate) struct Profile {
    stored: Stored,
    /// What the phonebook and the places say of a phrase.
    names: Index,
    /// What the corrections say of a phrase, a context or a whole message.
    lessons: Index,
}
