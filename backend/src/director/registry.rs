//! Finds a tournament's desk, and watches for tournaments that need attention with nobody connected.

use std::{
    collections::{HashMap, HashSet},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tictactoe_shared::protocol::ErrorCode;
use tokio::time::{Instant, timeout};

use super::{bulletin::Bulletin, desk::Desk, office::Office};
use crate::{
    code::Id,
    error::{Error, Result},
    guest::GuestId,
    referee::ATTEMPTS,
    tournament::{HostedTournament, Settings, no_such_tournament},
};

/// How long a tournament that cannot be read is left alone.
const REST_FOR_DAMAGED: Duration = Duration::from_secs(60);

pub struct Director {
    office: Arc<Office>,
    desks: Mutex<HashMap<Id, Desk>>,
}

impl Director {
    pub fn new(office: Office) -> Self {
        Self { office: Arc::new(office), desks: Mutex::default() }
    }

    pub fn office(&self) -> &Office {
        &self.office
    }

    pub async fn create(&self, host: GuestId, mut settings: Settings) -> Result<Bulletin> {
        let (policy, now) = (self.office.hall.policy(), self.office.hall.now());
        settings.name.take_if(|_| policy.generated_names);
        for _ in 0..ATTEMPTS {
            let tournament = HostedTournament::new(Id::random(), host, settings.clone(), now.time);
            if self.office.store.insert_tournament(&tournament).await? {
                return Ok(Bulletin::new(tournament, policy, now));
            }
        }
        Err(Error::contended())
    }

    /// The tournament's desk, once its standings count every game that has ended.
    pub async fn enter(&self, id: Id) -> Result<Desk> {
        let progress = self.office.store.tournament_progress(id).await?.ok_or_else(no_such_tournament)?;
        let desk = self.desk(id).await?;
        let Bulletin { tournament, .. } = &*desk.latest()?;
        let is_due = tournament.due_at().is_some_and(|time| time <= self.office.hall.now().play_time());
        if is_due || progress.has_uncounted_games || progress.revision != tournament.revision() {
            desk.catch_up().await?;
        }
        Ok(desk)
    }

    /// The tournament's desk, which may be behind the store. A command brings it up to date.
    pub async fn desk(&self, id: Id) -> Result<Desk> {
        if let Some(desk) = self.desks().get(&id) {
            return Ok(desk.clone());
        }
        let channel = self.office.open(id).await?;
        Ok(self.desks().entry(id).or_insert_with(|| Desk::open(id, channel, self.office.clone())).clone())
    }

    /// Never returns. Every node does this, and each change is committed against a revision, so one succeeds.
    pub async fn watch(&self) {
        let Office { store, hall, timeouts, .. } = &*self.office;
        let (mut damaged, mut rested_since) = (HashSet::new(), Instant::now());
        loop {
            let _ = timeout(timeouts.tick, hall.wait_for_tournament_result()).await;
            if rested_since.elapsed() > REST_FOR_DAMAGED {
                (damaged, rested_since) = (HashSet::new(), Instant::now());
            }
            for id in store.tournaments_needing_attention(hall.now().play_time()).await.unwrap_or_default() {
                if !damaged.contains(&id)
                    && let Err(error) = self.desk(id).await.map(|desk| desk.catch_up_soon())
                    && error.code() != ErrorCode::Unavailable
                {
                    damaged.insert(id);
                }
            }
        }
    }

    /// Lets the tournaments that nobody holds leave memory.
    pub fn close_idle_desks(&self) {
        self.desks().retain(|_, desk| desk.has_clones());
    }

    fn desks(&self) -> MutexGuard<'_, HashMap<Id, Desk>> {
        self.desks.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
