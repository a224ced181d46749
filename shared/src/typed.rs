//! Characters as keyboards and input methods of any language type them.

use percent_encoding::percent_decode_str;

use crate::code::CODE_ALPHABET;

/// The zero of each script's digits, from Arabic to Mongolian. The other nine follow it.
const ZEROS: [u16; 19] = [
    0x660, 0x6F0, 0x7C0, 0x966, 0x9E6, 0xA66, 0xAE6, 0xB66, 0xBE6, 0xC66, 0xCE6, 0xD66, 0xDE6, 0xE50, 0xED0,
    0xF20, 0x1040, 0x17E0, 0x1810,
];
/// How far the full-width forms, which East Asian input methods type, lie from ASCII.
const FULL_WIDTH_OFFSET: u32 = 0xFEE0;

/// The ASCII digit, letter or minus that `typed` stands for. Any other character stays as it is.
pub fn to_ascii(typed: char) -> char {
    let code = u32::from(typed);
    let digit = |&zero: &u16| char::from_digit(code.checked_sub(zero.into())?, 10);
    match typed {
        '！'..='～' => char::from_u32(code - FULL_WIDTH_OFFSET),
        '\u{2010}'..='\u{2014}' | '\u{2212}' | 'ー' => Some('-'),
        _ => ZEROS.iter().find_map(digit),
    }
    .unwrap_or(typed)
}

/// The letters and digits of a typed code, in upper case.
pub fn to_code(typed: &str) -> String {
    typed
        .chars()
        .map(to_ascii)
        .filter(char::is_ascii_alphanumeric)
        .map(|one| one.to_ascii_uppercase())
        .collect()
}

/// Part of a link, decoded, and without the rest of the sentence that it was copied from.
pub fn from_link(part: &str) -> String {
    let decoded = percent_decode_str(part).decode_utf8_lossy();
    // Direction marks and no-break spaces, which chats add.
    let is_unseen = |one: &char| matches!(one, '\u{A0}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202F}' | '\u{2066}'..='\u{2069}');
    let narrow = |one: char| Some(to_ascii(one)).filter(char::is_ascii_alphanumeric).unwrap_or(one);
    // Chinese has no spaces, so the rest of the sentence may follow too. Our own links are ASCII.
    let link = String::from_iter(
        decoded.chars().filter(|one| !is_unseen(one)).map(narrow).take_while(char::is_ascii),
    );
    before_words(&link).trim_end_matches(|last: char| !last.is_ascii_alphanumeric()).to_owned()
}

/// A link ends at a space, unless that stands between two groups of a code, as in `g/K7QM 3XPD`.
fn before_words(link: &str) -> &str {
    let is_group = |word: Option<&str>| {
        let is_of_code = |byte: u8| CODE_ALPHABET.contains(&byte.to_ascii_uppercase());
        word.is_some_and(|word| word.len() == 4 && word.bytes().all(is_of_code))
    };
    let (link, is_boundary) = (link.trim_start(), |one: char| !one.is_ascii_alphanumeric());
    let is_end = |&(at, _): &(usize, &str)| {
        !(is_group(link[..at].rsplit(is_boundary).next())
            && is_group(link[at + 1..].split(is_boundary).next()))
    };
    link.match_indices(|one: char| one.is_ascii_whitespace()).find(is_end).map_or(link, |(at, _)| &link[..at])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_and_wide_forms_become_ascii() {
        assert_eq!("۵٠٩५๕５ｙ－−ー5y".chars().map(to_ascii).collect::<String>(), "509555y---5y");
        assert_eq!("н五٪".chars().map(to_ascii).collect::<String>(), "н五٪");
    }
}
