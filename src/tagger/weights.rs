//! A tagger's weights as they are stored: only those that are not zero, each in a few bits.
//!
//! A feature has a *row* of scores, one for each tag, for each unit around its own. Say that the tags are `O`, `B-PER`
//! and `I-PER`, and that the word `ask` has three weights:
//!
//! ```text
//! row  bears on          O   B-PER  I-PER
//!  3   the word itself  +12   -20      .
//!  4   the next word      .   +40      .
//! ```
//!
//! In "ask sara", `sara` then gets 40 for `B-PER`, which multiplies its odds by *e* to the 40/32, or 3.5. With a step
//! of 2, the feature is stored after its key as follows, where a gap counts the cells skipped since the last weight:
//!
//! ```text
//! count  first row   gap size sign   gap size sign   gap size sign
//!   3        3        0    6   +      0   10   -      2   20   +
//! ```
//!
//! The row takes three bits and a sign one. The others are in Elias's gamma code, a gap plus one: 35 bits in all.

use serde::{Deserialize, Serialize};

use crate::format::Section;

use crate::format::table::{BitReader, Packed};
use crate::tagger::features::WINDOW;

/// A score of this much multiplies the odds of a tag by *e*.
pub const SCALE: f32 = 32.0;
/// The score of a tag after one that it cannot follow.
pub const FORBIDDEN: i16 = -8000;

/// One weight of a feature.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Weight {
    /// The unit that it bears on, counted from [`REACH`](crate::tagger::features::REACH) before the feature's own, or
    /// [`WINDOW`] for its whole passage.
    pub row: u8,
    /// The tag's index.
    pub tag: u8,
    /// What it adds to that tag's score.
    pub score: i16,
}

/// A stored tagger.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Weights {
    /// Every weight of a feature is a multiple of this.
    pub step: u8,
    /// For each key: how many weights it has, the row of the first, and each one's distance from the last and size.
    pub features: Packed,
    /// For each tag, the score of each tag after it. All zero where units are tagged independently.
    pub transitions: Vec<i16>,
}

impl Section for Weights {
    const NAME: &str = "weights";
    const VERSION: u16 = 1;
}

impl Weights {
    /// Packs features, each with its weights in order, none zero and all multiples of `step`.
    /// Where two keys collide, the earlier feature is kept.
    #[cfg(feature = "train")]
    pub fn new(features: Vec<(u32, &[Weight])>, key_bits: u8, step: u8, transitions: Vec<i16>) -> Self {
        let tag_count = transitions.len().isqrt() as u32;
        let features = Packed::new(key_bits, features, |writer, weights| {
            writer.gamma(weights.len() as u32);
            writer.bits(weights[0].row.into(), 3);
            let mut next = u32::from(weights[0].row) * tag_count;
            for weight in *weights {
                let place = u32::from(weight.row) * tag_count + u32::from(weight.tag);
                writer.gamma(place - next + 1);
                writer.gamma((weight.score.unsigned_abs() / u16::from(step)).into());
                writer.bits((weight.score < 0).into(), 1);
                next = place + 1;
            }
        });
        Self { step, features, transitions }
    }

    /// Reads the weights of one feature from `features`, in order. Gives nothing if they are damaged.
    #[inline]
    pub fn read_feature(&self, reader: &mut BitReader, tag_count: usize, mut take: impl FnMut(Weight)) -> Option<()> {
        let count = reader.gamma()?;
        let (mut row, mut tag) = (reader.bits(3) as usize, 0usize);
        for _ in 0..count {
            tag = tag.checked_add(reader.gamma()? as usize - 1)?;
            while tag >= tag_count && row <= WINDOW {
                (row, tag) = (row + 1, tag - tag_count);
            }
            let size = i16::try_from(reader.gamma()?).ok()?.checked_mul(self.step.into())?;
            let score = if reader.bits(1) == 1 { -size } else { size };
            take((row <= WINDOW).then_some(Weight { row: row as u8, tag: tag as u8, score })?);
            tag += 1;
        }
        Some(())
    }
}
