//! The marks of `*bold*`, `_italic_`, `~struck~` and `` `fixed` `` text, which are no part of what is said.

use std::ops::Range;

use super::Segmentation;

/// The most bytes between two marks that pair up. This keeps the search linear.
const LONGEST_STRETCH: usize = 400;
/// `***bold and italic***`.
const LONGEST_RUN: usize = 3;

pub(super) fn is_mark(byte: u8) -> bool {
    matches!(byte, b'*' | b'_' | b'~' | b'`')
}

/// The bytes between a mark at `start` and its pair, if it opens a stretch of its line. The closing mark is as long.
pub(super) fn stretch(text: &str, start: usize, segmentation: Segmentation) -> Option<Range<usize>> {
    let (bytes, mark) = (text.as_bytes(), text.as_bytes()[start]);
    // Korean writes `~` for "to" and after words, with any spacing.
    let is_tilde = mark == b'~' && segmentation == Segmentation::Syllables;
    let follows_word = text[..start].ends_with(|before: char| before == mark.into() || before.is_ascii_alphanumeric());
    if !is_mark(mark) || is_tilde || follows_word {
        return None;
    }
    let run = |at: usize| bytes[at..].iter().take(LONGEST_RUN + 1).take_while(|&&byte| byte == mark).count();
    let (length, first) = (run(start), start + run(start));
    let rest = bytes[first..].iter().take(LONGEST_STRETCH).take_while(|&&byte| byte != b'\n');
    let closes = |&end: &usize| {
        run(end) == length
            && bytes[end - 1] != mark
            && bytes.get(end + length).is_none_or(|next| !next.is_ascii_alphanumeric())
    };
    let end = (first..).zip(rest).filter(|&(_, &byte)| byte == mark).map(|(end, _)| end).find(closes)?;
    let inner = &text[first..end];
    (length <= LONGEST_RUN && inner.trim() == inner && inner.contains(char::is_alphanumeric)).then_some(first..end)
}
