//! `tictactoe restore`, and `tictactoe carry-over`, which is the half of it that PostgreSQL needs.

use std::{
    io::{self, IsTerminal},
    path::Path,
    sync::Arc,
};

use anyhow::{Context, bail, ensure};

use super::{
    args::{CarryOverOptions, RestoreOptions, STANDARD_STREAM},
    new_runtime, open_store,
};
use crate::{
    guest::Revocations,
    printing::{counted, print_line, print_to_stderr},
    server,
    store::{Location, OpenMode, Replacement, Store},
    time::Timeouts,
};

pub fn run(options: RestoreOptions, timeouts: Timeouts) -> anyhow::Result<()> {
    let Location::File(database) = Location::new(options.database.as_ref())? else {
        bail!(
            "restore replaces a SQLite file; for PostgreSQL load the dump, and then run `tictactoe carry-over`"
        );
    };
    let cannot_replace = || format!("cannot replace the database {database:?}");
    let replacement = Replacement::begin(&database).with_context(cannot_replace)?;
    fill(&replacement, &options.file).with_context(|| format!("cannot restore {:?}", options.file))?;

    let runtime = new_runtime()?;
    // Opening an empty file would make a new database of it.
    let has_database = database.metadata().is_ok_and(|file| file.len() > 0);
    let carried_over = match has_database.then(|| runtime.block_on(read_revocations(&database, timeouts))) {
        Some(Ok(revocations)) => {
            ensure!(!replacement.is_database_open(), "{}: another process has it open", cannot_replace());
            let location = Location::File(replacement.path().into());
            let restored = runtime.block_on(open_store(location, OpenMode::Migrate, timeouts))?;
            Ok(runtime.block_on(apply(&revocations, restored, timeouts))?)
        }
        Some(Err(_)) if replacement.is_database_damaged() => Err("The database was damaged"),
        Some(Err(cause)) => return Err(cause.context("nothing was restored")),
        None => Err("There was no database at that path"),
    };
    let replaced = replacement.commit().with_context(cannot_replace)?;
    print_line(format_args!("Restored {database:?}."));
    match carried_over {
        Ok(report) => print_line(report),
        Err(cause) => print_to_stderr(format_args!(
            "Warning: {cause}, so whoever was signed out or forgotten after the backup is back."
        )),
    }
    if let Some(replaced) = replaced {
        print_line(format_args!(
            "What it replaced is now {replaced:?}, which the server deletes after 7 days."
        ));
    }
    Ok(())
}

fn fill(replacement: &Replacement, backup: &Path) -> anyhow::Result<()> {
    if backup != Path::new(STANDARD_STREAM) {
        return replacement.fill_from_file(backup);
    }
    ensure!(
        !io::stdin().is_terminal(),
        "give the backup on standard input, as in `tictactoe restore - <games.db`"
    );
    replacement.fill_from_stream(&mut io::stdin().lock())
}

async fn read_revocations(database: &Path, timeouts: Timeouts) -> anyhow::Result<Revocations> {
    let store = open_store(Location::File(database.into()), OpenMode::Migrate, timeouts).await?;
    let revocations = Revocations::read(&store).await;
    store.close().await;
    Ok(revocations?)
}

pub fn carry_over(options: CarryOverOptions, timeouts: Timeouts) -> anyhow::Result<()> {
    let (from, to) = (Location::new(Some(&options.from))?, Location::new(Some(&options.to))?);
    ensure!(from != to, "--from and --to name the same database");
    new_runtime()?.block_on(async {
        let replaced = open_store(from, OpenMode::RequireCurrent, timeouts).await.context("--from")?;
        let restored = open_store(to, OpenMode::RequireCurrent, timeouts).await.context("--to")?;
        let revocations = Revocations::read(&replaced).await?;
        replaced.close().await;
        let may_be_swapped = revocations.are_older_than(&Revocations::read(&restored).await?);
        print_line(apply(&revocations, restored, timeouts).await?);
        if may_be_swapped {
            print_to_stderr("Warning: --to had all these sign-outs already, and more. If the two were swapped, run it again.");
        }
        Ok(())
    })
}

/// Closes the store, and says what it has done.
async fn apply(revocations: &Revocations, restored: Store, timeouts: Timeouts) -> anyhow::Result<String> {
    let restored = Arc::new(restored);
    let forgotten = server::carry_over(revocations, &restored, timeouts).await;
    restored.close().await;
    Ok(format!(
        "Sign-outs, devices and cards were carried over, and {} forgotten again.",
        counted(forgotten?, "guest")
    ))
}
