//! Faces made of punctuation.

/// The length of the emoticon that `text` starts with, if it does.
pub(super) fn length(text: &[u8]) -> Option<usize> {
    let is_mouth = |byte: &u8| b")(DPpOoSs/*|]".contains(byte);
    let mut length = match text {
        [b':' | b';' | b'=', b'-' | b'\'', mouth, ..] if is_mouth(mouth) => 3,
        [b':' | b';' | b'=', mouth, ..] if is_mouth(mouth) => 2,
        [b'^', b'_' | b'-' | b'.', b'^', ..] | [b'-', b'_', b'-', ..] => 3,
        [b'^', b'^', ..] | [b'<', b'3', ..] => 2,
        _ => return None,
    };
    length += text[length..].iter().take(8).take_while(|&&byte| byte == text[length - 1] && byte != b'3').count();
    // In `tel:(555)` and `to:Sara` there is no face.
    let is_cut = text[length - 1] != b')'
        && text[0] != b'^'
        && text.get(length).is_some_and(|&next| next.is_ascii_alphanumeric() || next == b'+');
    (!is_cut).then_some(length)
}
