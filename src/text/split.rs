//! Finds where each unit ends.

use super::character::{self, Character, Class};
use super::{Case, Gap, Segmentation, UnitKind, Units, address, emoticon};

impl Units {
    /// Replaces these units with those of a text of under 4 GB.
    pub fn split(&mut self, text: &str, segmentation: Segmentation) {
        self.units.clear();
        self.folded.clear();
        self.append(text, segmentation);
    }

    /// Adds the units of a text that goes on from the one that was split.
    pub(crate) fn append(&mut self, text: &str, segmentation: Segmentation) {
        let (mut start, mut gap) = self.units.last().map_or((0, Gap::Line), |last| (last.bytes().end, Gap::None));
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
            if gap != Gap::None && !self.units.is_empty() {
                self.folded.push(' ');
            }
            let folded_start = self.folded.len();
            let (mut end, mut kind, mut case) = self.read_unit(text, start, first, gap, segmentation);
            if self.may_start_address(text.as_bytes(), start, end)
                && let Some((address, length)) = address::find(&text.as_bytes()[start..])
            {
                self.folded.truncate(folded_start);
                (end, kind, case) = (self.copy(text, start, length), address, Case::None);
            }
            self.push(start..end, folded_start, kind, gap, case);
            (start, gap) = (end, Gap::None);
        }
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
        if first.folded.is_ascii() {
            // Most words are ASCII, whose small letters can be copied as they are. The last may have an accent to come.
            let run = text.as_bytes()[end..].iter().take_while(|byte| byte.is_ascii_lowercase()).count();
            let run = run - usize::from(run > 0 && text.as_bytes().get(end + run).is_some_and(|next| !next.is_ascii()));
            self.folded.push(first.folded);
            self.folded.push_str(&text[end..end + run]);
            (uppers, end) = (u32::from(first.class == Class::Upper), end + run);
            (lowers, current) = (1 - uppers + run as u32, character::read(text, end));
        }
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
        let case = match (lowers, uppers) {
            (0, 0) => Case::None,
            (_, 0) => Case::Lower,
            (_, 1) if first.class == Class::Upper => Case::Title,
            (0, _) => Case::Upper,
            _ => Case::Mixed,
        };
        (end, case)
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
        self.folded
            .extend(text.as_bytes()[start..start + length].iter().map(|byte| char::from(byte.to_ascii_lowercase())));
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
        let goes_on = |next: &u8| next.is_ascii_alphanumeric() || matches!(next, b'/' | b'_');
        let is_glued = match text.get(end) {
            Some(b'.' | b':' | b'@' | b'-' | b'_' | b'+') => text.get(end + 1).is_some_and(goes_on),
            next => next.is_some_and(u8::is_ascii_alphanumeric),
        };
        is_glued && text[start].is_ascii_alphanumeric() && (start == 0 || !text[start - 1].is_ascii_alphanumeric())
    }
}

fn is_letter_at(text: &str, start: usize) -> bool {
    character::read(text, start).is_some_and(|next| matches!(next.class, Class::Lower | Class::Upper | Class::Caseless))
}

fn is_possessive(text: &str, apostrophe: Character) -> bool {
    character::read(text, apostrophe.end).is_some_and(|next| next.folded == 's' && !is_letter_at(text, next.end))
}
