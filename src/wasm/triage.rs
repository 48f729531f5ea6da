//! Triage. The wrapper hands over every message, and then has them read one by one, so that it can report progress.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::engine::{Engine, timestamp};
use super::sink::EntitySink;
use super::to_js;
use crate::Result;
use crate::triage::batch::{Batch, Message};
use crate::triage::{Appointment, Call, Kind};

/// The messages of one call.
#[wasm_bindgen]
#[derive(Default)]
pub struct Inbox {
    unsorted: Vec<Message>,
    batch: Batch,
}

#[derive(Serialize)]
struct Verdict<'a> {
    kind: &'a str,
    call: &'a Call,
}

#[wasm_bindgen]
impl Inbox {
    /// Groups the messages into threads, and gives their indexes in the order in which they are to be read.
    pub fn sort(&mut self) -> Vec<usize> {
        self.batch = Batch::new(std::mem::take(&mut self.unsorted));
        self.batch.messages().iter().map(|message| message.index).collect()
    }

    /// Each appointment, after the index of its message and whether that called it off.
    pub fn appointments(&mut self) -> JsValue {
        let appointments = std::mem::take(&mut self.batch).finish();
        let placed = |found: Appointment| (found.last_message, found.is_cancelled, found);
        to_js(&Vec::from_iter(appointments.into_iter().map(placed)))
    }
}

#[wasm_bindgen]
impl Engine {
    /// An inbox with no messages yet.
    #[wasm_bindgen(js_name = newInbox)]
    pub fn new_inbox(&self) -> Inbox {
        Inbox::default()
    }

    /// Adds a message to an inbox.
    pub fn receive(
        &self,
        inbox: &mut Inbox,
        text: String,
        #[wasm_bindgen(unchecked_param_type = "string | number")] time: &JsValue,
        from: String,
        thread: Option<String>,
        is_own: bool,
    ) -> Result<()> {
        let (index, sent) = (inbox.unsorted.len(), timestamp(time)?);
        let time = sent.to_milliseconds(self.extractors[0].time_zone());
        inbox.unsorted.push(Message { index, text, from, is_own, thread, sent, time });
        Ok(())
    }

    /// Reads the next message of an inbox, and gives `sink` its entities. Gives its kind; for a callback, with its call.
    #[wasm_bindgen(js_name = readNext)]
    pub fn read_next(&mut self, Inbox { batch, .. }: &mut Inbox, sink: &EntitySink) -> Result<JsValue> {
        let (neighbours, place) = batch.neighbours(batch.next_place());
        let (message, model) = (&neighbours[place], self.extractors.choose_in_thread(neighbours, place));
        let now = message.sent.in_zone(self.extractors[model].time_zone());
        let setting = self.extractors.setting(model, now, self.region);
        let (entities, reading) = self.extractors[model].triage_from(message.sender(), &message.text, &setting)?;
        sink.send(&message.text, &entities);
        batch.follow(&reading);
        Ok(match &reading.call {
            Some(call) => to_js(&Verdict { kind: reading.kind.name(), call }),
            None => KIND_NAMES.with(|names| names[reading.kind as usize].clone()),
        })
    }
}

thread_local! {
    /// Made once, since to make a string in JavaScript takes as long as to read a short message.
    static KIND_NAMES: [JsValue; Kind::ALL.len()] = Kind::ALL.map(|kind| kind.name().into());
}
