//! Deletes what has not changed for some days, for `--keep-days` and `tictactoe admin prune`.

use std::{
    collections::{HashMap, HashSet},
    fmt,
    time::Duration,
};

use crate::{
    id::{GuestId, Id},
    printing::counted,
    store::{Store, StoreError, TableScan},
    time::{Moment, Time},
    workers::Offload,
};

#[derive(Clone, Copy)]
pub struct Pruner<'a> {
    pub store: &'a Store,
    pub offload: &'a Offload,
    pub now: Moment,
    pub keep_days: u16,
    /// Whether it only counts.
    pub is_dry_run: bool,
}

#[derive(Default, PartialEq)]
pub struct PruneCounts {
    games: usize,
    tournaments: usize,
    saves: usize,
    names: usize,
    progress: usize,
    /// The caller deletes these, since forgetting their pupils takes more than the store.
    pub idle_classes: Vec<Id>,
}

/// What the walk through the games has learnt of one tournament's.
#[derive(Default)]
struct TournamentGames {
    count: usize,
    has_recent: bool,
}

impl Pruner<'_> {
    pub async fn run(self) -> Result<PruneCounts, StoreError> {
        let mut pruned = PruneCounts::default();
        // A name has no time of its own, so it goes once its guest has no recent game or save.
        let mut idle_named_guests = self.store.named_guests(self.now.expiry_time).await?;
        let in_tournaments = self.prune_games(&mut pruned, &mut idle_named_guests).await?;
        self.prune_tournaments(&mut pruned, in_tournaments).await?;
        self.prune_saves(&mut pruned, &mut idle_named_guests).await?;
        pruned.names = idle_named_guests.len();
        pruned.progress = self.store.count_progress_before(self.cutoff()).await?;
        if !self.is_dry_run && pruned != PruneCounts::default() {
            self.store.delete_names(&Vec::from_iter(idle_named_guests)).await?;
            self.store.delete_progress_before(self.cutoff()).await?;
            self.store.purge_wal().await;
        }
        pruned.idle_classes = self.store.classes_idle_since(self.cutoff()).await?;
        Ok(pruned)
    }

    fn cutoff(self) -> Time {
        self.now.expiry_time - Duration::from_hours(24) * self.keep_days.into()
    }

    fn is_old(self, idle_since: Option<Time>) -> bool {
        idle_since.is_some_and(|time| time < self.cutoff())
    }

    /// A tournament's games go only with it, so that its standings stay true.
    async fn prune_games(
        self,
        pruned: &mut PruneCounts,
        idle_guests: &mut HashSet<GuestId>,
    ) -> Result<HashMap<Id, TournamentGames>, StoreError> {
        let (mut scan, mut in_tournaments) = (TableScan::default(), HashMap::<Id, TournamentGames>::new());
        while let Some(mut games) = self.store.next_games(&mut scan).await? {
            for game in &games {
                let is_recent = !self.is_old(game.idle_since);
                if is_recent {
                    game.guests.iter().flatten().for_each(|guest| _ = idle_guests.remove(guest));
                }
                if let Some(tournament) = game.tournament {
                    let its_games = in_tournaments.entry(tournament).or_default();
                    its_games.count += 1;
                    its_games.has_recent |= is_recent;
                }
            }
            games.retain(|game| game.tournament.is_none() && self.is_old(game.idle_since));
            pruned.games += games.len();
            if !self.is_dry_run {
                self.store.delete_games(&games).await?;
            }
        }
        Ok(in_tournaments)
    }

    async fn prune_tournaments(
        self,
        pruned: &mut PruneCounts,
        mut in_tournaments: HashMap<Id, TournamentGames>,
    ) -> Result<(), StoreError> {
        let mut scan = TableScan::default();
        while let Some(ids) = self.store.next_tournaments(&mut scan).await? {
            for id in ids {
                let games = in_tournaments.remove(&id).unwrap_or_default();
                if !games.has_recent && self.prune_tournament(id).await? {
                    pruned.tournaments += 1;
                    pruned.games += games.count;
                }
            }
        }
        Ok(())
    }

    /// Returns whether it was old enough. One that cannot be read stays.
    async fn prune_tournament(self, id: Id) -> Result<bool, StoreError> {
        let Some(stored) = self.store.tournament(id).await? else { return Ok(false) };
        let Ok(Ok(tournament)) = self.offload.run(|| stored.decode()).await else { return Ok(false) };
        Ok(self.is_old(Some(tournament.last_active_at(self.now)))
            && (self.is_dry_run || self.store.erase_tournament(&tournament, self.now.time).await?))
    }

    async fn prune_saves(
        self,
        pruned: &mut PruneCounts,
        idle_guests: &mut HashSet<GuestId>,
    ) -> Result<(), StoreError> {
        let mut scan = TableScan::default();
        while let Some(saves) = self.store.next_saves(&mut scan).await? {
            let (old, recent): (Vec<_>, Vec<_>) =
                saves.into_iter().partition(|save| self.is_old(save.idle_since));
            recent.iter().for_each(|save| _ = idle_guests.remove(&save.guest));
            pruned.saves += old.len();
            if !self.is_dry_run {
                self.store.delete_saves(&old).await?;
            }
        }
        Ok(())
    }
}

impl fmt::Display for PruneCounts {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (games, tournaments) = (counted(self.games, "game"), counted(self.tournaments, "tournament"));
        let (saves, names) = (counted(self.saves, "save"), counted(self.names, "guest name"));
        write!(out, "{games}, {tournaments}, {saves} and {names}")?;
        if self.progress > 0 {
            write!(out, ", and the progress of {}", counted(self.progress, "guest"))?;
        }
        if !self.idle_classes.is_empty() {
            write!(out, ", and {}", counted(self.idle_classes.len(), "whole class"))?;
        }
        Ok(())
    }
}
