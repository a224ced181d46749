//! `tictactoe restore`, and `tictactoe carry-over`, which is the half of it that PostgreSQL needs.

use std::{
    io::{self, IsTerminal},
    path::Path,
    sync::Arc,
};

use anyhow::{Context, bail, ensure};

use super::{
    args::{CarryOverOptions, RestoreOptions, STANDARD_STREAM},
    new_runtime,
};
use crate::{
    guest::Revocations,
    metrics::Metrics,
    printing::{counted, print_line, print_to_stderr},
    server,
    store::{Location, OpenMode, Replacement, Store},
    time::Timeouts,
};

pub fn run(options: RestoreOptions, timeouts: Timeouts) -> anyhow::Result<()> {
    let Location::File(database) = Location::new(options.database.as_ref())? else {
        bail!(
            "restore replaces a SQLite file; for PostgreSQL use pg_restore, and then `tictactoe carry-over`"
        );
    };
    let cannot_replace = || format!("cannot replace the database {database:?}");
    let replacement = Replacement::begin(&database).with_context(cannot_replace)?;
    fill(&replacement, &options.file).with_context(|| format!("cannot restore {:?}", options.file))?;

    let runtime = new_runtime()?;
    let reading = read_revocations(Location::File(database.clone()), OpenMode::Migrate, timeouts);
    let revocations = database.exists().then(|| runtime.block_on(reading));
    let report = match &revocations {
        Some(Ok(revocations)) => {
            let restored = Location::File(replacement.path());
            runtime.block_on(apply(revocations, restored, timeouts))?
        }
        Some(Err(cause)) => {
            let aside = replacement.set_database_aside().with_context(cannot_replace)?;
            print_to_stderr(format_args!(
                "Warning: {cause:#}. It is now {aside:?}; delete it once you need it no more."
            ));
            NOTHING_CARRIED_OVER.to_owned()
        }
        None => NOTHING_CARRIED_OVER.to_owned(),
    };
    replacement.commit().with_context(cannot_replace)?;
    print_line(format_args!("Restored {database:?}. {report}"));
    Ok(())
}

const NOTHING_CARRIED_OVER: &str = "There was no database to read sign-outs from, so whoever was signed out or \
                                    forgotten after the backup is back.";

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

async fn read_revocations(from: Location, mode: OpenMode, timeouts: Timeouts) -> anyhow::Result<Revocations> {
    let store = Store::open(from, mode, timeouts, Metrics::new()?.commit_seconds).await?;
    let revocations = Revocations::read(&store).await;
    store.close().await;
    revocations.context("cannot read the database that is replaced")
}

/// Says what it has done.
async fn apply(revocations: &Revocations, to: Location, timeouts: Timeouts) -> anyhow::Result<String> {
    let store = Arc::new(Store::open(to, OpenMode::Migrate, timeouts, Metrics::new()?.commit_seconds).await?);
    let forgotten = server::carry_over(revocations, &store, timeouts).await;
    store.close().await;
    Ok(format!(
        "Sign-outs and cards were carried over, and {} forgotten again.",
        counted(forgotten?, "guest")
    ))
}

/// The restored database may be of an earlier schema, and is then upgraded.
pub fn carry_over(options: CarryOverOptions, timeouts: Timeouts) -> anyhow::Result<()> {
    let (from, to) = (Location::new(Some(&options.from))?, Location::new(Some(&options.to))?);
    if let Location::File(path) = &to {
        ensure!(path.exists(), "there is no database {path:?}");
    }
    new_runtime()?.block_on(async {
        let revocations = read_revocations(from, OpenMode::RequireCurrent, timeouts).await?;
        print_line(apply(&revocations, to, timeouts).await?);
        Ok(())
    })
}
