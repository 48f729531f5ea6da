//! The profile that all the models of an engine share.

use wasm_bindgen::prelude::*;

use super::engine::Engine;
use crate::profile::change;
use crate::text::offsets::{Cursor, Utf16};
use crate::{KnownName, Result};

/// Reads strings that were joined to cross the boundary at once, given how many UTF-16 units come before each end.
struct Joined<'a> {
    text: &'a str,
    cursor: Cursor<'a, Utf16>,
    start: usize,
}

impl<'a> Joined<'a> {
    fn new(text: &'a str) -> Self {
        Self { text, cursor: Cursor::new(text), start: 0 }
    }

    fn until(&mut self, end: u32) -> &'a str {
        let end = byte(&mut self.cursor, end);
        // Each string is followed by one separator, so that halves of surrogate pairs cannot join up.
        self.text.get(std::mem::replace(&mut self.start, end.saturating_add(1))..end).unwrap_or_default()
    }
}

/// The byte at an offset, or one that is outside every text.
#[inline(never)]
fn byte(cursor: &mut Cursor<Utf16>, offset: u32) -> usize {
    cursor.byte(Utf16(offset)).unwrap_or(usize::MAX)
}

#[wasm_bindgen]
impl Engine {
    /// Replaces the people, the places or both. `numbers` has for each of the joined names its list, count and end.
    pub fn personalize(&mut self, has_people: bool, has_places: bool, names: &str, numbers: &[u32]) -> Result<()> {
        let (mut lists, mut names) = ([has_people.then(Vec::new), has_places.then(Vec::new)], Joined::new(names));
        for &[list, count, end] in numbers.as_chunks().0 {
            if let Some(Some(list)) = lists.get_mut(list as usize) {
                list.push(KnownName { name: names.until(end).into(), count });
            }
        }
        change::personalize(&mut self.extractors, lists)
    }

    /// Corrects what one of the models finds. `numbers` has for each span its start, its end and its label's end.
    pub fn correct(&mut self, model: usize, text: &str, labels: &str, numbers: &[u32]) -> Result<()> {
        let (mut spans, mut labels, mut cursor) = (Vec::new(), Joined::new(labels), Cursor::new(text));
        for &[start, end, label_end] in numbers.as_chunks().0 {
            spans.push((byte(&mut cursor, start)..byte(&mut cursor, end), labels.until(label_end)));
        }
        change::correct(&mut self.extractors, model, text, &spans)
    }

    /// The profile, to store.
    pub fn profile(&self) -> Vec<u8> {
        self.extractors[0].profile()
    }

    /// Opens a stored profile.
    #[wasm_bindgen(js_name = setProfile)]
    pub fn set_profile(&mut self, bytes: &[u8]) -> Result<()> {
        change::restore(&mut self.extractors, bytes)
    }

    /// The labels of one of the models, then the profile's own.
    pub fn labels(&self, model: usize) -> Vec<String> {
        self.extractors[model].labels.to_vec()
    }
}
