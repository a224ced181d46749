//! Pairs a guest with the host who has waited longest, among those who are present.
//!
//! A guest is paired by an ordinary `Join`, so changing a game never touches the queue.

use std::{sync::Arc, time::Duration};

use tictactoe_shared::{
    Contestant, Name, Player, Position, Rules, Start,
    protocol::{Command, ErrorCode},
};
use tokio::{
    sync::{Mutex, MutexGuard},
    time::timeout,
};

use super::sql::MatchRequest;
use crate::{
    error::{Error, Result},
    game::{GameContext, GameRegistry, GameService, HostedGame, MAX_ATTEMPTS, Occupant},
    id::{Device, GuestId, Id},
    outages::OutageTracker,
    presence::{PresenceKey, PresenceTracker, Report},
    store::{Store, StoreError},
    topic::Topic,
};

/// A guest who asks to be paired.
pub struct Seeker {
    pub device: Device,
    pub name: Option<Name>,
    pub report: Report,
}

pub struct Matchmaker {
    store: Arc<Store>,
    games: Arc<GameRegistry>,
    game_service: Arc<GameService>,
    outages: Arc<OutageTracker>,
    presence: Arc<PresenceTracker>,
    /// Pairs one guest at a time, so that they do not all try to join the same host.
    pairing: Mutex<()>,
    /// When the database stalls, each guest would otherwise wait out every timeout ahead of them.
    lock_timeout: Duration,
}

impl Matchmaker {
    pub fn new(
        store: Arc<Store>,
        games: Arc<GameRegistry>,
        game_service: Arc<GameService>,
        outages: Arc<OutageTracker>,
        presence: Arc<PresenceTracker>,
        lock_timeout: Duration,
    ) -> Self {
        Self { store, games, game_service, outages, presence, pairing: Mutex::default(), lock_timeout }
    }

    /// Joins someone who is waiting to play by these rules, or else hosts.
    pub async fn pair(&self, seeker: Seeker, rules: Rules) -> Result<Arc<HostedGame>> {
        self.join_or_host(self.lock_pairing().await?, seeker, rules).await
    }

    /// Gives up a waiting game for another host's, if there is one.
    ///
    /// Someone who was away is skipped, and so may come back to find a second host waiting too.
    pub async fn requeue(&self, id: Id, device: Device, report: Report) -> Result<Arc<HostedGame>> {
        let channel = self.games.open(id).await?;
        let guard = self.lock_pairing().await?;
        let game = channel.latest();
        let player = game.require_player(device.guest)?;
        if !game.is_queued() || report == Report::Away {
            return Ok(game);
        }
        let rules = game.position().rules();
        if self.store.queued_games(self.request(device.guest, rules).await?).await?.other.is_none() {
            return self.keep_waiting(game, device.guest, report).await;
        }
        match self.game_service.apply(&channel, device, &Command::Cancel).await {
            Err(refusal) if refusal.code() == ErrorCode::AlreadyStarted => return Ok(channel.latest()),
            cancelled => cancelled?,
        };
        let name = game.occupant(player).map(|host| host.contestant.name.clone());
        let name = name.filter(|name| *name != Name::of_player(player));
        self.join_or_host(guard, Seeker { device, name, report }, rules).await
    }

    /// Makes the pairing skip the guest's waiting games. They keep their places in the queue.
    pub async fn step_away(&self, guest: GuestId) -> Result<()> {
        let _guard = self.lock_pairing().await?;
        for id in self.store.queued_games_of(guest).await? {
            self.presence.leave(PresenceKey { topic: Topic::Game(id), guest });
        }
        Ok(self.presence.flush().await?)
    }

    /// Clears the queue of games that have stopped waiting. Until then their rows are skipped.
    pub async fn remove_stale_rows(&self) -> Result<(), StoreError> {
        self.store.dequeue_games_that_stopped_waiting().await
    }

    async fn lock_pairing(&self) -> Result<MutexGuard<'_, ()>> {
        timeout(self.lock_timeout, self.pairing.lock()).await.map_err(|_| Error::contended())
    }

    async fn join_or_host(
        &self,
        guard: MutexGuard<'_, ()>,
        Seeker { device, name, report }: Seeker,
        rules: Rules,
    ) -> Result<Arc<HostedGame>> {
        for _ in 0..MAX_ATTEMPTS {
            let request = self.request(device.guest, rules).await?;
            let queued = self.store.queued_games(request).await?;
            let Some(id) = queued.own.or(queued.other) else {
                let game = new_game(request, name.clone(), self.games.context(request.now));
                let key = PresenceKey { topic: Topic::Game(game.id()), guest: device.guest };
                let lease = self.presence.first_lease(key, report, request.now);
                let enqueued = self.store.enqueue(request, &game, lease).await;
                self.games.notify_guests(&game);
                if enqueued? {
                    return Ok(Arc::new(game));
                }
                continue;
            };
            // Joining one's own game changes nothing, and returns it as it stands.
            match self.join(id, device, name.clone()).await {
                Ok(game) if game.is_queued() => return self.keep_waiting(game, device.guest, report).await,
                Ok(game) if queued.own.is_none() => {
                    // The row is skipped from now on, so other guests need not wait for its deletion.
                    drop(guard);
                    let _ = self.store.dequeue(id).await;
                    return Ok(game);
                }
                Err(error) if matches!(error.code(), ErrorCode::Unavailable | ErrorCode::SignedOut) => {
                    return Err(error);
                }
                // The game has started, ended or expired, or is damaged. It must not stand in the way.
                Ok(_) | Err(_) => self.store.dequeue(id).await?,
            }
        }
        Err(Error::contended())
    }

    async fn join(&self, id: Id, device: Device, name: Option<Name>) -> Result<Arc<HostedGame>> {
        self.game_service.apply(&self.games.open(id).await?, device, &Command::Join { name }).await
    }

    /// Whoever has just come or gone is stored first, so that the pairing knows.
    async fn request(&self, guest: GuestId, rules: Rules) -> Result<MatchRequest> {
        self.presence.flush().await?;
        Ok(MatchRequest { guest, rules, now: self.outages.confirmed_now().await? })
    }

    async fn keep_waiting(
        &self,
        game: Arc<HostedGame>,
        guest: GuestId,
        report: Report,
    ) -> Result<Arc<HostedGame>> {
        self.presence.record(PresenceKey { topic: Topic::Game(game.id()), guest }, report);
        self.presence.flush().await?;
        Ok(game)
    }
}

/// The host is player 1, and starts.
fn new_game(request: MatchRequest, name: Option<Name>, context: GameContext) -> HostedGame {
    let host = Occupant { guest: Some(request.guest), contestant: Contestant::person(Player::One, name) };
    let position = Position::new(request.rules, Start::draw(Some(Player::One), None, &mut rand::rng()));
    HostedGame::new(position, [Some(host), None], None, context).for_quick_match()
}
