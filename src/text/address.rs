//! Web and e-mail addresses, which stay whole.

use std::sync::LazyLock;

use super::UnitKind;

/// No host name, and no name before an `@`, is longer. This keeps the search linear.
const LONGEST_NAME: usize = 100;
/// A label of a host name that mixes letters with digits or a hyphen is no word, if it is this long.
const LEAST_ODD_LABEL: usize = 5;

/// Endings that make a host name of whatever comes before them.
const SURE_ENDINGS: &str = "com net org edu gov info biz io ly uk se kr ph sg au nz ca eu fi dk fr nl ru cn jp za pk \
    xyz dev gl gle gg tv vip icu mobi";
const SECOND_LEVELS: &str = "co com gov org net ac edu nic";

/// Every top-level domain, in order. A `?` follows those that are also words, as in `home.in 5`.
static TOP_LEVEL_DOMAINS: LazyLock<Vec<&str>> =
    LazyLock::new(|| include_str!("top-level-domains.txt").lines().filter(|line| !line.starts_with('#')).collect());

/// What the last label of a host name says of it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ending {
    Unknown,
    /// It needs another sign of a host name.
    Wordy,
    Plain,
}

impl Ending {
    fn of(label: &[u8]) -> Self {
        let folded = || label.iter().map(u8::to_ascii_lowercase);
        match TOP_LEVEL_DOMAINS.binary_search_by(|known| known.trim_end_matches('?').bytes().cmp(folded())) {
            // With a capital, it starts a sentence.
            Ok(index) if TOP_LEVEL_DOMAINS[index].ends_with('?') || label[0].is_ascii_uppercase() => Self::Wordy,
            Ok(_) => Self::Plain,
            Err(_) => Self::Unknown,
        }
    }
}

/// The kind and the length of the address that starts at a byte of a text, if one does.
pub(super) fn find(text: &[u8], start: usize) -> Option<(UnitKind, usize)> {
    // After a colon or among Hangul, Latin words with a dot between them are seldom two sentences.
    let is_announced = matches!(text[..start].trim_ascii_end(), [.., b':'] | [.., 0xea..=0xed, _, _]);
    let text = &text[start..];
    let name = run(text, b"._-+%'");
    if text.get(name) == Some(&b'@') && !text[..name].windows(2).any(|pair| pair == b"..") {
        return Some((UnitKind::Email, name + 1 + host_length(&text[name + 1..], true, false)?));
    }
    if text[name..].starts_with(b"://") && is_among(&text[..name], "http https ftp") {
        return Some((UnitKind::Url, with_path(text, name + 3))).filter(|&(_, end)| end > name + 3);
    }
    let end = host_length(text, false, is_announced)?;
    let goes_on = match text[end..] {
        [b'/', ..] => true,
        [b':', next, ..] => next.is_ascii_digit(),
        [b'?', ..] => text.get(end + 1 + run(&text[end + 1..], b"_")) == Some(&b'='),
        _ => false,
    };
    Some((UnitKind::Url, if goes_on { with_path(text, end) } else { end }))
}

/// The length of the host name that `text` starts with. Where one `is_expected`, its ending need not be known.
fn host_length(text: &[u8], mut is_expected: bool, mut has_sign: bool) -> Option<usize> {
    let (mut known, mut possible, mut previous) = (None, None, &text[..0]);
    let mut first_ending = 1;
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
            // People also put a slash between words, but seldom digits after it.
            let has_code = has_path && text[end + 1..][..run(&text[end + 1..], b"")].iter().any(u8::is_ascii_digit);
            let is_country = index > 1 && label.len() == 2 && is_among(previous, SECOND_LEVELS);
            let is_named = previous.iter().any(u8::is_ascii_alphabetic);
            let ends_host = match Ending::of(label) {
                _ if is_among(label, SURE_ENDINGS) || has_code && is_letters(previous) => true,
                Ending::Unknown => false,
                _ if is_country => !is_among(label, "me it to be at is no us so do"),
                _ if has_path => is_named,
                _ if known.is_some() => false,
                Ending::Plain => is_expected || is_named && previous.len() > 3,
                Ending::Wordy => is_expected || is_named && has_sign,
            };
            if ends_host {
                known = Some(end);
            }
            // A capital starts the next sentence: `pay@bank.Ref 4471`.
            if !label[0].is_ascii_uppercase() || !label[1].is_ascii_lowercase() {
                possible = Some(end);
            }
        }
        has_sign |= is_odd(label);
        previous = label;
    }
    known.or(possible.filter(|_| is_expected))
}

/// Whether a label is unlike a word: `parcel-track`, `win56`.
fn is_odd(label: &[u8]) -> bool {
    let has_digits =
        label.iter().any(u8::is_ascii_digit) && label.iter().filter(|byte| byte.is_ascii_alphabetic()).count() > 2;
    label.len() >= LEAST_ODD_LABEL && has_digits || label.len() > LEAST_ODD_LABEL + 1 && label.contains(&b'-')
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
fn run(text: &[u8], marks: &[u8]) -> usize {
    let belongs = |byte: &&u8| byte.is_ascii_alphanumeric() || is_accented(**byte) || marks.contains(byte);
    text.iter().take(LONGEST_NAME).take_while(belongs).count()
}

/// Whether a byte starts a digit or a Latin letter.
pub(super) fn is_letter_or_digit(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, 0xc3..=0xc5)
}

/// Whether a byte is part of a letter such as `ö`, given that any other character outside ASCII ends an address.
fn is_accented(byte: u8) -> bool {
    matches!(byte, 0xc3..=0xc5 | 0x80..=0xbf)
}

fn is_letters(label: &[u8]) -> bool {
    label.len() > 1 && label.iter().all(u8::is_ascii_alphabetic)
}

pub(crate) fn is_among(word: &[u8], words: &str) -> bool {
    words.as_bytes().split(|&byte| byte == b' ').any(|known| known.eq_ignore_ascii_case(word))
}
