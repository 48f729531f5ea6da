//! A small linear classifier of whole texts, over hashed features. Language detection and triage use it.
//!
//! Each feature has a row of weights, one for each class but the first, which the others are scored against. With the
//! classes `en sv fil`, the row `[6, -2]` says that the feature makes Swedish 6 / [`STEPS`] = 1.5 likelier than English
//! in log-odds, and Filipino 0.5 less likely. Stored, each weight is a number in Elias's gamma code: 0, 1, -1, 2 and -2
//! are 1, 2, 3, 4 and 5.

#[cfg(feature = "cli")]
pub mod learn;

use crate::format::table::{KeyTable, Packed};

/// How many steps of a weight make one unit of log-odds.
pub const STEPS: i32 = 4;

/// A classifier that is ready to run.
#[derive(Clone, Debug)]
pub struct Classifier {
    /// Where each feature's row starts. That of an unknown feature is the first, which is all zeros.
    starts: KeyTable,
    rows: Vec<i8>,
    row_length: usize,
}

impl Classifier {
    /// Unpacks the stored weights of two or more classes. Nothing if they are damaged.
    pub fn new(weights: &Packed, classes: usize) -> Option<Self> {
        let row_length = classes.checked_sub(1).filter(|&length| length > 0)?;
        let mut rows = vec![0; row_length];
        let starts = weights.unpack(|reader| {
            let start = u32::try_from(rows.len()).ok();
            for _ in 0..row_length {
                let code = reader.gamma()?;
                rows.push(if code % 2 == 0 { code / 2 } else { (code / 2).wrapping_neg() } as i8);
            }
            start
        })?;
        Some(Self { starts, rows, row_length })
    }

    /// Adds what one feature says to `scores`, which has a place for each class.
    pub fn add(&self, key: u32, scores: &mut [i32]) {
        let row = &self.rows[self.starts.get(key) as usize..][..self.row_length];
        for (score, &weight) in scores.iter_mut().skip(1).zip(row) {
            *score += i32::from(weight);
        }
    }
}
