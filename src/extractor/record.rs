//! Results as the package and the command line give them.

use serde::Serialize;

use crate::entities::{Moment, Point, Repeat};
use crate::text::offsets::{Cursor, Offset};

/// A moment, with offsets of the kind `O`.
#[derive(Serialize)]
pub(crate) struct MomentRecord<'a, O> {
    start: O,
    end: O,
    text: &'a str,
    value: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    until: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    repeat: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    guessed: bool,
    confidence: f64,
}

impl<'a, O: Offset> MomentRecord<'a, O> {
    pub fn all(text: &'a str, moments: &[Moment]) -> Vec<Self> {
        let mut cursor = Cursor::new(text);
        let record = |moment: &Moment| Self {
            start: cursor.offset(moment.bytes.start),
            end: cursor.offset(moment.bytes.end),
            text: &text[moment.bytes.clone()],
            value: moment.start.iso(),
            until: moment.until.map(Point::iso),
            repeat: moment.repeat.as_ref().map(Repeat::rule),
            guessed: moment.is_guessed,
            confidence: rounded(moment.confidence),
        };
        moments.iter().map(record).collect()
    }
}

/// A confidence to three decimals, without the noise of a 32-bit float.
pub(crate) fn rounded(confidence: f32) -> f64 {
    (f64::from(confidence) * 1000.0).round() / 1000.0
}
