//! Keeps the database's files from the machine's other accounts. On Windows they have their folder's permissions.

use std::{
    fs::{self, File},
    io,
    path::Path,
};

/// Opens a file to append to. A new one is private, and so is any folder that is made for it.
pub fn create(path: &Path) -> io::Result<File> {
    let (mut folder, mut file) = (fs::DirBuilder::new(), File::options());
    #[cfg(unix)]
    {
        std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
        std::os::unix::fs::OpenOptionsExt::mode(&mut file, 0o600);
    }
    path.parent().map_or(Ok(()), |parent| folder.recursive(true).create(parent))?;
    file.append(true).create(true).open(path)
}

/// Whether anyone but its owner has access to a file.
pub fn is_shared(metadata: &fs::Metadata) -> bool {
    #[cfg(unix)]
    return metadata.is_file() && std::os::unix::fs::MetadataExt::mode(metadata) & 0o077 != 0;
    #[cfg(not(unix))]
    false
}

/// The owner's permissions stay as they are.
pub fn make_private(path: &Path) -> io::Result<()> {
    #[cfg(unix)]
    if let Some(metadata) = fs::metadata(path).ok().filter(is_shared) {
        use std::os::unix::fs::PermissionsExt;
        fs::set_permissions(path, fs::Permissions::from_mode(metadata.permissions().mode() & 0o700))?;
    }
    Ok(())
}

/// A file that `sudo` makes must still be the server's.
pub fn give_to_owner_of(file: &File, model: &Path) -> io::Result<()> {
    #[cfg(unix)]
    if rustix::process::geteuid().is_root() {
        use std::os::unix::fs::{MetadataExt, fchown};
        let model = fs::metadata(model)?;
        fchown(file, Some(model.uid()), Some(model.gid()))?;
    }
    Ok(())
}
