//! The terminal game's save file.

use std::{
    fs::{self, File, Permissions},
    io::{self, Read, Write},
    path::Path,
};

use anyhow::ensure;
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
    let permissions = fs::metadata(&path).ok().map(|earlier| earlier.permissions());
    // A rename would replace even that.
    if permissions.as_ref().is_some_and(Permissions::readonly) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
    }
    let draft = path.with_added_extension(format!("{}.tmp", std::process::id()));
    let mut file = File::create(&draft)?;
    let written = permissions
        .map_or(Ok(()), |permissions| file.set_permissions(permissions))
        .and_then(|()| file.write_all(save.to_json().as_bytes()))
        .and_then(|()| file.sync_all())
        .and_then(|()| fs::rename(&draft, &path));
    written.inspect_err(|_| drop(fs::remove_file(&draft)))
}
