//! Names the page's files after their contents, compresses them, and lists them as Rust source.

use std::{fmt::Write as _, fs, num::NonZeroU64, path::Path};

use anyhow::{Result, bail};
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
            bytes = self.with_served_names(&without_asides(text)).into_bytes();
        }
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
        let served = format!("{stem}-{}.{extension}", hash(&bytes));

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

    pub fn finish(self, index: &str, service_worker: &str) -> Result<()> {
        let (index, assets) = (self.with_served_names(index), &self.assets);
        // The pictures are for other apps to show, and of no use offline.
        let kept = self.names.iter().filter(|(name, _)| !name.ends_with(".png"));
        let files = kept.map(|(_, served)| format!("assets/{served}")).collect::<Vec<_>>().join(" ");
        let service_worker =
            service_worker.replace("__VERSION__", &hash(index.as_bytes())).replace("__FILES__", &files);
        let source = format!(
            "const INDEX: &str = {index:?};\nconst SERVICE_WORKER: &str = {service_worker:?};\n\
             static ASSETS: &[Asset] = &[\n{assets}];\n"
        );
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

/// Drops indentation and whole-line comments, which is most of what a minifier would save once compressed.
fn without_asides(text: &str) -> String {
    let is_comment = |line: &str| line.starts_with("//") || line.starts_with("/*") && line.ends_with("*/");
    text.lines()
        .map(str::trim_start)
        .filter(|line| !line.is_empty() && !is_comment(line))
        .flat_map(|line| [line, "\n"])
        .collect()
}

fn hash(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..6].iter().map(|byte| format!("{byte:02x}")).collect()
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

/// Zopfli's gzip is a few percent smaller than zlib's best, and three passes get most of that.
fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let options =
        zopfli::Options { iteration_count: NonZeroU64::MIN.saturating_add(2), ..Default::default() };
    let mut compressed = Vec::new();
    zopfli::compress(options, zopfli::Format::Gzip, bytes, &mut compressed)?;
    Ok(compressed)
}
