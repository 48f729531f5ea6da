//! Converts between bytes, which Rust counts, and what other ecosystems count.

use std::marker::PhantomData;

/// A way to count along a text.
pub trait Offset: Copy {
    /// How many of these a character takes, given the first byte of its UTF-8.
    fn width(first_byte: u8) -> usize;
    /// The offset after so many.
    fn new(count: usize) -> Self;
    /// How many come before this offset.
    fn count(self) -> usize;
}

/// An offset in UTF-16 units, as JavaScript counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
#[serde(transparent)]
pub struct Utf16(pub u32);

/// An offset in code points, as JSONL files and Python count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
#[serde(transparent)]
pub struct CodePoints(pub usize);

impl Offset for Utf16 {
    fn width(first_byte: u8) -> usize {
        1 + usize::from(first_byte >= 0xf0)
    }

    fn new(count: usize) -> Self {
        Self(count as u32)
    }

    fn count(self) -> usize {
        self.0 as usize
    }
}

impl Offset for CodePoints {
    fn width(_: u8) -> usize {
        1
    }

    fn new(count: usize) -> Self {
        Self(count)
    }

    fn count(self) -> usize {
        self.0
    }
}

/// Converts the offsets of one text. It walks from the last one, so offsets in order cost one pass in all.
#[derive(Clone, Debug)]
pub struct Cursor<'a, O> {
    text: &'a str,
    byte: usize,
    count: usize,
    unit: PhantomData<O>,
}

impl<'a, O: Offset> Cursor<'a, O> {
    /// A cursor at the start of a text.
    pub fn new(text: &'a str) -> Self {
        Self { text, byte: 0, count: 0, unit: PhantomData }
    }

    /// The offset of a byte, which is on a character boundary.
    pub fn offset(&mut self, byte: usize) -> O {
        let between = &self.text.as_bytes()[byte.min(self.byte)..byte.max(self.byte)];
        let distance: usize = between.iter().map(|&byte| if byte & 0xc0 == 0x80 { 0 } else { O::width(byte) }).sum();
        self.count = if byte < self.byte { self.count - distance } else { self.count + distance };
        self.byte = byte;
        O::new(self.count)
    }

    /// The byte at an offset, unless that is past the end or within a character.
    pub fn byte(&mut self, offset: O) -> Option<usize> {
        while self.count > offset.count() {
            self.offset(self.text.floor_char_boundary(self.byte - 1));
        }
        while self.count < offset.count() && self.byte < self.text.len() {
            self.offset(self.text.ceil_char_boundary(self.byte + 1));
        }
        (self.count == offset.count()).then_some(self.byte)
    }
}
