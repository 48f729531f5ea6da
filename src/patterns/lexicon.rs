//! Many regular expressions as one automaton over the bytes of the folded text.

use std::ops::Range;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::FieldId;
use super::atoms::{Atom, Kind};
use super::double_array::{DoubleArray, State};
use super::graph::Graph;
use crate::text::{Unit, Units};

/// No atom is longer than this many bytes, which keeps a scan linear whatever the expressions are.
const LONGEST_ATOM: usize = 256;

/// One thing that a word can mean.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Sense {
    pub kind: Kind,
    /// The number that a rule can put in a field of its choice.
    pub number: i16,
    /// What the word says, whichever rule takes it.
    pub fields: Vec<(FieldId, i16)>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Lexicon {
    /// For each byte, the symbol that the graph reads it as.
    #[serde(with = "serde_bytes")]
    pub byte_symbols: Vec<u8>,
    pub graph: Graph,
    /// For each output of the graph from 1, the indexes of its senses.
    pub readings: Vec<Vec<u16>>,
    pub senses: Vec<Sense>,
    #[serde(skip)]
    pub table: OnceLock<DoubleArray>,
}

/// A lexicon that is ready to read one text.
pub(super) struct Reader<'a> {
    lexicon: &'a Lexicon,
    byte_symbols: &'a [u8; 256],
    table: &'a DoubleArray,
    units: &'a Units,
    text: &'a [u8],
    is_folded: bool,
}

impl Reader<'_> {
    /// Reads the text as it was typed, and not its folded copy.
    pub fn on_typed_text(self) -> Self {
        Self { text: self.units.text().as_bytes(), is_folded: false, ..self }
    }

    /// Reports every atom that starts with unit `start`, shortest first. Atoms end where units do.
    #[inline]
    pub fn find(&self, start: usize, mut found: impl FnMut(Atom)) {
        let first_byte = self.place(&self.units[start]).start;
        let (mut position, mut state) = (first_byte, State::START);
        for (end, unit) in (start as u32 + 1..).zip(&self.units[start..]) {
            let last_byte = self.place(unit).end;
            if last_byte - first_byte > LONGEST_ATOM {
                return;
            }
            let Some(next) = self.advance(state, position..last_byte) else { return };
            (position, state) = (last_byte, next);
            for &sense in self.senses(state) {
                let Sense { kind, number, .. } = self.lexicon.senses[usize::from(sense)];
                found(Atom { start: start as u32, end, kind, sense, number: number.into(), digits: 0 });
            }
        }
    }

    /// Whether some bytes of the text, as a whole, have a sense with this number.
    pub fn has_sense(&self, bytes: Range<usize>, number: i32) -> bool {
        let senses = self.advance(State::START, bytes).map_or(&[][..], |state| self.senses(state));
        senses.iter().any(|&sense| i32::from(self.lexicon.senses[usize::from(sense)].number) == number)
    }

    /// Where some units are in the text that it reads.
    pub fn bytes(&self, units: Range<usize>) -> Range<usize> {
        self.place(&self.units[units.start]).start..self.place(&self.units[units.end - 1]).end
    }

    #[inline]
    fn place(&self, unit: &Unit) -> Range<usize> {
        if self.is_folded { unit.folded() } else { unit.bytes() }
    }

    #[inline]
    fn advance(&self, state: State, bytes: Range<usize>) -> Option<State> {
        self.text[bytes]
            .iter()
            .try_fold(state, |state, &byte| self.table.next(state, self.byte_symbols[usize::from(byte)]))
    }

    #[inline]
    fn senses(&self, state: State) -> &[u16] {
        let reading = self.lexicon.graph.outputs[state.index()].checked_sub(1);
        reading.map_or(&[], |reading| &self.lexicon.readings[usize::from(reading)])
    }
}

impl Lexicon {
    /// None if it has no expressions.
    pub fn reader<'a>(&'a self, units: &'a Units) -> Option<Reader<'a>> {
        let byte_symbols = self.byte_symbols.as_slice().try_into().ok()?;
        let table = self.table.get_or_init(|| DoubleArray::of(&self.graph));
        Some(Reader { lexicon: self, byte_symbols, table, units, text: units.folded().as_bytes(), is_folded: true })
    }

    /// What an atom that this lexicon found says.
    pub fn fields(&self, atom: &Atom) -> &[(FieldId, i16)] {
        self.senses.get(usize::from(atom.sense)).map_or(&[], |sense| &sense.fields)
    }

    pub fn is_sound(&self) -> bool {
        self.byte_symbols.is_empty() == self.graph.outputs.is_empty()
            && self.graph.is_sound(self.width(), self.readings.len() + 1)
            && self.readings.iter().flatten().all(|&sense| usize::from(sense) < self.senses.len())
    }

    fn width(&self) -> usize {
        self.byte_symbols.iter().max().map_or(0, |&last| usize::from(last) + 1)
    }
}
