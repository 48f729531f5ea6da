//! Plain text, cut into lines, paragraphs or sentences.

use std::ops::Range;

use super::Extra;
use super::draft::{Draft, Entry};

/// Words whose full stop ends no sentence, in the languages that have models.
const ABBREVIATIONS: &str = "mr mrs ms dr prof st jr sr mt vs fig approx dept ave rd jan feb apr aug sep sept oct nov dec \
                             kl ca tel nr resp gng bb atty engr sen gov pres gen sgt brgy blg sta sto smt shri rs";

/// A record for each piece, which are parts of `text`, in order.
pub(super) fn read(text: &str, pieces: impl Iterator<Item = Range<usize>>) -> impl Iterator<Item = Entry> {
    let (mut line, mut counted) = (1, 0);
    pieces.map(move |piece| {
        line += text[std::mem::replace(&mut counted, piece.start)..piece.start].matches('\n').count();
        (line, Ok(Draft::plain(&text[piece], Extra::new())))
    })
}

/// Each line with its number, whether it ends with LF, CRLF or CR.
pub(super) fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r')))
}

/// The bytes of the lines that are not empty.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut next = 0;
    text.split(['\n', '\r']).filter_map(move |line| {
        let start = next;
        next += line.len() + 1;
        (!line.trim().is_empty()).then_some(start..start + line.len())
    })
}

/// The bytes of the runs of lines that empty lines part.
pub(super) fn paragraphs(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut lines = lines(text).peekable();
    std::iter::from_fn(move || {
        let mut paragraph = lines.next()?;
        while let Some(line) = lines.next_if(|line| matches!(&text[paragraph.end..line.start], "\n" | "\r\n" | "\r")) {
            paragraph.end = line.end;
        }
        Some(paragraph)
    })
}

/// The bytes of a text's sentences. One may go on over a line break, but not over an empty line.
pub fn sentences(text: &str) -> impl Iterator<Item = Range<usize>> {
    paragraphs(text).flat_map(move |Range { start: mut next, end }| {
        let words = text[next..end].split_inclusive(char::is_whitespace).filter_map(move |word| {
            let start = next;
            next += word.len();
            Some(start..start + word.trim_end().len()).filter(|word| !word.is_empty())
        });
        let mut words = words.peekable();
        std::iter::from_fn(move || {
            let mut word = words.next()?;
            let start = word.start;
            while let Some(next) = words.next_if(|next| !ends_sentence(&text[word.clone()], &text[next.clone()])) {
                word = next;
            }
            Some(start..word.end)
        })
    })
}

fn ends_sentence(word: &str, next: &str) -> bool {
    let bare = word.trim_end_matches(['"', '\'', '”', '’', '»', ')', ']']);
    let goes_on = next.starts_with(char::is_lowercase);
    if !next.contains(char::is_alphanumeric) || (goes_on && bare != word) {
        return false;
    }
    let Some(stem) = bare.strip_suffix('.') else {
        return bare.ends_with(['!', '?', '。', '！', '？', '।']) || (bare.ends_with('…') && !goes_on);
    };
    let stem = stem.trim_start_matches(|letter: char| !letter.is_alphanumeric());
    let is_initial = stem.chars().count() == 1 && stem.starts_with(char::is_uppercase);
    let is_listed = ABBREVIATIONS.split(' ').any(|known| known.eq_ignore_ascii_case(stem));
    // `p.m.`, `t.ex.`, `...` and `2027. 3. 14.` end a sentence only before a capital.
    let is_doubtful = stem.contains('.') || stem.ends_with(|letter: char| letter.is_ascii_digit());
    !is_initial && !is_listed && (!is_doubtful || next.starts_with(char::is_uppercase))
}
