//! Names the page's files after their contents, compresses them, and lists them as Rust source.

use std::{fmt::Write as _, fs, io::Write as _, path::Path};

use anyhow::{Result, bail};
use flate2::{Compression, write::GzEncoder};
use sha2::{Digest, Sha256};

pub struct Bundle<'a> {
    out: &'a Path,
    /// Each file's name in the source, and the name that it is served under.
    names: Vec<(String, String)>,
    assets: String,
}

impl<'a> Bundle<'a> {
    pub fn new(out: &'a Path) -> Self {
        Self { out, names: Vec::new(), assets: String::new() }
    }

    /// A text file may mention the files added before it.
    pub fn add(&mut self, name: &str, mut bytes: Vec<u8>) -> Result<()> {
        if let Ok(text) = str::from_utf8(&bytes) {
            bytes = self.with_served_names(text).into_bytes();
        }
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
        let hash: String = Sha256::digest(&bytes)[..6].iter().map(|byte| format!("{byte:02x}")).collect();
        let served = format!("{stem}-{hash}.{extension}");

        let mut compressed = String::new();
        // Browsers ask for Brotli only on HTTPS and localhost, so a home network needs gzip.
        for (encoding, smaller) in [("br", brotli(&bytes)?), ("gzip", gzip(&bytes)?)] {
            if smaller.len() < bytes.len() / 10 * 9 {
                write!(
                    compressed,
                    "({encoding:?}, {}),",
                    self.embed(&format!("{name}.{encoding}"), &smaller)?
                )?;
            }
        }
        let (content_type, plain) = (content_type(extension)?, self.embed(&format!("{name}.plain"), &bytes)?);
        writeln!(
            self.assets,
            "Asset {{ name: {served:?}, content_type: {content_type:?}, plain: {plain}, compressed: &[{compressed}] }},"
        )?;
        self.names.push((name.to_owned(), served));
        Ok(())
    }

    pub fn finish(self, index: &str) -> Result<()> {
        let (index, assets) = (self.with_served_names(index), &self.assets);
        let source = format!("const INDEX: &str = {index:?};\nstatic ASSETS: &[Asset] = &[\n{assets}];\n");
        Ok(fs::write(self.out.join("page.rs"), source)?)
    }

    fn with_served_names(&self, text: &str) -> String {
        self.names.iter().fold(text.to_owned(), |text, (name, served)| text.replace(name, served))
    }

    fn embed(&self, name: &str, bytes: &[u8]) -> Result<String> {
        let path = self.out.join(name);
        fs::write(&path, bytes)?;
        Ok(format!("include_bytes!({path:?})"))
    }
}

fn content_type(extension: &str) -> Result<&'static str> {
    Ok(match extension {
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "png" => "image/png",
        "svg" => "image/svg+xml",
        "wasm" => "application/wasm",
        "webmanifest" => "application/manifest+json",
        _ => bail!("no content type is known for .{extension} files"),
    })
}

fn brotli(mut bytes: &[u8]) -> Result<Vec<u8>> {
    let mut compressed = Vec::new();
    brotli::BrotliCompress(&mut bytes, &mut compressed, &Default::default())?;
    Ok(compressed)
}

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}
