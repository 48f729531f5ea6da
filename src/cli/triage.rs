//! `whowhen triage`.

use std::collections::HashMap;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use crate::Timestamp;
use crate::entities::setting::Setting;
use crate::extractor::Extractors;
use crate::triage::{Appointment, Reading, Thread};
use anyhow::Result;
use rayon::prelude::*;
use serde_json::{Map, Value};

use crate::cli::messages::{Defaults, Line, Lines, Message};
use crate::cli::models::{self, ModelChoice};
use crate::cli::tag;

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

/// A line, with what it takes to put it in its thread.
struct Row {
    /// Its place in the input.
    index: usize,
    line: Line,
    text: String,
    from: String,
    thread: Option<String>,
    sent: Timestamp,
    /// The same, in milliseconds since 1970.
    time: i64,
}

impl AsRef<str> for Row {
    fn as_ref(&self) -> &str {
        &self.text
    }
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let (extractors, defaults) = (arguments.models.extractors()?, &arguments.defaults);
    let (mut lines, mut rows) = (Lines::open(arguments.file.as_deref())?, Vec::new());
    while let batch = lines.batch()?
        && !batch.is_empty()
    {
        for line in batch {
            rows.push(Row::new(rows.len(), line, lines.name(), defaults)?);
        }
    }
    rows.sort_by(|a, b| (&a.thread, &a.time).cmp(&(&b.thread, &b.time)));
    let name = lines.name();
    let read = (0..rows.len()).into_par_iter().with_min_len(1000).map_with(extractors, |extractors, place| {
        rows[place].line.handle(name, |message| read(message, &rows, place, extractors, defaults))
    });
    let (records, readings): (Vec<_>, Vec<_>) = read.collect::<Vec<_>>().into_iter().collect::<Result<_>>()?;
    let mut appointments = link(&rows, &readings);
    let mut records: Vec<_> = rows.iter().map(|row| row.index).zip(records).collect();
    records.sort_unstable();
    let mut out = BufWriter::new(io::stdout().lock());
    for (index, record) in records {
        match appointments.remove(&index) {
            Some(appointment) => writeln!(out, "{},\"appointment\":{appointment}}}", &record[..record.len() - 1])?,
            None => writeln!(out, "{record}")?,
        }
    }
    Ok(out.flush()?)
}

impl Row {
    fn new(index: usize, line: Line, file: &str, defaults: &Defaults) -> Result<Self> {
        let (text, from, thread, sent, time) = line.handle(file, |message| {
            let sent = message.time("time")?.or(message.time("now")?).unwrap_or(defaults.now);
            let time = sent.to_milliseconds(&defaults.time_zone(&message)?);
            let (from, thread) = (message.string("from")?.unwrap_or_default(), message.string("thread")?);
            Ok((message.text().into(), from.into(), thread.map(String::from), sent, time))
        })?;
        Ok(Self { index, line, text, from, thread, sent, time })
    }
}

/// A message's record, as JSON because that takes far less room than its fields, and its reading.
fn read(
    mut message: Message,
    rows: &[Row],
    place: usize,
    extractors: &mut Extractors,
    defaults: &Defaults,
) -> Result<(String, Reading)> {
    let Row { text, thread, sent, .. } = &rows[place];
    let (start, end) =
        (rows.partition_point(|row| row.thread < *thread), rows.partition_point(|row| row.thread <= *thread));
    let index = models::choose(extractors, &mut message, |extractors, text| match thread {
        Some(_) => extractors.choose_in_thread(&rows[start..end], place - start),
        None => extractors.choose(text),
    })?;
    let setting = defaults.apply(&message, extractors, index)?;
    let setting = Setting { now: sent.in_zone(extractors[index].time_zone()), ..setting };
    let (entities, reading) = extractors[index].triage(text, &setting)?;
    message.fields.insert("spans".into(), tag::spans(text, &entities));
    message.fields.insert("kind".into(), reading.kind.name().into());
    message.fields.shift_remove("appointment");
    Ok((serde_json::to_string(&message.fields)?, reading))
}

/// Each appointment, by the place in the input of the message that it sits on.
fn link(rows: &[Row], readings: &[Reading]) -> HashMap<usize, Value> {
    let (mut appointments, mut readings) = (HashMap::new(), readings.iter());
    for rows in rows.chunk_by(|a, b| a.thread == b.thread) {
        let mut thread = Thread::default();
        rows.iter().zip(&mut readings).for_each(|(row, reading)| thread.add(&row.from, reading));
        appointments.extend(thread.finish().into_iter().map(|found| (rows[found.seat].index, to_json(found, rows))));
    }
    appointments
}

fn to_json(Appointment { date, time, until, place, who, messages, .. }: Appointment, rows: &[Row]) -> Value {
    let texts = [
        ("date", Some(date.iso())),
        ("time", time.map(|time| time.iso())),
        ("until", until.map(|time| time.iso())),
        ("where", place),
    ];
    let mut fields: Map<_, _> =
        texts.into_iter().filter_map(|(name, text)| Some((name.into(), text?.into()))).collect();
    fields.insert("who".into(), who.into());
    fields.insert("messages".into(), messages.into_iter().map(|place| rows[place].index).collect());
    fields.into()
}
