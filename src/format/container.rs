//! The frame around everything that users store. All of its numbers are little endian.
//!
//! | Bytes | Hold |
//! |---|---|
//! | 4 | What kind of file it is |
//! | 2 | Its format |
//! | 4 | The length of its body |
//! | 8 | The FNV-1a hash of its body |
//! | The rest | The body: in format 2, its [`Sections`] |

use super::{Sections, hash, migration, sections};
use crate::{Error, Result};

/// The format that this release writes.
const FORMAT: u16 = 2;
const HEADER_SIZE: usize = 18;

/// One kind of stored thing.
#[derive(Clone, Copy, Debug)]
pub struct Container {
    /// What it is called in messages.
    pub(super) noun: &'static str,
    magic: [u8; 4],
    /// Makes the error for bytes that cannot be opened.
    refuse: fn(String) -> Error,
    /// Turns a body of format 1 into sections, unless it is damaged.
    migrate: fn(&[u8]) -> Option<Sections>,
}

/// The file of a model.
pub const MODEL: Container =
    Container { noun: "model", magic: *b"WWM\0", refuse: Error::BadModel, migrate: migration::model };
/// The file of a profile.
pub const PROFILE: Container =
    Container { noun: "profile", magic: *b"WWP\0", refuse: Error::BadProfile, migrate: migration::profile };

impl Container {
    /// The bytes to store.
    pub fn seal(&self, content: &Sections) -> Vec<u8> {
        let body = sections::encode(content);
        let (length, checksum) = (body.len() as u32, hash::bytes(&body));
        [&self.magic[..], &FORMAT.to_le_bytes(), &length.to_le_bytes(), &checksum.to_le_bytes(), &body].concat()
    }

    /// What this or an earlier release stored, or why it cannot be had.
    pub fn open(&self, bytes: &[u8]) -> Result<Sections> {
        let sections = match self.body(bytes)? {
            (FORMAT, body) => postcard::from_bytes(body).ok(),
            (1, body) => (self.migrate)(body),
            _ => None,
        };
        sections.ok_or_else(|| self.damaged())
    }

    /// The error for content that makes no sense.
    pub fn damaged(&self) -> Error {
        (self.refuse)("it is damaged; get a fresh copy".into())
    }

    /// The format and the body of a file that is whole.
    fn body<'a>(&self, bytes: &'a [u8]) -> Result<(u16, &'a [u8])> {
        let refuse = |cause: &str| Err((self.refuse)(cause.into()));
        if bytes.is_empty() {
            return refuse("it is empty");
        }
        if bytes.trim_ascii_start().starts_with(b"<") {
            return refuse("it is a web page; check its address");
        }
        if !self.magic.starts_with(&bytes[..bytes.len().min(4)]) {
            return refuse(&format!("it is not a whowhen {}", self.noun));
        }
        let cut_short = || refuse("it is cut short; get a fresh copy");
        let Some((header, body)) = bytes.split_at_checked(HEADER_SIZE) else { return cut_short() };
        let number = |field: &[u8]| field.iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte));
        let (format, length, checksum) = (number(&header[4..6]) as u16, number(&header[6..10]), number(&header[10..]));
        if format > FORMAT {
            return Err(Error::NewerFormat(format!(
                "this {} has format {format}, newer than this release's {FORMAT}; upgrade whowhen",
                self.noun
            )));
        }
        if (body.len() as u64) < length {
            return cut_short();
        }
        if body.len() as u64 == length && hash::bytes(body) == checksum {
            Ok((format, body))
        } else {
            Err(self.damaged())
        }
    }
}
