//! Writes the third-party notices, from the licence files that each crate comes with.

use std::{fmt::Write as _, fs, io, path::Path};

use anyhow::{Context, Result};

use crate::crates::{self, Crate};

const RULE: &str = "--------------------------------------------------------------------------------";

/// One text, which many crates may share.
struct LicenceText {
    text: String,
    holders: Vec<String>,
}

pub fn text() -> Result<String> {
    let mut text = include_str!("licences.txt").replace("{{licence}}", include_str!("../../LICENSE").trim());
    let mut notices: Vec<LicenceText> = Vec::new();
    for shipped in crates::shipped()? {
        let Crate { name, version, license, repository, authors, .. } = &shipped;
        let licence = license.as_deref().with_context(|| format!("{name} names no licence"))?;
        let source = repository.clone().unwrap_or_else(|| format!("crate {name}"));
        writeln!(text, "{name} {version}, under {licence}\n    {source}")?;
        let own = notices_of(&shipped, licence)?;
        if own.is_empty() {
            let authors =
                if authors.is_empty() { format!("the authors of {name}") } else { authors.join(", ") };
            writeln!(text, "    Copyright {authors}")?;
        }
        for LicenceText { text, holders } in own {
            match notices.iter_mut().find(|known| known.text.split_whitespace().eq(text.split_whitespace())) {
                Some(known) => known.holders.extend(holders),
                None => notices.push(LicenceText { text, holders }),
            }
        }
    }
    for LicenceText { text: notice, mut holders } in notices {
        holders.dedup();
        write!(text, "\n{RULE}\n{}\n{RULE}\n\n{}\n", holders.join(", "), notice.trim_matches(['\r', '\n']))?;
    }
    Ok(text)
}

fn notices_of(shipped: &Crate, licence: &str) -> Result<Vec<LicenceText>> {
    let folder = shipped.manifest_path.parent().context("a manifest has no folder")?;
    let mut files = Vec::new();
    gather(folder, &mut files)?;
    files.sort();
    // Where the choice is ours it is MIT, which spares a hundred near copies of a longer text.
    let is_mit = |name: &str| name.contains("MIT");
    if !licence.contains("AND") && files.iter().any(|(name, _)| is_mit(name)) {
        files.retain(|(name, _)| !name.contains("APACHE"));
    }
    let holder = |name: String| match name.rsplit_once('/') {
        Some((part, _)) => format!("{part} in {}", shipped.name),
        None => shipped.name.clone(),
    };
    Ok(files.into_iter().map(|(name, text)| LicenceText { text, holders: vec![holder(name)] }).collect())
}

/// Adds the name and text of each notice in the folder, also those of the code that it bundles.
fn gather(folder: &Path, files: &mut Vec<(String, String)>) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
        if path.is_dir() {
            gather(&path, files)?;
        } else if is_notice(&name) {
            files.push((name.to_uppercase(), String::from_utf8_lossy(&fs::read(path)?).into_owned()));
        } else if name.ends_with(".zip") {
            // Swagger UI comes so.
            let mut archive = zip::ZipArchive::new(fs::File::open(path)?)?;
            for index in 0..archive.len() {
                let file = archive.by_index(index)?;
                let name = file.name()?.to_string();
                if name.split_once('/').is_some_and(|(_, name)| is_notice(name)) {
                    files.push((name, io::read_to_string(file)?));
                }
            }
        }
    }
    Ok(())
}

fn is_notice(file_name: &str) -> bool {
    let name = file_name.to_uppercase();
    ["LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE"].iter().any(|start| name.starts_with(start))
        && !name.ends_with(".RS")
}
