//! What a message has named carries over to its other dates: "April 20 … the 25th", "next week? … thursday".

use super::{LABEL, MONTH_FIELDS, MOVED, WEEK_FIELDS, YEAR_FIELDS, read};
use crate::entities::field::{Field, Frame};
use crate::entities::{DateValue, Message, Value};
use crate::patterns::Tense;

/// The most units between two items of a list: `, or`.
const LIST_GAP: usize = 2;
/// The most items of a list that are looked through for the month at its end.
const LONGEST_LIST: usize = 8;

/// Fills in the week, the month or the year that a date leaves unsaid, if another date says it.
pub(super) fn complete(message: &Message, index: usize, frame: &mut Frame) {
    if frame.has_any(&[Field::Lean, Field::Tense, Field::DaysAhead, Field::DaysAway])
        || frame.has_any(WEEK_FIELDS)
        || frame.has_any(YEAR_FIELDS)
    {
        return;
    }
    let lacks: &[Field] = match (frame.has_any(MONTH_FIELDS), frame.has(Field::Day), frame.has(Field::Weekday)) {
        (true, ..) => YEAR_FIELDS,
        (false, true, _) => MONTH_FIELDS,
        (false, false, true) => WEEK_FIELDS,
        _ => return,
    };
    if let Some(last) = end_of_list(message, index, lacks) {
        frame.borrow(&last, lacks);
        frame.borrow(&last, YEAR_FIELDS);
    } else if let Some((earlier, is_listed)) = earlier_date(message, index, lacks) {
        follow(message, index, frame, earlier, is_listed);
    }
}

/// The later item of a date's list that has one of these fields: "the 13th, 20th or 27th of July".
fn end_of_list(message: &Message, mut index: usize, fields: &[Field]) -> Option<Frame> {
    for _ in 0..LONGEST_LIST {
        let [_, after] = message.before_and_after(index, LABEL);
        let (next, _) = after.filter(|&(next, gap)| gap <= LIST_GAP && message.share_sentence(index, next))?;
        let frame = read(message, next)?.start;
        if frame.has_any(fields) {
            let is_moved = message.context.has_cue(&message.spans[index].units, MOVED);
            return (!is_moved && frame.get(Field::WeeksAhead) != Some(0)).then_some(frame);
        }
        index = next;
    }
    None
}

/// The date before this one, if it or one that it follows has one of these fields; and whether the two are in a list.
fn earlier_date(message: &Message, index: usize, fields: &[Field]) -> Option<(DateValue, bool)> {
    let (earlier, gap) = message.before_and_after(index, LABEL)[0]?;
    let Some(Value::Date(value)) = message.spans[earlier].value else { return None };
    let before = |&date: &usize| message.before_and_after(date, LABEL)[0].map(|(earlier, _)| earlier);
    let mut frames =
        std::iter::successors(Some(earlier), before).take(LONGEST_LIST).map_while(|date| read(message, date));
    // A date such as "tomorrow" starts afresh from today.
    let named = frames
        .find(|reading| reading.start.has_any(fields) || !reading.start.has_any(&[Field::Day, Field::Weekday]))?;
    let is_named = named.start.has_any(fields) || named.end.is_some_and(|end| end.has_any(fields));
    is_named.then_some((value, gap <= LIST_GAP && message.share_sentence(index, earlier)))
}

/// Puts a date in the week, the month or the year of an earlier one, or in the next if it would else come before it.
fn follow(message: &Message, index: usize, frame: &mut Frame, earlier: DateValue, is_listed: bool) {
    let (context, span, today) = (message.context, &message.spans[index].units, message.setting.now.date);
    let is_over = earlier.until.unwrap_or(earlier.date) < today;
    if !is_listed && is_over != (context.tense(span) == Tense::Past) {
        return;
    }
    let is_moved = context.has_cue(span, MOVED);
    let (year, month, day) = earlier.date.parts();
    match (frame.get(Field::Month), frame.get(Field::Day)) {
        (Some(own), _) if is_listed && own >= month => frame.set(Field::Year, year),
        (Some(_), _) => {}
        (None, Some(own)) => {
            let is_next = own < day && !is_listed && !is_moved;
            let Some((year, month, _)) = earlier.date.plus_months(is_next.into()).map(|date| date.parts()) else {
                return;
            };
            frame.set(Field::Year, year);
            frame.set(Field::Month, month);
        }
        (None, None) => {
            let weeks = (earlier.date.days_after(today) + today.weekday() - 1).div_euclid(7);
            // A weekday of this week that is over would be no plan.
            if weeks != 0 && (earlier.is_period || is_listed && !is_moved) {
                frame.set(Field::WeeksAhead, weeks);
            }
        }
    }
}
