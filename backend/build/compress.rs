//! Compresses the page's files once, as far as is worth the wait, so that no request has to.

use std::{fs, num::NonZeroU64, path::Path, process, thread};

use anyhow::{Result, anyhow};
use sha2::{Digest, Sha256};

/// Each `Content-Encoding` that saves a tenth or more, smallest first.
///
/// Browsers ask for Brotli only on HTTPS and localhost, so a home network needs gzip.
pub fn encodings(bytes: &[u8], cache: &Path) -> Result<Vec<(&'static str, Vec<u8>)>> {
    // This file's own text stands for the settings.
    let hash = Sha256::new_with_prefix(include_str!("compress.rs")).chain_update(bytes).finalize();
    let kept = cache.join(String::from_iter(hash.iter().map(|byte| format!("{byte:02x}"))));
    fs::create_dir_all(cache)?;
    let (brotli, gzip) = thread::scope(|scope| {
        let brotli = scope.spawn(|| read_or_make(&kept.with_extension("br"), || brotli(bytes)));
        let gzip = read_or_make(&kept.with_extension("gz"), || gzip(bytes));
        (brotli.join(), gzip)
    });
    let both = [("br", brotli.map_err(|_| anyhow!("Brotli panicked"))??), ("gzip", gzip?)];
    Ok(both.into_iter().filter(|(_, smaller)| smaller.len() < bytes.len() / 10 * 9).collect())
}

/// Compressing is most of this script's time, and a change to a stylesheet or a translation leaves the wasm as it was.
fn read_or_make(path: &Path, make: impl FnOnce() -> Result<Vec<u8>>) -> Result<Vec<u8>> {
    fs::read(path).or_else(|_| {
        let bytes = make()?;
        // By way of another name, so that no build reads half a file.
        let unfinished = path.with_added_extension(process::id().to_string());
        fs::write(&unfinished, &bytes)?;
        fs::rename(unfinished, path)?;
        Ok(bytes)
    })
}

fn brotli(mut bytes: &[u8]) -> Result<Vec<u8>> {
    let mut compressed = Vec::new();
    brotli::BrotliCompress(&mut bytes, &mut compressed, &Default::default())?;
    Ok(compressed)
}

/// Zopfli's gzip is a few percent smaller than zlib's best, and two passes get most of that.
fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let iteration_count = NonZeroU64::MIN.saturating_add(1);
    let options = zopfli::Options { iteration_count, maximum_block_splits: 30, ..Default::default() };
    let mut compressed = Vec::new();
    zopfli::compress(options, zopfli::Format::Gzip, bytes, &mut compressed)?;
    Ok(compressed)
}
