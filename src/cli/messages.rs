//! Streams messages from lines of text or JSONL, through all cores, to JSONL.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::sync::LazyLock;

use crate::Timestamp;
use crate::entities::setting::{Region, Setting};
use crate::entities::zone::TimeZone;
use crate::extractor::Extractors;
use anyhow::{Context, Result, anyhow, bail, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use rayon::prelude::*;
use regex::{Captures, Regex};
use serde_json::{Map, Value};

/// No line is longer than this, which holds the longest text even if all of it is escaped.
const LONGEST_LINE: u64 = 32 << 20;
/// About this much is read at once, and shared out among the threads.
const BATCH_BYTES: usize = 1 << 20;

/// One message, with the other fields of its record.
pub struct Message {
    pub fields: Map<String, Value>,
}

impl Message {
    pub fn text(&self) -> &str {
        self.fields["text"].as_str().unwrap_or_default()
    }

    /// A field that must be a string if it is there.
    pub fn string(&self, name: &str) -> Result<Option<&str>> {
        let field = self.fields.get(name).filter(|value| !value.is_null());
        field.map(|value| value.as_str().ok_or_else(|| anyhow!("\"{name}\" must be a string, not {value}"))).transpose()
    }

    /// A field that must be a time if it is there, in writing or in milliseconds since 1970.
    pub fn time(&self, name: &str) -> Result<Option<Timestamp>> {
        Ok(match self.fields.get(name).and_then(Value::as_f64) {
            Some(milliseconds) => Some(Timestamp::from_milliseconds(milliseconds)?),
            None => self.string(name)?.map(Timestamp::parse).transpose()?,
        })
    }

    fn parse(line: &[u8], is_json: bool) -> Result<Self> {
        let line = str::from_utf8(line).map_err(|_| anyhow!("this is not UTF-8 text; save the file as UTF-8"))?;
        if !is_json {
            let opening = line.trim_start_matches(['[', '{', ' ', '\t']);
            ensure!(
                !(opening.starts_with('"') && opening.contains("\"text\":")),
                "this is JSON, but the input does not start with a record; give one record a line, and nothing else"
            );
            return Ok(Self { fields: Map::from_iter([("text".into(), line.into())]) });
        }
        let fields = serde_json::from_str(line)
            .or_else(|_| serde_json::from_str(&without_cut_characters(line)))
            .map_err(|error| anyhow!("this is not a JSON record: {}", error.to_string().replace("line 1 ", "")))?;
        let message = Self { fields };
        message.string("text")?.context("this record has no \"text\"")?;
        Ok(message)
    }
}

/// JSON in which each half of a surrogate pair that stands alone, as in a message cut short, is U+FFFD instead.
fn without_cut_characters(json: &str) -> Cow<'_, str> {
    static ESCAPE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?i-u)\\(?:\\|ud[89ab]\w\w\\ud[c-f]\w\w|(ud[89a-f]\w\w))").expect("this pattern is valid")
    });
    ESCAPE.replace_all(json, |escape: &Captures| escape.get(1).map_or(&escape[0], |_| "\u{fffd}").to_owned())
}

/// The time and the place of messages that do not give their own.
#[derive(clap::Args)]
pub struct Defaults {
    /// When the messages were sent: 2027-03-10T09:00, the same with Z or an offset, or milliseconds since 1970
    /// [default: the present]
    #[arg(long, value_parser = parse_now, default_value = jiff::Timestamp::now().to_string(), hide_default_value = true)]
    pub now: Timestamp,
    /// A two-letter country code [default: the language's home country; for English, that of the locale]
    #[arg(long, value_parser = Region::parse)]
    region: Option<Region>,
    /// The reader's time zone: a name such as Europe/London, UTC or an offset [default: the device's]
    #[arg(long, alias = "timezone", value_name = "ZONE", value_parser = TimeZone::named, allow_hyphen_values = true)]
    time_zone: Option<TimeZone>,
}

impl Defaults {
    /// The reader's zone, for one message.
    pub fn time_zone(&self, message: &Message) -> Result<TimeZone> {
        let own = message.string("timeZone")?.map(TimeZone::named).transpose()?;
        Ok(own.or_else(|| self.time_zone.clone()).unwrap_or_default())
    }

    /// The region that a message or the command names, if either does.
    pub fn region(&self, message: &Message) -> Result<Option<Region>> {
        Ok(message.string("region")?.map(Region::parse).transpose()?.or(self.region))
    }

    /// The setting of a message for one of the extractors, which is given its zone too.
    pub fn apply(&self, message: &Message, extractors: &mut Extractors, index: usize) -> Result<Setting> {
        extractors[index].set_time_zone(self.time_zone(message)?);
        let now = message.time("now")?.unwrap_or(self.now).in_zone(extractors[index].time_zone());
        Ok(extractors.setting(index, now, self.region(message)?))
    }
}

fn parse_now(text: &str) -> crate::Result<Timestamp> {
    // A shorter number is a date without its dashes.
    match text.trim().parse() {
        Ok(milliseconds) if text.len() > "20270310".len() => Timestamp::from_milliseconds(milliseconds),
        _ => Timestamp::parse(text),
    }
}

/// The lines of a file or of standard input, a batch at a time.
pub struct Lines {
    name: String,
    reader: BufReader<Box<dyn Read>>,
    count: usize,
    /// Whether the first line that has anything on it starts a JSON record.
    is_json: Option<bool>,
}

/// A line that is yet to be parsed, which any thread can do.
pub struct Line {
    number: usize,
    bytes: Vec<u8>,
    is_json: bool,
}

impl Line {
    /// What `handle` makes of its message, or an error that names the line.
    pub fn handle<T>(&self, file: &str, handle: impl FnOnce(Message) -> Result<T>) -> Result<T> {
        Message::parse(&self.bytes, self.is_json).and_then(handle).with_context(|| format!("{file}:{}", self.number))
    }
}

impl Lines {
    pub fn open(path: Option<&Path>) -> Result<Self> {
        let (name, source): (_, Box<dyn Read>) = match path.filter(|path| *path != Path::new("-")) {
            Some(path) => (
                path.display().to_string(),
                Box::new(File::open(path).with_context(|| format!("cannot read {}", path.display()))?),
            ),
            None => ("standard input".into(), Box::new(io::stdin())),
        };
        let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
        Ok(Self { name, reader: BufReader::with_capacity(BATCH_BYTES, Box::new(decoded)), count: 0, is_json: None })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The lines that have arrived, without the blank ones; none only at the end.
    pub fn batch(&mut self) -> Result<Vec<Line>> {
        let (mut lines, mut size) = (Vec::new(), 0);
        while lines.is_empty() || (size < BATCH_BYTES && self.reader.buffer().contains(&b'\n')) {
            let mut bytes = Vec::new();
            match (&mut self.reader).take(LONGEST_LINE).read_until(b'\n', &mut bytes) {
                Ok(0) => break,
                Ok(length) => (size, self.count) = (size + length, self.count + 1),
                Err(error) => bail!("cannot read {}: {error}", self.name),
            }
            ensure!((bytes.len() as u64) < LONGEST_LINE, "{}:{}: a line can have at most 32 MB", self.name, self.count);
            for bytes in bytes.split(|byte| matches!(byte, b'\n' | b'\r')).filter(|line| !line.trim_ascii().is_empty())
            {
                let starts_record = bytes
                    .trim_ascii_start()
                    .strip_prefix(b"{")
                    .is_some_and(|rest| matches!(rest.trim_ascii_start(), [] | [b'"' | b'}', ..]));
                let is_json = *self.is_json.get_or_insert(starts_record);
                lines.push(Line { number: self.count, bytes: bytes.into(), is_json });
            }
        }
        Ok(lines)
    }
}

/// Writes what `handle` makes of each message, in order, and stops at the first bad one.
/// Each thread has a clone of `worker`.
pub fn stream<W: Clone + Send>(
    path: Option<&Path>,
    worker: &W,
    handle: impl Fn(&mut W, Message) -> Result<Map<String, Value>> + Sync,
) -> Result<()> {
    let mut lines = Lines::open(path)?;
    let mut workers = vec![worker.clone(); rayon::current_num_threads()];
    loop {
        let (batch, name) = (lines.batch()?, lines.name());
        if batch.is_empty() {
            return Ok(());
        }
        let shares = batch.par_chunks(batch.len().div_ceil(workers.len())).zip(&mut workers).map(|(share, worker)| {
            let mut written = Vec::new();
            let outcome = share.iter().try_for_each(|line| {
                serde_json::to_writer(&mut written, &line.handle(name, |message| handle(worker, message))?)?;
                written.push(b'\n');
                anyhow::Ok(())
            });
            (written, outcome)
        });
        for (written, outcome) in shares.collect::<Vec<_>>() {
            io::stdout().write_all(&written)?;
            outcome?;
        }
    }
}
