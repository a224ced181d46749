//! `tictactoe backup` and `tictactoe copy`.

use std::{
    io::{self, IsTerminal, Write},
    path::Path,
};

use anyhow::{Context, bail, ensure};

use super::{
    args::{BackupOptions, CopyOptions, STANDARD_STREAM},
    new_runtime,
};
use crate::{printing::print_line, store, store::Location, time::Timeouts};

pub fn back_up(options: BackupOptions) -> anyhow::Result<()> {
    let Location::File(from) = Location::new(options.database.as_ref())? else {
        bail!("backup copies a SQLite file; for PostgreSQL use pg_dump");
    };
    if options.file == Path::new(STANDARD_STREAM) {
        return back_up_to_standard_output(&from);
    }
    store::back_up(&from, &options.file)?;
    print_line(format_args!("Copied {from:?} to {:?}", options.file));
    Ok(())
}

fn back_up_to_standard_output(from: &Path) -> anyhow::Result<()> {
    let mut output = io::stdout().lock();
    ensure!(
        !output.is_terminal(),
        "a backup is no text; send it to a file, as in `tictactoe backup - >games.db`"
    );
    // A shell makes the file readable by all. It may be another account's, and is then not ours to change.
    let _ = store::make_private(Path::new("/dev/stdout"));
    let copied = io::copy(&mut store::unnamed_backup(from)?, &mut output);
    copied.and_then(|_| output.flush()).context("cannot write the backup to standard output")
}

pub fn copy(options: CopyOptions, timeouts: Timeouts) -> anyhow::Result<()> {
    let (Location::File(from), Location::Postgres(url)) =
        (Location::new(Some(&options.from))?, Location::new(Some(&options.to))?)
    else {
        bail!("copy takes a SQLite file, then a postgres:// URL");
    };

    for (table, rows) in new_runtime()?.block_on(store::copy(&from, &url, timeouts))? {
        print_line(format_args!("{table}: {rows} copied"));
    }
    Ok(())
}
