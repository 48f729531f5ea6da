//! Triage, one thread at a time. The wrapper groups the messages and puts them in order.

use wasm_bindgen::prelude::*;

use super::engine::Engine;
use super::sink::EntitySink;
use crate::Result;
use crate::triage::Appointment;

#[wasm_bindgen]
extern "C" {
    /// Makes appointments in JavaScript.
    #[wasm_bindgen(typescript_type = "AppointmentSink")]
    pub type AppointmentSink;

    #[wasm_bindgen(method)]
    fn appointment(this: &AppointmentSink, seat: usize, messages: &[usize]);

    #[wasm_bindgen(method)]
    fn detail(this: &AppointmentSink, field: u8, text: &str);
}

#[wasm_bindgen(typescript_custom_section)]
const APPOINTMENT_SINK: &str = "export interface AppointmentSink {
    /** Gives the next appointment its date (0), time (1), end (2), place (3) or one of its people (4). */
    detail(field: number, text: string): void;
    appointment(seat: number, messages: Uint32Array): void;
}";

#[wasm_bindgen]
impl Engine {
    /// Adds `nearby[place]` to the thread, gives `sink` its entities, and gives the index of its kind.
    pub fn follow(&mut self, nearby: Vec<String>, place: usize, from: &str, sink: &EntitySink) -> Result<u8> {
        let model = self.extractors.choose_in_thread(&nearby, place);
        let (extractor, setting) = self.extractor(model);
        let (entities, reading) = extractor.triage(&nearby[place], &setting)?;
        sink.send(&nearby[place], &entities);
        self.thread.add(from, &reading);
        Ok(reading.kind as u8)
    }

    /// Gives `sink` the thread's appointments, and starts a new thread.
    #[wasm_bindgen(js_name = endThread)]
    pub fn end_thread(&mut self, sink: &AppointmentSink) {
        for Appointment { date, time, until, place, who, messages, seat } in &std::mem::take(&mut self.thread).finish()
        {
            sink.detail(0, &date.iso());
            for (field, time) in [(1, time), (2, until)] {
                time.inspect(|time| sink.detail(field, &time.iso()));
            }
            place.iter().for_each(|place| sink.detail(3, place));
            who.iter().for_each(|name| sink.detail(4, name));
            sink.appointment(*seat, messages);
        }
    }
}
