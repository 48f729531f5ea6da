//! Streams messages from lines of text or JSONL, through all cores, to JSONL.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;

use crate::Extractor;
use crate::entities::calendar::DateTime;
use crate::entities::setting::{Region, Setting};
use anyhow::{Context, Result, anyhow, bail, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use rayon::prelude::*;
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
            .map_err(|error| anyhow!("this is not a JSON record: {}", error.to_string().replace("line 1 ", "")))?;
        let message = Self { fields };
        message.string("text")?.context("this record has no \"text\"")?;
        Ok(message)
    }
}

/// The time and the place of messages that do not give their own.
#[derive(clap::Args)]
pub struct Defaults {
    /// When the messages were sent, such as 2027-03-10T09:00 [default: the present]
    #[arg(long, value_parser = DateTime::parse, default_value = present(), hide_default_value = true)]
    pub now: DateTime,
    /// A two-letter country code [default: the language's home country; for English, that of the locale]
    #[arg(long, value_parser = Region::parse)]
    region: Option<Region>,
    #[arg(skip = sys_locale::get_locale().and_then(|locale| Region::parse(locale.split(['-', '_']).nth(1)?).ok()))]
    locale_region: Option<Region>,
}

impl Defaults {
    pub fn setting(&self, message: &Message, extractor: &Extractor) -> Result<Setting> {
        let now = message.string("now")?.map(DateTime::parse).transpose()?.unwrap_or(self.now);
        let region = message.string("region")?.map(Region::parse).transpose()?.or(self.region);
        Ok(Setting {
            now,
            region: region.unwrap_or_else(|| extractor.pipeline().model().default_region(self.locale_region)),
        })
    }
}

fn present() -> String {
    jiff::Zoned::now().strftime("%Y-%m-%dT%H:%M").to_string()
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
