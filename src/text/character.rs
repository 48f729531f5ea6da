//! Reads one character as people see it, folded, with the marks that belong to it.

/// What a character does to the cutting of units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Class {
    Lower,
    Upper,
    /// A letter of a script without capitals.
    Caseless,
    /// A syllable of Hangul, or a Chinese character.
    Syllable,
    /// A Korean letter on its own, as in `ㅋㅋ`.
    Jamo,
    Digit,
    Space,
    LineBreak,
    /// Takes no room: a soft hyphen, a direction mark.
    Invisible,
    Emoji,
    Symbol,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Character {
    pub folded: char,
    pub class: Class,
    /// The byte after it.
    pub end: usize,
}

/// For each combining accent, pairs of a letter and that letter with the accent.
const ACCENTS: [(char, &str); 7] = [
    ('\u{300}', "aàeèiìoòuù"),
    ('\u{301}', "aáeéiíoóuúyý"),
    ('\u{302}', "aâeêiîoôuû"),
    ('\u{303}', "aãnñoõ"),
    ('\u{308}', "aäeëiïoöuüyÿ"),
    ('\u{30a}', "aå"),
    ('\u{327}', "cç"),
];

const ASCII_CLASSES: [Class; 128] = {
    let mut classes = [Class::Symbol; 128];
    let mut byte = 0;
    while byte < 128 {
        classes[byte as usize] = match byte {
            b'a'..=b'z' => Class::Lower,
            b'A'..=b'Z' => Class::Upper,
            b'0'..=b'9' => Class::Digit,
            b'\n' | b'\r' => Class::LineBreak,
            ..=b' ' | 127 => Class::Space,
            _ => Class::Symbol,
        };
        byte += 1;
    }
    classes
};

/// The character that starts at byte `start`, if the text goes on that far.
#[inline(always)]
pub(super) fn read(text: &str, start: usize) -> Option<Character> {
    let bytes = text.as_bytes();
    let byte = *bytes.get(start)?;
    // Combining accents start with 0xCC or 0xCD.
    if byte.is_ascii() && bytes.get(start + 1).is_none_or(|next| next & 0xfe != 0xcc) {
        return Some(Character {
            folded: byte.to_ascii_lowercase().into(),
            class: ASCII_CLASSES[usize::from(byte)],
            end: start + 1,
        });
    }
    // A last consonant that is yet to be composed starts with 0xE1.
    match hangul_at(bytes, start).filter(|_| !matches!(bytes.get(start + 3), Some(0xcc | 0xcd | 0xe1))) {
        Some(folded) => Some(Character { folded, class: Class::Syllable, end: start + 3 }),
        None => read_composed(text, start),
    }
}

/// The syllable of Hangul that starts at a byte of some UTF-8, if one does.
#[inline]
pub(crate) fn hangul_at(bytes: &[u8], start: usize) -> Option<char> {
    let &[first @ 0xea..=0xed, second, third] = bytes.get(start..start + 3)? else { return None };
    let code = u32::from(first & 15) << 12 | u32::from(second & 63) << 6 | u32::from(third & 63);
    char::from_u32(code).filter(|syllable| ('가'..='힣').contains(syllable))
}

fn read_composed(text: &str, start: usize) -> Option<Character> {
    let mut rest = text.get(start..)?.chars();
    let first = rest.next()?;
    let (mut folded, mut class) = fold(first);
    let mut end = start + first.len_utf8();
    for next in rest {
        let (code, next_code) = (u32::from(folded), u32::from(next));
        match (folded, next) {
            (_, '\u{300}'..='\u{36f}') if !matches!(class, Class::Space | Class::LineBreak) => {
                folded = accented(folded, next).unwrap_or(folded);
            }
            ('\u{1100}'..='\u{1112}', '\u{1161}'..='\u{1175}') => {
                folded = char::from_u32(0xac00 + ((code - 0x1100) * 21 + next_code - 0x1161) * 28)?;
                class = Class::Syllable;
            }
            ('가'..='힣', '\u{11a8}'..='\u{11c2}') if (code - 0xac00) % 28 == 0 => {
                folded = char::from_u32(code + next_code - 0x11a7)?;
            }
            (_, '\u{fe0f}' | '\u{200d}' | '\u{e0020}'..='\u{e007f}') if class == Class::Emoji => {}
            _ => break,
        }
        end += next.len_utf8();
    }
    Some(Character { folded, class, end })
}

fn accented(letter: char, accent: char) -> Option<char> {
    let mut pairs = ACCENTS.iter().find(|(known, _)| *known == accent)?.1.chars();
    pairs.find(|&plain| plain == letter && plain.is_ascii())?;
    pairs.next()
}

#[inline]
fn fold(character: char) -> (char, Class) {
    let ascii = |code: u32| (char::from(code as u8).to_ascii_lowercase(), ASCII_CLASSES[code as usize & 127]);
    let code = u32::from(character);
    let class = match character {
        '가'..='힣' | '\u{4e00}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' => Class::Syllable,
        ..='\u{7f}' => return ascii(code),
        'ß'..='ö' | 'ø'..='ÿ' => Class::Lower,
        '\u{ff01}'..='\u{ff5e}' => return ascii(code - 0xfee0),
        '\u{660}'..='\u{669}' | '\u{6f0}'..='\u{6f9}' => return ascii(0x30 + code % 16),
        '\u{966}'..='\u{96f}' => return ascii(0x30 + code - 0x966),
        '‘' | '’' | 'ʼ' | '´' => return ascii(b'\''.into()),
        '“' | '”' => return ascii(b'"'.into()),
        '\u{2010}'..='\u{2015}' | '−' => return ascii(b'-'.into()),
        '∼' | '〜' => return ascii(b'~'.into()),
        '\u{85}' | '\u{2028}' | '\u{2029}' => Class::LineBreak,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => Class::Invisible,
        '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => Class::Invisible,
        '\u{1100}'..='\u{11ff}' | '\u{3131}'..='\u{318e}' => Class::Jamo,
        '\u{900}'..='\u{963}' => Class::Caseless,
        '\u{2300}'..='\u{23ff}' | '\u{2600}'..='\u{27bf}' | '\u{2b00}'..='\u{2bff}' => Class::Emoji,
        '\u{1f000}'..='\u{1faff}' => Class::Emoji,
        _ if character.is_whitespace() => Class::Space,
        _ if character.is_uppercase() => return (small_letter(character), Class::Upper),
        _ if character.is_lowercase() => Class::Lower,
        _ if character.is_alphabetic() => Class::Caseless,
        _ => Class::Symbol,
    };
    (character, class)
}

/// The small form of a Latin, Greek, Cyrillic or Armenian capital in everyday use. The standard library's table of
/// all scripts would be a twentieth of the core wasm module.
fn small_letter(capital: char) -> char {
    let distance = match capital {
        'İ' => return 'i',
        'Ÿ' => return 'ÿ',
        'ẞ' => return 'ß',
        'Ə' => return 'ə',
        '\u{212b}' => return 'å',
        'À'..='Þ' | 'Α'..='Ϋ' | 'А'..='Я' => 32,
        'Ά' => 38,
        'Έ'..='Ί' => 37,
        'Ό' => 64,
        'Ύ' | 'Ώ' => 63,
        'Ѐ'..='Џ' => 80,
        'Ա'..='Ֆ' => 48,
        'Ā'..='Ž' | 'Ơ' | 'Ư' | 'Ǎ'..='Ǯ' | 'Ǹ'..='Ȟ' | 'Ѡ'..='Ҿ' | 'Ӂ'..='Ԯ' | 'Ḁ'..='Ỿ' => 1,
        _ => 0,
    };
    char::from_u32(u32::from(capital) + distance).unwrap_or(capital)
}
