//! Web and e-mail addresses, which stay whole.

use super::UnitKind;

/// No host name, and no name before an `@`, is longer. This keeps the search linear.
const LONGEST_NAME: usize = 100;

/// Endings that make a host name of whatever comes before them.
const SURE_ENDINGS: &str = "com net org edu gov info biz io ly uk se kr ph sg au nz ca eu fi dk xyz dev gl gg tv";
/// Endings that are also words, as in `home.in 5`, and so need a path or a sure ending before them.
const WORDY_ENDINGS: &str =
    "in me it to be at is no us de co nu ie ai cc app link top site online shop click live page";

/// The kind and the length of the address that `text` starts with, if it does.
pub(super) fn find(text: &[u8]) -> Option<(UnitKind, usize)> {
    let name = run(text, |byte| byte.is_ascii_alphanumeric() || b"._-+%".contains(&byte));
    if text.get(name) == Some(&b'@') && !text[..name].windows(2).any(|pair| pair == b"..") {
        let rest = &text[name + 1..];
        let (length, last) = labels(rest).filter(|(_, label)| is_letters(label)).last()?;
        return (length > last.len()).then_some((UnitKind::Email, name + 1 + length));
    }
    if is_among(&text[..name], "http https ftp") && text[name..].starts_with(b"://") {
        return Some((UnitKind::Url, with_path(text, name + 3))).filter(|&(_, end)| end > name + 3);
    }
    let is_www = text.get(..4).is_some_and(|start| start.eq_ignore_ascii_case(b"www."));
    let (mut host, mut previous) = (None, &text[..0]);
    for (index, (end, label)) in labels(text).enumerate() {
        let has_path = text.get(end) == Some(&b'/');
        let is_ending = (is_www && index > 1 && host.is_none() && is_letters(label))
            || is_among(label, SURE_ENDINGS)
            || ((has_path || (index > 1 && is_among(previous, "co com gov org net ac")))
                && is_among(label, WORDY_ENDINGS));
        if index > 0 && is_ending {
            host = Some(end);
        }
        previous = label;
    }
    host.map(|end| (UnitKind::Url, if matches!(text.get(end), Some(b'/')) { with_path(text, end) } else { end }))
}

/// The parts of a host name between its dots, each with its end.
fn labels(text: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    let host = &text[..run(text, |byte| byte.is_ascii_alphanumeric() || b".-".contains(&byte))];
    host.split(|&byte| byte == b'.').take_while(|label| !label.is_empty()).scan(0, |start, label| {
        *start += label.len() + 1;
        Some((*start - 1, label))
    })
}

/// The end of an address that goes on from `start`, without the punctuation of the sentence around it.
fn with_path(text: &[u8], start: usize) -> usize {
    let (mut end, mut depth) = (start, 0u32);
    for (index, &byte) in text.iter().enumerate().skip(start) {
        match byte {
            b'(' | b'[' => depth += 1,
            b')' | b']' if depth > 0 => (depth, end) = (depth - 1, index + 1),
            b'.' | b',' | b'!' | b'?' | b':' | b';' | b'\'' | b'*' => {}
            b')' | b']' | b'"' | b'<' | b'>' | ..=b' ' | 127.. => break,
            _ => end = index + 1,
        }
    }
    end
}

fn run(text: &[u8], belongs: impl Fn(u8) -> bool) -> usize {
    text.iter().take(LONGEST_NAME).take_while(|&&byte| belongs(byte)).count()
}

fn is_letters(label: &[u8]) -> bool {
    label.len() > 1 && label.iter().all(u8::is_ascii_alphabetic)
}

fn is_among(word: &[u8], words: &str) -> bool {
    words.as_bytes().split(|&byte| byte == b' ').any(|known| known.eq_ignore_ascii_case(word))
}
