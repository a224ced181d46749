//! Compresses the page's files once, so that no request has to.

use std::{
    fs,
    io::{self, Read},
    path::Path,
    process,
};

use flate2::{
    Compression,
    read::{DeflateEncoder, GzEncoder},
};

use crate::bundle::hash;

/// Each `Content-Encoding` that saves a tenth or more, smallest first.
///
/// Browsers ask for Brotli only on HTTPS and localhost, so a home network needs gzip.
pub fn encodings(bytes: &[u8], cache: &Path) -> io::Result<Vec<(&'static str, Vec<u8>)>> {
    let both =
        [("br", brotli(bytes, cache)?), ("gzip", read_all(GzEncoder::new(bytes, Compression::best()))?)];
    Ok(both.into_iter().filter(|(_, smaller)| smaller.len() < bytes.len() / 10 * 9).collect())
}

/// The blocks alone, without gzip's header and checksum.
pub fn deflate(bytes: &[u8]) -> io::Result<Vec<u8>> {
    read_all(DeflateEncoder::new(bytes, Compression::best()))
}

/// Brotli takes most of this script's time, so a file that has not changed is read from the cache.
fn brotli(mut bytes: &[u8], cache: &Path) -> io::Result<Vec<u8>> {
    let cached = cache.join(hash(bytes)).with_extension("br");
    fs::read(&cached).or_else(|_| {
        let mut compressed = Vec::new();
        brotli::BrotliCompress(&mut bytes, &mut compressed, &Default::default())?;
        // Under another name at first, so that no build reads half a file.
        let unfinished = cached.with_added_extension(process::id().to_string());
        fs::create_dir_all(cache)?;
        fs::write(&unfinished, &compressed)?;
        fs::rename(unfinished, cached)?;
        Ok(compressed)
    })
}

fn read_all(mut encoder: impl Read) -> io::Result<Vec<u8>> {
    let mut compressed = Vec::new();
    encoder.read_to_end(&mut compressed)?;
    Ok(compressed)
}
