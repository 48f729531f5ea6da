//! Time zones. Their rules come from the host, and are never shipped: jiff reads the system's, and in wasm `Intl` has them.
//!
//! An instant is a number of minutes since 1970-01-01T00:00 in UTC.

#[cfg_attr(all(target_family = "wasm", target_os = "unknown"), path = "intl.rs")]
#[cfg_attr(not(all(target_family = "wasm", target_os = "unknown")), path = "system.rs")]
mod host;

use crate::entities::calendar::DateTime;
use crate::{Error, Result};

/// Further than any zone is from UTC, and nearer than two changes of one zone's clocks are to each other.
const MINUTES_A_DAY: i64 = 24 * 60;
/// The furthest from UTC that an offset may be written.
const MOST_OFFSET_HOURS: i32 = 18;

/// The rules that say what a place's clocks show.
///
/// ```
/// use whowhen::calendar::DateTime;
/// use whowhen::zone::TimeZone;
///
/// let instant = TimeZone::named("-05:00")?.to_utc(DateTime::parse("2027-07-01T15:00")?);
/// assert_eq!(TimeZone::named("Europe/London")?.to_local(instant), DateTime::parse("2027-07-01T21:00")?);
/// # Ok::<(), whowhen::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct TimeZone(Rules);

#[derive(Clone, Debug)]
enum Rules {
    Device,
    /// Minutes ahead of UTC.
    Fixed(i32),
    Named(host::Zone),
}

impl TimeZone {
    /// Coordinated Universal Time.
    pub const UTC: Self = Self::fixed(0);

    /// The zone that the device is set to.
    pub const fn device() -> Self {
        Self(Rules::Device)
    }

    /// A zone that is always so many minutes ahead of UTC.
    pub const fn fixed(offset: i32) -> Self {
        Self(Rules::Fixed(offset))
    }

    /// Reads an IANA name such as `Europe/London`, `UTC` or an offset such as `-05:00`, in either letter case.
    pub fn named(name: &str) -> Result<Self> {
        let trimmed = name.trim();
        let rules = match trimmed.as_bytes() {
            [b'+' | b'-', ..] | [b'Z' | b'z'] => parse_offset(trimmed).map(Rules::Fixed),
            _ if trimmed.eq_ignore_ascii_case("UTC") => Some(Rules::Fixed(0)),
            _ => host::Zone::named(trimmed).map(Rules::Named),
        };
        let unknown = || format!("\"{name}\" is not a time zone such as Europe/London, UTC or -05:00");
        rules.map(Self).ok_or_else(|| Error::BadTimeZone(unknown()))
    }

    /// How many minutes its clocks are ahead of UTC at an instant.
    pub fn offset_at(&self, utc_minutes: i64) -> i32 {
        match &self.0 {
            Rules::Device => host::device_offset_at(utc_minutes),
            Rules::Fixed(offset) => *offset,
            Rules::Named(zone) => zone.offset_at(utc_minutes),
        }
    }

    /// What its clocks show at an instant.
    pub fn to_local(&self, utc_minutes: i64) -> DateTime {
        DateTime::from_local_minutes(utc_minutes.saturating_add(self.offset_at(utc_minutes).into()))
    }

    /// The instant at which its clocks show a time. As in calendars (RFC 5545), a time that they show twice is the
    /// first, and one that they skip is read as if they had not yet been put forward.
    pub fn to_utc(&self, local: DateTime) -> i64 {
        let minutes = local.local_minutes();
        let (before, after) = (self.offset_at(minutes - MINUTES_A_DAY), self.offset_at(minutes + MINUTES_A_DAY));
        let holds = |offset: i32| self.offset_at(minutes - i64::from(offset)) == offset;
        minutes - i64::from(if before != after && !holds(before) && holds(after) { after } else { before })
    }
}

impl Default for TimeZone {
    fn default() -> Self {
        Self::device()
    }
}

/// The minutes of an ISO 8601 offset: `Z`, `+01`, `+0530` or `-05:00`.
pub(crate) fn parse_offset(text: &str) -> Option<i32> {
    let (sign, digits) = match text.as_bytes() {
        [b'Z' | b'z'] => return Some(0),
        [b'+', digits @ ..] => (1, digits),
        [b'-', digits @ ..] => (-1, digits),
        _ => return None,
    };
    let number =
        |tens: u8, ones: u8| Some((char::from(tens).to_digit(10)? * 10 + char::from(ones).to_digit(10)?) as i32);
    let (hours, minutes) = match *digits {
        [a, b] => (number(a, b)?, 0),
        [a, b, c, d] | [a, b, b':', c, d] => (number(a, b)?, number(c, d)?),
        _ => return None,
    };
    (hours <= MOST_OFFSET_HOURS && minutes < 60).then_some(sign * (hours * 60 + minutes))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn in_utc(zone: &str, local: &str) -> DateTime {
        TimeZone::UTC.to_local(TimeZone::named(zone).unwrap().to_utc(DateTime::parse(local).unwrap()))
    }

    #[test]
    fn local_times_become_instants_across_gaps_and_overlaps() {
        for (zone, local, utc) in [
            ("America/New_York", "2027-03-14T01:59", "2027-03-14T06:59"),
            ("America/New_York", "2027-03-14T02:30", "2027-03-14T07:30"),
            ("america/new_york", "2027-03-14T03:00", "2027-03-14T07:00"),
            ("Europe/Stockholm", "2027-10-31T02:30", "2027-10-31T00:30"),
            ("Europe/Stockholm", "2027-10-31T03:00", "2027-10-31T02:00"),
            (" -05:00", "2027-07-01T22:00", "2027-07-02T03:00"),
            ("+0530", "2027-07-01T12:00", "2027-07-01T06:30"),
            ("utc", "2027-07-01T12:00", "2027-07-01T12:00"),
        ] {
            assert_eq!(in_utc(zone, local), DateTime::parse(utc).unwrap(), "{zone} {local}");
        }
    }

    #[test]
    fn anything_else_is_refused_by_name() {
        for name in ["", "Mars/Olympus", "+25:00", "+05:60", "-5:0", "../etc", "Etc/Unknown"] {
            assert!(TimeZone::named(name).unwrap_err().to_string().contains(&format!("\"{name}\"")), "{name}");
        }
    }

    proptest! {
        #![proptest_config(crate::seeded(512))]

        #[test]
        fn every_half_hour_round_a_change_is_read_as_jiff_reads_it(
            name in prop::sample::select(&["Europe/London", "Australia/Lord_Howe", "America/Santiago", "Pacific/Apia"][..]),
            change in 0usize..20,
            half_hours in -60i64..60,
        ) {
            let (ours, theirs) = (TimeZone::named(name).unwrap(), jiff::tz::TimeZone::get(name).unwrap());
            let change = theirs.following("2010-01-01T00:00Z".parse().unwrap()).nth(change).unwrap();
            let local = DateTime::from_local_minutes(change.timestamp().as_second() / 60 + 30 * half_hours);
            let civil = format!("{}T{}", local.date.iso(), local.time.iso()).parse().unwrap();
            prop_assert_eq!(ours.to_utc(local), theirs.to_timestamp(civil).unwrap().as_second() / 60);
        }
    }
}
