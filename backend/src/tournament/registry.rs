//! Finds a tournament's handle, and watches for tournaments that need attention with nobody connected.

use std::{
    collections::{HashMap, HashSet},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tictactoe_shared::protocol::ErrorCode;
use tokio::time::{Instant, timeout};

use super::{
    handle::TournamentHandle,
    model::{HostedTournament, no_such_tournament},
    services::TournamentServices,
    settings::Settings,
    snapshot::TournamentSnapshot,
};
use crate::{
    error::{Error, Result},
    game::MAX_ATTEMPTS,
    id::{GuestId, Id},
};

/// How long a tournament that cannot be read is left alone.
const DAMAGED_RETRY_DELAY: Duration = Duration::from_secs(60);

pub struct TournamentRegistry {
    services: Arc<TournamentServices>,
    handles: Mutex<HashMap<Id, TournamentHandle>>,
}

impl TournamentRegistry {
    pub fn new(services: TournamentServices) -> Self {
        Self { services: Arc::new(services), handles: Mutex::default() }
    }

    pub fn services(&self) -> &TournamentServices {
        &self.services
    }

    pub async fn create(&self, host: GuestId, mut settings: Settings) -> Result<TournamentSnapshot> {
        let (policy, now) = (self.services.games.policy(), self.services.games.now());
        settings.name.take_if(|_| policy.generated_names);
        for _ in 0..MAX_ATTEMPTS {
            let tournament = HostedTournament::new(Id::random(), host, settings.clone(), now.time);
            if self.services.store.insert_tournament(&tournament).await? {
                return Ok(TournamentSnapshot::new(tournament, policy, now));
            }
        }
        Err(Error::contended())
    }

    /// The tournament's handle, once its standings count every game that has ended.
    pub async fn up_to_date(&self, id: Id) -> Result<TournamentHandle> {
        let progress = self.services.store.tournament_revision(id).await?.ok_or_else(no_such_tournament)?;
        let handle = self.handle(id).await?;
        let TournamentSnapshot { tournament, .. } = &*handle.latest()?;
        let now = self.services.games.now().play_time();
        let is_due = tournament.due_at().is_some_and(|time| time <= now) || handle.has_lapsed_presence(now);
        let is_behind = (progress.revision, progress.next_run) != (tournament.revision(), tournament.next());
        if is_due || is_behind || progress.has_uncounted_games {
            handle.catch_up().await?;
        }
        Ok(handle)
    }

    /// The tournament's handle, which may be behind the store. A command brings it up to date.
    pub async fn handle(&self, id: Id) -> Result<TournamentHandle> {
        if let Some(handle) = self.handles().get(&id) {
            return Ok(handle.clone());
        }
        let channel = self.services.open(id).await?;
        Ok(self
            .handles()
            .entry(id)
            .or_insert_with(|| TournamentHandle::open(id, channel, self.services.clone()))
            .clone())
    }

    /// Never returns. Every node does this, and each change is committed against a revision, so one succeeds.
    pub async fn watch(&self) {
        let TournamentServices { store, games, timeouts, .. } = &*self.services;
        let (mut damaged, mut cleared_at) = (HashSet::new(), Instant::now());
        loop {
            let _ = timeout(timeouts.tick, games.wait_for_tournament_result()).await;
            if cleared_at.elapsed() > DAMAGED_RETRY_DELAY {
                (damaged, cleared_at) = (HashSet::new(), Instant::now());
            }
            let now = games.now().play_time();
            for handle in self.handles().values().filter(|handle| handle.has_lapsed_presence(now)) {
                handle.catch_up_soon();
            }
            for id in store.tournaments_needing_attention(now).await.unwrap_or_default() {
                if !damaged.contains(&id)
                    && let Err(error) = self.handle(id).await.map(|handle| handle.catch_up_soon())
                    && error.code() != ErrorCode::Unavailable
                {
                    damaged.insert(id);
                }
            }
        }
    }

    /// Lets the tournaments that nobody holds leave memory.
    pub fn remove_idle_handles(&self) {
        self.handles().retain(|_, handle| handle.has_clones());
    }

    fn handles(&self) -> MutexGuard<'_, HashMap<Id, TournamentHandle>> {
        self.handles.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
