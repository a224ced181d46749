//! `tictactoe admin`. It works on the database alone, and a server that is running follows.

mod describe;

use std::{sync::Arc, time::Duration};

use anyhow::{Context, bail};

use super::{
    args::{AdminCommand, AdminOptions},
    new_runtime, open_store,
};
use crate::{
    game::{HostedGame, MAX_ATTEMPTS},
    housekeeping::Pruner,
    id::Id,
    printing::{counted, print_line, print_to_stderr},
    server::delete_classes,
    store::{Location, OpenMode, Store, StoreError},
    time::{Clock, Moment, Timeouts},
    tournament::HostedTournament,
    workers::Offload,
};

const READER_PAUSE: Duration = Duration::from_secs(1);

pub fn run(options: AdminOptions, timeouts: Timeouts) -> anyhow::Result<()> {
    let location = Location::new(options.database.as_ref())?;
    new_runtime()?.block_on(async {
        let opening = open_store(location, OpenMode::RequireCurrent, timeouts);
        let store = opening.await.map_err(|cause| match options.database {
            Some(_) => cause,
            None => anyhow::anyhow!("{cause:#}; --database names the one that the server uses"),
        })?;
        let store = Arc::new(store);
        let outcome = execute(&store, options.task.unwrap_or(AdminCommand::Totals), timeouts).await;
        wait_for_readers(&store).await;
        store.close().await;
        outcome
    })
}

async fn execute(store: &Arc<Store>, task: AdminCommand, timeouts: Timeouts) -> anyhow::Result<()> {
    let now = store.heartbeat().await?.unwrap_or_default().moment_without_outage(Clock::system().read());
    match task {
        AdminCommand::Totals => print_line(describe::totals(&store.totals().await?)),
        AdminCommand::Show(named) => match find(store, named.id).await? {
            Found::Game(game) => print_line(describe::game(&*game?, now)),
            Found::Tournament(tournament) => print_line(describe::tournament(&*tournament?, now)),
            Found::Class => {
                let class =
                    store.class(named.id, None).await?.context("the class has just been deleted")?.class;
                print_line(describe::class(&class, &store.pupils(&class).await?));
            }
        },
        AdminCommand::Delete(named) => {
            print_line(delete(store, named.id, now, timeouts).await?);
            store.purge_wal().await;
        }
        AdminCommand::Prune { keep_days, dry_run: is_dry_run } => {
            let pruned = Pruner { store, offload: &Offload::new(), now, keep_days, is_dry_run }.run().await?;
            if !is_dry_run {
                delete_classes(&pruned.idle_classes, store, timeouts).await?;
            }
            let (verb, days) =
                (if is_dry_run { "Would delete" } else { "Deleted" }, counted(keep_days.into(), "day"));
            print_line(format_args!("{verb} {pruned}, unchanged for over {days}."));
        }
    }
    Ok(())
}

async fn wait_for_readers(store: &Store) {
    if store.needs_wal_purge() {
        tokio::time::sleep(READER_PAUSE).await;
        store.purge_wal().await;
    }
    if store.needs_wal_purge() {
        print_to_stderr(
            "Another process is reading the database, so its -wal file still has a copy until that is overwritten.",
        );
    }
}

/// Each may be damaged, and can be deleted even so.
enum Found {
    Game(Result<Box<HostedGame>, StoreError>),
    Tournament(Result<Box<HostedTournament>, StoreError>),
    Class,
}

async fn find(store: &Store, id: Id) -> anyhow::Result<Found> {
    match store.game(id).await.transpose() {
        Some(Err(outage @ StoreError::Unavailable(_))) => return Err(outage.into()),
        Some(game) => return Ok(Found::Game(game.map(Box::new))),
        None => {}
    }
    if store.teacher_of(id).await?.is_some() {
        return Ok(Found::Class);
    }
    let tournament = store.tournament(id).await?.map(|stored| stored.decode().map(Box::new));
    let tournament =
        tournament.filter(|tournament| !tournament.as_ref().is_ok_and(|found| found.is_deleted()));
    tournament.map(Found::Tournament).with_context(|| format!("there is no game, tournament or class {id}"))
}

/// Says what it has done.
async fn delete(store: &Arc<Store>, id: Id, now: Moment, timeouts: Timeouts) -> anyhow::Result<String> {
    for _ in 0..MAX_ATTEMPTS {
        match find(store, id).await? {
            Found::Game(game) => return delete_game(store, id, game.ok().as_deref()).await,
            Found::Class => {
                delete_classes(&[id], store, timeouts).await?;
                return Ok(format!("Deleted class {id}, with its pupils and its tournaments."));
            }
            Found::Tournament(Ok(tournament)) if !store.erase_tournament(&tournament, now.time).await? => {
                continue;
            }
            Found::Tournament(Ok(_)) => {}
            Found::Tournament(Err(_)) => store.delete_damaged_tournament(id).await?,
        }
        return Ok(format!("Deleted tournament {id}, with its games."));
    }
    bail!("tournament {id} is changing too fast to be deleted; try again")
}

async fn delete_game(store: &Store, id: Id, game: Option<&HostedGame>) -> anyhow::Result<String> {
    let tournament = game.and_then(HostedGame::tournament).map(|link| link.id);
    match (store.delete_game(id).await?, tournament) {
        (true, None) => {
            Ok(format!("Deleted game {id}.{}", game.map(describe::rest_of_series).unwrap_or_default()))
        }
        (true, Some(tournament)) => Ok(format!(
            "Deleted game {id}. Its result and its players' names stay in tournament {tournament}."
        )),
        (false, Some(tournament)) => {
            bail!(
                "tournament {tournament} is waiting for the result of game {id}; let it end, or delete the tournament"
            )
        }
        (false, None) => {
            bail!("game {id} was not deleted: it is gone already, or a tournament is waiting for it")
        }
    }
}
