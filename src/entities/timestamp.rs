//! When a message was sent, in the forms that callers give.

use crate::entities::calendar::DateTime;
use crate::entities::zone::{TimeZone, parse_offset};
use crate::{Error, Result};

const MILLISECONDS_A_MINUTE: i64 = 60_000;
/// The length of `2027-03-10T09:00`, which an offset follows.
const TO_THE_MINUTE: usize = 16;
/// The years 1 to 9999.
const MILLISECONDS: std::ops::Range<f64> = -62_135_596_800_000.0..253_402_300_800_000.0;
/// As seconds these are the years 2001 to 2096, and as milliseconds a few weeks of 1970.
const SURELY_SECONDS: std::ops::Range<f64> = 1e9..4e9;

/// An instant, or a time on the reader's own clock.
///
/// ```
/// use whowhen::{Timestamp, calendar::DateTime, zone::TimeZone};
///
/// let seoul = TimeZone::named("Asia/Seoul")?;
/// let now = Timestamp::parse("2027-03-10T20:00:00Z")?.in_zone(&seoul);
/// assert_eq!(now, DateTime::parse("2027-03-11T05:00")?);
/// # Ok::<(), whowhen::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timestamp {
    clock: DateTime,
    /// Since the start of the clock's minute.
    milliseconds: u16,
    /// How many minutes the clock is ahead of UTC, unless it is the reader's.
    offset: Option<i32>,
}

impl Timestamp {
    /// Reads a local time such as `2027-03-10T09:00`, or one that ends in `Z` or an offset such as `+01:00`.
    pub fn parse(text: &str) -> Result<Self> {
        let whole = text.trim();
        let offset_start = whole.get(TO_THE_MINUTE..).and_then(|rest| rest.find(['Z', 'z', '+', '-']));
        let with_offset = offset_start.and_then(|start| {
            let (clock, offset) = whole.split_at(TO_THE_MINUTE + start);
            Some((clock.trim_end(), Some(parse_offset(offset)?)))
        });
        let (written, offset) = with_offset.unwrap_or((whole, None));
        let clock = DateTime::parse(written)?;
        let digits = written.bytes().skip(TO_THE_MINUTE).filter(u8::is_ascii_digit).chain([b'0'; 5]);
        let milliseconds = digits.take(5).fold(0, |sum, digit| sum * 10 + u16::from(digit - b'0'));
        Ok(Self { clock, milliseconds, offset })
    }

    /// The instant so many milliseconds after 1970-01-01T00:00Z.
    pub fn from_milliseconds(since_1970: f64) -> Result<Self> {
        if !MILLISECONDS.contains(&since_1970) {
            return Err(Error::BadNow("a time in milliseconds must be within the years 1 to 9999".into()));
        }
        let whole = since_1970.floor() as i64;
        if SURELY_SECONDS.contains(&since_1970) {
            return Err(Error::BadNow(format!("{whole} looks like seconds since 1970; multiply it by 1000")));
        }
        Ok(Self {
            clock: DateTime::from_local_minutes(whole.div_euclid(MILLISECONDS_A_MINUTE)),
            milliseconds: whole.rem_euclid(MILLISECONDS_A_MINUTE) as u16,
            offset: Some(0),
        })
    }

    /// What the clocks of a reader in this zone showed, which is the `now` of a [`Setting`](crate::setting::Setting).
    pub fn in_zone(self, reader: &TimeZone) -> DateTime {
        self.offset.map_or(self.clock, |offset| reader.to_local(self.clock.local_minutes() - i64::from(offset)))
    }

    /// Milliseconds since 1970-01-01T00:00Z, to put messages in order by.
    pub fn to_milliseconds(self, reader: &TimeZone) -> i64 {
        let minutes =
            self.offset.map_or_else(|| reader.to_utc(self.clock), |offset| TimeZone::fixed(offset).to_utc(self.clock));
        minutes * MILLISECONDS_A_MINUTE + i64::from(self.milliseconds)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_of_one_instant_gives_the_same() {
        let stockholm = TimeZone::named("Europe/Stockholm").unwrap();
        let written = [
            "2027-03-11T00:30:15.25",
            "2027-03-10T23:30:15.250Z",
            "2027-03-10 18:30:15.250999-05:00",
            " 2027-03-11 05:00:15.25 +0530 ",
        ];
        let stamps = written.map(Timestamp::parse).into_iter().chain([Timestamp::from_milliseconds(1804721415250.0)]);
        for stamp in stamps.map(Result::unwrap) {
            assert_eq!(stamp.in_zone(&stockholm), DateTime::parse("2027-03-11T00:30").unwrap());
            assert_eq!(stamp.to_milliseconds(&stockholm), 1804721415250);
        }
    }

    #[test]
    fn what_is_no_time_is_refused_with_its_cause() {
        for text in ["2027-03-10T09:00+25:00", "2027-03-10T09:00 EST", "2027-03-10T09:0é+01"] {
            assert!(Timestamp::parse(text).unwrap_err().to_string().contains(text));
        }
        for (number, cause) in [(f64::NAN, "years"), (1804721415e6, "years"), (1804721415.0, "seconds")] {
            assert!(Timestamp::from_milliseconds(number).unwrap_err().to_string().contains(cause));
        }
    }
}
