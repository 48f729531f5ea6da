//! Web and e-mail addresses, which stay whole.

use super::UnitKind;

/// No host name, and no name before an `@`, is longer. This keeps the search linear.
const LONGEST_NAME: usize = 100;

/// Endings that make a host name of whatever comes before them.
const SURE_ENDINGS: &str = "com net org edu gov info biz io ly uk se kr ph sg au nz ca eu fi dk fr nl ru cn jp za pk \
    xyz dev gl gle gg tv vip icu mobi";
/// Endings that are also words, as in `home.in 5`, and so need another sign of a host name.
const WORDY_ENDINGS: &str = "in me it to be at is no us de co nu ie ai cc es ng my app link top site online shop click \
    live page bet club store support help tech win";

/// The kind and the length of the address that `text` starts with, if it does.
pub(super) fn find(text: &[u8]) -> Option<(UnitKind, usize)> {
    let name = run(text, b"._-+%'");
    if text.get(name) == Some(&b'@') && !text[..name].windows(2).any(|pair| pair == b"..") {
        return Some((UnitKind::Email, name + 1 + host_length(&text[name + 1..], true)?));
    }
    if text[name..].starts_with(b"://") && is_among(&text[..name], "http https ftp") {
        return Some((UnitKind::Url, with_path(text, name + 3))).filter(|&(_, end)| end > name + 3);
    }
    let end = host_length(text, false)?;
    let goes_on = match text[end..] {
        [b'/', ..] => true,
        [b':', next, ..] => next.is_ascii_digit(),
        [b'?', ..] => text.get(end + 1 + run(&text[end + 1..], b"_")) == Some(&b'='),
        _ => false,
    };
    Some((UnitKind::Url, if goes_on { with_path(text, end) } else { end }))
}

/// The length of the host name that `text` starts with. Where one `is_expected`, its ending need not be known.
fn host_length(text: &[u8], mut is_expected: bool) -> Option<usize> {
    let (mut known, mut possible, mut previous) = (None, None, &text[..0]);
    let (mut first_ending, mut has_hyphen) = (1, false);
    for (index, (end, label)) in labels(text).enumerate() {
        if label.eq_ignore_ascii_case(b"www") && known.is_none() {
            // What comes before `www` is the end of a sentence.
            if index > 0 {
                return None;
            }
            (is_expected, first_ending) = (true, 2);
        }
        if index >= first_ending && is_letters(label) {
            let has_path = text.get(end) == Some(&b'/');
            let is_second_level = index > 1 && is_among(previous, "co com gov org net ac edu nic");
            let has_sign = is_expected || has_hyphen || has_path;
            // People also put a slash between words, but seldom digits after it.
            let has_code = has_path && text[end + 1..][..run(&text[end + 1..], b"")].iter().any(u8::is_ascii_digit);
            if is_among(label, SURE_ENDINGS)
                || (has_code && is_letters(previous))
                || (is_second_level
                    && label.len() == 2
                    && !is_among(label, "me it to be at is no us ok so if we he or on do go"))
                || (has_sign && (known.is_none() || has_path) && is_among(label, WORDY_ENDINGS))
            {
                known = Some(end);
            }
            possible = Some(end);
        }
        has_hyphen |= label.len() > 6 && label.contains(&b'-');
        previous = label;
    }
    known.or(possible.filter(|_| is_expected))
}

/// The parts of a host name between its dots, each with its end.
fn labels(text: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    let host = &text[..run(text, b".-")];
    host.split(|&byte| byte == b'.').take_while(|label| !label.is_empty()).scan(0, |start, label| {
        *start += label.len() + 1;
        Some((*start - 1, label))
    })
}

/// The end of an address that goes on from `start`, without the punctuation of the sentence around it.
#[inline(never)]
fn with_path(text: &[u8], start: usize) -> usize {
    let (mut end, mut depth) = (start, 0u32);
    for (index, &byte) in text.iter().enumerate().skip(start) {
        match byte {
            b'(' | b'[' => depth += 1,
            b')' | b']' if depth > 0 => (depth, end) = (depth - 1, index + 1),
            b'.' | b',' | b'!' | b'?' | b':' | b';' | b'\'' | b'*' => {}
            _ if is_accented(byte) => end = index + 1,
            b')' | b']' | b'"' | b'<' | b'>' | ..=b' ' | 127.. => break,
            _ => end = index + 1,
        }
    }
    end
}

/// How many letters, digits and `marks` a text starts with.
#[inline(never)]
fn run(text: &[u8], marks: &[u8]) -> usize {
    let belongs = |byte: &&u8| byte.is_ascii_alphanumeric() || is_accented(**byte) || marks.contains(byte);
    text.iter().take(LONGEST_NAME).take_while(belongs).count()
}

/// Whether a byte is part of a letter such as `ö`, given that any other character outside ASCII ends an address.
fn is_accented(byte: u8) -> bool {
    matches!(byte, 0xc3 | 0x80..=0xbf)
}

fn is_letters(label: &[u8]) -> bool {
    label.len() > 1 && label.iter().all(u8::is_ascii_alphabetic)
}

#[inline(never)]
pub(crate) fn is_among(word: &[u8], words: &str) -> bool {
    words.as_bytes().split(|&byte| byte == b' ').any(|known| known.eq_ignore_ascii_case(word))
}
