//! Names the page's files after their contents, and lists them as Rust source.

use std::{fmt::Write as _, fs, path::Path};

use anyhow::{Context, Result, bail};
use rayon::prelude::*;
use sha2::{Digest, Sha256};

use crate::compress;

pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

#[derive(Default)]
pub struct Bundle {
    /// Each file under its own name, with the name that it is served under.
    files: Vec<(File, String)>,
}

impl Bundle {
    /// A text file may mention the files added before it.
    pub fn add(&mut self, file: File) {
        self.add_together(vec![file]);
    }

    /// Adds scripts that may also import each other, and so are named after all of their contents.
    pub fn add_together(&mut self, mut files: Vec<File>) {
        for file in &mut files {
            file.rewrite_text(|text| {
                self.names().fold(minify(text), |text, (name, served)| text.replace(name, served))
            });
        }
        let hash = hash(&files.iter().flat_map(|file| file.bytes.clone()).collect::<Vec<_>>());
        let served_name = |name: &str| name.replacen('.', &format!("-{hash}."), 1);
        let names: Vec<String> = files.iter().map(|file| file.name.clone()).collect();
        // Only in imports, since a script's name is also the key under which the wasm looks for its functions.
        let import = |quote: char, name: &str| format!("from {quote}./{name}{quote}");
        for mut file in files {
            for name in &names {
                for quote in ['"', '\''] {
                    file.rewrite_text(|text| {
                        text.replace(&import(quote, name), &import(quote, &served_name(name)))
                    });
                }
            }
            let served = served_name(&file.name);
            self.files.push((file, served));
        }
    }

    /// Where a file is served, below the page's base.
    pub fn path_of(&self, name: &str) -> Result<String> {
        let (_, served) =
            self.names().find(|(own, _)| *own == name).with_context(|| format!("there is no {name}"))?;
        Ok(format!("assets/{served}"))
    }

    /// All but what is for other apps to show, and the messages and weights, of which a visitor needs few.
    pub fn offline_paths(&self) -> Vec<String> {
        self.names()
            .filter(|(name, _)| {
                ![".png", ".webmanifest", ".json", ".bin"].iter().any(|end| name.ends_with(end))
            })
            .map(|(_, served)| format!("assets/{served}"))
            .collect()
    }

    /// Writes each file, plain and compressed, into `out`. Gives an `Asset` of `src/http/page.rs` for each, as
    /// Rust source.
    pub fn to_rust(&self, out: &Path, cache: &Path) -> Result<String> {
        let include = |name: String, bytes: &[u8]| {
            let path = out.join(name);
            fs::write(&path, bytes).map(|()| format!("include_bytes!({path:?})"))
        };
        let asset = |(File { name, bytes }, served): &(File, String)| {
            let mut compressed = String::new();
            for (encoding, smaller) in compress::encodings(bytes, cache)? {
                write!(compressed, "({encoding:?}, {}),", include(format!("{name}.{encoding}"), &smaller)?)?;
            }
            let (content_type, plain) = (content_type(name)?, include(format!("{name}.plain"), bytes)?);
            Ok(format!(
                "Asset {{ name: {served:?}, content_type: {content_type:?}, plain: {plain}, compressed: &[{compressed}] }},\n"
            ))
        };
        self.files.par_iter().map(asset).collect()
    }

    fn names(&self) -> impl Iterator<Item = (&String, &String)> {
        self.files.iter().map(|(file, served)| (&file.name, served))
    }
}

impl File {
    /// Leaves a binary file alone.
    fn rewrite_text(&mut self, rewrite: impl FnOnce(&str) -> String) {
        if ![".wasm", ".bin"].iter().any(|end| self.name.ends_with(end))
            && let Ok(text) = str::from_utf8(&self.bytes)
        {
            self.bytes = rewrite(text).into_bytes();
        }
    }
}

/// Drops indentation and whole-line comments, which is most of what a minifier would save once compressed.
pub fn minify(text: &str) -> String {
    let is_comment = |line: &str| line.starts_with("//") || line.starts_with("/*") && line.ends_with("*/");
    text.lines()
        .map(str::trim_start)
        .filter(|line| !line.is_empty() && !is_comment(line))
        .flat_map(|line| [line, "\n"])
        .collect()
}

pub fn hash(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..6].iter().map(|byte| format!("{byte:02x}")).collect()
}

fn content_type(name: &str) -> Result<&'static str> {
    Ok(match name.rsplit('.').next() {
        Some("bin") => "application/octet-stream",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("json") => "application/json",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        Some("webmanifest") => "application/manifest+json",
        _ => bail!("no content type is known for {name}"),
    })
}
