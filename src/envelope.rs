//! The frame around everything that users store: a magic number, a format version, a length and a checksum, then
//! postcard.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Error, Result, hash};

const HEADER_SIZE: usize = 18;

/// One kind of stored thing.
#[derive(Clone, Copy, Debug)]
pub struct Envelope {
    /// What it is called in messages.
    pub noun: &'static str,
    /// Its first bytes.
    pub magic: [u8; 4],
    /// The format that this release writes.
    pub version: u16,
    /// Makes the error for bytes that cannot be opened.
    pub refuse: fn(String) -> Error,
}

impl Envelope {
    /// The bytes to store.
    pub fn seal(&self, content: &impl Serialize) -> Vec<u8> {
        let Ok(body) = postcard::to_allocvec(content) else { unreachable!("plain data can always be written") };
        let (length, checksum) = (body.len() as u32, hash::bytes(&body));
        [&self.magic[..], &self.version.to_le_bytes(), &length.to_le_bytes(), &checksum.to_le_bytes(), &body].concat()
    }

    /// What was stored, or why it cannot be had.
    pub fn open<T: DeserializeOwned>(&self, bytes: &[u8]) -> Result<T> {
        postcard::from_bytes(self.body(bytes)?).map_err(|_| self.damaged())
    }

    /// The error for content that makes no sense.
    pub fn damaged(&self) -> Error {
        (self.refuse)("it is damaged; get a fresh copy".into())
    }

    fn body<'a>(&self, bytes: &'a [u8]) -> Result<&'a [u8]> {
        let refuse = |cause: &str| Err((self.refuse)(cause.into()));
        if bytes.is_empty() {
            return refuse("it is empty");
        }
        if bytes.trim_ascii_start().starts_with(b"<") {
            return refuse("it is a web page; check its address");
        }
        if !self.magic.starts_with(&bytes[..bytes.len().min(4)]) {
            return refuse(&["it is not a whowhen ", self.noun].concat());
        }
        let cut_short = || refuse("it is cut short; get a fresh copy");
        let Some((header, body)) = bytes.split_at_checked(HEADER_SIZE) else { return cut_short() };
        let number = |field: &[u8]| field.iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte));
        let (version, length, checksum) = (number(&header[4..6]), number(&header[6..10]), number(&header[10..]));
        if version > u64::from(self.version) {
            let (noun, known) = (self.noun, self.version);
            return Err(Error::NewerFormat(format!(
                "this {noun} has format {version}, newer than this release's {known}; upgrade whowhen"
            )));
        }
        if (body.len() as u64) < length {
            return cut_short();
        }
        let is_whole =
            version == u64::from(self.version) && body.len() as u64 == length && hash::bytes(body) == checksum;
        if is_whole { Ok(body) } else { Err(self.damaged()) }
    }
}
