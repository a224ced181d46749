use std::borrow::Cow;

use serde_json::Value;

/// The bytes are not text in an encoding that JSON is saved in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it is not UTF-8 or UTF-16 text")]
#[non_exhaustive]
pub struct EncodingError;

/// Decodes JSON as editors and shells write it: UTF-8 or UTF-16, with or without a byte-order mark.
pub fn decode_json_text(bytes: &[u8]) -> Result<Cow<'_, str>, EncodingError> {
    // JSON opens with an ASCII character, so a zero byte beside it gives UTF-16 away.
    match bytes {
        [0xFF, 0xFE, text @ ..] | text @ [_, 0, ..] => decode_utf16(text, u16::from_le_bytes),
        [0xFE, 0xFF, text @ ..] | text @ [0, _, ..] => decode_utf16(text, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, text @ ..] | text => {
            str::from_utf8(text).map(Cow::Borrowed).map_err(|_| EncodingError)
        }
    }
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<Cow<'_, str>, EncodingError> {
    let (pairs, []) = bytes.as_chunks() else { return Err(EncodingError) };
    char::decode_utf16(pairs.iter().copied().map(unit))
        .collect::<Result<String, _>>()
        .map(Cow::Owned)
        .map_err(|_| EncodingError)
}

/// Someone's text, made fit to stand in an error message: short, quoted and without controls.
pub(crate) fn quote(text: &str) -> String {
    const SHOWN: usize = 24;
    let visible = |character| if crate::name::is_unsafe_to_show(character) { '\u{FFFD}' } else { character };
    let start: String = text.chars().take(SHOWN).map(visible).collect();
    let rest = if text.chars().nth(SHOWN).is_some() { "…" } else { "" };
    format!("\"{start}{rest}\"")
}

/// A whole number, which people and spreadsheets also write as `2.0` or `"2"`.
pub(crate) fn whole_number(json: &Value) -> Option<u64> {
    let with_point =
        || json.as_f64().filter(|&number| number == number as u64 as f64).map(|number| number as u64);
    json.as_u64().or_else(with_point).or_else(|| json.as_str()?.trim().parse().ok())
}
