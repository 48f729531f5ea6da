//! Zone rules from the operating system.

use jiff::Timestamp;
use jiff::tz::TimeZone;

/// A zone with an IANA name.
#[derive(Clone, Debug)]
pub struct Zone(TimeZone);

impl Zone {
    pub fn named(name: &str) -> Option<Self> {
        TimeZone::get(name).ok().filter(|zone| !zone.is_unknown()).map(Self)
    }

    pub fn offset_at(&self, utc_minutes: i64) -> i32 {
        let seconds = utc_minutes.saturating_mul(60).clamp(Timestamp::MIN.as_second(), Timestamp::MAX.as_second());
        self.0.to_offset(Timestamp::from_second(seconds).unwrap_or_default()).seconds() / 60
    }
}

pub fn device_offset_at(utc_minutes: i64) -> i32 {
    Zone(TimeZone::system()).offset_at(utc_minutes)
}
