//! The terminal game's save file.

use std::{
    fs::{self, File, Permissions},
    io::{self, ErrorKind, Read, Write},
    iter,
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use anyhow::ensure;
use tictactoe_shared::{Mark, Rules, Save, read_save};

/// How long a pipe or a device may take to deliver a save.
const READ_LIMIT: Duration = Duration::from_secs(2);
const READ_RETRY: Duration = Duration::from_millis(10);

/// The save with X next and with O next. They differ only if the file leaves the turn open.
pub fn read(path: &Path) -> anyhow::Result<(Save, Save)> {
    let bytes = read_bounded(path)?;
    let read_with = |next| read_save(&bytes, Some(next));
    let (with_x, with_o) = (read_with(Mark::X)?, read_with(Mark::O)?);
    ensure!(
        with_x.position.rules() == Rules::CLASSIC,
        "it is for another board or other rules, and the terminal plays only the classic 3×3 game"
    );
    Ok((with_x, with_o))
}

/// Reads no more than shows a file to be too large, and waits no longer than [`READ_LIMIT`].
fn read_bounded(path: &Path) -> io::Result<Vec<u8>> {
    let mut options = File::options();
    // Or opening a pipe would wait for a writer, and reading it for that writer to finish.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::custom_flags(&mut options, libc::O_NONBLOCK);
    let file = options.read(true).open(path)?;
    #[cfg(unix)]
    let is_pipe = std::os::unix::fs::FileTypeExt::is_fifo(&file.metadata()?.file_type());
    #[cfg(not(unix))]
    let is_pipe = false;
    let mut file = file.take(Save::MAX_BYTES as u64 + 1);
    let (mut bytes, started) = (Vec::new(), Instant::now());
    loop {
        match file.read_to_end(&mut bytes) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => thread::sleep(READ_RETRY),
            // A pipe reads as ended until its writer comes.
            Ok(_) if bytes.is_empty() && is_pipe => thread::sleep(READ_RETRY),
            outcome => return outcome.map(|_| bytes),
        }
        if started.elapsed() > READ_LIMIT {
            return Err(io::Error::other(format!("it did not end within {} s", READ_LIMIT.as_secs())));
        }
    }
}

/// Writes beside the file and then renames, so that a failure leaves the earlier save whole.
pub fn write(path: &Path, save: &Save) -> io::Result<()> {
    let permissions = permissions_to_keep(path)?;
    let path = resolve_links(path);
    let temporary = path.with_added_extension(format!("{:08x}.tmp", rand::random::<u32>()));
    let mut file = File::create_new(&temporary)?;
    let written = permissions
        .map_or(Ok(()), |permissions| file.set_permissions(permissions))
        .and_then(|()| file.write_all(save.to_json().as_bytes()))
        .and_then(|()| file.sync_all())
        .and_then(|()| fs::rename(&temporary, &path));
    written.inspect_err(|_| drop(fs::remove_file(&temporary)))
}

/// The permissions of the earlier save, if there is one. Refuses what a rename must not replace.
fn permissions_to_keep(path: &Path) -> io::Result<Option<Permissions>> {
    match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
        // Writing into a pipe or a device instead could hang, or report a save that nothing keeps.
        Ok(earlier) if !earlier.is_file() => Err(io::Error::other("it is not a plain file")),
        Ok(earlier) if earlier.permissions().readonly() => Err(io::Error::other("it is read-only")),
        Ok(earlier) => Ok(Some(earlier.permissions())),
    }
}

/// Where symbolic links lead. Unlike `canonicalize`, it works when nothing is there yet.
fn resolve_links(path: &Path) -> PathBuf {
    /// As many as Linux follows.
    const MAX_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    iter::successors(Some(path.to_owned()), follow).take(MAX_LINKS + 1).last().unwrap_or_default()
}
