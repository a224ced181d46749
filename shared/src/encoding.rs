//! Turns the bytes of a file or a request into text.

use std::borrow::Cow;

/// The bytes are not text in an encoding that is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it is not UTF-8 text, or UTF-16 text with a byte-order mark")]
pub struct EncodingError;

/// Decodes UTF-8, or UTF-16 that has a byte-order mark.
///
/// This links the tables of every legacy encoding, which are 130 KB compressed. So the page has the browser
/// decode its files.
pub fn decode_text(bytes: &[u8]) -> Result<Cow<'_, str>, EncodingError> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed { Err(EncodingError) } else { Ok(text) }
}
