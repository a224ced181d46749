//! The terminal game's save file.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::Path,
};

use anyhow::ensure;
use tempfile::NamedTempFile;
use tictactoe_shared::{Rules, Save};

pub fn read(path: &Path) -> anyhow::Result<Save> {
    let mut bytes = Vec::new();
    File::open(path)?.take(Save::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    let save = Save::from_bytes(&bytes)?;
    ensure!(
        save.position.rules() == Rules::CLASSIC,
        "it is for another board or other rules, and the terminal plays only the classic 3×3 game"
    );
    Ok(save)
}

/// Writes beside the file and then renames, so that a failure leaves the earlier save whole.
pub fn write(path: &Path, save: &Save) -> io::Result<()> {
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let mut draft = NamedTempFile::new_in(path.parent().unwrap_or(Path::new(".")))
        .map_err(|error| io::Error::from(error.kind()))?;
    draft.write_all(save.to_json().as_bytes())?;
    draft.as_file().sync_all()?;
    draft.persist(path).map(drop).map_err(|failure| failure.error)
}
