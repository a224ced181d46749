//! Compresses the page's files once, as far as is worth the wait, so that no request has to.

use std::{num::NonZeroU64, thread};

use anyhow::{Result, anyhow};

/// Each `Content-Encoding` that saves a tenth or more, smallest first.
///
/// Browsers ask for Brotli only on HTTPS and localhost, so a home network needs gzip.
pub fn encodings(bytes: &[u8]) -> Result<Vec<(&'static str, Vec<u8>)>> {
    let (brotli, gzip) = thread::scope(|scope| {
        let brotli = scope.spawn(|| brotli(bytes));
        let gzip = gzip(bytes);
        (brotli.join(), gzip)
    });
    let both = [("br", brotli.map_err(|_| anyhow!("Brotli panicked"))??), ("gzip", gzip?)];
    Ok(both.into_iter().filter(|(_, smaller)| smaller.len() < bytes.len() / 10 * 9).collect())
}

fn brotli(mut bytes: &[u8]) -> Result<Vec<u8>> {
    let mut compressed = Vec::new();
    brotli::BrotliCompress(&mut bytes, &mut compressed, &Default::default())?;
    Ok(compressed)
}

/// Zopfli's gzip is a few percent smaller than zlib's best, and one pass gets most of that.
fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let options = zopfli::Options { iteration_count: NonZeroU64::MIN, ..Default::default() };
    let mut compressed = Vec::new();
    zopfli::compress(options, zopfli::Format::Gzip, bytes, &mut compressed)?;
    Ok(compressed)
}
