//! Finds where each unit ends.

use super::character::{self, Character, Class};
use super::{Case, Gap, Segmentation, Unit, UnitKind, Units, address, chat_marks, emoticon};
use crate::format::hash;

impl Units {
    /// Replaces these units with those of a text of under 4 GB.
    pub fn split(&mut self, text: &str, segmentation: Segmentation) {
        self.units.clear();
        self.text.clear();
        self.folded.clear();
        self.append(text, segmentation);
    }

    /// Adds the units of a text that goes on from the one that was split.
    pub(crate) fn append(&mut self, text: &str, segmentation: Segmentation) {
        let (start, gap) = self.units.last().map_or((0, Gap::Line), |last| (last.bytes().end, Gap::None));
        self.text.push_str(text.get(self.text.len()..).unwrap_or_default());
        self.read_from(text, start, gap, segmentation);
    }

    /// Reads to the end of `text`, and gives the gap that it ends with.
    fn read_from(&mut self, text: &str, mut start: usize, mut gap: Gap, segmentation: Segmentation) -> Gap {
        while let Some(first) = character::read(text, start) {
            let blank = match first.class {
                Class::Space => Some(Gap::Space),
                Class::LineBreak => Some(Gap::Line),
                Class::Invisible => Some(Gap::None),
                _ => None,
            };
            if let Some(blank) = blank {
                (start, gap) = (first.end, gap.max(blank));
                continue;
            }
            if first.class == Class::Symbol
                && let Some(inner) = chat_marks::stretch(text, start, segmentation)
            {
                gap = self.read_from(&text[..inner.end], inner.start, gap, segmentation);
                start = inner.end + (inner.start - start);
                continue;
            }
            if gap != Gap::None && !self.units.is_empty() {
                self.folded.push(' ');
            }
            if gap != Gap::None
                && let Some(end) = self.read_plain_words(text, start, gap)
            {
                (start, gap) = (end, Gap::None);
                continue;
            }
            let folded_start = self.folded.len();
            let (mut end, mut kind, mut case) = self.read_unit(text, start, first, gap, segmentation);
            if self.may_start_address(text.as_bytes(), start, end)
                && let Some((address, length)) = address::find(text.as_bytes(), start)
            {
                self.folded.truncate(folded_start);
                (end, kind, case) = (self.copy(text, start, length), address, Case::None);
            }
            self.push(start..end, folded_start, kind, gap, case);
            (start, gap) = (end, Gap::None);
        }
        gap
    }

    /// Takes a run of ASCII words with single spaces between them, which is most of a message, in one copy. Gives
    /// its end, if there is such a word at `start`.
    #[inline]
    fn read_plain_words(&mut self, text: &str, first: usize, mut gap: Gap) -> Option<usize> {
        let (bytes, folded_first) = (text.as_bytes(), self.folded.len());
        let (mut start, mut last_end) = (first, None);
        loop {
            let (mut end, mut hash, mut lowers) = (start, hash::EMPTY, 0);
            while let Some(&letter) = bytes.get(end).filter(|byte| byte.is_ascii_alphabetic()) {
                (end, hash, lowers) = (end + 1, hash::extend(hash, letter | 0x20), lowers + u32::from(letter >= b'a'));
            }
            let next = bytes.get(end).copied();
            let goes_on = || next.is_some_and(|next| next == b'\'' || !next.is_ascii());
            if end == start || next != Some(b' ') && (goes_on() || self.may_start_address(bytes, start, end)) {
                break;
            }
            let case = Case::of(lowers, (end - start) as u32 - lowers, bytes[start] < b'a');
            let [folded_start, folded_end] = [start, end].map(|byte| (byte - first + folded_first) as u32);
            let kind = UnitKind::Word;
            self.units.push(Unit {
                start: start as u32,
                end: end as u32,
                folded_start,
                folded_end,
                hash,
                kind,
                gap,
                case,
            });
            (start, last_end, gap) = (end + 1, Some(end), Gap::Space);
            if next != Some(b' ') {
                break;
            }
        }
        self.copy(text, first, last_end? - first);
        last_end
    }

    /// Writes the folded text of the unit that starts with `first`, and gives its end.
    #[inline]
    fn read_unit(
        &mut self,
        text: &str,
        start: usize,
        first: Character,
        gap: Gap,
        segmentation: Segmentation,
    ) -> (usize, UnitKind, Case) {
        let (end, kind) = match first.class {
            Class::Lower | Class::Upper | Class::Caseless => {
                let (end, case) = self.read_word(text, first, gap == Gap::None && self.ends_with_sigil());
                return (end, UnitKind::Word, case);
            }
            Class::Syllable if segmentation == Segmentation::Syllables => {
                (self.read_run(text, first, |_| false), UnitKind::Word)
            }
            Class::Syllable | Class::Jamo => {
                (self.read_run(text, first, |next| next.class == first.class), UnitKind::Word)
            }
            Class::Digit => (self.read_run(text, first, |next| next.class == Class::Digit), UnitKind::Number),
            Class::Emoji => (self.read_run(text, first, |next| next.class == Class::Emoji), UnitKind::Emoji),
            _ if gap == Gap::None && first.folded == '\'' && is_possessive(text, first) => {
                self.folded.push_str("'s");
                (character::read(text, first.end).map_or(first.end, |letter| letter.end), UnitKind::Word)
            }
            _ => match emoticon::length(&text.as_bytes()[start..]) {
                Some(length) => (self.copy(text, start, length), UnitKind::Emoji),
                None => {
                    let repeats = matches!(first.folded, '.' | '!' | '?');
                    (self.read_run(text, first, |next| repeats && next.folded == first.folded), UnitKind::Symbol)
                }
            },
        };
        (end, kind, Case::None)
    }

    /// Letters, with the apostrophes between them. A handle or a hashtag also takes digits and `_`.
    #[inline]
    fn read_word(&mut self, text: &str, first: Character, is_handle: bool) -> (usize, Case) {
        let (mut lowers, mut uppers, mut end) = (0u32, 0u32, first.end);
        let mut current = Some(first);
        while let Some(next) = current {
            match next.class {
                Class::Lower => lowers += 1,
                Class::Upper => uppers += 1,
                Class::Caseless => {}
                Class::Digit | Class::Symbol if is_handle && matches!(next.folded, '0'..='9' | '_') => {}
                Class::Symbol if next.folded == '\'' && is_letter_at(text, next.end) && !is_possessive(text, next) => {}
                Class::Invisible if is_letter_at(text, next.end) => {
                    current = character::read(text, next.end);
                    continue;
                }
                _ => break,
            }
            self.folded.push(next.folded);
            end = next.end;
            current = character::read(text, end);
        }
        (end, Case::of(lowers, uppers, first.class == Class::Upper))
    }

    #[inline]
    fn read_run(&mut self, text: &str, first: Character, belongs: impl Fn(Character) -> bool) -> usize {
        let mut last = first;
        loop {
            self.folded.push(last.folded);
            match character::read(text, last.end) {
                Some(next) if belongs(next) => last = next,
                _ => return last.end,
            }
        }
    }

    /// Writes some ASCII of the text, and gives its end.
    fn copy(&mut self, text: &str, start: usize, length: usize) -> usize {
        let folded_start = self.folded.len();
        self.folded.push_str(&text[start..start + length]);
        self.folded[folded_start..].make_ascii_lowercase();
        start + length
    }

    /// Whether the last unit is an `@` or a `#` that starts a word.
    #[inline]
    fn ends_with_sigil(&self) -> bool {
        matches!(self.folded.as_bytes().last(), Some(b'@' | b'#'))
            && match self.units.as_slice() {
                [.., before, sigil] => {
                    sigil.gap != Gap::None || !matches!(before.kind, UnitKind::Word | UnitKind::Number)
                }
                _ => true,
            }
    }

    /// Whether a unit is the first of several that are glued together as those of an address are.
    #[inline]
    fn may_start_address(&self, text: &[u8], start: usize, end: usize) -> bool {
        let goes_on = |&next: &u8| address::is_letter_or_digit(next) || matches!(next, b'/' | b'_');
        let is_glued = match text.get(end) {
            Some(b'.' | b':' | b'@' | b'-' | b'_' | b'+') => text.get(end + 1).is_some_and(goes_on),
            next => next.is_some_and(u8::is_ascii_alphanumeric),
        };
        is_glued && address::is_letter_or_digit(text[start]) && (start == 0 || !text[start - 1].is_ascii_alphanumeric())
    }
}

fn is_letter_at(text: &str, start: usize) -> bool {
    character::read(text, start).is_some_and(|next| matches!(next.class, Class::Lower | Class::Upper | Class::Caseless))
}

fn is_possessive(text: &str, apostrophe: Character) -> bool {
    character::read(text, apostrophe.end).is_some_and(|next| next.folded == 's' && !is_letter_at(text, next.end))
}
