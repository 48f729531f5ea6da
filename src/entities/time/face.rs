//! What a clock shows. Times here are minutes since midnight.

use crate::entities::field::{Field, Frame};

pub(super) const HOUR: i32 = 60;
pub(super) const HALF_DAY: i32 = 12 * HOUR;
pub(super) const DAY: i32 = 24 * HOUR;

/// What a clock shows, and whether the words of the span say in which half of the day.
#[derive(Clone, Copy)]
pub(super) struct Face {
    /// Under twelve hours, unless `is_settled`.
    pub minutes: i32,
    pub is_settled: bool,
}

impl Face {
    pub fn of(frame: &Frame) -> Option<Self> {
        let (hour, minute) = (frame.get(Field::Hour)?, frame.or_zero(Field::Minute));
        if frame.has(Field::Vague) || !(0..=24).contains(&hour) || !(0..60).contains(&minute) {
            return None;
        }
        let minutes = hour * HOUR + minute + frame.or_zero(Field::MinutesPast) - frame.or_zero(Field::MinutesTo);
        let open = Self { minutes: minutes.rem_euclid(HALF_DAY), is_settled: false };
        let settled = match (frame.get(Field::Meridiem), frame.get(Field::Part)) {
            (Some(0), _) if hour > 12 => return None,
            _ if hour == 24 && minute > 0 => return None,
            _ if hour > 12 || hour == 0 => minutes,
            (Some(half), _) => minutes + (half.signum() * 12 - hour / 12 * 12) * HOUR,
            (_, Some(part)) => open.nearest_to(part.rem_euclid(24) * HOUR),
            _ if frame.has(Field::Fixed) => minutes,
            _ => return Some(open),
        };
        Some(Self { minutes: settled.rem_euclid(DAY), is_settled: true })
    }

    /// Of its two readings, the one nearer to `time`.
    pub fn nearest_to(self, time: i32) -> i32 {
        self.first_after(time - HALF_DAY / 2 - 1)
    }

    /// Of its two readings, the one that comes first after `time`.
    pub fn first_after(self, time: i32) -> i32 {
        if self.is_settled {
            self.minutes
        } else {
            (time + 1 + (self.minutes - time - 1).rem_euclid(HALF_DAY)).rem_euclid(DAY)
        }
    }

    /// Whether one of its readings is at most `reach` from `time`.
    pub fn is_within(self, time: i32, reach: i32) -> bool {
        let apart = (self.minutes - time).rem_euclid(HALF_DAY);
        apart.min(HALF_DAY - apart) <= reach
    }
}
