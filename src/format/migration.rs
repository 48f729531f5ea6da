//! Turns files of format 1 into sections, as they are opened.
//!
//! The layouts here are frozen copies, and use no type of a later stage, so those are free to change. In postcard a
//! struct is the tuple of its fields, and an enum without fields is its index.

use serde::Deserialize;
use serde_bytes::Bytes;

use super::Sections;
use super::sections::encode;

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

/// The names that format 1 had in its code, each by its number.
const LABELS: &str = "DATE TIME PHONE EMAIL URL";
const KINDS: &str = " digits pause past future towards hint call code moved habit code_after plan";
const FIELDS: &str = " until vague in year month day packed first second third weekday nth onward week easter almanac \
    lean tense days_ahead days_away weeks_ahead months_ahead years_ahead count quarters minutes days workdays months \
    sign hour minute clock minutes_past minutes_to meridiem part fixed";
/// For each bit of a grammar's output, that outcome as format 2 writes it: its variant, its label and its certainty.
/// The highest bit won.
const OUTCOMES: [&[u8]; 12] = [
    &[1, 0],
    &[1, 1],
    &[2, 0, 0],
    &[2, 1, 0],
    &[0],
    &[2, 2, 0],
    &[2, 0, 1],
    &[2, 1, 1],
    &[2, 2, 1],
    &[2, 0, 2],
    &[2, 1, 2],
    &[2, 2, 2],
];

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
    sections.put_bytes("patterns", 2, patterns(&mut body)?);
    sections.put_bytes("merge", 1, body.copy::<Vec<&str>>()?);
    let (has_triage, _) = body.read()?;
    if has_triage {
        sections.put_bytes("triage", 2, triage(&mut body)?);
    }
    body.0.is_empty().then_some(sections)
}

/// Format 2 names what format 1 only numbered, and leaves the numbering plans to the engine.
fn patterns(body: &mut Body) -> Option<Vec<u8>> {
    // The words, the cues, the endings and the user's own, which all ignored letter case; then the user's labels.
    let mut bytes = body.copy::<([Lexicon; 4], Vec<&str>)>()?;
    let empty_lexicon = [0; 7];
    bytes.extend(empty_lexicon);

    bytes.extend(body.copy::<Vec<Step>>()?);
    let (mut outputs, _): (Vec<u16>, _) = body.read()?;
    let mut sets = Vec::new();
    for output in outputs.iter_mut().filter(|output| **output != 0) {
        if !sets.contains(output) {
            sets.push(*output);
        }
        *output = sets.iter().position(|set| set == output)? as u16 + 1;
    }
    bytes.extend(encode(&outputs));
    bytes.extend(body.copy::<[Vec<u16>; 3]>()?);
    bytes.extend(encode(&sets.len()));
    for set in sets {
        bytes.push(set.count_ones() as u8);
        for bit in (0..u16::BITS as usize).rev().filter(|bit| set >> bit & 1 == 1) {
            bytes.extend(*OUTCOMES.get(bit)?);
        }
    }

    let ((almanac, plans), _): ((Vec<Vec<i32>>, Vec<Plan>), _) = body.read()?;
    // Only a model with no patterns at all had no plans.
    let labels = if plans.is_empty() { Vec::new() } else { names(LABELS) };
    let written = |days: &Vec<i32>| {
        days.iter().map(|day| format!("{}-{:02}-{:02} ", day / 10_000, day / 100 % 100, day % 100)).collect()
    };
    for list in [labels, names(KINDS), names(FIELDS), almanac.iter().map(written).collect()] {
        bytes.extend(encode(&list));
    }
    // The home region, and whether verbs come last.
    bytes.extend(body.copy::<(Option<[u8; 2]>, bool)>()?);
    Some(bytes)
}

/// Format 1 had cues and three kinds, and had learned nothing from threads.
fn triage(body: &mut Body) -> Option<Vec<u8>> {
    let mut bytes = body.copy::<(Lexicon, Packed)>()?;
    bytes.extend(encode(&names("other appointment callback")));
    let no_acts_links_or_standing = [0; 3];
    bytes.extend(no_acts_links_or_standing);
    for title in ["{what} with {who}", "Meet {who}", "{what} at {where}", "Appointment"] {
        bytes.extend(encode(&title));
    }
    Some(bytes)
}

fn names(names: &str) -> Vec<String> {
    names.split(' ').map(String::from).collect()
}

pub(super) fn profile(body: &[u8]) -> Option<Sections> {
    let mut sections = Sections::default();
    sections.put_bytes("names and corrections", 1, body.to_vec());
    Some(sections)
}
