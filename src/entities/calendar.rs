//! Days and times of day in the Gregorian calendar, with no time zone.

use crate::{Error, Result};

pub(crate) const MINUTES_A_DAY: i32 = 24 * 60;

/// A day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    days_since_1970: i32,
}

impl Date {
    const FIRST: Self = Self { days_since_1970: -719_162 };
    const LAST: Self = Self { days_since_1970: 2_932_896 };

    /// The day, if there is such a one in the years 1 to 9999.
    pub fn new(year: i32, month: i32, day: i32) -> Option<Self> {
        let exists =
            (1..=9999).contains(&year) && (1..=12).contains(&month) && (1..=days_in_month(year, month)).contains(&day);
        exists.then(|| {
            // Years that start in March put the leap day last.
            let (year, month) = if month > 2 { (year, month - 3) } else { (year - 1, month + 9) };
            let days = year * 365 + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + day;
            Self { days_since_1970: days - 719_469 }
        })
    }

    /// Easter Sunday in the Western churches.
    pub fn easter(year: i32) -> Option<Self> {
        let (cycle, century) = (year % 19, year / 100);
        let full_moon = (century - century / 4 - (8 * century + 13) / 25 + 19 * cycle + 15) % 30;
        let full_moon = full_moon - (full_moon + cycle / 11) / 29;
        Self::new(year, 3, 22)?.plus_days(full_moon)?.on_or_after(7)
    }

    /// The year, the month from 1 and the day from 1.
    pub fn parts(self) -> (i32, i32, i32) {
        let days = self.days_since_1970 + 719_468;
        let (era, day_of_era) = (days / 146_097, days % 146_097);
        let year = (day_of_era - day_of_era / 1460 + day_of_era / 36_524 - day_of_era / 146_096) / 365;
        let day_of_year = day_of_era - (365 * year + year / 4 - year / 100);
        let from_march = (5 * day_of_year + 2) / 153;
        let day = day_of_year - (153 * from_march + 2) / 5 + 1;
        (era * 400 + year + from_march / 10, (from_march + 2) % 12 + 1, day)
    }

    /// From 1 for Monday to 7 for Sunday.
    pub fn weekday(self) -> i32 {
        (self.days_since_1970 + 3).rem_euclid(7) + 1
    }

    /// So many days later, or earlier if negative.
    pub fn plus_days(self, days: i32) -> Option<Self> {
        let date = Self { days_since_1970: self.days_since_1970.checked_add(days)? };
        (Self::FIRST..=Self::LAST).contains(&date).then_some(date)
    }

    /// The same day of a later or earlier month, or that month's last day if it is too short.
    pub fn plus_months(self, months: i32) -> Option<Self> {
        let (year, month, day) = self.parts();
        let months = months.checked_add(year * 12 + month - 1)?;
        let (year, month) = (months / 12, months % 12 + 1);
        Self::new(year, month, day.min(days_in_month(year, month)))
    }

    /// The first day with this weekday, counting from this one.
    pub fn on_or_after(self, weekday: i32) -> Option<Self> {
        self.plus_days((weekday.rem_euclid(7) - self.weekday()).rem_euclid(7))
    }

    /// How many days after `other` this is.
    pub fn days_after(self, other: Self) -> i32 {
        self.days_since_1970 - other.days_since_1970
    }

    /// `YYYY-MM-DD`.
    pub fn iso(self) -> String {
        let (year, month, day) = self.parts();
        fill("####-##-##", year * 10_000 + month * 100 + day)
    }
}

/// How many days a month has.
pub fn days_in_month(year: i32, month: i32) -> i32 {
    match month {
        2 if year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) => 29,
        2 => 28,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

/// A time of day, to the minute.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Time {
    minutes: i32,
}

impl Time {
    /// The time so many minutes after a midnight, going round the clock.
    pub fn from_minutes(minutes: i32) -> Self {
        Self { minutes: minutes.rem_euclid(MINUTES_A_DAY) }
    }

    /// Minutes since midnight.
    pub fn minutes(self) -> i32 {
        self.minutes
    }

    /// `HH:MM`, on the 24-hour clock.
    pub fn iso(self) -> String {
        fill("##:##", self.minutes / 60 * 100 + self.minutes % 60)
    }
}

/// A local day and time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DateTime {
    /// The day.
    pub date: Date,
    /// The time of day.
    pub time: Time,
}

impl DateTime {
    /// Reads a local time such as `2027-03-10T09:00`. Seconds are dropped, and a bare date is its midnight.
    pub fn parse(text: &str) -> Result<Self> {
        const FORM: &[u8] = b"####-##-##T##:##:##.#########";
        let refuse = |why: &str| Error::BadNow(["\"", text, "\" ", why].concat());
        let bytes = text.trim().as_bytes();
        let fits = |(&byte, &wanted): (&u8, &u8)| match wanted {
            b'#' => byte.is_ascii_digit(),
            b'T' => matches!(byte, b'T' | b't' | b' '),
            _ => byte == wanted,
        };
        if !matches!(bytes.len(), 10 | 16 | 19 | 21..=29) || !bytes.iter().zip(FORM).all(fits) {
            return Err(refuse("is not a local time such as 2027-03-10T09:00"));
        }
        let number = |start, end| {
            bytes.get(start..end).unwrap_or_default().iter().fold(0, |sum, digit| sum * 10 + i32::from(digit - b'0'))
        };
        let date = Date::new(number(0, 4), number(5, 7), number(8, 10))
            .ok_or_else(|| refuse("names a day that does not exist"))?;
        let (hour, minute) = (number(11, 13), number(14, 16));
        if hour > 23 || minute > 59 || number(17, 19) > 60 {
            return Err(refuse("names a time of day that does not exist"));
        }
        Ok(Self { date, time: Time::from_minutes(hour * 60 + minute) })
    }

    /// The local time so many minutes after 1970-01-01T00:00, kept within the years 1 to 9999.
    pub fn from_local_minutes(minutes: i64) -> Self {
        let day = i64::from(MINUTES_A_DAY);
        let days = minutes.div_euclid(day).clamp(Date::FIRST.days_since_1970.into(), Date::LAST.days_since_1970.into());
        Self { date: Date { days_since_1970: days as i32 }, time: Time::from_minutes(minutes.rem_euclid(day) as i32) }
    }

    /// Minutes since 1970-01-01T00:00.
    pub fn local_minutes(self) -> i64 {
        i64::from(self.date.days_since_1970) * i64::from(MINUTES_A_DAY) + i64::from(self.time.minutes)
    }
}

/// Writes a number's digits over the `#`s of a form. Much smaller in wasm than `format!` with padding.
fn fill(form: &str, mut number: i32) -> String {
    let mut bytes = form.as_bytes().to_vec();
    for byte in bytes.iter_mut().rev().filter(|byte| **byte == b'#') {
        *byte = b'0' + (number % 10) as u8;
        number /= 10;
    }
    String::from_utf8(bytes).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_follow_each_other_through_every_year() {
        let mut next = Some(Date::FIRST);
        for year in 1..=9999 {
            for month in 1..=12 {
                let first = Date::new(year, month, 1).unwrap();
                assert_eq!((Some(first), first.parts()), (next, (year, month, 1)));
                let length = days_in_month(year, month);
                assert_eq!(first.plus_days(length - 1).unwrap().parts(), (year, month, length));
                next = first.plus_days(length);
            }
        }
        assert_eq!(next, None);
    }

    #[test]
    fn easter_falls_on_its_known_days() {
        for day in ["1954-04-18", "1981-04-19", "2024-03-31", "2025-04-20", "2027-03-28", "2038-04-25", "2285-03-22"] {
            assert_eq!(Date::easter(day[..4].parse().unwrap()).unwrap().iso(), day);
        }
    }

    #[test]
    fn a_month_later_stays_in_that_month() {
        assert_eq!(Date::new(2028, 1, 31).unwrap().plus_months(1), Date::new(2028, 2, 29));
    }

    #[test]
    fn local_times_are_read_in_their_usual_spellings() {
        for text in ["2027-03-10T09:05", "2027-03-10 09:05:59", " 2027-03-10T09:05:00.000 "] {
            let now = DateTime::parse(text).unwrap();
            assert_eq!((now.date.iso(), now.date.weekday(), now.time.iso()), ("2027-03-10".into(), 3, "09:05".into()));
            assert_eq!(DateTime::from_local_minutes(now.local_minutes()), now);
        }
        assert_eq!(DateTime::parse("1970-01-01").unwrap().local_minutes(), 0);
    }

    #[test]
    fn bad_times_are_refused_with_their_cause() {
        for (text, cause) in [
            ("tomorrow", "not a local time"),
            ("2027-03-10T09:00Z", "not a local time"),
            ("2027-03-10T09:00:00+01:00", "not a local time"),
            ("2027-02-29", "day that does not exist"),
            ("2027-03-10T24:00", "time of day that does not exist"),
        ] {
            assert!(DateTime::parse(text).unwrap_err().to_string().contains(cause), "{text}");
        }
    }
}
