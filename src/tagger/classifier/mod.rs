//! A small linear classifier of whole texts, over hashed features. Language detection and triage each have one.

#[cfg(feature = "cli")]
pub mod learn;

use crate::format::table::{Packed, Table};

/// The most classes that it can tell apart.
pub const CLASSES: usize = 4;
/// How many steps of a weight make one unit of log-odds.
pub const STEPS: i32 = 4;

/// A classifier that is ready to run. The first class has no weights: the others are scored against it.
#[derive(Clone, Debug)]
pub struct Classifier(Table);

impl Classifier {
    /// Spreads out stored weights. Nothing if they are damaged.
    pub fn new(weights: &Packed, classes: usize) -> Option<Self> {
        let table = weights.spread(|reader| {
            let mut bytes = [0; CLASSES];
            for byte in &mut bytes[1..classes] {
                let code = reader.gamma()?;
                *byte = if code % 2 == 0 { code / 2 } else { (code / 2).wrapping_neg() } as u8;
            }
            Some(u32::from_le_bytes(bytes))
        });
        table.map(Self)
    }

    /// Adds what one feature says to the scores of the classes.
    pub fn add(&self, key: u32, scores: &mut [i32; CLASSES]) {
        for (score, weight) in scores.iter_mut().zip(self.0.get(key).to_le_bytes()) {
            *score += i32::from(weight as i8);
        }
    }
}
