//! Turns files of format 1 into sections, as they are opened.
//!
//! The layouts here are frozen copies, and use no type of a later stage, so those are free to change. In postcard a
//! struct is the tuple of its fields, and an enum without fields is its index.

use serde::Deserialize;
use serde_bytes::Bytes;

use super::Sections;

/// Bits of each key, how many keys, and their codes.
type Packed<'a> = (u8, u32, &'a Bytes);
/// Outputs, edge counts, symbols and targets.
type Graph = [Vec<u16>; 4];
/// A kind, a number, and fields with their values.
type Sense = (u8, i16, Vec<(u8, i16)>);
/// The symbol of each byte, the graph, its readings and their senses.
type Lexicon<'a> = (&'a Bytes, Graph, Vec<Vec<u16>>, Vec<Sense>);
type Step = (u8, u8, bool, u8, i16, i16, u8, u8);
type Plan<'a> = (Option<[u8; 2]>, &'a str, &'a str, [u16; 10]);
type Patterns<'a> =
    ([Lexicon<'a>; 4], Vec<&'a str>, (Vec<Step>, Graph), Vec<Vec<i32>>, Vec<Plan<'a>>, Option<[u8; 2]>, bool);

/// The rest of a body, which is its parts one after another.
struct Body<'a>(&'a [u8]);

impl<'a> Body<'a> {
    /// The next part, and the bytes that it was read from.
    fn read<T: Deserialize<'a>>(&mut self) -> Option<(T, &'a [u8])> {
        let (part, rest) = postcard::take_from_bytes(self.0).ok()?;
        let bytes = &self.0[..self.0.len() - rest.len()];
        self.0 = rest;
        Some((part, bytes))
    }

    /// The bytes of the next part, whose layout has not changed.
    fn copy<T: Deserialize<'a>>(&mut self) -> Option<Vec<u8>> {
        Some(self.read::<T>()?.1.to_vec())
    }
}

pub(super) fn model(body: &[u8]) -> Option<Sections> {
    let (mut body, mut sections) = (Body(body), Sections::default());
    // The language, the hash of its recipe's files, and the segmentation.
    sections.put_bytes("language", 1, body.copy::<(&str, u64, u8)>()?);
    sections.put_bytes("tags", 1, body.copy::<(u8, Vec<&str>)>()?);
    sections.put_bytes("lists", 1, body.copy::<(Vec<(Vec<u16>, u8)>, Packed)>()?);
    sections.put_bytes("weights", 1, body.copy::<(u8, Packed, Vec<i16>)>()?);
    sections.put_bytes("rules", 1, body.copy::<(Vec<(u8, u8, [&str; 2], [u8; 4])>, f32)>()?);
    sections.put_bytes("patterns", 1, body.copy::<Patterns>()?);
    sections.put_bytes("merge", 1, body.copy::<Vec<&str>>()?);
    let (has_triage, _) = body.read()?;
    if has_triage {
        sections.put_bytes("triage", 1, body.copy::<(Lexicon, Packed)>()?);
    }
    body.0.is_empty().then_some(sections)
}

pub(super) fn profile(body: &[u8]) -> Option<Sections> {
    let mut sections = Sections::default();
    sections.put_bytes("names and corrections", 1, body.to_vec());
    Some(sections)
}
