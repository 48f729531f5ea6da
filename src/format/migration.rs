//! Turns files of format 1 into sections, as they are opened.
//!
//! Format 1 was one value in postcard, where a struct is its fields one after another. The layouts here are frozen,
//! and use no type of a later stage, so those are free to change.

use Layout::{Bytes, Fixed, Group, List, Number, Optional};

use super::Sections;
use super::sections::encode;

/// How much of a file a part takes.
enum Layout {
    /// So many bytes.
    Fixed(usize),
    /// A whole number in as many bytes as it needs.
    Number,
    /// A length, and so many bytes: a string too.
    Bytes,
    Group(&'static [Layout]),
    /// A count, and so many groups.
    List(&'static [Layout]),
    /// A byte that says whether a group follows.
    Optional(&'static [Layout]),
}

const BYTE: Layout = Fixed(1);
const NUMBERS: Layout = List(&[Number]);
const STRINGS: Layout = List(&[Bytes]);
const REGION: Layout = Optional(&[Fixed(2)]);
/// Bits of each key, how many keys, and their codes.
const PACKED: Layout = Group(&[BYTE, Number, Bytes]);
/// A graph's edge counts, symbols and targets, which follow its outputs.
const EDGES: Layout = Group(&[NUMBERS, NUMBERS, NUMBERS]);
/// Each with a kind, a number, and fields with their values.
const SENSES: Layout = List(&[BYTE, Number, List(&[BYTE, Number])]);
/// The symbol of each byte, the graph, its readings and their senses.
const LEXICON: Layout = Group(&[Bytes, NUMBERS, EDGES, List(&[NUMBERS]), SENSES]);
/// Each with an action, a kind, a negation and a field; the bounds of its number; and those of its digits.
const STEPS: Layout = List(&[Fixed(4), Number, Number, Fixed(2)]);
/// Each with a region, a calling code, a prefix, and the lengths for each first digit.
const PLANS: Layout = List(&[REGION, Bytes, Bytes, FIVE_NUMBERS, FIVE_NUMBERS]);
const FIVE_NUMBERS: Layout = Group(&[Number, Number, Number, Number, Number]);

/// A model's first parts, which became sections as they were.
const UNCHANGED: [(&str, Layout); 5] = [
    // Its name, the hash of its recipe's files, and its segmentation.
    ("language", Group(&[Bytes, Number, BYTE])),
    ("tags", Group(&[BYTE, STRINGS])),
    ("lists", Group(&[List(&[NUMBERS, BYTE]), PACKED])),
    ("weights", Group(&[BYTE, PACKED, NUMBERS])),
    ("rules", Group(&[List(&[Fixed(2), Bytes, Bytes, Fixed(4)]), Fixed(4)])),
];

/// The names that format 1 had in its code, each by its number.
const LABELS: &str = "DATE TIME PHONE EMAIL URL";
const KINDS: &str = " digits pause past future towards hint call code moved habit code_after plan";
const FIELDS: &str = " until vague in year month day packed first second third weekday nth onward week easter almanac \
    lean tense days_ahead days_away weeks_ahead months_ahead years_ahead count quarters minutes days workdays months \
    sign hour minute clock minutes_past minutes_to meridiem part fixed";
/// For each bit of a grammar's output, that outcome as format 2 writes it: its variant, its label and its certainty.
/// The highest bit won.
#[rustfmt::skip]
const OUTCOMES: [&[u8]; 12] = [
    &[1, 0], &[1, 1], // A date or a time that is only read.
    &[2, 0, 0], &[2, 1, 0], &[0], &[2, 2, 0], // A doubtful date or time; neither; a doubtful phone number.
    &[2, 0, 1], &[2, 1, 1], &[2, 2, 1], // Likely.
    &[2, 0, 2], &[2, 1, 2], &[2, 2, 2], // Sure.
];

/// The rest of a body.
struct Body<'a>(&'a [u8]);

impl<'a> Body<'a> {
    fn number(&mut self) -> Option<u64> {
        let (number, rest) = postcard::take_from_bytes(self.0).ok()?;
        self.0 = rest;
        Some(number)
    }

    fn numbers(&mut self) -> Option<Vec<u64>> {
        (0..self.number()?).map(|_| self.number()).collect()
    }

    /// The bytes of the next parts.
    fn take(&mut self, parts: &[Layout]) -> Option<&'a [u8]> {
        let start = self.0;
        for part in parts {
            match *part {
                Fixed(length) => self.0 = self.0.get(length..)?,
                Number => _ = self.number()?,
                Bytes => _ = self.number().and_then(|length| self.take(&[Fixed(length.try_into().ok()?)]))?,
                Group(parts) => _ = self.take(parts)?,
                List(parts) | Optional(parts) => (0..self.number()?).try_for_each(|_| self.take(parts).map(drop))?,
            }
        }
        Some(&start[..start.len() - self.0.len()])
    }
}

pub(super) fn model(body: &[u8]) -> Option<Sections> {
    let (mut body, mut sections) = (Body(body), Sections::default());
    for (name, layout) in UNCHANGED {
        sections.put_bytes(name, 1, body.take(&[layout])?.into());
    }
    sections.put_bytes("patterns", 2, patterns(&mut body)?);
    sections.put_bytes("merge", 1, body.take(&[STRINGS])?.into());
    if body.number()? == 1 {
        sections.put_bytes("triage", 2, triage(&mut body)?);
    }
    body.0.is_empty().then_some(sections)
}

/// Format 2 names what format 1 only numbered, and leaves the numbering plans to the engine.
fn patterns(body: &mut Body) -> Option<Vec<u8>> {
    // The words, the cues, the endings and the user's own, which all ignored letter case; then the user's labels.
    let mut bytes = body.take(&[LEXICON, LEXICON, LEXICON, LEXICON, STRINGS])?.to_vec();
    let empty_lexicon = [0; 7];
    bytes.extend(empty_lexicon);
    grammar(body, &mut bytes)?;

    // Each day was a signed number such as 20270207, which postcard doubles.
    let written = |day: &u64| format!("{}-{:02}-{:02} ", day / 2 / 10_000, day / 2 / 100 % 100, day / 2 % 100);
    let mut almanac = Vec::new();
    for _ in 0..body.number()? {
        almanac.push(body.numbers()?.iter().map(written).collect());
    }
    // Only a model with no patterns at all had no plans.
    let labels = if body.take(&[PLANS])? == [0] { Vec::new() } else { names(LABELS) };
    for list in [labels, names(KINDS), names(FIELDS), almanac] {
        bytes.extend(encode(&list));
    }
    // The home region, and whether verbs come last.
    bytes.extend(body.take(&[REGION, BYTE])?);
    Some(bytes)
}

/// An output was a set of outcomes, and is now the place of a list of them.
fn grammar(body: &mut Body, bytes: &mut Vec<u8>) -> Option<()> {
    bytes.extend(body.take(&[STEPS])?);
    let (mut outputs, mut sets) = (body.numbers()?, Vec::new());
    for output in outputs.iter_mut().filter(|output| **output != 0) {
        if !sets.contains(output) {
            sets.push(Some(*output).filter(|set| set >> OUTCOMES.len() == 0)?);
        }
        *output = sets.iter().position(|set| set == output)? as u64 + 1;
    }
    bytes.extend(encode(&outputs));
    bytes.extend(body.take(&[EDGES])?);
    bytes.extend(encode(&sets.len()));
    for set in sets {
        bytes.push(set.count_ones() as u8);
        for bit in (0..OUTCOMES.len()).rev().filter(|bit| set >> bit & 1 == 1) {
            bytes.extend(OUTCOMES[bit]);
        }
    }
    Some(())
}

/// Format 1 had cues and three kinds, and had learned nothing from threads.
fn triage(body: &mut Body) -> Option<Vec<u8>> {
    let mut bytes = body.take(&[LEXICON, PACKED])?.to_vec();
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
