//! `whowhen triage`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use crate::entities::setting::Setting;
use crate::extractor::Extractors;
use crate::triage::batch::{self, Batch};
use crate::triage::{Appointment, Reading};
use anyhow::{Context, Result};
use rayon::prelude::*;

use crate::cli::messages::{Defaults, Lines, Message};
use crate::cli::models::{self, ModelChoice};
use crate::cli::tag;

/// So many messages are read at once, on all cores, before their threads follow them.
const READ_AT_ONCE: usize = 8192;
const LEAST_FOR_A_CORE: usize = 1024;

/// Gives each message a kind, links appointments across each thread, and writes JSONL
#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    models: ModelChoice,
    #[command(flatten)]
    defaults: Defaults,
    /// One message a line, as text or as JSONL with text, time, from, thread and mine [default: standard input]
    file: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let (extractors, defaults) = (arguments.models.extractors()?, &arguments.defaults);
    let (mut input, mut lines, mut messages) = (Lines::open(arguments.file.as_deref())?, Vec::new(), Vec::new());
    while let more = input.batch()?
        && !more.is_empty()
    {
        for line in more {
            messages.push(line.handle(input.name(), |message| to_batch(lines.len(), &message, defaults))?);
            lines.push(line);
        }
    }
    let (mut batch, mut records, name) = (Batch::new(messages), vec![String::new(); lines.len()], input.name());
    for start in (0..lines.len()).step_by(READ_AT_ONCE) {
        let places = (start..lines.len().min(start + READ_AT_ONCE)).into_par_iter().with_min_len(LEAST_FOR_A_CORE);
        let read = places.map_with(extractors.clone(), |extractors, place| {
            let index = batch.messages()[place].index;
            Ok((index, lines[index].handle(name, |message| read(message, &batch, place, extractors, defaults))?))
        });
        for outcome in read.collect::<Vec<Result<_>>>() {
            let (index, (record, reading)) = outcome?;
            records[index] = record;
            batch.follow(&reading);
        }
    }
    write(&records, batch.finish())
}

fn to_batch(index: usize, message: &Message, defaults: &Defaults) -> Result<batch::Message> {
    let sent = message.time("time")?.or(message.time("now")?).unwrap_or(defaults.now);
    let mine = message.fields.get("mine").filter(|mine| !mine.is_null());
    let is_own = mine.map(|mine| mine.as_bool().with_context(|| format!("\"mine\" must be true or false, not {mine}")));
    Ok(batch::Message {
        index,
        text: message.text().into(),
        from: message.string("from")?.unwrap_or_default().into(),
        is_own: is_own.transpose()?.unwrap_or(false),
        thread: message.string("thread")?.map(String::from),
        sent,
        time: sent.to_milliseconds(&defaults.time_zone(message)?),
    })
}

/// A message's record, as JSON because that takes far less room than its fields, and its reading.
fn read(
    mut message: Message,
    batch: &Batch,
    place: usize,
    extractors: &mut Extractors,
    defaults: &Defaults,
) -> Result<(String, Reading)> {
    let (neighbours, place) = batch.neighbours(place);
    let own = &neighbours[place];
    let index =
        models::choose(extractors, &mut message, |extractors, _| extractors.choose_in_thread(neighbours, place))?;
    let setting = defaults.apply(&message, extractors, index)?;
    let setting = Setting { now: own.sent.in_zone(extractors[index].time_zone()), ..setting };
    let (entities, reading) = extractors[index].triage_from(own.sender(), &own.text, &setting)?;
    message.fields.retain(|name, _| !["call", "appointments", "cancelled"].contains(&name.as_str()));
    message.fields.insert("spans".into(), tag::spans(&own.text, &entities));
    message.fields.insert("kind".into(), reading.kind.name().into());
    if let Some(call) = &reading.call {
        message.fields.insert("call".into(), serde_json::to_value(call)?);
    }
    Ok((serde_json::to_string(&message.fields)?, reading))
}

/// Writes each record with the appointments that sit on it.
fn write(records: &[String], mut appointments: Vec<Appointment>) -> Result<()> {
    appointments.sort_by_key(|appointment| appointment.last_message);
    let (mut appointments, mut out) = (appointments.iter().peekable(), BufWriter::new(io::stdout().lock()));
    for (index, record) in records.iter().enumerate() {
        let own = std::iter::from_fn(|| appointments.next_if(|appointment| appointment.last_message == index));
        let (cancelled, standing): (Vec<_>, Vec<_>) = own.partition(|appointment| appointment.is_cancelled);
        let (standing, cancelled) = (serde_json::to_string(&standing)?, serde_json::to_string(&cancelled)?);
        writeln!(out, "{},\"appointments\":{standing},\"cancelled\":{cancelled}}}", &record[..record.len() - 1])?;
    }
    Ok(out.flush()?)
}
