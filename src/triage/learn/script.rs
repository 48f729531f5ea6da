//! Threads that are written with their acts in place.
//!
//! ```text
//! A [p]lunch on friday? [-]I'm in town
//! B+2h [a]sure, [p]at 1 | ok, [p]1pm
//! = 12 13:00
//! ```
//!
//! A line is a sender, the time since the last message if that is not a minute, and a text. A mark gives its act to the
//! text up to the next mark, and a digit in it turns to another plan, or with 0 to none. A line with `=` has the day of
//! March and the time of a plan that stands at the end. A blank line ends a thread, and `#` starts a comment.
//!
//! A line can have several wordings, which each start with its first mark. The thread is then read once with each.

use std::sync::LazyLock;

use fastrand::Rng;
use regex::Regex;

use crate::entities::calendar::{Date, MINUTES_A_DAY};
use crate::triage::act::Act;
use crate::triage::when::HOUR;

static LINE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^([A-Z])(?:\+(\d{1,3})([mhd]))? (.+)").expect("it is valid"));
static MARK: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\[([-apmdch])(\d)?\]").expect("it is valid"));
/// Marks number a thread's plans with one digit.
pub(super) const MOST_PLANS: usize = 9;
const OR: &str = " | ";
const MARKS: [(&str, Act); 6] = [
    ("a", Act::Accept),
    ("p", Act::Propose),
    ("m", Act::Change),
    ("d", Act::Decline),
    ("c", Act::Cancel),
    ("h", Act::Defer),
];

/// One written thread.
#[derive(Clone, Debug, Default)]
pub struct Script {
    pub(super) lines: Vec<Line>,
    /// The days of the plans that stand at its end.
    pub(super) outcome: Vec<Date>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Line {
    pub from: String,
    /// The minutes since the message before.
    pub delay: i64,
    pub text: String,
    pub marks: Vec<Mark>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Mark {
    /// The byte from which it holds.
    pub start: usize,
    pub act: Act,
    /// Counted from 1, or 0 for none of the thread's.
    pub plan: usize,
}

impl Line {
    pub fn mark_at(&self, byte: usize) -> Mark {
        self.marks.iter().rev().find(|mark| mark.start <= byte).copied().unwrap_or_default()
    }
}

impl Script {
    /// The threads of a file that start on `today`, or the number of the line that is wrong.
    pub fn parse_all(text: &str, today: Date) -> Result<Vec<Self>, usize> {
        let lines: Vec<(usize, &str)> = (1..).zip(text.lines()).filter(|(_, line)| !line.starts_with('#')).collect();
        let mut scripts = Vec::new();
        for thread in lines.split(|(_, line)| line.trim().is_empty()) {
            let wordings = thread.iter().map(|(_, line)| line.split(OR).count()).max().unwrap_or(0);
            for wording in 0..wordings {
                scripts.push(Self::parse(thread, wording, today)?);
            }
        }
        Ok(scripts)
    }

    fn parse(lines: &[(usize, &str)], wording: usize, today: Date) -> Result<Self, usize> {
        let (mut script, mut plan, (year, month, _)) = (Self::default(), 1, today.parts());
        for &(number, line) in lines {
            match line.strip_prefix("= ") {
                Some(outcome) => {
                    let day =
                        outcome.split(OR).cycle().nth(wording).and_then(|own| own.split(' ').next()?.parse().ok());
                    script.outcome.push(day.and_then(|day| Date::new(year, month, day)).ok_or(number)?);
                }
                None => script.lines.push(parse_line(line, wording, &mut plan).ok_or(number)?),
            }
        }
        Ok(script)
    }

    /// This thread with some of its messages followed by a line of `talk`, or lengthened by one.
    pub(super) fn interleaved(&self, share: f32, random: &mut Rng, talk: &mut dyn FnMut(&mut Rng) -> String) -> Self {
        let mut lines = Vec::new();
        for line in &self.lines {
            let mut line = line.clone();
            if random.f32() < share / 2.0 {
                line.text += if line.text.ends_with(['.', '?', '!']) { " " } else { ". " };
                line.marks.push(Mark { start: line.text.len(), ..Mark::default() });
                line.text += &talk(random);
            }
            lines.push(line);
            while random.f32() < share {
                let from = self.lines[random.usize(..self.lines.len())].from.clone();
                lines.push(Line { from, delay: 1, text: talk(random), marks: Vec::new() });
            }
        }
        Self { lines, outcome: self.outcome.clone() }
    }

    /// This thread, and then another that the same people start so many minutes later.
    pub(super) fn followed_by(&self, next: &Self, delay: i64) -> Self {
        let mut later = next.lines.clone();
        later
            .iter_mut()
            .flat_map(|line| &mut line.marks)
            .filter(|mark| mark.plan != 0)
            .for_each(|mark| mark.plan += MOST_PLANS);
        later.iter_mut().take(1).for_each(|first| first.delay = delay);
        Self { lines: [self.lines.clone(), later].concat(), outcome: Vec::new() }
    }
}

fn parse_line(line: &str, wording: usize, plan: &mut usize) -> Option<Line> {
    let parts = LINE.captures(line)?;
    let unit = match parts.get(3).map(|unit| unit.as_str()) {
        Some("d") => MINUTES_A_DAY,
        Some("h") => HOUR,
        _ => 1,
    };
    let first_mark = MARK.find(&parts[4]).filter(|mark| mark.start() == 0).map_or("", |mark| mark.as_str());
    let text = [first_mark, parts[4].split(OR).cycle().nth(wording)?].concat();
    let count: i64 = parts.get(2).map_or(Some(1), |count| count.as_str().parse().ok())?;
    let (mut line, mut end) = (Line { from: parts[1].into(), delay: count * i64::from(unit), ..Line::default() }, 0);
    for mark in MARK.captures_iter(&text) {
        line.text += &text[end..mark.get_match().start()];
        end = mark.get_match().end();
        *plan = mark.get(2).map_or(Some(*plan), |digit| digit.as_str().parse().ok())?;
        let act = MARKS.iter().find(|(letter, _)| *letter == &mark[1]).map(|&(_, act)| act).unwrap_or_default();
        line.marks.push(Mark { start: line.text.len(), act, plan: *plan });
    }
    line.text += &text[end..];
    Some(line)
}

#[test]
fn marks_come_out_of_the_text() {
    let today = Date::new(2027, 3, 10).unwrap();
    let scripts =
        Script::parse_all("# note\nA [p]lunch? [-]no rush\nB+2h [a2]ok\n= 12 13:00\n\nA hi\n", today).unwrap();
    let [first, second] = &scripts[0].lines[..] else { panic!() };
    assert_eq!(
        (first.text.as_str(), first.mark_at(0).act, first.mark_at(8).act),
        ("lunch? no rush", Act::Propose, Act::Nothing)
    );
    assert_eq!((second.delay, second.mark_at(0).plan, scripts[0].outcome[0].iso()), (120, 2, "2027-03-12".into()));
    assert_eq!((scripts.len(), Script::parse_all("A hi\nhello", today).unwrap_err()), (2, 2));
}
