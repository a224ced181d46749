//! `tictactoe backup` and `tictactoe copy`.

use anyhow::bail;

use super::{
    args::{BackupOptions, CopyOptions},
    new_runtime,
};
use crate::{printing::print_line, store, store::Location, time::Timeouts};

pub fn back_up(options: BackupOptions) -> anyhow::Result<()> {
    let Location::File(from) = Location::new(options.database.as_ref())? else {
        bail!("backup copies a SQLite file; for PostgreSQL use pg_dump");
    };
    store::back_up(&from, &options.file)?;
    print_line(format_args!("Copied {from:?} to {:?}", options.file));
    Ok(())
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
