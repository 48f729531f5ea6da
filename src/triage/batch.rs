//! Messages in any order, grouped into threads, for the command line and the package.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::{Appointment, Reading, Schedule, Sender, Thread};
use crate::Timestamp;
use crate::entities::calendar::{Date, Time};

/// One message, with what it takes to put it in its thread.
#[derive(Debug)]
pub struct Message {
    /// Its place in the input.
    pub index: usize,
    pub text: String,
    pub from: String,
    pub is_own: bool,
    pub thread: Option<String>,
    pub sent: Timestamp,
    /// The same, in milliseconds since 1970.
    pub time: i64,
}

impl Message {
    pub fn sender(&self) -> Sender<'_> {
        Sender { from: &self.from, is_reader: self.is_own }
    }
}

/// Messages thread by thread, each in order of time, and what those that have been followed come to.
#[derive(Debug, Default)]
pub struct Batch {
    messages: Vec<Message>,
    thread: Thread,
    followed: usize,
    appointments: Vec<Appointment>,
}

impl Batch {
    pub fn new(messages: Vec<Message>) -> Self {
        Self { messages: BinaryHeap::from(messages).into_sorted_vec(), ..Self::default() }
    }

    /// In the order in which they are to be followed.
    pub fn messages(&self) -> &[Message] {
        &self.messages
    }

    /// The place of the next to follow.
    #[cfg(feature = "wasm")]
    pub fn next_place(&self) -> usize {
        self.followed
    }

    /// The messages that tell the language of the one at a place, and its place among them. Those with no thread are
    /// linked together, but need not be in one language.
    pub fn neighbours(&self, place: usize) -> (&[Message], usize) {
        let thread = &self.messages[place].thread;
        if thread.is_none() {
            return (&self.messages[place..=place], 0);
        }
        let start = self.messages[..place].partition_point(|other| other.thread != *thread);
        let length = self.messages[start..].partition_point(|other| other.thread == *thread);
        (&self.messages[start..start + length], place - start)
    }

    /// Follows the next message, of which this is the reading.
    pub fn follow(&mut self, reading: &Reading) {
        let message = &self.messages[self.followed];
        self.thread.add(&message.from, reading);
        self.followed += 1;
        if self.messages.get(self.followed).is_some_and(|next| next.thread == message.thread) {
            return;
        }
        let thread = &self.messages[self.followed - self.thread.length..];
        for mut appointment in std::mem::take(&mut self.thread).finish_with_cancelled() {
            let Appointment { messages, last_message, earlier, .. } = &mut appointment;
            for place in messages.iter_mut().chain([last_message]).chain(earlier.iter_mut().map(|(_, by)| by)) {
                *place = thread[*place].index;
            }
            self.appointments.push(appointment);
        }
    }

    /// The appointments of every thread. Their messages are counted as in the input.
    pub fn finish(self) -> Vec<Appointment> {
        self.appointments
    }
}

impl AsRef<str> for Message {
    fn as_ref(&self) -> &str {
        &self.text
    }
}

impl Ord for Message {
    fn cmp(&self, other: &Self) -> Ordering {
        (&self.thread, self.time, self.index).cmp(&(&other.thread, other.time, other.index))
    }
}

impl PartialOrd for Message {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Message {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Message {}

/// As the package and the command line give it.
impl Serialize for Appointment {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut record = start_record(&self.schedule, serializer)?;
        record.serialize_field("title", &self.title)?;
        record.serialize_field("status", if self.is_agreed { "agreed" } else { "proposed" })?;
        record.serialize_field("confidence", &((f64::from(self.confidence) * 1000.0).round() / 1000.0))?;
        record.serialize_field("who", &self.who)?;
        record.serialize_field("messages", &self.messages)?;
        record.serialize_field("earlier", &Vec::from_iter(self.earlier.iter().map(Earlier)))?;
        record.end()
    }
}

struct Earlier<'a>(&'a (Schedule, usize));

impl Serialize for Earlier<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut record = start_record(&self.0.0, serializer)?;
        record.serialize_field("movedBy", &self.0.1)?;
        record.end()
    }
}

/// A record with those fields of a schedule that are known.
fn start_record<S: Serializer>(schedule: &Schedule, serializer: S) -> Result<S::SerializeStruct, S::Error> {
    let texts = [
        ("date", Some(schedule.date.iso())),
        ("time", schedule.time.map(Time::iso)),
        ("until", schedule.until.map(Time::iso)),
        ("lastDate", schedule.last_date.map(Date::iso)),
        ("where", schedule.place.clone()),
        ("repeat", schedule.repeat.map(|repeat| repeat.rule())),
    ];
    let mut record = serializer.serialize_struct("Appointment", texts.len())?;
    for (name, text) in texts {
        text.map(|text| record.serialize_field(name, &text)).transpose()?;
    }
    if schedule.is_guessed {
        record.serialize_field("guessed", &true)?;
    }
    Ok(record)
}
