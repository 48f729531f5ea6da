//! `whowhen triage`.

use std::collections::HashMap;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::Result;
use rayon::prelude::*;
use serde_json::{Map, Value};
use whowhen::calendar::DateTime;
use whowhen::triage::{Appointment, Reading, Thread};

use crate::messages::{Defaults, Lines, Message};
use crate::models::{Extractors, ModelChoice};
use crate::tag;

/// Gives each message a kind, links appointments across each thread, and writes JSONL
#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    models: ModelChoice,
    #[command(flatten)]
    defaults: Defaults,
    /// One message a line, as text or as JSONL with text, time, from and thread [default: standard input]
    file: Option<PathBuf>,
}

/// A message that has been read, and waits for its thread.
struct Row {
    /// Its record as JSON, which takes far less room than its fields.
    record: String,
    reading: Reading,
    /// What its time says after the minutes.
    seconds: String,
    from: String,
    thread: Option<String>,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let extractors = Extractors::load(&arguments.models)?;
    let (mut lines, mut rows) = (Lines::open(arguments.file.as_deref())?, Vec::new());
    while let batch = lines.batch()?
        && !batch.is_empty()
    {
        let name = lines.name();
        let read = batch.par_iter().with_min_len(256).map_with(extractors.clone(), |extractors, line| {
            line.handle(name, |message| read(message, extractors, &arguments.defaults))
        });
        for row in read.collect::<Vec<_>>() {
            rows.push(row?);
        }
    }
    let (mut appointments, mut out) = (link(&rows), BufWriter::new(io::stdout().lock()));
    for (index, Row { record, .. }) in rows.iter().enumerate() {
        match appointments.remove(&index) {
            Some(appointment) => writeln!(out, "{},\"appointment\":{appointment}}}", &record[..record.len() - 1])?,
            None => writeln!(out, "{record}")?,
        }
    }
    Ok(out.flush()?)
}

fn read(mut message: Message, extractors: &mut Extractors, defaults: &Defaults) -> Result<Row> {
    let extractor = extractors.for_message(&mut message)?;
    let (mut setting, time) = (defaults.setting(&message, extractor)?, message.string("time")?);
    setting.now = time.map(DateTime::parse).transpose()?.unwrap_or(setting.now);
    let seconds = time.and_then(|time| time.trim().get(16..)).unwrap_or_default().into();
    let (from, thread) =
        (message.string("from")?.unwrap_or_default().into(), message.string("thread")?.map(String::from));
    let (entities, reading) = extractor.triage(message.text(), &setting)?;
    message.fields.insert("spans".into(), tag::spans(message.text(), &entities));
    message.fields.insert("kind".into(), reading.kind.name().into());
    message.fields.shift_remove("appointment");
    Ok(Row { record: serde_json::to_string(&message.fields)?, reading, seconds, from, thread })
}

/// Each appointment, by the index of the row that it sits on.
fn link(rows: &[Row]) -> HashMap<usize, Value> {
    let mut order: Vec<usize> = (0..rows.len()).collect();
    order.sort_by_key(|&index| (&rows[index].thread, rows[index].reading.sent, &rows[index].seconds));
    let mut appointments = HashMap::new();
    for indexes in order.chunk_by(|&a, &b| rows[a].thread == rows[b].thread) {
        let mut thread = Thread::default();
        indexes.iter().for_each(|&index| thread.add(&rows[index].from, &rows[index].reading));
        appointments.extend(thread.finish().into_iter().map(|found| (indexes[found.seat], to_json(found, indexes))));
    }
    appointments
}

fn to_json(Appointment { date, time, until, place, who, messages, .. }: Appointment, indexes: &[usize]) -> Value {
    let texts = [
        ("date", Some(date.iso())),
        ("time", time.map(|time| time.iso())),
        ("until", until.map(|time| time.iso())),
        ("where", place),
    ];
    let mut fields: Map<_, _> =
        texts.into_iter().filter_map(|(name, text)| Some((name.into(), text?.into()))).collect();
    fields.insert("who".into(), who.into());
    fields.insert("messages".into(), messages.into_iter().map(|place| indexes[place]).collect());
    fields.into()
}
